//! A buffer that starts on a cache line. A vector that lies across two takes twice as long to move.

use std::ops::{Deref, DerefMut, Range};

pub(super) const CACHE_LINE: usize = 64;

#[derive(Debug, Default)]
pub(super) struct Aligned<T> {
    items: Vec<T>,
    in_use: Range<usize>,
}

impl<T: Copy + Default> Aligned<T> {
    pub(super) fn new(length: usize) -> Self {
        let items = vec![T::default(); length + CACHE_LINE];
        let start = items.as_ptr().addr().wrapping_neg() % CACHE_LINE / size_of::<T>();
        Self { items, in_use: start..start + length }
    }
}

impl<T> Deref for Aligned<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items[self.in_use.clone()]
    }
}

impl<T> DerefMut for Aligned<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[self.in_use.clone()]
    }
}
