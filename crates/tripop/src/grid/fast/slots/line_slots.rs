//! The slots of one long line.

use fearless_simd::prelude::*;

use super::aligned::Aligned;
use super::slot::Slot;

/// The two slots of each place of a line. Places past its end have none.
#[derive(Debug)]
pub(super) struct Slots {
    pub(super) colors: [Aligned<u8>; 2],
    pub(super) weights: [Aligned<u8>; 2],
}

impl Slots {
    /// The first slots or the second, 64 places at a time: their colors and their weights.
    #[inline(always)]
    pub(super) fn blocks(&self, set: usize) -> impl Iterator<Item = (&[u8; 64], &[u8; 64])> {
        self.colors[set].as_chunks().0.iter().zip(self.weights[set].as_chunks().0)
    }

    /// The slots of one place, in every lane.
    #[inline(always)]
    pub(super) fn at<S: Simd>(&self, simd: S, place: usize) -> [Slot<S::u8s>; 2] {
        let (Self { colors, weights }, splat) = (self, S::u8s::splat);
        [
            Slot { color: splat(simd, colors[0][place]), weight: splat(simd, weights[0][place]) },
            Slot { color: splat(simd, colors[1][place]), weight: splat(simd, weights[1][place]) },
        ]
    }
}
