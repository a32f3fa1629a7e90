//! What happens during a move, for a game to animate.

use serde::Serialize;

use super::board::byte_of;
use super::{Axis, Board, Group};
use crate::Color;

/// One step of a move. A move is a rotation or a swap, then rounds of a pop, a fall and a refill.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Event {
    /// A line rotated.
    #[non_exhaustive]
    Rotated {
        /// Whether it is a row or a column.
        axis: Axis,
        /// Which one, from 0.
        index: usize,
        /// By how many cells, to the right or down.
        shift: usize,
    },
    /// Two neighbors changed places.
    #[non_exhaustive]
    Swapped {
        /// Whether the two lie in a row or in a column.
        axis: Axis,
        /// Which one, from 0.
        index: usize,
        /// The left or upper of the two, from 0.
        cell: usize,
    },
    /// All groups vanished together.
    #[non_exhaustive]
    Popped {
        /// Lines in rows from the top and then in columns from the left; or patches by their first cells.
        groups: Vec<Group>,
        /// How many cells they cover; one where two groups cross counts once.
        cells: u64,
    },
    /// Pieces, blanks included, dropped into the holes. Left out where nothing was above a hole.
    #[non_exhaustive]
    Fell {
        /// By column and from the bottom up, so that each finds its place empty.
        falls: Vec<Fall>,
    },
    /// New pieces filled the top.
    #[non_exhaustive]
    Refilled {
        /// By column and from the bottom up, the order in which they enter.
        pieces: Vec<Piece>,
    },
}

impl Event {
    /// Does a fall or a refill to `board`. Those write over every hole, so a pop needs nothing.
    pub(crate) fn settle(&self, board: &mut Board) {
        let width = board.columns();
        match self {
            Self::Fell { falls } => {
                for Fall { column, from, to } in falls {
                    board.bytes_mut().swap(from * width + column, to * width + column);
                }
            }
            Self::Refilled { pieces } => {
                for Piece { row, column, color } in pieces {
                    board.bytes_mut()[row * width + column] = byte_of(*color);
                }
            }
            _ => {}
        }
    }
}

/// A piece that dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Fall {
    /// Its column, from 0.
    pub column: usize,
    /// The row that it left.
    pub from: usize,
    /// The row where it landed.
    pub to: usize,
}

/// A new piece, where it landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Piece {
    /// Its row, from 0.
    pub row: usize,
    /// Its column, from 0.
    pub column: usize,
    /// Its color, unless it is a blank.
    pub color: Option<Color>,
}
