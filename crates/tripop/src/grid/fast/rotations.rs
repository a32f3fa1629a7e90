//! All rotations of a tile's lines in one vector: each lane is one line at one shift.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::Scan;
use super::changes::Changes;
use super::tile::{self, SIDE, Tile};
use super::view::OUTSIDE;
use crate::grid::fast::ranking::Ranking;
use crate::grid::model::BLANK;
use crate::grid::{Axis, Move};

/// All that a tile's rotations need of a way to match.
pub(super) trait Rotating {
    /// What each line, lifted off the tile, earns by coming back at each shift.
    fn sums<S: Simd>(scan: &Scan, tile: &Tile<S>, rotations: &Rotations<S>) -> u8x64<S>;
}

pub(super) struct Rotations<S: Simd> {
    pub length: u8,
    /// The lines at rest. Each blank is a piece that equals no other.
    pieces: u8x64<S>,
    shifts: u8x64<S>,
    /// A swizzle stays within two lines, and this is where each lane's own line starts in those.
    firsts: u8x64<S>,
}

impl<S: Simd> Rotations<S> {
    /// The piece that each rotation brings to a place.
    #[inline(always)]
    pub(super) fn piece(&self, place: u8) -> u8x64<S> {
        // Lanes wrap, so the lesser of the two is the one that is in the line.
        let source = u8x64::splat(self.shifts.token(), place) - self.shifts;
        let source = source.min(source + self.length) & (SIDE as u8 - 1);
        self.pieces.swizzle_dyn_within_blocks(self.firsts | source)
    }

    /// Gives all lanes of each line what `by_place` has for one of its places.
    #[inline(always)]
    pub(super) fn at(&self, by_place: u8x64<S>, place: u8) -> u8x64<S> {
        by_place.swizzle_dyn_within_blocks(self.firsts | place)
    }
}

#[inline(always)]
pub(super) fn rank<S: Simd, G: Rotating>(simd: S, scan: &Scan, ranking: &mut Ranking<Move>) {
    let (firsts, shifts) = (u8x64::from_fn(simd, |lane| (lane & SIDE) as u8), tile::places(simd));
    let mut both = [Changes::none(simd); 2];
    for (axis, cells) in Axis::BOTH.into_iter().zip(tile::both_ways(simd, scan.board)) {
        let length = scan.board.shape(axis).1 as u8;
        let pieces = cells.simd_eq(BLANK).select(shifts + 1, cells);
        let rotations = Rotations { length, pieces, shifts, firsts };
        let sums = G::sums(scan, &Tile::new(cells), &rotations);
        // A line has as many shifts as places.
        let is_a_move = cells.simd_ne(OUTSIDE) & shifts.simd_ne(0);
        both[axis as usize] = Changes::new(sums, rotations.at(sums, 0), is_a_move);
    }
    Changes::rank_tile(both, scan, ranking, Move::new);
}
