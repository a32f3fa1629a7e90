//! The par of a chain, and moves that achieve it.

use serde::Serialize;

use super::{Move, Puzzle};
use crate::{Limits, Status};

/// What [`solve`] found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// Whether the board can be cleared, or a limit ended the search.
    pub status: Status,
    /// The fewest moves that clear the board, if it is [`Status::Solved`].
    pub par: Option<usize>,
    /// If it is [`Status::Unknown`], a number of moves that every solution is proved to need.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lower_bound: Option<usize>,
    /// Moves that clear the board: as many as the par, or the fewest found before a limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<Move>>,
}

/// Finds the par, and one sequence of moves that achieves it.
pub fn solve(puzzle: &Puzzle, _limits: &Limits) -> Solution {
    let moves = super::literal::solve(puzzle);
    let status = if moves.is_some() { Status::Solved } else { Status::Impossible };
    Solution { status, par: moves.as_ref().map(Vec::len), lower_bound: None, moves }
}
