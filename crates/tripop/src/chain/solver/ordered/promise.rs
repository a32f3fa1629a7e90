//! Which moves to try first. No answer depends on it.

use crate::Color;
use crate::chain::{Move, Rules, rules};

/// A pop is the most likely to lead on, then making a pair, then a miss. `action` is the lowest of
/// the moves that leave its board.
pub(super) fn promise(balls: &[Color], action: Move) -> u8 {
    match action.index {
        _ if rules::pops(balls, action) => 3,
        Some(index) if balls.get(index) == Some(&action.color) => 2,
        None => 1,
        Some(_) => 0,
    }
}

/// The solution of last resort: always the most promising move, if that gets through.
pub(in crate::chain) fn greedy(
    balls: &[Color],
    queue: &[Color],
    rules: Rules,
) -> Option<Vec<Move>> {
    let (mut balls, mut queue, mut moves) = (balls.to_vec(), queue.to_vec(), Vec::new());
    while !balls.is_empty() {
        let actions = rules::distinct_moves(&balls, &queue, rules);
        let action = actions.max_by_key(|&action| promise(&balls, action))?;
        (balls, queue) = rules::after_turn(&balls, &queue, rules.order, action);
        moves.push(action);
    }
    Some(moves)
}
