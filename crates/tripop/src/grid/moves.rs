//! Every legal move with its score.

use std::cmp::Reverse;

use serde::Serialize;

use super::{Board, Move, Score, literal};
use crate::{Limits, Status};

/// What [`moves`] found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Moves {
    /// `Solved`, or `Unknown`: the rest then covers the moves scored before the limit.
    pub status: Status,
    /// How many moves are legal, listed or not.
    pub legal_moves: u64,
    /// The most pieces first, and equal ones in the order of [`Move`].
    pub moves: Vec<RatedMove>,
}

/// A legal move and its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RatedMove {
    /// The move.
    #[serde(flatten)]
    pub action: Move,
    /// Its score, with no cascade.
    pub pieces: u64,
}

impl RatedMove {
    /// Sorts the better move first.
    pub(super) fn rank(&self) -> (Reverse<u64>, Move) {
        (Reverse(self.pieces), self.action)
    }
}

/// Lists the legal moves, best first: all of them, or the first `top`.
pub fn moves(board: &Board, score: Score, top: Option<usize>, _limits: &Limits) -> Moves {
    let mut moves = literal::moves(board, score);
    let legal_moves = moves.len() as u64;
    moves.truncate(top.unwrap_or(usize::MAX));
    Moves { status: Status::Solved, legal_moves, moves }
}
