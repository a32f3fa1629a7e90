//! What a piece would join, worked out for a vector of places at once.

use fearless_simd::prelude::*;

use super::lanes::Lanes;

/// The pieces of one color that start beside a place and lead away from it.
#[derive(Clone, Copy)]
pub(super) struct Arm<S: Simd, V: Lanes<S>> {
    pub color: V,
    pub has_two: V::Mask,
    /// What its cells add to the score by joining a group: nothing if they already are one.
    pub loose: V,
}

impl<S: Simd, V: Lanes<S>> Arm<S, V> {
    /// A straight one, from the three nearest cells and what the nearest two are worth: 1, or 0 if
    /// they count anyway.
    #[inline(always)]
    pub(super) fn straight([near, middle, far]: [V; 3], worth: [V; 2]) -> Self {
        let has_two = near.simd_eq(middle);
        let has_three = has_two & near.simd_eq(far);
        Self { color: near, has_two, loose: (worth[0] + worth[1].only(has_two)).only(!has_three) }
    }
}
