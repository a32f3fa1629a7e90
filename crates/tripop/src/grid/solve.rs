//! The contest's question: how many moves are legal, and which is best.

use serde::Serialize;

use super::{Board, Move, literal};
use crate::{Limits, Status};

/// How the groups after a move are counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Score {
    /// The sum of their lengths, as in the contest: a cell where two groups cross counts twice.
    #[default]
    Pieces,
    /// The cells that they cover, each once.
    Cells,
}

/// What [`solve`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// `Solved`, on a dead board too, or `Unknown`: the rest then covers the moves scored in time.
    pub status: Status,
    /// How many moves leave a group on the board.
    pub legal_moves: u64,
    /// The score of the best move, or 0.
    pub max_pieces: u64,
    /// The first move with that score, or `None` on a dead board.
    pub best: Option<Move>,
    /// Whether the board holds a group before any move. Not in the JSON.
    #[serde(skip)]
    pub starts_with_groups: bool,
}

/// Counts the legal moves and finds the best.
pub fn solve(board: &Board, score: Score, _limits: &Limits) -> Solution {
    let moves = literal::moves(board, score);
    Solution {
        status: Status::Solved,
        legal_moves: moves.len() as u64,
        max_pieces: moves.first().map_or(0, |best| best.pieces),
        best: moves.first().map(|best| best.action),
        starts_with_groups: board.has_group(),
    }
}
