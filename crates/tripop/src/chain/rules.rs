//! The rules of the chain. Every answer is replayed on these.

use super::{Event, Move};
use crate::Color;

/// The shortest run that pops.
pub(super) const RUN: usize = 3;

/// Pops the runs of a starting board, leftmost first.
pub(super) fn pop_starting_runs(balls: &mut Vec<Color>, mut report: impl FnMut(Event)) {
    while let Some(start) = balls.windows(RUN).position(|w| w[0] == w[1] && w[1] == w[2]) {
        pop_run_at(balls, start, &mut report);
    }
}

/// Inserts a ball into a board that holds no run, and pops until it holds none again.
#[inline]
pub(super) fn insert(balls: &mut Vec<Color>, action: Move, mut report: impl FnMut(Event)) {
    let Move { color, index } = action;
    balls.insert(index, color);
    report(Event::Inserted { color, index });
    // A new run can only lie across the place where the two sides closed up.
    let mut seam = Some(index);
    while let Some(index) = seam {
        seam = pop_run_at(balls, index, &mut report);
    }
}

/// Pops the run that holds the ball at `index`, if it is long enough, and tells where it began.
#[inline]
fn pop_run_at(
    balls: &mut Vec<Color>,
    index: usize,
    report: &mut impl FnMut(Event),
) -> Option<usize> {
    let color = *balls.get(index)?;
    let start = index - balls[..index].iter().rev().take_while(|&&ball| ball == color).count();
    let end = index + balls[index..].iter().take_while(|&&ball| ball == color).count();
    if end - start < RUN {
        return None;
    }
    balls.drain(start..end);
    report(Event::Popped { color, index: start, count: end - start });
    Some(start)
}
