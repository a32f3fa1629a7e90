//! The state of a game, and how a move can fail to end.

use super::Board;
use crate::PlayError;
use crate::limits::Stopped;

/// All that a move changes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub board: Board,
    /// How many pieces each column has taken from its stream. Blanks need no counts.
    pub drawn: Vec<u64>,
    pub removed: u64,
}

impl Position {
    /// Becomes another position of the same game, without allocating.
    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        self.board.bytes_mut().copy_from_slice(other.board.bytes());
        self.drawn.copy_from_slice(&other.drawn);
        self.removed = other.removed;
    }

    /// The memory that one on `board` takes, with room for what the allocator adds.
    pub fn bytes(board: &Board) -> usize {
        board.bytes().len() + 8 * board.columns() + 256
    }
}

/// The most rounds that a seeded cascade may take. With blanks every cascade ends.
pub(crate) const MAX_ROUNDS: usize = 1_000;

/// Why a cascade did not run to its end. The graver reason sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Halt {
    Endless,
    Stopped,
}

impl From<Stopped> for Halt {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl From<Halt> for PlayError {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Endless => Self::EndlessCascade,
            Halt::Stopped => Self::Stopped,
        }
    }
}
