//! Pieces of one color that vanish together.

use std::fmt;

use serde::Serialize;

use super::{Area, Axis};
use crate::Color;

/// Three or more pieces of one color that vanish together. It never wraps around the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Group {
    /// A whole straight run.
    Line {
        /// The color of its pieces.
        color: Color,
        /// Whether it lies in a row or in a column.
        axis: Axis,
        /// The row of its top or left end, from 0.
        row: usize,
        /// The column of its top or left end, from 0.
        column: usize,
        /// How many pieces it has.
        length: usize,
    },
    /// A whole patch of pieces that are joined side to side.
    Patch {
        /// The color of its pieces.
        color: Color,
        /// The row and the column of each, from 0 and in reading order.
        cells: Vec<[usize; 2]>,
    },
}

impl Group {
    /// The row and the column of each of its pieces, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        let count = match self {
            Self::Line { length, .. } => *length,
            Self::Patch { cells, .. } => cells.len(),
        };
        (0..count).map(move |step| match *self {
            Self::Line { axis: Axis::Row, row, column, .. } => (row, column + step),
            Self::Line { row, column, .. } => (row + step, column),
            Self::Patch { ref cells, .. } => cells[step].into(),
        })
    }

    /// Rectangles that make it up.
    pub(crate) fn areas(&self) -> impl Iterator<Item = Area> {
        let (line, cells) = match *self {
            Self::Line { axis: Axis::Row, row, column, length, .. } => {
                (Some([row..row + 1, column..column + length]), &[][..])
            }
            Self::Line { row, column, length, .. } => {
                (Some([row..row + length, column..column + 1]), &[][..])
            }
            Self::Patch { ref cells, .. } => (None, &cells[..]),
        };
        let cells = cells.iter().map(|cell| cell.map(|at| at..at + 1));
        line.into_iter().chain(cells).map(|[rows, columns]| Area { rows, columns })
    }
}

/// Its size, its color and its place, with rows and columns counted from 1.
impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let span = |place: fn((usize, usize)) -> usize| {
            let places = || self.cells().map(place);
            places().min().unwrap_or(0)..places().max().unwrap_or(0) + 1
        };
        let [rows, columns] =
            Area { rows: span(|cell| cell.0), columns: span(|cell| cell.1) }.in_words();
        match self {
            Self::Line { color, axis: Axis::Row, length, .. } => {
                write!(f, "{length} {color} in {rows}, {columns}")
            }
            Self::Line { color, length, .. } => write!(f, "{length} {color} in {columns}, {rows}"),
            Self::Patch { color, cells } => {
                write!(f, "a patch of {} {color} in {rows}, {columns}", cells.len())
            }
        }
    }
}
