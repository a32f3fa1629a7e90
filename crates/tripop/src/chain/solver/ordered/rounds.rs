//! Closing in on an ordered par, with more and more patience.

use super::descent::{Descent, Finding};
use crate::Color;
use crate::chain::Rules;
use crate::chain::solver::Bracket;
use crate::limits::{Meter, Stopped};

/// Closes `bracket` for a board that holds no run. It is left open only if a limit ends the work.
pub(in crate::chain) fn settle(
    balls: &[Color],
    queue: &[Color],
    rules: Rules,
    mut bracket: Bracket,
    meter: &Meter,
) -> Bracket {
    bracket.limit_to(queue.len());
    bracket.raise(usize::from(!balls.is_empty()));
    // Whether it ends or is stopped, the bracket holds all that it found.
    let _ = close(&mut Descent::new(balls, queue, rules, meter), &mut bracket);
    bracket
}

/// One bad early move can hide a solution for very long, so the search starts over now and then.
/// It keeps what it has refuted, and its patience grows, so every number of moves is settled.
fn close(descent: &mut Descent, bracket: &mut Bracket) -> Result<(), Stopped> {
    let (mut patience, mut longer) = (300, 0);
    while !bracket.is_closed() {
        match descent.run(bracket.lower, patience)? {
            Finding::Cleared(moves) => bracket.offer(moves),
            Finding::Refuted => bracket.lower += 1,
            Finding::OutOfPatience => {
                // A longer solution is worth having, in case a limit comes first.
                longer =
                    if bracket.is_in_question(bracket.lower + longer + 1) { longer + 1 } else { 0 };
                if longer > 0
                    && let Finding::Cleared(moves) =
                        descent.run(bracket.lower + longer, patience / 4)?
                {
                    bracket.offer(moves);
                }
                patience = patience.saturating_add(patience / 8);
            }
        }
    }
    Ok(())
}
