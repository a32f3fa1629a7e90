//! A copy of some lines and their neighbors, laid out as a kernel wants them.

use fearless_simd::prelude::*;

use super::slot::{self, Slot};
use crate::grid::fast::arm::Arm;
use crate::grid::fast::copy::copy;
use crate::grid::fast::lanes::Lanes;
use crate::grid::fast::{Scan, Strip};
use crate::grid::{Axis, Board, Score};

/// The lines on each side that a line's slots depend on.
pub(super) const NEIGHBORS: usize = 3;
/// The blank places that a band has before and after each line.
pub(super) const MARGIN: usize = 2;

/// Lines of a board with blanks around them, so that no edge is a special case.
pub(super) struct Band<'a> {
    /// The cells, shifted by each number of lines from three before to three after. All are equally
    /// long, so that one check of an offset serves them all.
    shifted: [&'a [u8]; 2 * NEIGHBORS + 1],
    line_step: usize,
    place_step: usize,
    /// Whether a neighbor may be in a group along its own line, and so count already.
    neighbors_may_count: bool,
}

impl<'a> Band<'a> {
    /// Takes the cells that [`copy_lines`] has filled.
    #[inline(always)]
    pub(super) fn new(scan: &Scan, cells: &'a [u8], [line_step, place_step]: [usize; 2]) -> Self {
        let length = cells.len() - 2 * NEIGHBORS * line_step;
        let mut shifted = [cells; 2 * NEIGHBORS + 1];
        for (lines, shifted) in shifted.iter_mut().enumerate() {
            *shifted = &cells[lines * line_step..][..length];
        }
        let neighbors_may_count = scan.score == Score::Cells && scan.standing > 0;
        Self { shifted, line_step, place_step, neighbors_may_count }
    }

    #[inline(always)]
    fn offset(&self, line: usize, place: usize) -> usize {
        line * self.line_step + (place + MARGIN) * self.place_step
    }

    /// The cells from a place on. Lines count from the band's first.
    #[inline(always)]
    pub(super) fn cells_from(&self, line: usize, place: usize) -> &[u8] {
        &self.shifted[NEIGHBORS][self.offset(line, place)..]
    }

    /// The slots of one vector of cells.
    #[inline(always)]
    pub(super) fn slots<S: Simd, V: Lanes<S>>(
        &self,
        simd: S,
        line: usize,
        place: usize,
    ) -> [Slot<V>; 2] {
        let ([far, middle, near, _, after @ ..], at) = (self.shifted, self.offset(line, place));
        slot::slots(self.arm(simd, [near, middle, far], at), self.arm(simd, after, at))
    }

    #[inline(always)]
    fn arm<S: Simd, V: Lanes<S>>(
        &self,
        simd: S,
        [near, middle, far]: [&[u8]; 3],
        at: usize,
    ) -> Arm<S, V> {
        let one = V::splat(simd, 1);
        let mut worth = [one; 2];
        if self.neighbors_may_count {
            worth[0] = one.only(!V::is_grouped_at(simd, near, at, self.place_step));
            worth[1] = one.only(!V::is_grouped_at(simd, middle, at, self.place_step));
        }
        Arm::straight(
            [V::load(simd, near, at), V::load(simd, middle, at), V::load(simd, far, at)],
            worth,
        )
    }
}

/// Copies `lines` and their neighbors into `cells`, which are blank. One of the steps is 1.
#[inline(always)]
pub(super) fn copy_lines<S: Simd>(
    simd: S,
    board: &Board,
    Strip { axis, indices }: &Strip,
    cells: &mut [u8],
    [line_step, place_step]: [usize; 2],
) {
    let (all, length) = board.shape(*axis);
    let first = indices.start.saturating_sub(NEIGHBORS);
    let count = all.min(indices.end + NEIGHBORS) - first;
    let source = &board.bytes()[board.offset(*axis, first, 0)..];
    let corner = (first + NEIGHBORS - indices.start) * line_step + MARGIN * place_step;
    let (size, steps) = match axis {
        Axis::Row => ([count, length], [line_step, place_step]),
        Axis::Column => ([length, count], [place_step, line_step]),
    };
    copy(simd, source, board.columns(), size, &mut cells[corner..], steps);
}
