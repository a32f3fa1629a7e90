//! The ledger of a large hand: Pareto fronts of the counts of its scarce colors.

use std::cell::Cell;

use super::{Count, Ledger};
use crate::Color;
use crate::chain::Hand;
use crate::chain::solver::outside::Outside;
use crate::chain::solver::stretch::Stage;
use crate::color::ColorSet;
use crate::limits::{Meter, Stopped};

/// Counts packed side by side, each with a clear guard bit above it, so that one subtraction
/// compares them all. The lowest field counts every ball, and each other field one scarce color.
type Spend = u128;

/// A value keeps the spends that no other beats in every field. Colors that are not scarce count
/// only toward the total, which is a relaxation.
pub(in crate::chain::solver) struct Fronts<'a> {
    balls: &'a [Color],
    hand: &'a Hand,
    meter: &'a Meter<'a>,
    /// The spend of one ball of each color.
    units: [Spend; Color::COUNT],
    guards: Spend,
    /// The bits of the lowest field.
    total: Spend,
    /// What a whole solution may spend.
    budget: Spend,
    /// For each start and end, the least that the other balls need, field by field.
    outside: Vec<Spend>,
    bytes: Cell<usize>,
    stopped: Cell<bool>,
}

impl<'a> Fronts<'a> {
    /// A ledger with no scarce color yet.
    pub fn new(balls: &'a [Color], hand: &'a Hand, meter: &'a Meter<'a>) -> Result<Self, Stopped> {
        let stretches = (balls.len() + 1).pow(2);
        meter.hold(stretches * (size_of::<Spend>() + Outside::BYTES_A_STRETCH))?;
        let mut ledger = Self {
            balls,
            hand,
            meter,
            units: [0; Color::COUNT],
            guards: 0,
            total: 0,
            budget: 0,
            outside: vec![0; stretches],
            bytes: Cell::new(0),
            stopped: Cell::new(false),
        };
        ledger.add_field(hand.colors())?;
        ledger.total = ledger.guards - 1;
        Ok(ledger)
    }

    /// Counts the balls of `colors` in a field of their own; false if a spend has no room for it.
    pub fn add_field(&mut self, colors: ColorSet) -> Result<bool, Stopped> {
        let held: usize = colors.iter().map(|color| self.hand.count(color)).sum();
        // A cap may pass what is held by the two balls that an open group lacks, but not by three.
        let too_many = held + 3;
        let shift = Spend::BITS - self.guards.leading_zeros();
        let guard = shift + too_many.ilog2() + 1;
        if guard >= Spend::BITS {
            return Ok(false);
        }
        self.guards |= 1 << guard;
        self.budget |= (held as Spend) << shift;
        colors.iter().for_each(|color| self.units[color.index()] |= 1 << shift);

        let count = Count::weighted(self.hand, |color| colors.contains(color).into());
        let outside = Outside::new(self.balls, self.hand, &count, self.meter)?;
        for (spend, cost) in self.outside.iter_mut().zip(outside.costs()) {
            *spend |= (cost.min(too_many) as Spend) << shift;
        }
        Ok(true)
    }

    /// Starts on a new table, which keeps only what a solution of at most `ceiling` balls can hold.
    pub fn aim(&mut self, ceiling: usize) {
        self.budget = self.budget & !self.total | ceiling as Spend;
        self.bytes.set(self.outside.len() * size_of::<Spend>());
    }

    #[inline(always)]
    fn within(&self, spend: Spend, budget: Spend) -> bool {
        ((budget | self.guards) - spend) & self.guards == self.guards
    }
}

impl Ledger for Fronts<'_> {
    type Spend = Spend;
    type Value = Vec<Spend>;
    type Cap = Spend;

    fn none(&self) -> Vec<Spend> {
        Vec::new()
    }

    fn free(&self) -> Vec<Spend> {
        vec![0]
    }

    fn is_none(&self, value: &Vec<Spend>) -> bool {
        value.is_empty()
    }

    fn price(&self, color: Color, count: usize) -> Option<Spend> {
        (count <= self.hand.count(color)).then(|| self.units[color.index()] * count as Spend)
    }

    fn spends(&self, value: &Vec<Spend>) -> impl Iterator<Item = Spend> {
        value.iter().copied()
    }

    fn balls(&self, spend: Spend) -> Option<usize> {
        Some((spend & self.total) as usize)
    }

    fn pay(&self, budget: Spend, spend: Spend) -> Option<Spend> {
        self.within(spend, budget).then(|| budget - spend)
    }

    #[inline]
    fn cap(&self, stage: Stage, color: Color, start: usize, end: usize) -> Option<Spend> {
        // The outside was costed as if the members before `start` had to pop by themselves.
        let allowance = self.units[color.index()] * stage.missing_before() as Spend;
        self.pay(self.budget + allowance, *self.outside.get(start * (self.balls.len() + 1) + end)?)
    }

    #[inline]
    fn add(&self, into: &mut Vec<Spend>, spend: Spend, value: &Vec<Spend>, cap: Spend) {
        if value.is_empty() {
            return;
        }
        let Some(room) = self.pay(cap, spend) else { return };
        let capacity = into.capacity();
        for &other in value.iter().filter(|&&other| self.within(other, room)) {
            if self.stopped.get() || self.meter.spend(into.len() + 4).is_err() {
                return self.stopped.set(true);
            }
            let sum = spend + other;
            if !into.iter().any(|&kept| self.within(kept, sum)) {
                into.retain(|&kept| !self.within(sum, kept));
                into.push(sum);
            }
        }
        self.bytes.set(self.bytes.get() + (into.capacity() - capacity) * size_of::<Spend>());
    }

    fn check(&self, table_bytes: usize) -> Result<(), Stopped> {
        if self.stopped.get() {
            return Err(Stopped);
        }
        self.meter.hold(table_bytes + self.bytes.get())
    }
}
