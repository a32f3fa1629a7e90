//! The par of a chain, and moves that achieve it.

use std::borrow::Cow;

use serde::Serialize;

use super::solver::{self, Bracket};
use super::{Move, Puzzle, completing, rules};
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
///
/// The moves have been replayed on the rules, and a lower bound proves that no fewer will do. Which
/// of several best sequences you get may differ between versions.
///
/// ```
/// use tripop::{Limits, chain};
///
/// // Only a ball that pops nothing, put inside a pair of R, clears this board.
/// let solution = chain::solve(&"RRWWRRBBRR WB".parse()?, &Limits::default());
/// assert_eq!(solution.par, Some(2));
/// # Ok::<(), tripop::ParseError>(())
/// ```
pub fn solve(puzzle: &Puzzle, limits: &Limits) -> Solution {
    let mut balls = Cow::from(puzzle.board.balls());
    if rules::first_run(&balls).is_some() {
        rules::pop_starting_runs(balls.to_mut(), |_| ());
    }
    let mut bracket = solver::settle(&balls, &puzzle.hand, Bracket::open(), &limits.meter());
    if !bracket.is_closed()
        && let Some(moves) = completing::greedy(&balls, &puzzle.hand)
    {
        bracket.offer(moves);
    }
    let status = bracket.status();
    Solution {
        status,
        par: bracket.par(),
        lower_bound: (status == Status::Unknown).then_some(bracket.lower),
        moves: bracket.best,
    }
}
