//! The popular way to play: only ever top a run up to three.
//!
//! It is not exact, which is what makes a puzzle *tricky*; but it is quick, which makes it the
//! solution of last resort when a limit ends a search.

use rustc_hash::FxHashSet;

use super::solver;
use super::{Hand, Move, Puzzle, rules};
use crate::Color;
use crate::limits::{Meter, Stopped};

/// The position after one run was completed, and the moves that did it.
pub(super) struct Completion {
    balls: Vec<Color>,
    hand: Hand,
    pub moves: Vec<Move>,
}

/// Each run that the hand can complete, from the left.
pub(super) fn completions(balls: &[Color], hand: &Hand) -> impl Iterator<Item = Completion> {
    let mut index = 0;
    balls.chunk_by(Color::eq).filter_map(move |run| {
        let (action, missing) = (Move::new(run[0], index), rules::RUN - run.len());
        index += run.len();
        (missing <= hand.count(action.color)).then(|| {
            let mut next = rules::after(balls, hand, action);
            if missing == 2 {
                next = rules::after(&next.0, &next.1, action);
            }
            Completion { balls: next.0, hand: next.1, moves: vec![action; missing] }
        })
    })
}

/// A solution that always completes the run that pops the most for each ball, if that gets through.
pub(super) fn greedy(balls: &[Color], hand: &Hand) -> Option<Vec<Move>> {
    let (mut balls, mut hand, mut moves) = (balls.to_vec(), hand.clone(), Vec::new());
    while !balls.is_empty() {
        let gain = |next: &Completion| 2 * (balls.len() - next.balls.len()) / next.moves.len();
        let next = completions(&balls, &hand).max_by_key(gain)?;
        (balls, hand) = (next.balls, next.hand);
        moves.extend(next.moves);
    }
    Some(moves)
}

/// Whether it is proved, within `checks` calls of the solver, that completing runs misses `par`.
pub(super) fn falls_short(
    start: &[Color],
    hand: &Hand,
    par: usize,
    checks: &mut usize,
    meter: &Meter,
) -> Result<bool, Stopped> {
    let mut seen = FxHashSet::default();
    let mut stack = vec![(start.to_vec(), hand.clone(), par)];
    while let Some((balls, hand, left)) = stack.pop() {
        if balls.is_empty() || *checks == 0 {
            return Ok(false);
        }
        *checks -= 1;
        // Where no way to play is short enough, this way is not.
        if solver::solves_within(&balls, &hand, left, meter)? {
            for next in completions(&balls, &hand).filter(|next| next.moves.len() <= left) {
                if seen.insert((next.balls.clone(), next.hand.clone())) {
                    stack.push((next.balls, next.hand, left - next.moves.len()));
                }
            }
            meter.hold(seen.len() * (start.len() + 4 * size_of::<Puzzle>()))?;
        }
    }
    Ok(true)
}
