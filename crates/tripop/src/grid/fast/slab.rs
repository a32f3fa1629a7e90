//! A copy of a strip and its neighbors, line after line, with room around each for a view.

use std::marker::PhantomData;

use fearless_simd::prelude::*;

use super::Strip;
use super::copy::copy;
use super::lanes::Lanes;
use super::view::{OUTSIDE, REACH, View};
use crate::grid::model::WINDOW;
use crate::grid::{Axis, Board};

/// A vector of cells in such a copy.
#[derive(Clone, Copy)]
pub(super) struct Slab<'a, S, V> {
    simd: S,
    cells: &'a [u8],
    /// How far apart its lines are.
    pub stride: usize,
    offset: usize,
    vector: PhantomData<V>,
}

impl<'a, S: Simd, V: Lanes<S>> Slab<'a, S, V> {
    /// Fills `cells`, and starts at the strip's first cell.
    #[inline(always)]
    pub(super) fn new(
        simd: S,
        board: &Board,
        Strip { axis, indices }: &Strip,
        cells: &'a mut Vec<u8>,
    ) -> Self {
        let (all, length) = board.shape(*axis);
        let (stride, first) = (length + REACH, indices.start.saturating_sub(REACH));
        let (count, offset) = (all.min(indices.end + REACH) - first, WINDOW + REACH * stride);
        cells.clear();
        cells.resize(2 * offset + indices.len() * stride + WINDOW, OUTSIDE);
        let (size, steps) = match axis {
            Axis::Row => ([count, length], [stride, 1]),
            Axis::Column => ([length, count], [1, stride]),
        };
        let source = &board.bytes()[board.offset(*axis, first, 0)..];
        let target = &mut cells[offset - (indices.start - first) * stride..];
        copy(simd, source, board.columns(), size, target, steps);
        Self { simd, cells, stride, offset, vector: PhantomData }
    }

    /// The vector that starts so many cells on.
    #[inline(always)]
    pub(super) fn moved(self, cells: isize) -> Self {
        Self { offset: self.offset.wrapping_add_signed(cells), ..self }
    }

    /// The cells from its first on.
    #[inline(always)]
    pub(super) fn cells(self) -> &'a [u8] {
        &self.cells[self.offset..]
    }
}

impl<S: Simd, V: Lanes<S>> View<S> for Slab<'_, S, V> {
    type Cells = V;

    #[inline(always)]
    fn at(self, lines: isize, places: isize) -> V {
        V::load(self.simd, self.cells, self.moved(lines * self.stride as isize + places).offset)
    }
}
