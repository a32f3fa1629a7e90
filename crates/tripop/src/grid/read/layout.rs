//! One board written as lines of text: its size, and how its words make rows.

use super::doubts::{Looks, weigh, weigh_comment};
use super::line::{Line, is_list};
use super::rows::{Rows, too_large, were};
use crate::draw::counted;
use crate::grid::{Board, Level, Rules};
use crate::text::{
    Fault, Place, characters, is_color_name, is_digits, is_language, is_quote, number, width,
};

const EMPTY_CELL: &str = "an empty cell: write . for a blank piece";

/// How a line of a board is laid out.
#[derive(Clone, Copy)]
struct Shape {
    /// Its words, and whether those are cells.
    words: usize,
    is_apart: bool,
    /// As in [`Line`].
    margin: usize,
    span: usize,
    /// The place past its last word.
    end: Place,
}

#[derive(Default)]
pub(super) struct TextBoard {
    /// The line on which it starts.
    pub line: u64,
    pub rows: Rows,
    first: Option<Shape>,
    last: Option<Shape>,
    /// Whether each row starts with a label.
    pub is_labelled: bool,

    /// Whether its last row was a list, and whether that had quotes.
    pub list: Option<bool>,
    /// The line with no cells that has followed a row.
    pub pause: Option<u64>,
    /// Whether its error is out. Its lines are then only counted.
    pub has_failed: bool,
}

/// The size with which `words` start, and those after it. Digits are colors too, so two numbers may
/// instead start a row, such as one of the `open` board.
pub(super) fn size_in<'a, 'b>(
    line: &Line,
    words: &'b [&'a str],
    open: Option<&TextBoard>,
) -> Option<([&'a str; 2], &'b [&'a str])> {
    let (sides, rest) = match *words {
        [rows, "x" | "×", columns, ref rest @ ..] => ([rows, columns], rest),
        [rows, columns, ref rest @ ..] if is_digits(rows) => ([rows, columns], rest),
        [both, ref rest @ ..] => (both.split_once(['x', 'X', '×'])?.into(), rest),
        [] => return None,
    };
    let is_row = open.is_some_and(|open| {
        let (is_one_more, columns) =
            (open.last.is_some_and(|last| last.end.line == line.whole.number), open.rows.columns);
        let fits_apart = open.last.map_or(columns == Some(words.len()), |last| {
            last.is_apart && last.words == words.len()
        });
        is_one_more || fits_apart || words.iter().all(|word| Some(word.len()) == columns)
    });
    let [rows, columns] = sides.map(|side| side.parse().unwrap_or(usize::MAX));
    let (area, is_marked) = (rows.saturating_mul(columns), line.span > 0);
    let fits = rest.first().is_none_or(|next| match (width(next), number(next)) {
        (1, Some(_)) => {
            !is_marked
                && sides.concat().len() > 2
                && rest.len() >= area.min(Board::MAX_SIDE - 2)
                && rest.len() <= area
        }
        (1, None) => !is_marked && open.is_none(),
        (2, Some(_)) if area != 2 => {
            !is_marked
                && rest.len() >= rows
                && rest[..rows].iter().all(|row| row.len() == 2)
                && columns == 2
        }
        (length, Some(_)) => length == area || length == columns,
        _ => true,
    });
    (sides.into_iter().all(is_digits) && !is_row && fits).then_some((sides, rest))
}

impl TextBoard {
    pub fn new(line: u64, rows: Rows) -> Self {
        Self { line, rows, ..Self::default() }
    }

    pub fn sized(line: &Line, [rows, columns]: [&str; 2]) -> Result<Self, Fault> {
        let side = |word: &str, what: &str| match word.parse() {
            Ok(0) => Err(line.whole.place(word).fault(format!(
                "{what} is 0: two numbers are read as the size, and a side is 1 to 10,000"
            ))),
            Ok(side @ ..=Board::MAX_SIDE) => Ok(side),
            _ => Err(too_large(what, line.whole.place(word))),
        };
        Ok(Self::new(
            line.whole.number,
            Rows::sized(side(rows, "the number of rows")?, side(columns, "the number of columns")?),
        ))
    }

    /// The fault of a full board, if `words` look like more of it.
    pub fn overrun(&self, line: &Line, words: &[&str]) -> Option<Fault> {
        let last = self.last?;
        let is_row = match words {
            [one] => {
                !last.is_apart
                    && Some(width(one)) == self.rows.columns
                    && (!line.is_count() || self.rows.cells.iter().any(u8::is_ascii_digit))
            }
            _ => last.words == words.len(),
        };
        let (rows, size) = (counted(self.rows.count, "row"), self.line);
        let is_title = line.is_title() && !self.rows.words.has_words();
        (is_row && !is_title || last.end.line == line.whole.number).then(|| {
            line.whole
                .place(words[0])
                .fault(format!("more than the {rows} that the size on line {size} promises"))
        })
    }

    /// The fast path: takes the row that `text` starts with, if it is only cells and a line end.
    #[inline]
    pub fn plain_row(&mut self, text: &[u8], line: u64) -> Option<usize> {
        let columns = self.rows.columns.filter(|&columns| text.get(columns) == Some(&b'\n'))?;
        let is_plain = self.pause.is_none()
            && !self.is_labelled
            && !self.has_failed
            && !text.starts_with(b"sep");
        is_plain.then(|| self.rows.push_plain_row(&text[..columns]))??;
        let shape = Shape {
            words: 1,
            is_apart: false,
            margin: 0,
            span: 0,
            end: Place::start_of(line).right(columns),
        };
        (self.first, self.last, self.list) = (self.first.or(Some(shape)), Some(shape), None);
        Some(columns)
    }

    /// Takes `words` of `line`, and gives those that are left once it is full. More of the line is
    /// to come if it `is_cut`.
    pub fn take<'a, 'b>(
        &mut self,
        line: &Line,
        words: &'b [&'a str],
        is_cut: bool,
    ) -> Result<&'b [&'a str], Fault> {
        let words = &words[usize::from(self.is_labelled && words.len() > 1)..];
        let (tail, is_sized) = (words[words.len() - 1], self.rows.promised.is_some());
        let flows = is_sized && line.whole.number == self.line;
        let is_apart = self.are_apart(words, flows) || is_list(line.whole.text);
        let shape = Shape {
            words: line.cells.len(),
            is_apart,
            margin: line.margin,
            span: line.span,
            end: line.whole.place(tail).past(tail),
        };
        let first = *self.first.get_or_insert(shape);
        self.last = Some(shape);
        self.list = is_list(line.whole.text).then(|| line.whole.text.contains(is_quote));
        if self.has_failed {
            self.rows.count += usize::from(!self.rows.is_full());
            return Ok(&[]);
        } else if let Some(pause) = self.pause.take().filter(|_| !is_sized) {
            let advice = "remove it, or put a line M N above each board";
            return Err(Place::start_of(pause).fault(format!(
                "this line between rows could lie in one board or part two: {advice}"
            )));
        }
        for (done, &word) in (1..).zip(words) {
            // Each place takes a walk along the line, so only a fault gets its own.
            let (at, rows) = (Place::default(), &mut self.rows);
            match is_apart {
                true if flows => rows.flow(word, true, at),
                true => rows.push(word, true, at),
                false if self.is_flat(word) => characters(word)
                    .zip(0..)
                    .try_for_each(|(it, n)| self.rows.flow(it, false, at.right(n))),
                false => self.rows.push_row(word, at),
            }
            .map_err(|fault| fault.moved(line.whole.place(word)))?;
            if self.rows.is_full() {
                return Ok(&words[done..]);
            }
        }
        let (cells, columns) = (self.rows.in_row, self.rows.columns.unwrap_or(self.rows.in_row));
        match (is_sized, first.span > 0 && first.span == shape.span) {
            _ if cells == 0 || is_cut && flows => Ok(()),
            // With no size to go by, an empty cell at one end could hide one at the other.
            (false, _) if first.margin != shape.margin => Err(Place::start_of(shape.end.line)
                .fault(
                    "this row starts in another column than the first: write . for a blank piece",
                )),
            (_, true) if cells < columns && self.rows.count > 0 => Err(shape.end.fault(EMPTY_CELL)),
            (false, true) if cells > columns && self.rows.count == 1 => {
                Err(first.end.fault(EMPTY_CELL))
            }
            _ => self.rows.end_row(shape.end),
        }
        .map(|()| &[][..])
    }

    /// Whether `word` is the whole board.
    fn is_flat(&self, word: &str) -> bool {
        self.rows.count == 0
            && self
                .rows
                .promised
                .zip(self.rows.columns)
                .is_some_and(|(rows, columns)| columns > 1 && rows * columns == width(word))
    }

    /// Whether each word is a cell. Below a size, several may instead be a row each.
    fn are_apart(&self, words: &[&str], flows: bool) -> bool {
        let (Some(rows), Some(columns), [first, _, ..]) =
            (self.rows.promised, self.rows.columns, words)
        else {
            return words.len() > 1
                || self.rows.columns == Some(1) && is_color_name(words[0])
                || self.rows.in_row > 0;
        };
        let may_be_rows = columns + self.rows.count <= rows
            && words.iter().all(|word| width(word) == columns && !is_color_name(word));
        let is_one_row = !flows
            && words.len() == columns
            && (self.rows.count > 0 && self.first.is_some_and(|it| it.is_apart) || !may_be_rows);
        is_one_row || columns == 1 || width(first) != columns && !self.is_flat(first)
    }

    pub fn weigh_comments(&self, comments: &[(u64, String)]) -> Result<(), Fault> {
        let is_apart = self.last.is_some_and(|last| last.is_apart);
        comments.iter().try_for_each(|(number, text)| {
            weigh_comment(&Line::new(text, *number), &self.rows, is_apart)
        })
    }

    /// The level, now that what starts `at` or the `last` of the input has ended the board; or
    /// nothing, if it was only a title or a count above a size line.
    pub fn build(
        mut self,
        at: Place,
        last: bool,
        (comments, is_ruled): (&[(u64, String)], bool),
        rules: Rules,
    ) -> Option<Result<Level, Fault>> {
        let (count, line) = (self.rows.count, self.line);
        let apart = [self.first, self.last].map(|shape| shape.is_some_and(|it| it.is_apart));
        let verdict = match self.rows.promised {
            _ if self.has_failed => return None,
            Some(promised) if promised == count => Ok(()),
            Some(promised) => self.weigh_comments(comments).and_then(|()| {
                let (rows, promised) = (counted(count, "row"), were(promised));
                Err(at.fault(format!(
                    "{rows} where {promised} promised: the two numbers on line {line} are the size"
                )))
            }),
            None if last => {
                let lines = [line, self.last.map_or(line, |last| last.end.line)];
                let looks =
                    Looks { lines, apart, is_ruled, is_quoted_list: self.list == Some(true) };
                let edges = || if self.is_labelled { Ok(()) } else { weigh(&self.rows, &looks) };
                self.weigh_comments(comments)
                    .and_then(|()| edges())
                    .and_then(|()| self.rows.weigh_words(Place::start_of(line)))
            }
            None if count == 1
                && !apart[0]
                && str::from_utf8(&self.rows.cells).is_ok_and(is_language) =>
            {
                return None;
            }
            None => Err(Place::start_of(line).fault(format!(
                "another board starts on line {}: each of several boards needs its M N line",
                at.line
            ))),
        };
        Some(verdict.and_then(|()| self.rows.build(rules, at)))
    }
}
