//! What a piece is worth beside its neighbors, worked out for a vector of places at once.
//!
//! Whether a cell is in a group depends on two cells to each side, so all of this is local.

use fearless_simd::prelude::*;

use crate::grid::fast::arm::Arm;
use crate::grid::fast::lanes::Lanes;
use crate::grid::model::BLANK;

/// A color that would finish a group at a place, and what that adds to the score. A weight of 0
/// means that there is no such color.
#[derive(Clone, Copy)]
pub(super) struct Slot<V> {
    pub(super) color: V,
    pub(super) weight: V,
}

/// The most that a slot weighs: its own cell, and a pair on each side.
pub(super) const MAX_WEIGHT: u8 = 5;

/// The slots of the places between two arms. Where both have one color, the first has it all.
#[inline(always)]
pub(super) fn slots<S: Simd, V: Lanes<S>>(before: Arm<S, V>, after: Arm<S, V>) -> [Slot<V>; 2] {
    let joins = before.color.simd_eq(after.color);
    let first = (before.has_two | joins) & !before.color.simd_eq(BLANK);
    let second = after.has_two & !(joins | after.color.simd_eq(BLANK));
    [
        Slot {
            color: before.color,
            weight: (before.loose + after.loose.only(joins) + 1).only(first),
        },
        Slot { color: after.color, weight: (after.loose + 1).only(second) },
    ]
}

/// What a piece earns in a place with these slots.
#[inline(always)]
pub(super) fn earned<S: Simd, V: Lanes<S>>([first, second]: &[Slot<V>; 2], piece: V) -> V {
    first.weight.only(piece.simd_eq(first.color)) | second.weight.only(piece.simd_eq(second.color))
}

/// What the groups of a line keep when its ring is cut open at the seam: 4, less the cells that
/// drop out of a group.
///
/// `ends` has the three pieces at each end of the line, from the outside in. Where a cell counts
/// once, `slots` has those of the two places at each end: a piece that fills one loses nothing.
#[inline(always)]
pub(super) fn kept_at_seam<S: Simd, V: Lanes<S>>(
    ends: [[V; 3]; 2],
    slots: Option<&[[[Slot<V>; 2]; 2]; 2]>,
) -> V {
    let one = V::splat(ends[0][0].token(), 1);
    let mut worth = [[one; 2]; 2];
    if let Some(slots) = slots {
        for (end, depth) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            worth[end][depth] = one.saturating_sub(earned(&slots[end][depth], ends[end][depth]));
        }
    }
    let (head, tail) = (Arm::straight(ends[0], worth[0]), Arm::straight(ends[1], worth[1]));
    let is_cut = head.color.simd_eq(tail.color) & (head.has_two | tail.has_two);
    let lost = (head.loose + tail.loose).only(is_cut & !head.color.simd_eq(BLANK));
    V::splat(one.token(), 4) - lost
}
