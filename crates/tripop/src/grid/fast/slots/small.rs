//! The kernel for a tile. It finds a line's own groups at each shift, and so needs no seam.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::slot::{Slot, earned, slots};
use crate::grid::Score;
use crate::grid::fast::Scan;
use crate::grid::fast::joining::{Joining, Lines};
use crate::grid::fast::lanes::Lanes;
use crate::grid::fast::rotations::{Rotating, Rotations};
use crate::grid::fast::tile::Tile;
use crate::grid::fast::view::Ray;

impl Rotating for Lines {
    #[inline(always)]
    fn sums<S: Simd>(scan: &Scan, tile: &Tile<S>, rotations: &Rotations<S>) -> u8x64<S> {
        let [first, second] = slots(
            Self::arm(scan, Ray { view: tile, from: 0, step: [-1, 0] }, [true; 2]),
            Self::arm(scan, Ray { view: tile, from: 0, step: [1, 0] }, [true; 2]),
        );
        let zero = u8x64::splat(first.color.token(), 0);
        // The bits of `filled` and `next` are places: with a filled slot, and with the next's color.
        let (mut sums, mut filled, mut next, mut last) = (zero, zero, zero, zero);
        for place in 0..rotations.length {
            let (piece, bit) = (rotations.piece(place), 1 << place);
            let weight =
                earned(&[at(first, rotations, place), at(second, rotations, place)], piece);
            if scan.score == Score::Cells {
                filled |= (zero + bit).only(weight.simd_ne(0));
            }
            next |= (zero + (bit >> 1)).only(piece.simd_eq(last));
            (sums, last) = (sums + weight, piece);
        }
        let middles = next & (next << 1);
        sums + ((middles >> 1 | middles | middles << 1) & !filled).count_ones()
    }
}

#[inline(always)]
fn at<S: Simd>(slot: Slot<u8x64<S>>, rotations: &Rotations<S>, place: u8) -> Slot<u8x64<S>> {
    Slot { color: rotations.at(slot.color, place), weight: rotations.at(slot.weight, place) }
}
