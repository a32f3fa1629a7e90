//! The solver's literal twin: try every color in every gap, breadth first.

use std::collections::{HashSet, VecDeque};

use super::{Game, Move, Puzzle};

/// A shortest sequence of moves that clears the board.
pub(super) fn solve(puzzle: &Puzzle) -> Option<Vec<Move>> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(Game::new(puzzle), Vec::new())]);
    while let Some((game, moves)) = queue.pop_front() {
        if game.is_cleared() {
            return Some(moves);
        }
        for color in game.puzzle().playable_colors() {
            for index in 0..=game.puzzle().board().balls().len() {
                let (mut next, action) = (game.clone(), Move::new(color, index));
                if next.play(action).is_ok() && seen.insert(next.puzzle().clone()) {
                    queue.push_back((next, [&moves[..], &[action]].concat()));
                }
            }
        }
    }
    None
}
