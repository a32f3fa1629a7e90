//! A set of a board's cells, a bit each.

use crate::bits::ones;
use crate::limits::{Meter, Stopped};

/// Cells by their offsets. It allocates only once it gets one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cover(Vec<u64>);

impl Cover {
    #[inline]
    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// Makes room for the offsets below `end`, which must be the same each time.
    #[inline]
    pub fn reserve(&mut self, end: usize) {
        if self.0.is_empty() {
            self.0 = vec![0; end / 64 + 2];
        }
    }

    /// Adds the cell `offset + i` for each bit `i` of `cells`.
    #[inline]
    pub fn add(&mut self, offset: usize, cells: u64) {
        let bits = u128::from(cells) << (offset % 64);
        self.0[offset / 64] |= bits as u64;
        self.0[offset / 64 + 1] |= (bits >> 64) as u64;
    }

    /// Counts and drops the cells below `64 * words`, and lowers the others by as much.
    pub fn slide(&mut self, words: usize) -> u64 {
        let (length, words) = (self.0.len(), words.min(self.0.len()));
        let count = self.0.drain(..words).map(|word| u64::from(word.count_ones())).sum();
        self.0.resize(length, 0);
        count
    }

    #[inline]
    pub fn count(&self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// Visits its cells in order.
    #[inline]
    pub fn for_each(&self, meter: &Meter, mut visit: impl FnMut(usize)) -> Result<(), Stopped> {
        for (index, &word) in self.0.iter().enumerate().filter(|&(_, &word)| word != 0) {
            meter.spend(128)?;
            ones(word).for_each(|bit| visit(64 * index + bit));
        }
        Ok(())
    }

    #[inline]
    pub fn contains(&self, offset: usize) -> bool {
        self.0[offset / 64] >> (offset % 64) & 1 == 1
    }
}
