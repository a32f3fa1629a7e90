//! One board written as lines of text: how its words make rows, and what would be ambiguous.

use super::draft::{Draft, too_large, were};
use super::words::Word;
use crate::draw::counted;
use crate::grid::Board;
use crate::text::{Fault, Place};

const NAMES_OR_CELLS: &str = "this row could be cells or the names of the columns: \
    remove it if it is names, or put an M N line above it if it is cells";

#[derive(Debug)]
pub(super) struct Sheet {
    /// The line on which it starts.
    pub(super) line: u64,
    pub(super) draft: Draft,
    /// Whether the cells of its last row stand apart.
    spaced: bool,
    /// The separators before the first cell of the first row, and of the current row.
    margins: (u64, u64),
    /// The place past the last cell.
    end: Place,
    /// Whether the current row is so far a word of several cells.
    joined: bool,
    /// Whether a blank line has followed a row, on a board with no size line.
    interrupted: bool,
}

impl Sheet {
    pub(super) fn new(line: u64, draft: Draft) -> Self {
        let (margins, end) = ((0, 0), Place::start_of(0));
        Self { line, draft, spaced: false, margins, end, joined: false, interrupted: false }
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
        Ok(Self::new(rows.at.line, Draft::sized(size.0, size.1)))
    }

    pub(super) fn is_sized(&self) -> bool {
        self.draft.promised.is_some()
    }

    /// Whether the last of its words so far is on `line`.
    pub(super) fn ends_on(&self, line: u64) -> bool {
        self.end.line == line
    }

    /// How many of the coming lines, if they are two digits, are its rows and not a size.
    pub(super) fn pairs_due(&self) -> usize {
        let Draft { rows, columns, promised, .. } = self.draft;
        let narrow = columns == Some(2) && (self.spaced || rows == 0);
        if narrow { promised.map_or(usize::MAX, |promised| promised - rows) } else { 0 }
    }

    /// Whether a line that starts with `word` looks like one more of its rows.
    pub(super) fn is_like_a_row(&self, word: &Word) -> bool {
        Some(word.text.len()) == if self.spaced { Some(1) } else { self.draft.columns }
            && self.draft.case_with(word.text.as_bytes()).is_some()
            && has_digit(word.text.as_bytes()) <= has_digit(self.draft.last_row())
    }

    pub(super) fn too_many_rows(&self, at: Place) -> Fault {
        let (rows, line) = (counted(self.draft.rows, "row"), self.line);
        at.fault(format!("more than the {rows} that the size on line {line} promises"))
    }

    /// The fast path: takes the row that `text` starts with, if it is only cells and a line end.
    #[inline]
    pub(super) fn plain_row(&mut self, text: &[u8], line: u64) -> Option<usize> {
        let columns = self.draft.columns?;
        if self.draft.is_full() || self.interrupted || text.get(columns) != Some(&b'\n') {
            return None;
        }
        self.draft.push_plain_row(&text[..columns])?;
        (self.spaced, self.end) = (false, Place::start_of(line).right(columns));
        Some(columns)
    }

    /// Takes a word. Below a size, rows may follow each other with no line end between them.
    pub(super) fn word(&mut self, word: &Word) -> Result<(), Fault> {
        if self.interrupted {
            return Err(word.at.fault(
                "a blank line between rows could mean one board or two: \
                 remove it, or put an M N line above each board",
            ));
        }
        if self.draft.in_row == 0 {
            self.margins.1 = word.gap.separators();
            self.spaced = false;
        } else if word.gap.separators() > 1 {
            return Err(self.end.right(1).fault("an empty cell: write . for a blank piece"));
        } else if self.joined || !word.is_cell() {
            // A character that is no color is the likelier cause.
            self.draft.push(&word.text, word.at)?;
            return Err(word.at.fault(
                "a cell is one character: write a row's cells all together or all apart, \
                 and start with an M N line to put several rows on one line",
            ));
        } else {
            self.spaced = true;
        }
        (self.end, self.joined) = (word.end(), !word.is_cell());
        self.draft.push(&word.text, word.at)?;
        let flows = self.is_sized() && (self.joined || word.at.line == self.line);
        if flows && Some(self.draft.in_row) == self.draft.columns { self.end_row() } else { Ok(()) }
    }

    /// Ends the current row, if one has begun.
    pub(super) fn end_row(&mut self) -> Result<(), Fault> {
        if self.draft.in_row == 0 {
            return Ok(());
        }
        if self.draft.rows == 0 {
            self.margins.0 = self.margins.1;
        }
        // With no size to go by, an empty cell at one end could hide one at the other.
        if self.spaced && !self.is_sized() && self.margins.0 != self.margins.1 {
            return Err(Place::start_of(self.end.line).fault(
                "this row starts in another column than the first: write . for a blank piece",
            ));
        }
        self.draft.end_row(self.end)
    }

    pub(super) fn blank_line(&mut self) {
        self.interrupted = !self.is_sized();
    }

    /// Takes the line that Markdown puts below the first row, which may be no row of the board.
    pub(super) fn markdown_rule(&self) -> Result<(), Fault> {
        let is_header =
            !self.is_sized() && self.draft.rows == 1 && counts_up(self.draft.last_row());
        if is_header { Err(Place::start_of(self.line).fault(NAMES_OR_CELLS)) } else { Ok(()) }
    }

    /// Why the first row of a board with no size line may be meant as something else.
    fn doubt(&self) -> Option<&'static str> {
        let (first, rest) = self.draft.first_row();
        let side = |digit: &u8| usize::from(digit - b'0');
        match first {
            [m @ b'1'..=b'9', n @ b'1'..=b'9', cells @ ..]
                if self.spaced && rest.is_empty() && side(m) * side(n) == cells.len() =>
            {
                Some(
                    "this line could be one row, or a size and its cells: \
                     put the size on a line of its own",
                )
            }
            [m @ b'1'..=b'9', b'x' | b'X', b'3'] if side(m) + 1 == self.draft.rows => {
                Some("this line could be a row or the size: a size is written M N, with a space")
            }
            [b'0' | b'1', _, _, ..] if counts_up(first) && !rest.is_empty() && !has_digit(rest) => {
                Some(NAMES_OR_CELLS)
            }
            _ => None,
        }
    }

    /// The board, now that no more rows can come: what follows starts at `at`.
    pub(super) fn build(mut self, at: Place) -> Result<Board, Fault> {
        let Draft { rows, promised, .. } = self.draft;
        if let Some(promised) = promised.filter(|&promised| promised != rows) {
            let (rows, promised, line) = (counted(rows, "row"), were(promised), self.line);
            return Err(at.fault(format!(
                "{rows} where {promised} promised: the two numbers on line {line} are the size"
            )));
        }
        if let Some(doubt) = promised.is_none().then(|| self.doubt()).flatten() {
            return Err(Place::start_of(self.line).fault(doubt));
        }
        self.draft.build(at)
    }
}

fn has_digit(cells: &[u8]) -> bool {
    cells.iter().any(u8::is_ascii_digit)
}

/// Whether `row` is `012…`, `123…` or `ABC…`.
fn counts_up(row: &[u8]) -> bool {
    matches!(row, [b'0' | b'1' | b'A' | b'a', ..]) && row.windows(2).all(|two| two[1] == two[0] + 1)
}
