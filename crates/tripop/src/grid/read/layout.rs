//! One board written as lines of text: how its words make rows, and what would be ambiguous.

use super::doubts::{NO_TITLE, TWO_BOARDS, WALL, has_digit, is_count, weigh_edges};
use super::rows::{Rows, too_large, were};
use super::words::Word;
use crate::draw::counted;
use crate::grid::{Board, Level, Rules};
use crate::text::{Fault, Place, Records};

const EACH_NEEDS_A_SIZE: &str = "each of several boards needs its M N line";
const EMPTY_CELL: &str = "an empty cell: write . for a blank piece";

/// How a row is laid out.
#[derive(Clone, Copy, Default)]
struct Layout {
    /// Whether its cells stand apart.
    spaced: bool,
    /// The separators before its first cell, and its cells with the separators after the last.
    margin: usize,
    span: usize,
    /// The place past its last cell.
    end: Place,
}

#[derive(Default)]
pub(super) struct TextBoard {
    /// The line on which it starts.
    pub(super) line: u64,
    pub(super) rows: Rows,
    first: Layout,
    last: Layout,
    /// Whether the current row is so far a word of several cells.
    joined: bool,
    /// Whether a blank line has followed a row, on a board with no size line.
    pub(super) interrupted: bool,
}

impl TextBoard {
    pub(super) fn new(line: u64, rows: Rows) -> Self {
        let last = Layout { end: Place::start_of(0), ..Layout::default() };
        Self { line, rows, last, ..Self::default() }
    }

    pub(super) fn sized(rows: &Word, columns: &Word) -> Result<Self, Fault> {
        let side = |word: &Word, what: &str| match word.text.parse() {
            Ok(0) => Err(word.at.fault(format!(
                "{what} is 0: two numbers are read as the size, and a side is 1 to 10,000"
            ))),
            Ok(side @ ..=Board::MAX_SIDE) => Ok(side),
            _ => Err(too_large(what, word.at)),
        };
        let size = (side(rows, "the number of rows")?, side(columns, "the number of columns")?);
        Ok(Self::new(rows.at.line, Rows::sized(size.0, size.1)))
    }

    pub(super) fn is_sized(&self) -> bool {
        self.rows.promised.is_some()
    }

    /// How many of the coming lines, if they are two digits, are its rows and not a size.
    pub(super) fn pairs_due(&self) -> usize {
        let Rows { count, columns, promised, .. } = self.rows;
        let narrow = columns == Some(2) && (self.last.spaced || count == 0);
        if narrow { promised.map_or(usize::MAX, |promised| promised - count) } else { 0 }
    }

    pub(super) fn last_line(&self) -> u64 {
        self.last.end.line
    }

    /// The fault of a full board, if `word` looks like one more of its rows.
    pub(super) fn overrun(&self, word: &Word) -> Option<Fault> {
        let is_row = Some(word.text.len())
            == if self.last.spaced { Some(1) } else { self.rows.columns }
            && self.rows.case_with(word.text.as_bytes()).is_some()
            && has_digit(word.text.as_bytes()) <= has_digit(self.rows.last_row());
        let (rows, line) = (counted(self.rows.count, "row"), self.line);
        let message = format!("more than the {rows} that the size on line {line} promises");
        (is_row || self.last_line() == word.at.line).then(|| word.at.fault(message))
    }

    /// The fast path: takes the row that `text` starts with, if it is only cells and a line end.
    #[inline]
    pub(super) fn plain_row(&mut self, text: &[u8], line: u64) -> Option<usize> {
        let columns = self.rows.columns?;
        if self.interrupted || text.get(columns) != Some(&b'\n') {
            return None;
        }
        self.rows.push_plain_row(&text[..columns])?;
        (self.last.spaced, self.last.end) = (false, Place::start_of(line).right(columns));
        Some(columns)
    }

    /// Takes a word. Below a size, rows may follow each other with no line end between them.
    pub(super) fn word(&mut self, word: &Word) -> Result<(), Fault> {
        let Rows { count, columns, promised, in_row, .. } = self.rows;
        if self.interrupted {
            return Err(word.at.fault(
                "a blank line between rows could mean one board or two: \
                 remove it, or put an M N line above each board",
            ));
        } else if in_row == 0 {
            self.last.margin = word.separators();
        } else if word.separators() > 1 {
            return Err(self.last.end.right(1).fault(EMPTY_CELL));
        } else if self.joined || !word.is_cell() {
            // A character that is no color is the likelier cause.
            self.rows.push(&word.text, word.at)?;
            return Err(word.at.fault(
                "a cell is one character: write a row's cells all together or all apart, \
                 and start with an M N line to put several rows on one line",
            ));
        }
        self.joined = !word.is_cell();
        (self.last.spaced, self.last.end) = (in_row > 0, word.at.right(word.text.len()));
        let (Some(height), Some(width)) = (promised, columns) else {
            return self.rows.push(&word.text, word.at);
        };
        let is_flat = width > 1 && word.text.len() == height * width && word.text.is_ascii();
        if is_flat && count + in_row == 0 {
            let mut starts = (0..word.text.len()).step_by(width);
            return starts
                .try_for_each(|n| self.rows.push_row(&word.text[n..n + width], word.at.right(n)));
        }
        self.rows.push(&word.text, word.at)?;
        let flows = self.joined || word.at.line == self.line;
        if flows && self.rows.in_row == width { self.end_row(0) } else { Ok(()) }
    }

    /// Ends the current row, if one has begun. So many `separators` follow its last cell.
    pub(super) fn end_row(&mut self, separators: usize) -> Result<(), Fault> {
        let Rows { count, columns, in_row, .. } = self.rows;
        if in_row == 0 {
            return Ok(());
        }
        self.last.span = in_row + separators;
        if count == 0 {
            self.first = self.last;
        }
        let (first, last) = (self.first, self.last);
        // With no size to go by, an empty cell at one end could hide one at the other.
        if last.spaced && !self.is_sized() && first.margin != last.margin {
            return Err(Place::start_of(last.end.line).fault(
                "this row starts in another column than the first: write . for a blank piece",
            ));
        }
        match columns.filter(|_| count > 0 && first.spaced && first.span == last.span) {
            Some(width) if in_row < width => Err(last.end.fault(EMPTY_CELL)),
            Some(width) if in_row > width && count == 1 && !self.is_sized() => {
                Err(first.end.fault(EMPTY_CELL))
            }
            _ => self.rows.end_row(last.end),
        }
    }

    /// Whether this is one word, a blank line, and now a cell that stands alone. That is noted.
    pub(super) fn is_title_above(&self, word: &Word, out: &mut Records<Level>) -> bool {
        let is_title = self.interrupted && self.rows.count == 1 && self.joined && word.is_cell();
        is_title.then(|| out.note(self.line, NO_TITLE)).is_some()
    }

    /// Whether a line of so many characters could be a mistyped first row.
    pub(super) fn could_start_with(&self, length: usize) -> bool {
        !self.is_sized() && !self.first.spaced && self.rows.columns == Some(length)
    }

    /// Gives out the board, now that what starts `at` or the `last` of the input has ended it.
    /// `comments` are the line of each, and its cells if it looks like a row.
    pub(super) fn report(
        mut self,
        at: Place,
        last: bool,
        comments: &[(u64, Option<usize>)],
        rules: Rules,
        out: &mut Records<Level>,
    ) {
        let (Rows { count, columns, promised, .. }, line) = (&self.rows, self.line);
        for &(comment, cells) in comments.iter().filter(|_| !self.rows.is_full()) {
            if cells.is_some() && cells == *columns {
                out.note(comment, WALL);
            } else if promised.is_none() && (line..self.last_line()).contains(&comment) {
                out.note(comment, TWO_BOARDS);
            }
        }
        let verdict = match *promised {
            Some(promised) if promised == *count => Ok(()),
            Some(promised) => {
                let (rows, promised) = (counted(*count, "row"), were(promised));
                let size = format!("the two numbers on line {line} are the size");
                Err(at.fault(format!("{rows} where {promised} promised: {size}")))
            }
            None if last => {
                weigh_edges(&self.rows, [self.first.spaced, self.last.spaced], line, out)
            }
            None if is_count(&self.rows) && !self.last.spaced => return,
            None if *count == 1 && !self.last.spaced => return out.note(line, NO_TITLE),
            None => {
                let message =
                    format!("another board starts on line {}: {EACH_NEEDS_A_SIZE}", at.line);
                Err(Place::start_of(line).fault(message))
            }
        };
        out.push(line, verdict.and_then(|()| self.rows.build(at)).map(|it| Level::new(it, rules)));
    }
}
