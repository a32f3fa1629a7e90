//! Every legal move with its score.

use std::cmp::Reverse;

use serde::Serialize;

use super::scan::Scan;
use super::{Board, Move, Score};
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
///
/// Only the moves asked for are held. Where those pass the memory limit, at 64 bytes each, the
/// answer is `Unknown`.
pub fn moves(board: &Board, score: Score, top: Option<usize>, limits: &Limits) -> Moves {
    let (status, ranking) = Scan::new(board, score).rank(top.unwrap_or(usize::MAX), limits);
    Moves { status, legal_moves: ranking.legal_moves, moves: ranking.into_sorted() }
}
