//! Vectors of bytes.

use fearless_simd::prelude::*;

use crate::grid::model::BLANK;

/// A vector of cells, or of small counts.
pub(super) trait Lanes<S: Simd>: SimdInt<S, Element = u8> {
    #[inline(always)]
    fn load(simd: S, bytes: &[u8], at: usize) -> Self {
        Self::from_slice(simd, &bytes[at..at + Self::LEN])
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8], at: usize) {
        self.store_slice(&mut bytes[at..at + Self::LEN]);
    }

    /// Its lanes where `mask` holds, and 0 elsewhere.
    #[inline(always)]
    fn only(self, mask: Self::Mask) -> Self {
        mask.select(self, Self::splat(self.token(), 0))
    }

    /// Whether the middle one of five cells in a line is in a group along that line.
    #[inline(always)]
    fn is_grouped([far_left, left, cell, right, far_right]: [Self; 5]) -> Self::Mask {
        let (left, right) = (cell.simd_eq(left), cell.simd_eq(right));
        let triple = (left & (right | cell.simd_eq(far_left))) | (right & cell.simd_eq(far_right));
        triple & !cell.simd_eq(BLANK)
    }

    /// [`Self::is_grouped`] for the cells at `at`, whose lines run in steps of `step`.
    #[inline(always)]
    fn is_grouped_at(simd: S, bytes: &[u8], at: usize, step: usize) -> Self::Mask {
        Self::is_grouped([
            Self::load(simd, bytes, at - 2 * step),
            Self::load(simd, bytes, at - step),
            Self::load(simd, bytes, at),
            Self::load(simd, bytes, at + step),
            Self::load(simd, bytes, at + 2 * step),
        ])
    }
}

impl<S: Simd, V: SimdInt<S, Element = u8>> Lanes<S> for V {}
