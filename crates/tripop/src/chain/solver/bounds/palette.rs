//! The colors for which a table needs room.

use crate::Color;
use crate::chain::{Stock, rules};
use crate::color::ColorSet;

/// The colors that a group can have, in sorted order.
#[derive(PartialEq, Eq)]
pub(in crate::chain::solver) struct Palette {
    colors: Vec<Color>,
    ranks: [Option<u8>; Color::COUNT],
}

impl Palette {
    pub fn new(balls: &[Color], hand: &Stock) -> Self {
        let inserted = hand.colors().iter().filter(|&color| hand.count(color) >= rules::RUN);
        let colors: ColorSet = balls.iter().copied().chain(inserted).collect();
        let mut palette = Self { colors: colors.iter().collect(), ..Self::default() };
        colors.iter().zip(0..).for_each(|(color, rank)| palette.ranks[color.index()] = Some(rank));
        palette
    }

    #[inline]
    pub fn colors(&self) -> &[Color] {
        &self.colors
    }

    #[inline]
    pub fn rank(&self, color: Color) -> Option<usize> {
        self.ranks[color.index()].map(usize::from)
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self { colors: Vec::new(), ranks: [None; Color::COUNT] }
    }
}
