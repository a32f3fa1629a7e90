//! A plan in the making, and the order among plans.

use std::cmp::Reverse;

use crate::grid::Move;

/// How good a plan is, ties apart: the game's count of removed cells after it, then its length.
pub(super) type Merit = (u64, Reverse<usize>);

/// Some moves, and the game's count of removed cells after them.
pub(super) struct Sequence {
    pub removed: u64,
    pub moves: Vec<Move>,
}

impl Sequence {
    /// The memory for one of this length, with the room that a list has to spare.
    pub(super) fn bytes(length: usize) -> usize {
        length * 2 * size_of::<Move>()
    }

    pub(super) fn merit(&self) -> Merit {
        (self.removed, Reverse(self.moves.len()))
    }

    /// The greatest merit that is sure to lose to it.
    pub(super) fn bar(&self) -> Merit {
        (self.removed, Reverse(self.moves.len() + 1))
    }

    /// Becomes the better of the two.
    pub(super) fn improve(&mut self, other: Self) {
        if (other.merit(), &self.moves) > (self.merit(), &other.moves) {
            *self = other;
        }
    }
}
