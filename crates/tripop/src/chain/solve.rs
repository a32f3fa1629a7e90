//! The par of a chain, and moves that achieve it.

use std::borrow::Cow;

use serde::Serialize;

use super::solver::{self, Bracket};
use super::{Move, Puzzle, rules};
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
pub fn solve(puzzle: &Puzzle, limits: &Limits) -> Solution {
    let mut balls = Cow::from(puzzle.board.balls());
    if rules::first_run(&balls).is_some() {
        rules::pop_starting_runs(balls.to_mut(), |_| ());
    }
    solver::settle(&balls, &puzzle.hand, usize::MAX - 1, &limits.meter()).into()
}

impl From<Bracket> for Solution {
    fn from(bracket: Bracket) -> Self {
        let (status, par, lower_bound) = match &bracket.best {
            _ if !bracket.is_closed() => (Status::Unknown, None, Some(bracket.lower)),
            Some(moves) => (Status::Solved, Some(moves.len()), None),
            None => (Status::Impossible, None, None),
        };
        Self { status, par, lower_bound, moves: bracket.best }
    }
}
