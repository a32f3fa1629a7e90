//! A board whose rows are being read: the one place where text becomes cells.

use crate::draw::counted;
use crate::grid::Board;
use crate::grid::model::{BLANK, WINDOW};
use crate::text::{Case, Fault, Place, describe};

const _: () = assert!(Board::MAX_SIDE == 10_000, "see `too_large`");

pub(super) fn too_large(what: &str, at: Place) -> Fault {
    at.past_limit(format!("{what} passes the limit of 10,000 a side"))
}

/// The verb that goes with `number`.
pub(super) fn were(number: usize) -> String {
    format!("{number} {}", if number == 1 { "was" } else { "were" })
}

#[derive(Clone, Default)]
pub(super) struct Rows {
    /// As written: the case is folded at the end.
    pub(super) cells: Vec<u8>,
    case: Case,
    /// The rows that are complete.
    pub(super) count: usize,
    /// Known from the size line, or else once the first row is complete.
    pub(super) columns: Option<usize>,
    /// The rows that the size line promises.
    pub(super) promised: Option<usize>,
    /// The cells of the current row so far. Those past its width are counted and not kept.
    pub(super) in_row: usize,
}

impl Rows {
    pub(super) fn sized(rows: usize, columns: usize) -> Self {
        Self { promised: Some(rows), columns: Some(columns), ..Self::default() }
    }

    pub(super) fn is_full(&self) -> bool {
        self.promised == Some(self.count)
    }

    pub(super) fn last_row(&self) -> &[u8] {
        let columns = self.columns.unwrap_or(0);
        &self.cells[self.count.saturating_sub(1) * columns..self.count * columns]
    }

    /// The case that the board would have with `text`, if that is all cells and in the same case.
    /// There is no branch on a cell, so that the compiler takes them a vector at a time.
    #[inline]
    pub(super) fn case_with(&self, text: &[u8]) -> Option<Case> {
        let kinds = text.iter().fold(0, |kinds, byte| {
            let (upper, lower) = (byte.is_ascii_uppercase(), byte.is_ascii_lowercase());
            let other = !(upper | lower | byte.is_ascii_digit() | (*byte == BLANK));
            kinds | u8::from(upper) | u8::from(lower) << 1 | u8::from(other) << 2
        });
        let kinds = kinds | u8::from(self.case.upper) | u8::from(self.case.lower) << 1;
        (kinds < 3).then_some(Case { upper: kinds == 1, lower: kinds == 2 })
    }

    /// The fast path: takes a whole row of the right width, unless anything is wrong with it.
    #[inline]
    pub(super) fn push_plain_row(&mut self, row: &[u8]) -> Option<()> {
        let case = self.case_with(row).filter(|_| self.count < Board::MAX_SIDE)?;
        self.keep(row)?;
        (self.case, self.count) = (case, self.count + 1);
        Some(())
    }

    /// Adds cells to the current row.
    pub(super) fn push(&mut self, text: &str, at: Place) -> Result<(), Fault> {
        if self.count == Board::MAX_SIDE {
            return Err(too_large("the number of rows", at));
        }
        match self.case_with(text.as_bytes()) {
            Some(case) => self.case = case,
            None => text.chars().zip(0..).try_for_each(|(it, n)| self.admit(it, at.right(n)))?,
        }
        if self.in_row + text.len() > Board::MAX_SIDE {
            return Err(too_large("the row", at.right(Board::MAX_SIDE - self.in_row)));
        }
        self.in_row += text.len();
        if self.columns.is_none_or(|columns| self.in_row <= columns) {
            let no_room = || at.past_limit("there is not enough memory to hold this board");
            self.keep(text.as_bytes()).ok_or_else(no_room)?;
        }
        Ok(())
    }

    fn admit(&mut self, symbol: char, at: Place) -> Result<(), Fault> {
        if symbol.is_ascii_alphanumeric() || symbol == char::from(BLANK) {
            return self.case.admit(symbol, at);
        }
        let advice = "use the letters A to Z, digits, and . for a blank";
        Err(at.fault(format!("{} is not a color: {advice}", describe(symbol))))
    }

    /// Grows with the cells that have come, never to what a size line merely promises.
    #[inline]
    fn keep(&mut self, cells: &[u8]) -> Option<()> {
        let needed = self.cells.len() + cells.len();
        if needed + WINDOW > self.cells.capacity() {
            let sides = [self.promised, self.columns].map(|side| side.unwrap_or(Board::MAX_SIDE));
            let room = (2 * needed).max(1 << 14).min(sides[0] * sides[1]).max(needed);
            self.cells.try_reserve_exact(room + WINDOW - self.cells.len()).ok()?;
        }
        self.cells.extend_from_slice(cells);
        Some(())
    }

    /// Ends the current row, at the place past its last cell.
    pub(super) fn end_row(&mut self, at: Place) -> Result<(), Fault> {
        let cells = std::mem::take(&mut self.in_row);
        if cells == 0 {
            return Err(at.fault("this row is empty: a row has at least one cell"));
        }
        let columns = *self.columns.get_or_insert(cells);
        if cells != columns {
            let advice = match self.promised {
                None => "every row is as long as the first, so put # before a title",
                Some(rows) if rows == cells && self.count == 0 => {
                    "the size line gives the rows, then the columns"
                }
                Some(_) => "every row is as long as the size line says",
            };
            let (cells, columns) = (counted(cells, "cell"), were(columns));
            return Err(at.fault(format!("{cells} where {columns} expected: {advice}")));
        }
        self.count += 1;
        Ok(())
    }

    pub(super) fn push_row(&mut self, row: &str, at: Place) -> Result<(), Fault> {
        self.push(row, at)?;
        self.end_row(at.right(row.len()))
    }

    /// The board of the rows so far, which leaves none.
    pub(super) fn build(&mut self, at: Place) -> Result<Board, Fault> {
        let Self { mut cells, case, count: rows, columns, .. } = std::mem::take(self);
        let Some(columns) = columns.filter(|_| rows > 0) else {
            return Err(at.fault("the board is empty: it needs at least one row of one cell"));
        };
        if case.lower {
            cells.make_ascii_uppercase();
        }
        // The board pads its cells.
        cells.shrink_to(cells.len() + WINDOW);
        Ok(Board::from_bytes(rows, columns, cells))
    }
}
