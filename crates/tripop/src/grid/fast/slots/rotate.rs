//! Cuts a board into strips, and gives each to the kernel for its length.

use fearless_simd::dispatch;

use super::long;
use super::short::{self, MARGINS, SHORT, TINY};
use super::sums::{LANES, shares_a_vector};
use crate::grid::fast::joining::Lines;
use crate::grid::fast::ranking::Ranking;
use crate::grid::fast::tile::is_a_tile;
use crate::grid::fast::{Scan, Scratch, Strip, rotations};
use crate::grid::{Board, Move};
use crate::limits::{Meter, Stopped};

#[inline]
pub(crate) fn strip(board: &Board, number: usize) -> Option<Strip> {
    let is_whole = is_a_tile(board) || shares_a_vector(board);
    if number > 0 && is_whole { None } else { Strip::nth(board, number, LANES) }
}

pub(crate) fn rank(
    scan: &Scan,
    strip: Strip,
    ranking: &mut Ranking<Move>,
    scratch: &mut Scratch,
    meter: &Meter,
) -> Result<(), Stopped> {
    let length = scan.board.shape(strip.axis).1;
    if is_a_tile(scan.board) {
        dispatch!(scan.vectors, simd => rotations::rank::<_, Lines>(simd, scan, ranking));
        return meter.spend(100);
    } else if length == 1 {
        return Ok(());
    } else if length > SHORT {
        let scratch = scratch.slots.get_or_insert_default();
        return dispatch!(scan.vectors, simd => long::rank(simd, scan, &strip, ranking, scratch, meter));
    } else if length > TINY {
        dispatch!(scan.vectors, simd => short::rank::<_, { SHORT + MARGINS }>(simd, scan, &strip, ranking));
    } else {
        dispatch!(scan.vectors, simd => short::rank::<_, { TINY + MARGINS }>(simd, scan, &strip, ranking));
    }
    meter.spend(4 * length * length + 50)
}
