//! The contest's question: how many moves are legal, and which is best.

use serde::Serialize;

use super::scan::Scan;
use super::{Board, Move};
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
///
/// With the `parallel` feature, a large board is spread over the current rayon pool.
///
/// ```
/// use tripop::Limits;
/// use tripop::grid::{Board, Score, solve};
///
/// let board: Board = "DBAD\nAADA\nDBCA".parse()?;
/// let solution = solve(&board, Score::Pieces, &Limits::default());
/// assert_eq!((solution.legal_moves, solution.max_pieces), (4, 6));
/// assert_eq!(solution.best, Some("r2+2".parse()?));
/// # Ok::<(), tripop::ParseError>(())
/// ```
pub fn solve(board: &Board, score: Score, limits: &Limits) -> Solution {
    let scan = Scan::new(board, score);
    let (status, ranking) = scan.rank(1, limits);
    Solution {
        status,
        legal_moves: ranking.legal_moves,
        max_pieces: ranking.best().map_or(0, |best| best.pieces),
        best: ranking.best().map(|best| best.action),
        starts_with_groups: scan.starts_with_groups(),
    }
}
