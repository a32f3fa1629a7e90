//! A set of cells of a board of up to 8x8: a bit for each, in reading order and eight to a row.

use std::ops::{BitAnd, BitOr, Shl, Shr};

use crate::grid::Match;

/// The top row.
pub(super) const TOP: u64 = 0xFF;
/// The left column.
pub(super) const LEFT: u64 = 0x0101_0101_0101_0101;
/// The cells that have a cell to their right.
pub(super) const BUT_RIGHT: u64 = !(LEFT << 7);

/// One such set, or a vector of them.
pub(crate) trait Word:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// For a set of holes: returns the cells from the top of each column to its lowest hole. That
    /// hole closes as those fall by a row, and the other holes fall with them.
    #[inline(always)]
    fn close_lowest(&mut self) -> Self {
        let mut open = *self;
        for rows in [1, 2, 4] {
            open = open | open >> (8 * rows);
        }
        *self = *self << 8 & open;
        open
    }

    /// The cells of the groups, from those that have the color of the cell to their right and of
    /// the cell below.
    #[inline(always)]
    fn grouped(matching: Match, right: Self, down: Self) -> Self {
        let (left, up) = (right << 1, down << 8);
        let (in_rows, in_columns) = (left & right, up & down);
        if matching == Match::Lines {
            return in_rows >> 1
                | in_rows
                | in_rows << 1
                | in_columns >> 8
                | in_columns
                | in_columns << 8;
        }
        let middles = in_rows | in_columns | (left | right) & (up | down);
        let ends = (middles & left) >> 1 | (middles & right) << 1;
        middles | ends | (middles & up) >> 8 | (middles & down) << 8
    }
}

impl<W> Word for W where
    W: Copy + BitAnd<Output = W> + BitOr<Output = W> + Shl<u32, Output = W> + Shr<u32, Output = W>
{
}
