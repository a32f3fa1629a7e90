//! The exact solver. `docs/chain-algorithm.md` tells how the parts fit, and why each bound holds.

mod bracket;
mod grouping;
mod ledger;
mod outside;
mod plain;
mod replay;
mod search;
mod stretch;
mod walled;

pub(super) use bracket::Bracket;

use super::Hand;
use crate::Color;
use crate::limits::Meter;

/// Settles the par of a board that holds no run, if it is at most `ceiling`.
/// The bracket is left open only if a limit ends the work.
pub(super) fn settle(balls: &[Color], hand: &Hand, ceiling: usize, meter: &Meter) -> Bracket {
    let narrow = |balls: &[Color], hand: &Hand, bracket: &mut Bracket| {
        bracket::narrow(balls, hand, bracket, meter)
    };
    let mut bracket = Bracket::up_to(ceiling);
    if narrow(balls, hand, &mut bracket).is_ok() && !bracket.is_closed() {
        // Whether it ends or is stopped, the bracket holds all that it found.
        let _ = search::close(balls, hand, &mut bracket, meter, narrow);
    }
    bracket
}
