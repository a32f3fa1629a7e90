//! The board.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Axis, Marks, byte_of};
use crate::limits::{Meter, Stopped};
use crate::{Color, ParseError};

/// How a board stores a blank piece. Every other cell is its character in a level file.
pub(crate) const BLANK: u8 = b'.';

/// How many cells [`Board::window`] shows.
pub(crate) const WINDOW: usize = 64;

/// A rectangle of pieces, each a [`Color`] or a blank (`None`), which never matches. That of a real
/// level may have other things too: see [`symbol`](Self::symbol).
///
/// It prints in the contest's format, and is an array of rows in JSON.
#[derive(Clone, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(with = "Vec<String>", inline)
)]
pub struct Board {
    rows: usize,
    columns: usize,
    /// Row by row, then [`WINDOW`] blanks, so that a whole window can be read from any cell.
    cells: Vec<u8>,
    /// For each cell, unless the board is bare.
    pub(super) marks: Option<Box<[Marks]>>,
}

impl Board {
    /// The most rows, and the most columns, that a board may have.
    pub const MAX_SIDE: usize = 10_000;

    /// A board of these cells, row by row.
    ///
    /// # Errors
    /// If a side is 0 or above [`Self::MAX_SIDE`], or the cells do not fill the board exactly.
    pub fn new(
        rows: usize,
        columns: usize,
        cells: impl IntoIterator<Item = Option<Color>>,
    ) -> Result<Self, ParseError> {
        Self::check_size(rows, columns).map_err(|message| ParseError::new(1, 1, message))?;
        let area = rows * columns;
        let cells: Vec<u8> = cells.into_iter().take(area + 1).map(byte_of).collect();
        if cells.len() != area {
            let given = if cells.len() > area { "more".into() } else { cells.len().to_string() };
            let message = format!("a {rows}x{columns} board takes {area} cells, but got {given}");
            return Err(ParseError::new(1, 1, message));
        }
        Ok(Self::from_bytes(rows, columns, cells))
    }

    pub(crate) fn check_size(rows: usize, columns: usize) -> Result<(), String> {
        let limit = Self::MAX_SIDE;
        if [rows, columns].iter().all(|side| (1..=limit).contains(side)) {
            return Ok(());
        }
        Err(format!("a board has 1 to {limit} rows and columns, not {rows}x{columns}"))
    }

    /// Takes cells that are already checked: row by row, each a digit, a capital or [`BLANK`].
    pub(crate) fn from_bytes(rows: usize, columns: usize, mut cells: Vec<u8>) -> Self {
        debug_assert!(Self::check_size(rows, columns).is_ok() && cells.len() == rows * columns);
        cells.reserve_exact(WINDOW);
        cells.extend([BLANK; WINDOW]);
        Self { rows, columns, cells, marks: None }
    }

    /// How many rows it has.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// How many columns it has.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The color at a place, or `None` for a blank and for a place off the board.
    pub fn get(&self, row: usize, column: usize) -> Option<Color> {
        let inside = row < self.rows && column < self.columns;
        inside.then(|| Color::from_ascii(self.cells[row * self.columns + column]))?
    }

    /// How many lines lie along `axis`, and how long each is.
    pub(crate) fn shape(&self, axis: Axis) -> (usize, usize) {
        match axis {
            Axis::Row => (self.rows, self.columns),
            Axis::Column => (self.columns, self.rows),
        }
    }

    /// Where in [`Self::bytes`] the piece `at` steps along a line is.
    pub(crate) fn offset(&self, axis: Axis, line: usize, at: usize) -> usize {
        match axis {
            Axis::Row => line * self.columns + at,
            Axis::Column => at * self.columns + line,
        }
    }

    /// The cells as [`Self::from_bytes`] takes them.
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.cells[..self.rows * self.columns]
    }

    pub(crate) fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.cells[..self.rows * self.columns]
    }

    /// The cells from `offset` on, with blanks past the last.
    #[inline]
    pub(crate) fn window(&self, offset: usize) -> &[u8] {
        &self.cells[offset.min(self.cells.len() - WINDOW)..][..WINDOW]
    }

    /// The offsets of a cell's neighbors that hold the same piece.
    #[inline]
    pub(crate) fn kin(&self, offset: usize) -> impl Iterator<Item = usize> {
        let (cells, columns) = (self.bytes(), self.columns());
        let column = offset % columns;
        let beside =
            [(column > 0).then(|| offset - 1), (column + 1 < columns).then_some(offset + 1)];
        let neighbors = [offset.checked_sub(columns), beside[0], beside[1], Some(offset + columns)];
        neighbors
            .into_iter()
            .flatten()
            .filter(move |&other| cells.get(other) == Some(&cells[offset]))
    }

    /// Each color on it, as a byte and in order, with its number of pieces.
    pub(crate) fn census(
        &self,
        meter: &Meter,
    ) -> Result<impl Iterator<Item = (u8, u32)> + use<>, Stopped> {
        let mut counts = [0; 128];
        for cells in self.bytes().chunks(1 << 16) {
            meter.spend(2 * cells.len())?;
            cells.iter().for_each(|&cell| counts[usize::from(cell)] += 1);
        }
        Ok((b'0'..=b'9')
            .chain(b'A'..=b'Z')
            .map(move |byte| (byte, counts[usize::from(byte)]))
            .filter(|&(_, n)| n > 0))
    }

    fn text_rows(&self) -> impl Iterator<Item = &str> {
        self.bytes().chunks(self.columns).map(|row| str::from_utf8(row).expect("cells are ASCII"))
    }
}

/// The line `M N`, then the rows, with no newline after the last.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rows, self.columns)?;
        self.text_rows().try_for_each(|row| write!(f, "\n{row}"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.text_rows()).finish()
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.text_rows())
    }
}
