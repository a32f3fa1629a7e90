//! The rotations of a tile: the bits of a lane are the places of its line.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u64x8};

use super::contact::{Bank, earned};
use crate::grid::fast::Scan;
use crate::grid::fast::joining::Patches;
use crate::grid::fast::lanes::Lanes;
use crate::grid::fast::rotations::{Rotating, Rotations};
use crate::grid::fast::tile::{self, Tile};

impl Rotating for Patches {
    #[inline(always)]
    fn sums<S: Simd>(scan: &Scan, tile: &Tile<S>, rotations: &Rotations<S>) -> u8x64<S> {
        let banks = [
            Bank::new(scan, tile, -1, u64::MAX, spread),
            Bank::new(scan, tile, 1, u64::MAX, spread),
        ];
        let zero = u8x64::splat(banks[0].colors.token(), 0);
        let (mut equals, mut next, mut last) = ([zero; 2], zero, zero);
        for place in 0..rotations.length {
            let (piece, bit) = (rotations.piece(place), 1 << place);
            for (equals, bank) in equals.iter_mut().zip(&banks) {
                *equals |= (zero + bit).only(piece.simd_eq(rotations.at(bank.colors, place)));
            }
            next |= (zero + (bit >> 1)).only(piece.simd_eq(last));
            last = piece;
        }
        earned(&banks, equals, next, !zero)
    }
}

/// Gives each line's byte of `bits` to all its lanes.
#[inline(always)]
fn spread<S: Simd>(simd: S, bits: u64) -> u8x64<S> {
    u64x8::splat(simd, bits).bitcast::<u8x64<S>>().swizzle_dyn_within_blocks(tile::lines(simd))
}
