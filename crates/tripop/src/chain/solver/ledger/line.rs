//! The unit in which the plain and the parted table are filled.

use std::ops::{Deref, DerefMut};

use super::{LANES, Ledger, Vectors};

/// For one start and each of the first three ordinals, the values for `N` consecutive ends.
pub(in crate::chain::solver) struct Line<L: Ledger, const N: usize = LANES>(
    [[L::Value; N]; 3],
    [L::Alignment; 0],
);

/// Keeps each of the widest vectors within one line of the cache.
#[repr(align(64))]
pub(in crate::chain::solver) struct CacheLine;

impl<L: Ledger, const N: usize> Line<L, N> {
    #[inline(always)]
    pub fn blank(ledger: &L) -> Self {
        Self([ledger.blank(), ledger.blank(), ledger.blank()], [])
    }

    /// Adds to each ordinal one of `values`, raised by `spend`.
    #[inline(always)]
    pub fn add<S: Vectors>(
        &mut self,
        vectors: S,
        ledger: &L,
        spend: L::Spend,
        values: [&[L::Value; N]; 3],
        caps: &[[L::Cap; N]; 3],
    ) {
        ledger.add_lanes(vectors, &mut self.0[0], spend, values[0], &caps[0]);
        ledger.add_lanes(vectors, &mut self.0[1], spend, values[1], &caps[1]);
        ledger.add_lanes(vectors, &mut self.0[2], spend, values[2], &caps[2]);
    }
}

impl<L: Ledger, const N: usize> Deref for Line<L, N> {
    type Target = [[L::Value; N]; 3];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<L: Ledger, const N: usize> DerefMut for Line<L, N> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
