//! What a piece earns by coming to an empty place: all that a swap needs of a way to match.

use fearless_simd::prelude::*;

use super::Scan;
use super::arm::Arm;
use super::lanes::Lanes;
use super::view::View;
use crate::grid::Score;

/// The two ways to match, for kernels that are compiled for each.
pub(super) struct Lines;
pub(super) struct Patches;

pub(super) trait Joining {
    /// The arm that lies along a ray, while the ray's start is empty. So are the cells to the two
    /// sides of its start, where `is_empty` says so.
    fn arm<S: Simd, W: View<S>>(scan: &Scan, ray: W, is_empty: [bool; 2]) -> Arm<S, W::Cells>;

    /// What a piece that is no blank adds to the score, between two arms and with a third beside it.
    fn earned<S: Simd, V: Lanes<S>>(scan: &Scan, arms: &[Arm<S, V>; 3], piece: V) -> V;
}

impl Joining for Lines {
    #[inline(always)]
    fn arm<S: Simd, W: View<S>>(scan: &Scan, ray: W, _: [bool; 2]) -> Arm<S, W::Cells> {
        let cells = [ray.at(1, 0), ray.at(2, 0), ray.at(3, 0)];
        let one = W::Cells::splat(cells[0].token(), 1);
        let mut worth = [one; 2];
        if scan.score == Score::Cells && scan.standing > 0 {
            worth = [one.only(!is_crossed(ray, 1)), one.only(!is_crossed(ray, 2))];
        }
        Arm::straight(cells, worth)
    }

    #[inline(always)]
    fn earned<S: Simd, V: Lanes<S>>(scan: &Scan, [up, down, side]: &[Arm<S, V>; 3], piece: V) -> V {
        let (joins_up, joins_down) = (piece.simd_eq(up.color), piece.simd_eq(down.color));
        let is_across = (joins_up & (up.has_two | joins_down)) | (joins_down & down.has_two);
        let is_along = piece.simd_eq(side.color) & side.has_two;
        let across = (up.loose.only(joins_up) + down.loose.only(joins_down) + 1).only(is_across);
        // Where cells count once, the piece itself does so in just one of two groups.
        let itself = across.max(V::splat(piece.token(), 1));
        is_along.select(
            side.loose + if scan.score == Score::Cells { itself } else { across + 1 },
            across,
        )
    }
}

/// Whether a cell of a ray is in a group across it.
#[inline(always)]
fn is_crossed<S: Simd, W: View<S>>(ray: W, ahead: isize) -> <W::Cells as SimdBase<S>>::Mask {
    W::Cells::is_grouped([
        ray.at(ahead, -2),
        ray.at(ahead, -1),
        ray.at(ahead, 0),
        ray.at(ahead, 1),
        ray.at(ahead, 2),
    ])
}
