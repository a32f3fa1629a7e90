//! The contest's question: how many moves are legal, and which is best.

use serde::Serialize;

use crate::grid::engine::turn;
use crate::grid::fast::ranking::{Ranking, Rated};
use crate::grid::fast::survey::survey;
use crate::grid::fast::{self, Scan};
use crate::grid::{AsLevel, Board, Game, Level, Move, Score};
use crate::limits::Meter;
use crate::{Limits, Status};

/// What [`solve`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Solution {
    /// `solved`, on a dead board too, or `unknown`: the rest then covers the moves scored in time.
    pub status: Status,
    /// How many moves are legal.
    pub legal_moves: u64,
    /// The score of the best move, or 0.
    pub max_pieces: u64,
    /// The first move with that score, unless the board is dead.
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
pub fn solve(level: &impl AsLevel, score: Score, limits: &Limits) -> Solution {
    let mut ranking = Ranking::new(1);
    let (status, starts_with_groups) = rank(level.parts(), score, &mut ranking, &limits.meter());
    let (best, max_pieces) =
        ranking.best().map_or((None, 0), |best| (Some(best.action), best.pieces));
    Solution { status, legal_moves: ranking.legal_moves, max_pieces, best, starts_with_groups }
}

/// Offers every legal move to `ranking`. Says how that ended, and whether the board holds a group.
#[inline(always)]
pub(super) fn rank(
    (board, level): (&Board, Option<&Level>),
    score: Score,
    ranking: &mut Ranking<Move>,
    meter: &Meter,
) -> (Status, bool) {
    let rules = level.map(Level::rules).unwrap_or_default();
    if !board.is_bare() || rules.specials {
        return rank_real(
            level.cloned().unwrap_or_else(|| board.clone().into()),
            score,
            ranking,
            meter,
        );
    }
    let Ok(scan) = Scan::new(board, rules, score, meter) else {
        return (Status::Unknown, fast::has_group(board, rules.matching));
    };
    let is_done =
        level.and_then(Level::moves_left) == Some(0) || survey(&scan, ranking, meter).is_ok();
    (if is_done { Status::Solved } else { Status::Unknown }, scan.standing > 0)
}

/// The same on the readable engine, once the level has been dealt.
#[cold]
fn rank_real(
    level: Level,
    score: Score,
    ranking: &mut Ranking<Move>,
    meter: &Meter,
) -> (Status, bool) {
    let level = &Level::from(Game::from(level));
    let is_on = level.moves_left() != Some(0) && !level.is_won();
    let ranked = turn::legal_moves(level.board(), level.rules).take_while(|_| is_on).try_for_each(
        |action| {
            let pieces = turn::pieces(level, action, score, meter)?;
            ranking.admit(Rated { action, pieces });
            ranking.check()
        },
    );
    (if ranked.is_ok() { Status::Solved } else { Status::Unknown }, level.has_group())
}
