//! Gives a board to the kernel for its size.

use fearless_simd::dispatch;

use super::long;
use crate::grid::Move;
use crate::grid::fast::joining::Patches;
use crate::grid::fast::ranking::Ranking;
use crate::grid::fast::tile::is_a_tile;
use crate::grid::fast::{Scan, Scratch, Strip, rotations};
use crate::limits::{Meter, Stopped};

/// Rotations, and patches. Lift a line off the board, and let its *sum* be what it earns by coming
/// back at some shift. Then
///
/// ```text
/// score(shift) = score of the board as it stands + sum(shift) - sum(0)
/// ```
pub(crate) fn rank(
    scan: &Scan,
    strip: Strip,
    ranking: &mut Ranking<Move>,
    scratch: &mut Scratch,
    meter: &Meter,
) -> Result<(), Stopped> {
    if is_a_tile(scan.board) {
        dispatch!(scan.vectors, simd => rotations::rank::<_, Patches>(simd, scan, ranking));
        return meter.spend(150);
    }
    let bench = scratch.patches.get_or_insert_default();
    dispatch!(scan.vectors, simd => long::rank(simd, scan, &strip, ranking, bench, meter))
}
