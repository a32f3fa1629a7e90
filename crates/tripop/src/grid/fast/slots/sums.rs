//! What both kernels know: which lines share a vector, and how sums become scores.

use super::band::NEIGHBORS;
use crate::grid::fast::Scan;
use crate::grid::fast::ranking::{Ranking, Rated};
use crate::grid::{Axis, Board, Move};

/// The lines in one vector.
pub(super) const LANES: usize = 32;

/// Whether the board is a small square, with its rows in the lower half of a vector and its columns
/// in the upper, and enough blanks between them.
#[inline(always)]
pub(super) fn shares_a_vector(board: &Board) -> bool {
    board.rows() == board.columns() && board.rows() <= LANES / 2 - NEIGHBORS
}

/// The score of a move, from its sum and that of its line at rest.
#[inline(always)]
pub(super) fn pieces(scan: &Scan, sum: u16, at_rest: u16) -> u64 {
    scan.standing + u64::from(sum) - u64::from(at_rest)
}

/// Offers the moves of one line that pass the bar, given the sum of each turn.
#[inline(always)]
pub(super) fn offer_line(
    scan: &Scan,
    axis: Axis,
    line: usize,
    sum: impl Fn(usize) -> u16,
    to: &mut Ranking<Move>,
) {
    let length = scan.board.shape(axis).1;
    for shift in 1..length {
        let pieces = pieces(scan, sum(length - shift), sum(0));
        if pieces > to.bar() {
            to.offer(Rated { action: Move::new(axis, line, shift), pieces });
        }
    }
}
