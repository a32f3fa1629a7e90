//! The rules of the chain. Every answer is replayed on these.

use std::ops::Range;

use super::{Event, Move};
use crate::Color;

/// The shortest run that pops.
pub(super) const RUN: usize = 3;

/// Where the leftmost run that would pop begins.
#[inline]
pub(super) fn first_run(balls: &[Color]) -> Option<usize> {
    balls.windows(RUN).position(|three| (three[0] == three[1]) & (three[1] == three[2]))
}

/// Pops the runs of a starting board, leftmost first.
pub(super) fn pop_starting_runs(balls: &mut Vec<Color>, mut report: impl FnMut(Event)) {
    while let Some(start) = first_run(balls) {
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

/// Whether a move would pop anything.
pub(super) fn pops(balls: &[Color], action: Move) -> bool {
    1 + neighbors(balls, action.color, action.index).len() >= RUN
}

/// The balls of `color` that touch the gap at `index`, directly or through each other.
#[inline]
fn neighbors(balls: &[Color], color: Color, index: usize) -> Range<usize> {
    let left = balls[..index].iter().rev().take_while(|&&ball| ball == color).count();
    let right = balls[index..].iter().take_while(|&&ball| ball == color).count();
    index - left..index + right
}

/// Pops the run that holds the ball at `index`, if it is long enough, and tells where it began.
#[inline]
fn pop_run_at(
    balls: &mut Vec<Color>,
    index: usize,
    report: &mut impl FnMut(Event),
) -> Option<usize> {
    let color = *balls.get(index)?;
    let Range { start, end } = neighbors(balls, color, index);
    if end - start < RUN {
        return None;
    }
    balls.drain(start..end);
    report(Event::Popped { color, index: start, count: end - start });
    Some(start)
}
