//! The exact solver. `docs/chain-algorithm.md` tells how the parts fit, and why each bound holds.
//!
//! Start at `ladder`, which runs the rest for a free hand:
//!
//! - `bounds` raise the par from below. They count the hand through a `ledger`.
//! - `direct` and `grouping` look for a plan that meets a bound, and `replay` proves it.
//! - `search` settles what is left, and the tests in `hunt` count how seldom that is.
//!
//! `ordered` solves a hand that comes in order, and `hints` the position after each move of a board.

mod bounds;
mod bracket;
pub(super) mod completing;
mod direct;
mod grouping;
mod hints;
#[cfg(test)]
mod hunt;
mod ladder;
mod ledger;
pub(super) mod ordered;
mod replay;
mod search;
#[cfg(test)]
mod tests;

pub(super) use bracket::Bracket;
pub(super) use hints::Successors;
pub(super) use ladder::{settle, solves_within};
