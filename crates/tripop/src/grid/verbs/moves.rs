//! Every legal move with its score.

use serde::Serialize;

use super::solve::rank;
use crate::grid::fast::ranking::{Ranking, Rated};
use crate::grid::{AsLevel, Move, Score};
use crate::{Limits, Status};

/// What [`moves`] found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Moves {
    /// `solved`, or `unknown`: the rest then covers the moves scored before the limit.
    pub status: Status,
    /// How many moves are legal, listed or not.
    pub legal_moves: u64,
    /// The most pieces first, and equal ones in the order in which moves sort.
    pub moves: Vec<RatedMove>,
}

/// A legal move and its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RatedMove {
    /// The move.
    #[serde(flatten)]
    pub action: Move,
    /// Its score, with no cascade.
    pub pieces: u64,
}

/// Lists the legal moves, best first: all of them, or the first `top`.
///
/// Only the moves asked for are held. Where those pass the memory limit, at 64 bytes each, the
/// answer is `Unknown`. One that ran out of time may list only the best 16,384 of those it scored.
pub fn moves(level: &impl AsLevel, score: Score, top: Option<usize>, limits: &Limits) -> Moves {
    let meter = limits.meter();
    let mut ranking = Ranking::within(top.unwrap_or(usize::MAX), meter.room());
    let (status, _) = rank(level.parts(), score, &mut ranking, &meter);
    let (legal_moves, (moves, sorted)) = (ranking.legal_moves, ranking.into_sorted(&meter));
    let moves = moves.into_iter().map(|Rated { action, pieces }| RatedMove { action, pieces });
    Moves {
        status: sorted.map_or(Status::Unknown, |()| status),
        legal_moves,
        moves: moves.collect(),
    }
}
