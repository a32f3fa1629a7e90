//! What every ledger can do with spends and values.

use std::hash::Hash;

use super::{LANES, Vectors};
use crate::Color;
use crate::chain::Stock;
use crate::chain::solver::bounds::stretch::Ordinal;
use crate::color::ColorSet;
use crate::limits::{Meter, Stopped};

pub(in crate::chain::solver) trait Ledger {
    /// The default is to spend nothing.
    type Spend: Copy + Default + Eq + Hash;
    type Value: Clone;
    /// The most that one part of the board may spend, if the rest is still to be cleared.
    /// The default is for a part whose value nothing reads.
    type Cap: Copy + Default;
    /// A type as aligned as rows of values should be. Memory that is aligned is slower to get.
    type Alignment;

    /// About how many times as long a table takes to fill as with vectors of numbers.
    const SLOWNESS: usize = 1;

    /// Whether a value is one number, so that wider [`Vectors`] help.
    const IS_NUMBER: bool = false;

    /// The value of what cannot be cleared.
    fn none(&self) -> Self::Value;

    /// A row of [`Self::none`].
    #[inline(always)]
    fn blank<const N: usize>(&self) -> [Self::Value; N] {
        std::array::from_fn(|_| self.none())
    }

    /// The value of what costs nothing.
    fn free(&self) -> Self::Value;

    /// The spend of `count` balls of `color`, unless the hand is known to lack them.
    fn price(&self, color: Color, count: usize) -> Option<Self::Spend>;

    /// The spends that `value` keeps.
    fn spends(&self, value: &Self::Value) -> impl Iterator<Item = Self::Spend>;

    /// The number of balls in `spend`, or `None` for a stand-in that `spends` gave for no spend.
    fn balls(&self, spend: Self::Spend) -> Option<usize>;

    /// What is left of `budget` after `spend`, if it is enough.
    fn pay(&self, budget: Self::Spend, spend: Self::Spend) -> Option<Self::Spend>;

    /// Whether `budget` is enough for some spend of `value`.
    fn affords(&self, budget: Self::Spend, value: &Self::Value) -> bool {
        self.spends(value).any(|spend| self.pay(budget, spend).is_some())
    }

    /// Budgets of `balls` balls, one of which is enough for any spend of that many or fewer.
    fn budgets(&self, balls: usize) -> impl Iterator<Item = Self::Spend>;

    /// Calls `visit` with the ways to part `budget` in two, one enough for `first` and the other
    /// for `second`, until it finds something. If the ledger counts every color apart or none,
    /// no way is left out. There can be exponentially many.
    #[inline]
    fn find_split<T>(
        &self,
        hand: &Stock,
        meter: &Meter,
        budget: Self::Spend,
        first: &Self::Value,
        second: Option<&Self::Value>,
        mut visit: impl FnMut(Self::Spend, Self::Spend) -> Option<T>,
    ) -> Result<Option<T>, Stopped> {
        let enough = |left: &Self::Spend| second.is_none_or(|second| self.affords(*left, second));
        // Where the budget has room to spare, the first part takes one more ball at a time.
        let (mut lefts, mut tried) = (Vec::new(), 0);
        let mut spends = self.spends(first).fuse();
        loop {
            let least = spends.find_map(|spend| self.pay(budget, spend).filter(enough));
            let left = least.or_else(|| lefts.get(tried).copied().inspect(|_| tried += 1));
            let Some((taken, left)) = left.and_then(|left| Some((self.pay(budget, left)?, left)))
            else {
                return Ok(None);
            };
            if let Some(found) = visit(taken, left) {
                return Ok(Some(found));
            }
            meter.spend(Self::SLOWNESS * (32 + lefts.len()))?;
            for color in second.map_or(ColorSet::default(), |_| hand.colors()).iter() {
                let less = self.price(color, 1).and_then(|ball| self.pay(left, ball));
                lefts.extend(less.filter(|less| enough(less) && !lefts.contains(less)));
            }
        }
    }

    /// The cap on the balls `start..end`, where a group of `color` reaches `ordinal` at `start`.
    /// At [`Ordinal::First`] the color makes no difference.
    fn cap(&self, _stage: Ordinal, _color: Color, _start: usize, _end: usize) -> Self::Cap {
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
        _vectors: impl Vectors,
        into: &mut [Self::Value; N],
        spend: Self::Spend,
        values: &[Self::Value; N],
        caps: &[Self::Cap; N],
    ) {
        for lane in 0..N {
            self.add(&mut into[lane], spend, &values[lane], caps[lane]);
        }
    }

    /// The first spend of `values` that is not enough for the same lane of `others`, with its lane.
    /// There is none before the lane `from`.
    #[inline(always)]
    fn first_unmatched(
        &self,
        _vectors: impl Vectors,
        values: &[Self::Value; LANES],
        others: &[Self::Value; LANES],
        from: usize,
    ) -> Option<(usize, Self::Spend)> {
        (from..LANES).find_map(|lane| {
            let mut spends = self.spends(&values[lane]);
            Some((lane, spends.find(|&spend| !self.affords(spend, &others[lane]))?))
        })
    }

    /// Fails if a limit has cut some `add` short, or the values have outgrown the memory that
    /// tables of `table_bytes` leave them.
    fn check(&self, _table_bytes: usize) -> Result<(), Stopped> {
        Ok(())
    }
}
