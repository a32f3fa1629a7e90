//! The ledger that keeps one number: the ledger of an unlimited hand.

use super::line::CacheLine;
use super::{LANES, Ledger, Vectors};
use crate::Color;
use crate::chain::{Stock, rules};
use crate::color::ColorSet;

/// Sums a weight for each ball, and forgets how many of a color the hand holds across groups.
/// For a limited hand that is a relaxation, so its bounds hold there too.
///
/// Values are `i16` since every vector unit has a saturating add and a minimum for those.
#[derive(PartialEq, Eq)]
pub(in crate::chain::solver) struct Count {
    /// The balls of each color in the hand, up to the most that a group takes.
    held: [u8; Color::COUNT],
    weights: [i16; Color::COUNT],
}

impl Count {
    /// The value of what cannot be cleared. Sums saturate at it.
    pub const NEVER: i16 = i16::MAX;

    /// Counts every ball.
    pub fn new(hand: &Stock) -> Self {
        let held =
            std::array::from_fn(|index| hand.count(Color::from_index(index)).min(rules::RUN) as u8);
        Self { held, weights: [1; Color::COUNT] }
    }

    /// Counts only the balls of `colors`, and takes every color to be in unlimited supply.
    pub fn only(colors: ColorSet) -> Self {
        let weights = std::array::from_fn(|index| colors.contains(Color::from_index(index)).into());
        Self { held: [rules::RUN as u8; Color::COUNT], weights }
    }
}

impl Ledger for Count {
    type Spend = i16;
    type Value = i16;
    type Cap = ();
    type Alignment = CacheLine;

    const IS_NUMBER: bool = true;

    fn none(&self) -> i16 {
        Self::NEVER
    }

    #[inline(always)]
    fn blank<const N: usize>(&self) -> [i16; N] {
        [Self::NEVER; N]
    }

    fn free(&self) -> i16 {
        0
    }

    fn price(&self, color: Color, count: usize) -> Option<i16> {
        let held = count <= self.held[color.index()].into();
        held.then(|| self.weights[color.index()] * count as i16)
    }

    // Yields `NEVER` too: with no branch, the loops over rows compile to vector code.
    fn spends(&self, value: &i16) -> impl Iterator<Item = i16> {
        std::iter::once(*value)
    }

    fn balls(&self, spend: i16) -> Option<usize> {
        (spend != Self::NEVER).then_some(spend as usize)
    }

    fn budgets(&self, balls: usize) -> impl Iterator<Item = Self::Spend> {
        std::iter::once(balls as i16)
    }

    fn pay(&self, budget: i16, spend: i16) -> Option<i16> {
        (spend <= budget).then(|| budget - spend)
    }

    #[inline(always)]
    fn add(&self, into: &mut i16, spend: i16, value: &i16, (): ()) {
        *into = value.saturating_add(spend).min(*into);
    }

    #[inline(always)]
    fn add_lanes<const N: usize>(
        &self,
        vectors: impl Vectors,
        into: &mut [i16; N],
        spend: i16,
        values: &[i16; N],
        _: &[(); N],
    ) {
        vectors.add(into, spend, values);
    }

    #[inline(always)]
    fn first_unmatched(
        &self,
        vectors: impl Vectors,
        values: &[i16; LANES],
        others: &[i16; LANES],
        _: usize,
    ) -> Option<(usize, i16)> {
        let lane = vectors.lower(values, others).trailing_zeros() as usize;
        Some((lane, *values.get(lane)?))
    }
}
