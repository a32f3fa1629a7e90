//! A board of up to 8x8 in one vector: a line in each word, and a place in each byte.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u64x8};

use super::Strip;
use super::view::{OUTSIDE, REACH, View};
use crate::grid::Board;

/// The lines of a tile, and the places of each.
pub(crate) const SIDE: usize = 8;

/// The lines, shifted by each number of lines that a view reaches.
#[derive(Clone, Copy)]
pub(super) struct Tile<S: Simd>([u64x8<S>; 2 * REACH + 1]);

/// Whether a board fits. Places are shifted as the bytes of a word, which needs them in this order.
#[inline(always)]
pub(crate) fn is_a_tile(board: &Board) -> bool {
    cfg!(target_endian = "little") && board.rows().max(board.columns()) <= SIDE
}

/// The strips of a kernel that takes a tile at a stroke.
#[inline]
pub(super) fn strip(board: &Board, number: usize) -> Option<Strip> {
    if number > 0 && is_a_tile(board) { None } else { Strip::nth(board, number, 32) }
}

/// The cells, by rows.
#[inline(always)]
pub(crate) fn cells<S: Simd>(simd: S, board: &Board) -> u8x64<S> {
    if board.bytes().len() == SIDE * SIDE {
        u8x64::from_slice(simd, board.bytes())
    } else {
        let (mut rows, in_use) = ([0; SIDE], u64::MAX >> (8 * (SIDE - board.columns())));
        for (row, word) in rows.iter_mut().enumerate().take(board.rows()) {
            let window = board.window(row * board.columns());
            *word = u64::from_le_bytes(window.as_chunks().0[0]) & in_use;
        }
        const { assert!(OUTSIDE == 0) };
        u64x8::load_array(simd, rows).bitcast()
    }
}

/// The cells by rows, and by columns.
#[inline(always)]
pub(super) fn both_ways<S: Simd>(simd: S, board: &Board) -> [u8x64<S>; 2] {
    let cells = cells(simd, board);
    [cells, transposed(cells)]
}

/// The reverse of [`cells`].
#[inline(always)]
pub(crate) fn store<S: Simd>(cells: u8x64<S>, board: &mut Board) {
    if board.bytes().len() == SIDE * SIDE {
        return cells.store_slice(board.bytes_mut());
    }
    let columns = board.columns();
    for (row, line) in board.bytes_mut().chunks_mut(columns).zip(cells.as_slice().chunks(SIDE)) {
        row.copy_from_slice(&line[..columns]);
    }
}

/// The line of each lane.
#[inline(always)]
pub(crate) fn lines<S: Simd>(simd: S) -> u8x64<S> {
    u8x64::from_fn(simd, |lane| (lane / SIDE) as u8)
}

/// The place of each lane in its line.
#[inline(always)]
pub(crate) fn places<S: Simd>(simd: S) -> u8x64<S> {
    u8x64::from_fn(simd, |lane| (lane % SIDE) as u8)
}

impl<S: Simd> Tile<S> {
    #[inline(always)]
    pub(super) fn new(cells: u8x64<S>) -> Self {
        let lines: u64x8<S> = cells.bitcast();
        Self([
            lines.shift_elements_right::<3>(0),
            lines.shift_elements_right::<2>(0),
            lines.shift_elements_right::<1>(0),
            lines,
            lines.shift_elements_left::<1>(0),
            lines.shift_elements_left::<2>(0),
            lines.shift_elements_left::<3>(0),
        ])
    }
}

impl<S: Simd> View<S> for &Tile<S> {
    type Cells = u8x64<S>;

    #[inline(always)]
    fn at(self, lines: isize, places: isize) -> u8x64<S> {
        let (words, bits) =
            (self.0[(REACH as isize + lines) as usize], 8 * places.unsigned_abs() as u32);
        if places < 0 { words << bits } else { words >> bits }.bitcast()
    }
}

/// A perfect shuffle rotates the six bits of each lane's number by one, so three exchange its halves.
#[inline(always)]
pub(crate) fn transposed<S: Simd>(mut cells: u8x64<S>) -> u8x64<S> {
    for _ in 0..3 {
        let (low, high) = cells.split();
        let (low, high) = low.interleave(high);
        cells = low.combine(high);
    }
    cells
}
