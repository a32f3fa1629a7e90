//! The cascades of many moves on a small board, side by side: each lane of a vector is a move.
//!
//! The colors are numbered from 1, and a board is three *planes*: the sets of cells whose number
//! has each bit. Blanks are 0, and so is all that lies off the board.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64};

use super::Cascade;
use super::small::{Start, drawn, waiting};
use super::word::{BUT_RIGHT, TOP, Word};
use crate::grid::fast::ranking::Rated;
use crate::grid::fast::tile::{self, SIDE, is_a_tile};
use crate::grid::model::{BLANK, Position};
use crate::grid::{Board, Match, Move};

const PLANES: usize = 3;
/// The moves that are made before their cascades start: a whole number of vectors.
const BATCH: usize = 64;

/// The score of a move whose cascade may need more than eight new pieces in some column.
pub(crate) const RAN_DRY: u64 = 0;

/// Scores moves in one game.
pub(crate) struct SideBySide<'a> {
    cascade: &'a Cascade,
    /// The game's colors, and then bytes that no cell has.
    colors: [u8; (1 << PLANES) - 1],
}

impl<'a> SideBySide<'a> {
    /// For a game from `start` on, unless that is too large or has too many colors.
    pub fn new(start: &Board, cascade: &'a Cascade) -> Option<Self> {
        if !is_a_tile(start) {
            return None;
        }
        let mut colors = [u8::MAX; (1 << PLANES) - 1];
        for &piece in start.bytes().iter().chain(cascade.streams.choices()) {
            if piece != BLANK && !colors.contains(&piece) {
                *colors.iter_mut().find(|color| **color == u8::MAX)? = piece;
            }
        }
        Some(Self { cascade, colors })
    }

    /// Scores these legal moves by the game's count of removed cells after each, or as [`RAN_DRY`].
    pub fn weigh(&self, from: &Position, moves: &mut [Rated<Move>]) {
        dispatch!(self.cascade.vectors, simd => {
            let start = Start::new(&from.board, self.numbered(tile::cells(simd, &from.board)));
            let above = waiting::<_, { SIDE as u64 }>(&self.cascade.streams, drawn(simd, from));
            let above = planes(self.numbered(above.bitcast()));
            for moves in moves.chunks_mut(BATCH) {
                weigh(simd, self.cascade.matching, &start, above, from, moves);
            }
        });
    }

    #[inline(always)]
    fn numbered<S: Simd>(&self, cells: u8x64<S>) -> u8x64<S> {
        let mut numbers = u8x64::splat(cells.token(), 0);
        for (number, color) in (1..).zip(self.colors) {
            numbers = cells.simd_eq(color).select(u8x64::splat(cells.token(), number), numbers);
        }
        numbers
    }
}

#[inline(always)]
fn planes<S: Simd>(numbers: u8x64<S>) -> [u64; PLANES] {
    let mut planes = [0; PLANES];
    for (bit, plane) in planes.iter_mut().enumerate() {
        *plane = (numbers & (1 << bit)).simd_ne(0).to_bitmask();
    }
    planes
}

#[inline(always)]
fn weigh<S: Simd>(
    simd: S,
    matching: Match,
    start: &Start<S>,
    above: [u64; PLANES],
    from: &Position,
    moves: &mut [Rated<Move>],
) {
    let mut boards = [[0; BATCH]; PLANES];
    for (at, rated) in moves.iter().enumerate().take(BATCH) {
        [boards[0][at], boards[1][at], boards[2][at]] = planes(start.moved(rated.action));
    }
    // Blanks enter once a column's pieces are used up, and the last of them stays on top.
    let tops = TOP >> (SIDE - from.drawn.len());
    for (vector, moves) in moves.chunks_mut(S::u64s::LEN).enumerate() {
        let mut stacks = [[S::u64s::splat(simd, 0); 2]; PLANES];
        for (plane, stack) in stacks.iter_mut().enumerate() {
            let cells = &boards[plane][vector * S::u64s::LEN..][..S::u64s::LEN];
            *stack = [S::u64s::from_slice(simd, cells), S::u64s::splat(simd, above[plane])];
        }
        let removed = tumble::<S>(&mut stacks, matching) + from.removed;
        let is_full = ((stacks[0][0] | stacks[1][0] | stacks[2][0]) & tops).simd_eq(tops);
        let scores = is_full.select(removed, S::u64s::splat(simd, RAN_DRY));
        moves.iter_mut().zip(scores.as_slice()).for_each(|(rated, &score)| rated.pieces = score);
    }
}

/// Runs the cascades, given each plane of the boards and of what waits above them. Returns how many
/// cells each removed.
#[inline(always)]
fn tumble<S: Simd>(stacks: &mut [[S::u64s; 2]; PLANES], matching: Match) -> S::u64s {
    let zero = S::u64s::splat(stacks[0][0].token(), 0);
    let mut removed = zero;
    loop {
        let (mut colored, mut unlike_right, mut unlike_down) = (zero, zero, zero);
        for &[cells, _] in &*stacks {
            colored |= cells;
            unlike_right |= cells ^ cells >> 1;
            unlike_down |= cells ^ cells >> 8;
        }
        let mut holes =
            Word::grouped(matching, colored & BUT_RIGHT & !unlike_right, colored & !unlike_down);
        if holes.simd_eq(0).all_true() {
            return removed;
        }
        removed += holes.count_ones();
        while holes.simd_ne(0).any_true() {
            let open = holes.close_lowest();
            let mut columns = open & TOP;
            for rows in [1, 2, 4] {
                columns |= columns << (8 * rows);
            }
            for [cells, above] in &mut *stacks {
                *cells = (*cells << 8 | *above >> 56) & open | *cells & !open;
                *above = *above << 8 & columns | *above & !columns;
            }
        }
    }
}
