//! A hand as the solvers see it.

use crate::Color;
use crate::color::ColorSet;

/// How many balls of each color a hand holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Stock {
    counts: [u16; Color::COUNT],
    /// The colors whose count is not 0.
    colors: ColorSet,
    is_unlimited: bool,
}

impl Stock {
    #[inline]
    pub fn of(balls: &[Color]) -> Self {
        let mut stock =
            Self { counts: [0; Color::COUNT], colors: ColorSet::default(), is_unlimited: false };
        balls.iter().for_each(|&ball| stock.put(ball));
        stock
    }

    /// An unlimited supply of `colors`.
    pub fn endless(colors: &[Color]) -> Self {
        let mut stock = Self { is_unlimited: true, ..Self::of(colors) };
        colors.iter().for_each(|color| stock.counts[color.index()] = u16::MAX);
        stock
    }

    pub fn is_unlimited(&self) -> bool {
        self.is_unlimited
    }

    /// The balls of a limited hand, in sorted order.
    pub fn balls(&self) -> impl Iterator<Item = Color> {
        self.colors.iter().flat_map(|color| std::iter::repeat_n(color, self.count(color)))
    }

    pub fn colors(&self) -> ColorSet {
        self.colors
    }

    /// How many balls of `color` there are: more than any board can use, if the hand is unlimited.
    pub fn count(&self, color: Color) -> usize {
        self.counts[color.index()].into()
    }

    /// The same hand without any ball of `color`.
    pub fn without(mut self, color: Color) -> Self {
        (self.counts[color.index()], self.colors) = (0, self.colors.without(color));
        self
    }

    /// Adds a ball to a limited hand.
    pub fn put(&mut self, color: Color) {
        self.counts[color.index()] += 1;
        self.colors = self.colors.with(color);
    }

    /// Takes a ball out, or returns false if there is none.
    #[must_use]
    pub fn take(&mut self, color: Color) -> bool {
        let count = &mut self.counts[color.index()];
        if *count == 0 {
            return false;
        }
        *count -= u16::from(!self.is_unlimited);
        if *count == 0 {
            self.colors = self.colors.without(color);
        }
        true
    }
}
