//! What lies around each of a vector of cells.

use fearless_simd::prelude::*;

use super::lanes::Lanes;

/// What a view shows off the board. It is neither a color nor a blank.
pub(super) const OUTSIDE: u8 = 0;

/// How far a view reaches from a cell: a triple beside it.
pub(super) const REACH: usize = 3;

/// A vector of cells, and their surroundings.
pub(super) trait View<S: Simd>: Copy {
    type Cells: Lanes<S>;

    /// The cells that are so many lines and places on.
    fn at(self, lines: isize, places: isize) -> Self::Cells;
}

/// A view that is moved and turned, so that one formula serves each direction. Its `lines` lead
/// along the ray, and its `places` to the side.
#[derive(Clone, Copy)]
pub(super) struct Ray<W> {
    pub view: W,
    /// The place where it starts.
    pub from: isize,
    /// One step, in lines and places.
    pub step: [isize; 2],
}

impl<S: Simd, W: View<S>> View<S> for Ray<W> {
    type Cells = W::Cells;

    #[inline(always)]
    fn at(self, ahead: isize, aside: isize) -> W::Cells {
        let [lines, places] = self.step;
        self.view.at(
            ahead * lines + aside * places.abs(),
            self.from + ahead * places + aside * lines.abs(),
        )
    }
}
