//! Chains in a table whose header names the columns.

use super::draft::{self, Draft};
use super::{Field, Line};
use crate::chain::{Board, Puzzle};
use crate::text::{Fault, Label, Labels, Part};

/// The delimiter of a table whose cells stand apart by any white space.
const BLANKS: char = ' ';

/// The cells of one row.
#[derive(Debug, Default)]
pub(super) struct Cells<'a> {
    cells: Vec<Field<'a>>,
    /// Where something other than a delimiter follows a closing quote.
    stray: Option<usize>,
}

impl<'a> Cells<'a> {
    /// Splits `text` as a spreadsheet would, up to any `#` that stands between blanks.
    fn split(text: &'a str, delimiter: char) -> Self {
        let is_end = |c: char| c == delimiter || (delimiter == BLANKS && c.is_whitespace());
        let is_margin = |c: char| c.is_whitespace() && (c != delimiter || delimiter == BLANKS);
        let is_comment = |at: usize| {
            text[at..].strip_prefix('#').is_some_and(|after| {
                text[..at].ends_with(char::is_whitespace)
                    && after.chars().next().is_none_or(char::is_whitespace)
            })
        };
        let (mut row, mut rest) = (Self::default(), text);
        loop {
            rest = rest.trim_start_matches(is_margin);
            let quoted = rest.starts_with('"');
            let offset = text.len() - rest.len() + usize::from(quoted);
            let closing = if quoted { closing_quote(&text[offset..]) } else { None };
            let unclosed = quoted && closing.is_none();
            let tail =
                if unclosed { text.len() } else { closing.map_or(offset, |n| offset + n + 1) };
            let stop =
                text[tail..].char_indices().find(|&(n, c)| is_end(c) || is_comment(tail + n));
            let end = stop.map_or(text.len(), |(n, _)| tail + n);
            if quoted && !text[tail..end].trim().is_empty() {
                row.stray.get_or_insert(tail);
            }
            let cell = closing.map_or(text[offset..end].trim_end(), |n| &text[offset..offset + n]);
            if quoted || !cell.is_empty() || delimiter != BLANKS {
                row.cells.push(Field { text: cell, offset, quoted, unclosed });
            }
            match stop {
                Some((_, symbol)) if symbol != '#' => rest = &text[end + symbol.len_utf8()..],
                _ => return row,
            }
        }
    }

    pub(super) fn is_well_quoted(&self) -> bool {
        self.stray.is_none() && !self.cells.iter().any(|cell| cell.unclosed)
    }

    /// Whether this is one of the empty rows that a spreadsheet saves. `"",""` is a puzzle.
    pub(super) fn is_blank(&self) -> bool {
        let quoted = self.cells.iter().filter(|cell| cell.quoted).count();
        self.cells.iter().all(|cell| cell.text.is_empty()) && quoted != 2
    }
}

/// The first quote in `text` that is not doubled.
fn closing_quote(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let quote = from + text[from..].find('"')?;
        if !text[quote + 1..].starts_with('"') {
            return Some(quote);
        }
        from = quote + 2;
    }
}

/// What a header says about the rows below it.
#[derive(Debug)]
pub(super) struct Table {
    line: u64,
    delimiter: char,
    /// The columns up to the last that has a name.
    width: usize,
    board: Option<usize>,
    hand: Option<usize>,
    id: Option<usize>,
    name: Option<usize>,
    /// A part that two columns claim.
    repeated: Option<Part>,
    unlimited: bool,
}

impl Table {
    /// The table that `line` heads, if one of its cells is `board` or `hand`.
    pub(super) fn headed_by(line: Line, unlimited: bool) -> Option<Self> {
        let mentions = |part: Part| {
            let name = part.name().as_bytes();
            line.text.as_bytes().windows(name.len()).any(|word| word.eq_ignore_ascii_case(name))
        };
        if !mentions(Part::Board) && !mentions(Part::Hand) {
            return None;
        }
        // `board = "RRB", hand = "B"` has the same words between its blanks.
        let blanks = (!line.text.contains(['=', ':'])).then_some(BLANKS);
        let delimiters = ['\t', ';', ',', '|'].into_iter().filter(|&mark| line.text.contains(mark));
        let tables = delimiters.chain(blanks).map(|mark| Self::new(line, mark, unlimited));
        let named = |table: &Self| table.board.iter().chain(&table.hand).count();
        tables.rev().max_by_key(named).filter(|table| named(table) > 0)
    }

    fn new(line: Line, delimiter: char, unlimited: bool) -> Self {
        let Cells { cells, .. } = Cells::split(line.text, delimiter);
        let columns = |name: &'static str| {
            let is_named = move |cell: &Field| {
                cell.text.trim_matches([' ', '*', '`', '\'']).eq_ignore_ascii_case(name)
            };
            cells.iter().enumerate().filter(move |(_, cell)| is_named(cell)).map(|(index, _)| index)
        };
        let [board, hand, id, name] = ["board", "hand", "id", "name"].map(|n| columns(n).next());
        let repeated =
            [Part::Board, Part::Hand].into_iter().find(|p| columns(p.name()).count() > 1);
        let width = cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1);
        Self { line: line.number, delimiter, width, board, hand, id, name, repeated, unlimited }
    }

    pub(super) fn names_both(&self) -> bool {
        self.board.is_some() && self.hand.is_some()
    }

    /// Whether its rows can be puzzles.
    pub(super) fn is_usable(&self) -> bool {
        self.board.is_some() && (self.hand.is_some() || self.unlimited)
    }

    /// Whether the header is only words, which a sentence in a title also is.
    pub(super) fn is_words(&self) -> bool {
        self.delimiter == BLANKS
    }

    /// Whether `text` has this table's delimiter, where that is more than white space.
    pub(super) fn delimits(&self, text: &str) -> bool {
        !self.is_words() && text.contains(self.delimiter)
    }

    fn holds_puzzle(&self, column: usize) -> bool {
        [self.board, self.hand].contains(&Some(column))
    }

    /// Whether a row may start with any character, and not only with a color.
    pub(super) fn starts_with_text(&self) -> bool {
        !self.holds_puzzle(0)
    }

    pub(super) fn split<'a>(&self, text: &'a str) -> Cells<'a> {
        Cells::split(text, self.delimiter)
    }

    /// Whether `row`, which may be unfinished, ends in the board or in the hand.
    pub(super) fn ends_in_puzzle(&self, row: &Cells) -> bool {
        self.holds_puzzle(row.cells.len().saturating_sub(1))
    }

    /// Whether `row` ends inside the quotes of a cell that may hold a line break.
    pub(super) fn goes_on(&self, row: &Cells) -> bool {
        row.stray.is_none()
            && row.cells.last().is_some_and(|cell| cell.unclosed)
            && !self.ends_in_puzzle(row)
    }

    pub(super) fn read(&self, line: Line, row: &Cells) -> (Result<Puzzle, Fault>, Labels) {
        let cell = |column: Option<usize>| row.cells.get(column?).copied();
        let mut draft = Draft::new(self.unlimited);
        // A row that is cut at the limit lacks its last cells, but the limit is the cause.
        let is_cut = row.cells.last().is_some_and(|last| last.text.len() > Board::MAX_BALLS);
        let mut misfit = self.misfit(line, row);
        if let Some(fault) = misfit.take_if(|_| !is_cut) {
            draft.fail(fault);
        }
        for (part, column) in [(Part::Board, self.board), (Part::Hand, self.hand)] {
            if let Some(mut field) = cell(column) {
                field.text = field.text.split(" #").next().unwrap_or_default();
                line.fill(&mut draft, part, field);
            }
        }
        if let Some(fault) = misfit {
            draft.fail(fault);
        }
        let [id, name] = [self.id, self.name].map(|column| {
            let cell = cell(column).filter(|cell| !cell.text.is_empty() && !cell.unclosed)?;
            let text = if cell.quoted { &cell.text.replace("\"\"", "\"") } else { cell.text };
            Label::from_text(text, line.place(cell.offset)).map_err(|fault| draft.fail(fault)).ok()
        });
        (draft.build(line.end(), "an empty one still needs its cell"), Labels { id, name })
    }

    /// Why the cells of `row` cannot be trusted to be the ones that the header names.
    fn misfit(&self, line: Line, row: &Cells) -> Option<Fault> {
        let (header, width, count) = (self.line, self.width, row.cells.len());
        let extra = row.cells.iter().skip(width).find(|cell| !cell.text.is_empty());
        let leads = self.holds_puzzle(0) && (self.holds_puzzle(1) || !self.names_both());
        let is_void = |column: Option<usize>| {
            column.and_then(|n| row.cells.get(n)).is_none_or(|c| c.text.is_empty() && !c.quoted)
        };
        let (at, message) = if !self.is_usable() {
            let part = if self.board.is_none() { "board" } else { "hand" };
            (0, format!("the {part} is missing: the header on line {header} names no such column"))
        } else if let Some(part) = self.repeated {
            (0, format!("the header on line {header} names two {} columns: keep one", part.name()))
        } else if let Some(at) = row.stray {
            (at, "text after a closing quote: a quote inside a cell is written \"\"".to_owned())
        } else if let Some(cell) = row.cells.last().filter(|cell| cell.unclosed) {
            (cell.offset - 1, "this quote is never closed".to_owned())
        } else if extra.is_some() || (count < width && !leads) {
            let message = format!(
                "the header on line {header} has {width} cells and this row has {count}: \
                 give each column a cell, in quotes if it holds a separator"
            );
            (extra.map_or(line.text.len(), |cell| cell.offset), message)
        } else if is_void(self.board) && is_void(self.hand) {
            (0, "this row has no board and no hand: an empty puzzle is written \"\"".to_owned())
        } else {
            return None;
        };
        Some(line.place(at).fault(message))
    }

    /// The fast path: the puzzle of a row that needs no trimming, has no quotes and no labels.
    #[inline]
    pub(super) fn plain_row(&self, row: &[u8]) -> Option<Puzzle> {
        if self.id.is_some() || self.name.is_some() || self.repeated.is_some() {
            return None;
        }
        let (mut board, mut hand, mut count) = (&[][..], &[][..], 0);
        for cell in row.split(|&byte| char::from(byte) == self.delimiter) {
            let is_number = || cell.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'-'));
            match Some(count) {
                column if column == self.board => board = cell,
                column if column == self.hand => hand = cell,
                _ if !cell.is_empty() && is_number() => {}
                _ => return None,
            }
            count += 1;
        }
        (count == self.width).then(|| draft::plain(board, hand, self.unlimited))?
    }
}
