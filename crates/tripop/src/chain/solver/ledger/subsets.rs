//! The ledger of a small hand: one bit for each of its sub-multisets.

use super::{Ledger, Vectors};
use crate::chain::Stock;
use crate::{Color, bits};

/// A spend is a number in mixed radix, with a digit for each color, and a value has that bit set.
/// For the hand `BRR`:
///
/// ```text
/// bit     0   1   2   3    4    5
/// spend   -   B   R   BR   RR   BRR
/// ```
///
/// Two spends add as numbers if no digit overflows, so raising a whole value by one spend is a
/// mask and a shift. Any hand of five balls fits in 32 bits.
pub(in crate::chain::solver) struct Subsets<'a> {
    hand: &'a Stock,
    /// The spend of one ball of each color.
    units: [u8; Color::COUNT],
    /// For each spend, the set of those that it contains.
    within: [u32; 32],
    balls: [u8; 32],
    whole_hand: u32,
}

impl<'a> Subsets<'a> {
    /// `None` if the hand has more than 32 sub-multisets.
    #[inline]
    pub fn new(hand: &'a Stock) -> Option<Self> {
        let (mut units, mut within, mut balls) = ([0; Color::COUNT], [1; 32], [0; 32]);
        let mut unit = 1;
        for color in hand.colors().iter() {
            let next_unit = unit * (hand.count(color) + 1);
            if next_unit > 32 {
                return None;
            }
            units[color.index()] = unit as u8;
            for spend in unit..next_unit {
                within[spend] = within[spend - unit] | within[spend - unit] << unit;
                balls[spend] = balls[spend - unit] + 1;
            }
            unit = next_unit;
        }
        Some(Self { hand, units, within, balls, whole_hand: unit as u32 - 1 })
    }

    #[inline(always)]
    fn within(&self, spend: u32) -> u32 {
        self.within[spend as usize % 32]
    }
}

impl Ledger for Subsets<'_> {
    type Spend = u32;
    type Value = u32;
    type Cap = ();
    type Alignment = ();

    const IS_NUMBER: bool = true;

    fn none(&self) -> u32 {
        0
    }

    #[inline(always)]
    fn blank<const N: usize>(&self) -> [u32; N] {
        [0; N]
    }

    fn free(&self) -> u32 {
        1
    }

    #[inline]
    fn price(&self, color: Color, count: usize) -> Option<u32> {
        (count <= self.hand.count(color))
            .then(|| u32::from(self.units[color.index()]) * count as u32)
    }

    #[inline]
    fn spends(&self, value: &u32) -> impl Iterator<Item = u32> {
        bits::ones((*value).into()).map(|spend| spend as u32)
    }

    #[inline]
    fn balls(&self, spend: u32) -> Option<usize> {
        Some(self.balls[spend as usize % 32].into())
    }

    fn budgets(&self, balls: usize) -> impl Iterator<Item = Self::Spend> {
        (0..=self.whole_hand).filter(move |&spend| self.balls(spend) == Some(balls))
    }

    #[inline]
    fn pay(&self, budget: u32, spend: u32) -> Option<u32> {
        (self.within(budget) >> spend & 1 == 1).then(|| budget - spend)
    }

    #[inline]
    fn affords(&self, budget: u32, value: &u32) -> bool {
        self.within(budget) & value != 0
    }

    #[inline(always)]
    fn add(&self, into: &mut u32, spend: u32, value: &u32, (): ()) {
        *into |= (value & self.within(self.whole_hand - spend)) << spend;
    }

    #[inline(always)]
    fn add_lanes<const N: usize>(
        &self,
        vectors: impl Vectors,
        into: &mut [u32; N],
        spend: u32,
        values: &[u32; N],
        _: &[(); N],
    ) {
        let ((into, odd_into), (values, odd_values)) = (into.as_chunks_mut(), values.as_chunks());
        let fitting = self.within(self.whole_hand - spend);
        for (into, values) in into.iter_mut().zip(values) {
            vectors.unite(into, values, fitting, spend);
        }
        odd_into
            .iter_mut()
            .zip(odd_values)
            .for_each(|(into, value)| self.add(into, spend, value, ()));
    }
}
