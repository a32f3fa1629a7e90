//! The three ways to account for the balls that a stretch of the board takes from the hand.
//!
//! A *spend* is what one way of clearing the stretch takes. Its *value* is the set of all such
//! spends, of which a ledger may drop any that another one beats. The interval programs are
//! written once, against [`Ledger`].

mod count;
mod fronts;
mod subsets;
mod tally;

use std::hash::Hash;

pub(super) use count::Count;
pub(super) use fronts::{Fronts, WIDEST};
pub(super) use subsets::Subsets;

use super::stretch::Stage;
use crate::Color;
use crate::limits::Stopped;

pub(super) trait Ledger {
    /// The default is to spend nothing.
    type Spend: Copy + Default + Eq + Hash;
    type Value: Clone;
    /// The most that one part of the board may spend, if the rest is still to be cleared.
    /// The default is for a part whose value nothing reads.
    type Cap: Copy + Default;

    /// The value of what cannot be cleared.
    fn none(&self) -> Self::Value;

    /// The value of what costs nothing.
    fn free(&self) -> Self::Value;

    /// The spend of `count` balls of `color`, unless the hand is known to lack them.
    fn price(&self, color: Color, count: usize) -> Option<Self::Spend>;

    fn spends(&self, value: &Self::Value) -> impl Iterator<Item = Self::Spend>;

    /// The number of balls in `spend`, or `None` for a stand-in that `spends` gave for no spend.
    fn balls(&self, spend: Self::Spend) -> Option<usize>;

    /// What is left of `budget` after `spend`, if it is enough.
    fn pay(&self, budget: Self::Spend, spend: Self::Spend) -> Option<Self::Spend>;

    /// Whether `budget` is enough for some spend of `value`.
    fn affords(&self, budget: Self::Spend, value: &Self::Value) -> bool {
        self.spends(value).any(|spend| self.pay(budget, spend).is_some())
    }

    /// The cap on the balls `start..end`, where a group of `color` reaches `stage` at `start`.
    /// At [`Stage::First`] the color makes no difference.
    fn cap(&self, _stage: Stage, _color: Color, _start: usize, _end: usize) -> Self::Cap {
        Self::Cap::default()
    }

    /// Whether some solution may hold a part with this cap.
    fn admits(&self, _cap: Self::Cap) -> bool {
        true
    }

    /// Adds to `into` each spend of `value`, raised by `spend`.
    fn add(&self, into: &mut Self::Value, spend: Self::Spend, value: &Self::Value, cap: Self::Cap);

    /// [`Self::add`] for each of several values. With numbers, this compiles to vector code.
    #[inline(always)]
    fn add_lanes<const N: usize>(
        &self,
        into: &mut [Self::Value; N],
        spend: Self::Spend,
        values: &[Self::Value; N],
        caps: &[Self::Cap; N],
    ) {
        for lane in 0..N {
            self.add(&mut into[lane], spend, &values[lane], caps[lane]);
        }
    }

    /// Fails if a limit has cut some `add` short, or the values have outgrown the memory that
    /// tables of `table_bytes` leave them.
    fn check(&self, _table_bytes: usize) -> Result<(), Stopped> {
        Ok(())
    }
}
