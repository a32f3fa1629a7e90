//! One line of a grid's text, cut into cells, and what it looks like.

use crate::text::{
    TextLine, is_color_name, is_digits, is_gap, is_language, is_markup, is_quote, is_ruling,
    is_separator, repeats, width,
};

pub(super) struct Line<'a> {
    pub whole: TextLine<'a>,
    /// Its words up to any comment, without their quotes. An empty cell between two is one too.
    pub cells: Vec<&'a str>,
    /// Where a mark parts the cells: the empty ones before the first, and all from there on.
    pub margin: usize,
    pub span: usize,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str, number: u64) -> Self {
        let mut line =
            Self { whole: TextLine { text, number }, cells: Vec::new(), margin: 0, span: 0 };
        let mut text = without_comment(text);
        if is_list(text) {
            text = text.trim().trim_end_matches(',').trim_matches(['[', ']']);
        }
        // The strongest mark parts the cells, which leaves a decimal comma in its number. Tabs
        // beside a comma are only padding.
        let has_tabs = !text.contains(",\t") && !text.contains("\t,");
        for mark in ['|', ';', if has_tabs { '\t' } else { ',' }, ','] {
            let bare =
                |cell: &'a str| cell.trim_matches(|it: char| it.is_whitespace() || is_quote(it));
            let cells: Vec<_> = text.split(mark).map(bare).collect();
            let is_full = |cell: &&str| !cell.chars().all(is_gap);
            let (Some(first), Some(last)) =
                (cells.iter().position(is_full), cells.iter().rposition(is_full))
            else {
                return line;
            };
            if first < last {
                return Self {
                    cells: cells[first..=last].to_vec(),
                    margin: first,
                    span: cells.len() - first,
                    ..line
                };
            }
            text = cells[first];
        }
        line.cells = text.split(is_gap).filter(|word| !word.is_empty()).collect();
        line
    }

    /// Whether it holds nothing, or only marks for some program.
    pub fn is_blank(&self) -> bool {
        self.cells.is_empty() || is_markup(self.cells[0])
    }

    pub fn is_comment(&self) -> bool {
        let start = self.whole.text.trim_start();
        start.starts_with('#') || start.starts_with("//")
    }

    /// Whether it is drawn across a table. A lone `-` may be meant as a blank, and its row must not
    /// vanish.
    pub fn is_rule(&self) -> bool {
        let text = without_comment(self.whole.text).trim();
        let is_drawn = text.starts_with("+-") || text.starts_with("+=") || text.contains("--|");
        let is_tight =
            text.starts_with(is_separator) && !self.cells.contains(&"-") || text.starts_with("|-");
        (is_drawn || is_tight) && text.split(is_gap).all(is_ruling)
    }

    /// Whether it is one short number, as a count of boards is.
    pub fn is_count(&self) -> bool {
        matches!(self.cells[..], [one] if one.len() < 4 && is_digits(one))
    }

    /// Whether it reads as language, and neither as a good row nor as a board.
    pub fn is_title(&self) -> bool {
        let (cells, text) = (&self.cells, self.whole.text);
        let is_row = match cells[..] {
            [one] => {
                one.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'.') && !is_mixed(one)
            }
            _ => repeats(cells) || cells.iter().all(|cell| is_color_name(cell)),
        };
        let is_board = cells.windows(3).any(|three| is_digits(three[0]) && is_digits(three[1]));
        let single = cells.iter().filter(|cell| width(cell) == 1).count();
        let is_prose = text.len() < 1000 && cells.iter().any(|cell| is_language(cell));
        is_prose && !is_row && !is_board && 2 * single <= cells.len()
    }

    /// Whether this title is plainly no row of the board that has the row `body`.
    pub fn stands_above(&self, body: &Line) -> bool {
        let (own, theirs) = (&self.cells, &body.cells);
        match theirs[..] {
            [one] => {
                own.len() > 1 && is_mixed(self.whole.text) || width(&own.concat()) != width(one)
            }
            _ if theirs.iter().all(|cell| !is_language(cell)) => {
                own.len() != theirs.len()
                    || own.len() == 2
                    || own.iter().all(|cell| width(cell) > 1)
            }
            _ => own.len() != theirs.len() && !own.iter().any(|word| theirs.contains(word)),
        }
    }

    /// How many labels it has, if it is like `,A,B,C` or `row 1 2 3`.
    pub fn labels(&self) -> Option<usize> {
        let labels = &self.cells[usize::from(self.cells.first()?.len() > 2)..];
        (labels.len() > 1 && counts_up(labels) && self.whole.place(labels[0]).column > 1)
            .then_some(labels.len())
    }
}

/// Whether `words` are `0 1 2…`, `1 2 3…` or a spreadsheet's `A B … Z AA AB…`.
pub(super) fn counts_up(words: &[impl AsRef<str>]) -> bool {
    let letters = |text: &str| text.bytes().take(3).fold(0, |n, it| 26 * n + usize::from(it % 32));
    let value = |word: &str| word.parse().unwrap_or_else(|_| letters(word));
    (0..2)
        .any(|first| words.iter().zip(first..).all(|(word, number)| value(word.as_ref()) == number))
}

/// Whether the line, as far as it has come, is one list with no other in it.
pub(super) fn is_list(text: &str) -> bool {
    let inside = text.trim().strip_prefix('[').filter(|inside| !inside.contains(['[', '{']));
    inside.is_some_and(|inside| inside.trim_end_matches(',').ends_with(']') || inside.len() > 990)
}

fn is_mixed(text: &str) -> bool {
    text.contains(char::is_lowercase) && text.contains(char::is_uppercase)
}

/// A comment starts after white space, but not where cells follow it: its `#` may be a wall.
fn without_comment(text: &str) -> &str {
    let marks = text.match_indices(['#', '/']).map(|(at, _)| text.split_at(at));
    let mut comments = marks.filter(|(before, rest)| {
        let is_cells =
            before.trim().contains(is_gap) && rest.split(is_gap).all(|word| word.len() < 2);
        let is_apart = before.ends_with(char::is_whitespace) && !before.trim().is_empty();
        is_apart && (rest.starts_with('#') && !is_cells || rest.starts_with("//"))
    });
    if text.len() > 10_000 && text.matches('#').count() > 100 {
        text
    } else {
        comments.next().map_or(text, |it| it.0)
    }
}
