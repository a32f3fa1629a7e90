//! Every distinct move, with the par left after it.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::{Game, Move, Puzzle, solve};
use crate::{Limits, Status};

/// The moves of a position, best first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Moves {
    /// [`Status::Unknown`] if a limit left a value or the order in doubt; else the puzzle's status.
    pub status: Status,
    /// The puzzle's par, where it is known and the puzzle can be solved.
    pub par: Option<usize>,
    /// The lowest par left first, then the lowest index, then the lowest color. Unknown moves
    /// follow those, and moves that lose come last.
    pub moves: Vec<RatedMove>,
}

/// A move, and how the puzzle stands after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RatedMove {
    /// The move.
    #[serde(flatten)]
    pub action: Move,
    /// Whether the board can still be cleared.
    pub status: Status,
    /// The fewest further moves that clear it.
    pub par_left: Option<usize>,
}

/// Rates every distinct move, and keeps the first `top` if that is given: `Some(1)` is a hint.
///
/// Moves that leave the same board and hand are one move, listed with the lowest index.
pub fn moves(puzzle: &Puzzle, top: Option<usize>, limits: &Limits) -> Moves {
    let game = Game::new(puzzle);
    let solution = solve(puzzle, limits);
    let mut seen = FxHashSet::default();
    let mut moves = Vec::new();
    for index in 0..=game.puzzle().board().balls().len() {
        for color in puzzle.playable_colors() {
            let (mut next, action) = (game.clone(), Move::new(color, index));
            if next.play(action).is_ok() && seen.insert(next.puzzle().clone()) {
                let after = solve(next.puzzle(), limits);
                moves.push(RatedMove { action, status: after.status, par_left: after.par });
            }
        }
    }
    moves.sort_by_key(|rated| {
        (rated.status == Status::Impossible, rated.par_left.is_none(), rated.par_left)
    });
    moves.truncate(top.unwrap_or(usize::MAX));
    Moves { status: solution.status, par: solution.par, moves }
}
