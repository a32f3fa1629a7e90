//! Arms of any shape.

use fearless_simd::prelude::*;

use crate::grid::fast::Scan;
use crate::grid::fast::arm::Arm;
use crate::grid::fast::joining::Joining;
use crate::grid::fast::joining::Patches;
use crate::grid::fast::lanes::Lanes;
use crate::grid::fast::view::View;

impl Joining for Patches {
    #[inline(always)]
    fn arm<S: Simd, W: View<S>>(scan: &Scan, ray: W, is_empty: [bool; 2]) -> Arm<S, W::Cells> {
        let color = ray.at(1, 0);
        macro_rules! has {
            ($ahead:expr, $aside:expr) => {
                color.simd_eq(ray.at($ahead, $aside))
            };
        }
        let (left, ahead, right) = (has!(1, -1), has!(2, 0), has!(1, 1));
        let (has_two, one) = (left | ahead | right, W::Cells::splat(color.token(), 1));
        let mut loose = has_two.select(one + one, one);
        if scan.standing > 0 {
            // A third piece is a second neighbor of the first, or a neighbor of the second.
            let corners = [has!(2, -1), has!(2, 1)];
            let past_ahead = left | right | corners[0] | corners[1] | has!(3, 0);
            let mut past_left = right | corners[0] | has!(1, -2);
            let mut past_right = corners[1] | has!(1, 2);
            if !is_empty[0] {
                past_left |= has!(0, -1);
            }
            if !is_empty[1] {
                past_right |= has!(0, 1);
            }
            loose = loose.only(!((ahead & past_ahead) | (left & past_left) | (right & past_right)));
        }
        Arm { color, has_two, loose }
    }

    /// Two neighbors of a place do not touch, so arms that are one patch have no loose cells to
    /// count twice.
    #[inline(always)]
    fn earned<S: Simd, V: Lanes<S>>(_: &Scan, arms: &[Arm<S, V>; 3], piece: V) -> V {
        let mut earned = V::splat(piece.token(), 1);
        let mut has_one = V::Mask::splat(piece.token(), false);
        let mut has_two = has_one;
        for arm in arms {
            let joins = piece.simd_eq(arm.color);
            earned += arm.loose.only(joins);
            has_two |= joins & (has_one | arm.has_two);
            has_one |= joins;
        }
        earned.only(has_two)
    }
}
