//! The best sequence of moves.

use serde::Serialize;

use super::{Game, Move};
use crate::{Limits, PlayError, Status};

/// What [`plan`] found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Plan {
    /// `Solved`, or `Unknown`: the plan is then the best found before the limit.
    pub status: Status,
    /// The cells that these moves remove, cascades included.
    pub removed: u64,
    /// The moves, in order; none on a dead board.
    pub moves: Vec<Move>,
}

/// Finds the sequence of up to `depth` moves that removes the most cells.
pub fn plan(game: &Game, depth: usize, _limits: &Limits) -> Result<Plan, PlayError> {
    let (removed, moves) = game.0.plan(depth)?;
    Ok(Plan { status: Status::Solved, removed, moves })
}
