//! Finds triples 64 cells at a time: the straight ones, and as many `BENDS` as the rules have.
//!
//! The cells of a board's triples are those of its groups, whatever their size and shape.

use fearless_simd::prelude::*;
use fearless_simd::{Level as Vectors, dispatch, u8x64};

use crate::Color;
use crate::bits::ones;
use crate::grid::fast::cover::Cover;
use crate::grid::model::{BLANK, WINDOW};
use crate::grid::{Axis, Board, Group, Score};
use crate::limits::{Meter, Stopped};
use crate::sort::sort_by_key;

/// The most cells that are looked at between two reports of work.
const STRIDE: usize = 1024 * WINDOW;

/// The `BENDS` where groups are lines.
pub(crate) const STRAIGHT: usize = 0;
/// The `BENDS` where they have any shape: a square of four cells, less any one.
pub(crate) const BENT: usize = 4;

pub(crate) fn any<const BENDS: usize>(board: &Board) -> bool {
    dispatch!(Vectors::new(), simd => next_triples::<_, BENDS>(simd, board, 0, board.bytes().len()))
        .is_some()
}

/// The straight groups.
pub(crate) fn groups(board: &Board, meter: &Meter) -> Result<Vec<Group>, Stopped> {
    let (cells, mut groups) = (board.bytes(), meter.list(4)?);
    for_each::<STRAIGHT>(board, Vectors::new(), cells.len(), meter, |triples| {
        for axis in Axis::BOTH {
            let step = board.offset(axis, 0, 1);
            for start in ones(triples.along(axis)).map(|bit| triples.offset + bit) {
                let (row, column) = (start / board.columns(), start % board.columns());
                let at = if axis == Axis::Row { column } else { row };
                let continues = at > 0 && cells[start - step] == cells[start];
                if let (false, Some(color)) = (continues, Color::from_ascii(cells[start])) {
                    let is_same = |&ahead: &usize| cells[start + ahead * step] == cells[start];
                    let length = 3 + (3..board.shape(axis).1 - at).take_while(is_same).count();
                    meter.spend(8 * length)?;
                    meter.push(&mut groups, Group::Line { color, axis, row, column, length })?;
                }
            }
        }
        Ok(())
    })?;
    let order = |group: &Group| match *group {
        Group::Line { axis: Axis::Column, row, column, .. } => (1, column, row),
        Group::Line { row, column, .. } => (0, row, column),
        Group::Patch { .. } => unreachable!("these are lines"),
    };
    sort_by_key(&mut groups, order, meter)?;
    Ok(groups)
}

#[inline]
pub(crate) fn cover<const BENDS: usize>(
    board: &Board,
    vectors: Vectors,
    end: usize,
    cover: &mut Cover,
    meter: &Meter,
) -> Result<bool, Stopped> {
    let mut found = false;
    for_each::<BENDS>(board, vectors, end, meter, |triples| {
        cover.reserve(board.bytes().len());
        triples.add_to(cover, board, Axis::Row, 0);
        triples.add_to(cover, board, Axis::Column, 0);
        triples.add_bends_to(cover, board, 0);
        found = true;
        Ok(())
    })?;
    Ok(found)
}

#[inline]
pub(crate) fn score<const BENDS: usize>(
    board: &Board,
    vectors: Vectors,
    score: Score,
    meter: &Meter,
) -> Result<u64, Stopped> {
    match board.bytes().len() {
        ..=WINDOW => Ok(score_one_window::<BENDS>(board, vectors, score)),
        _ => score_by_windows::<BENDS>(board, vectors, score, meter),
    }
}

fn score_one_window<const BENDS: usize>(board: &Board, vectors: Vectors, score: Score) -> u64 {
    dispatch!(vectors, simd => match next_triples::<_, BENDS>(simd, board, 0, 1) {
        Some(triples) => triples.score_alone(board.columns() as u32, score),
        None => 0,
    })
}

/// No triple reaches back before its start, so the covers hold only the cells from `passed` on.
fn score_by_windows<const BENDS: usize>(
    board: &Board,
    vectors: Vectors,
    score: Score,
    meter: &Meter,
) -> Result<u64, Stopped> {
    let (mut covers, area) = (None::<[Cover; 2]>, board.bytes().len());
    let (mut passed, mut total) = (0, 0);
    for_each::<BENDS>(board, vectors, area, meter, |triples| {
        let covers = covers.get_or_insert_default();
        if triples.offset - passed >= STRIDE {
            let words = (triples.offset - passed) / 64;
            total += covers.iter_mut().map(|cover| cover.slide(words)).sum::<u64>();
            passed = triples.offset;
        }
        for axis in Axis::BOTH {
            let cover = &mut covers[if score == Score::Pieces { axis as usize } else { 0 }];
            cover.reserve(area.min(STRIDE + 2 * board.columns()));
            triples.add_to(cover, board, axis, passed);
        }
        triples.add_bends_to(&mut covers[0], board, passed);
        Ok(())
    })?;
    Ok(covers.map_or(0, |[first, second]| total + first.count() + second.count()))
}

/// Where triples start, within one window of a board's cells.
struct Triples<const BENDS: usize> {
    /// The window's first cell.
    offset: usize,
    in_rows: u64,
    in_columns: u64,
    /// For each cell of a square, in reading order, the squares in which a bent triple holds it.
    /// A square starts at its top left.
    in_squares: [u64; BENDS],
}

impl<const BENDS: usize> Triples<BENDS> {
    /// One bit for each cell of the window.
    fn along(&self, axis: Axis) -> u64 {
        if axis == Axis::Row { self.in_rows } else { self.in_columns }
    }

    /// Their score, on a board that has no other window.
    #[inline(always)]
    fn score_alone(&self, columns: u32, score: Score) -> u64 {
        let spread = |starts: u64, step| {
            starts | starts.unbounded_shl(step) | starts.unbounded_shl(2 * step)
        };
        let (mut in_rows, in_columns) = (spread(self.in_rows, 1), spread(self.in_columns, columns));
        for (starts, corner) in self.in_squares.iter().zip([0, 1, columns, columns + 1]) {
            in_rows |= starts.unbounded_shl(corner);
        }
        let twice = if score == Score::Pieces { in_rows & in_columns } else { 0 };
        u64::from((in_rows | in_columns).count_ones() + twice.count_ones())
    }

    /// Adds the cells of those along `axis` to a cover that counts from the cell `first`.
    #[inline]
    fn add_to(&self, cover: &mut Cover, board: &Board, axis: Axis, first: usize) {
        if let starts @ 1.. = self.along(axis) {
            for ahead in 0..3 {
                cover.add(self.offset - first + board.offset(axis, 0, ahead), starts);
            }
        }
    }

    /// The same for the bent ones.
    #[inline]
    fn add_bends_to(&self, cover: &mut Cover, board: &Board, first: usize) {
        for (corner, &starts) in self.in_squares.iter().enumerate().filter(|&(_, &any)| any != 0) {
            cover
                .add(self.offset - first + board.offset(Axis::Row, corner / 2, corner % 2), starts);
        }
    }
}

/// Visits the windows that start before the cell `end` and in which a triple starts.
#[inline]
fn for_each<const BENDS: usize>(
    board: &Board,
    vectors: Vectors,
    end: usize,
    meter: &Meter,
    mut visit: impl FnMut(Triples<BENDS>) -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    let mut offset = 0;
    loop {
        let (start, until) = (offset, end.min(offset + STRIDE));
        offset = until;
        if let Some(triples) = dispatch!(vectors, simd => next_triples(simd, board, start, until)) {
            offset = triples.offset + WINDOW;
            visit(triples)?;
        }
        if offset >= end {
            return Ok(());
        }
        meter.spend(128 + (offset - start) / 4)?;
    }
}

#[inline(always)]
fn next_triples<S: Simd, const BENDS: usize>(
    simd: S,
    board: &Board,
    mut offset: usize,
    end: usize,
) -> Option<Triples<BENDS>> {
    while offset < end {
        let mut in_rows = equal_threes(simd, board, offset, 1);
        if in_rows != 0 {
            in_rows &= !row_ends(board.columns(), offset, 2);
        }
        let in_columns = equal_threes(simd, board, offset, board.columns());
        let mut in_squares = [0; BENDS];
        if BENDS == BENT {
            in_squares.copy_from_slice(&bends(simd, board, offset));
        }
        if in_squares.iter().fold(in_rows | in_columns, |any, starts| any | starts) != 0 {
            return Some(Triples { offset, in_rows, in_columns, in_squares });
        }
        offset += WINDOW;
    }
    None
}

/// The cells of a window whose color comes again `step` cells on, and twice as far.
#[inline(always)]
fn equal_threes<S: Simd>(simd: S, board: &Board, offset: usize, step: usize) -> u64 {
    let first = u8x64::from_slice(simd, board.window(offset));
    let second = u8x64::from_slice(simd, board.window(offset + step));
    let third = u8x64::from_slice(simd, board.window(offset + 2 * step));
    let equal = first.simd_eq(second) & first.simd_eq(third) & !first.simd_eq(BLANK);
    // Without the barrier, LLVM moves this past a branch and then builds it a lane at a time.
    std::hint::black_box(equal.to_bitmask())
}

/// [`Triples::in_squares`]. A bent triple is two sides of a square that each join equal pieces.
#[inline(always)]
fn bends<S: Simd>(simd: S, board: &Board, offset: usize) -> [u64; BENT] {
    let below = offset + board.columns();
    let (top, bottom) = (equal_twos(simd, board, offset, 1), equal_twos(simd, board, below, 1));
    let left = equal_twos(simd, board, offset, board.columns());
    let right = equal_twos(simd, board, offset + 1, board.columns());
    let mut squares = (top | bottom) & (left | right);
    if squares != 0 {
        squares &= !row_ends(board.columns(), offset, 1);
    }
    [
        squares & (top | left),
        squares & (top | right),
        squares & (bottom | left),
        squares & (bottom | right),
    ]
}

/// The cells of a window whose color comes again `step` cells on.
#[inline(always)]
fn equal_twos<S: Simd>(simd: S, board: &Board, offset: usize, step: usize) -> u64 {
    let first = u8x64::from_slice(simd, board.window(offset));
    let second = u8x64::from_slice(simd, board.window(offset + step));
    std::hint::black_box((first.simd_eq(second) & !first.simd_eq(BLANK)).to_bitmask())
}

/// The cells of a window that are in the last column or the last two, where a triple would wrap.
#[inline]
fn row_ends(columns: usize, offset: usize, count: usize) -> u64 {
    let (mut one_column, mut span) = (1_u64, columns);
    while span < WINDOW {
        one_column |= one_column << span;
        span *= 2;
    }
    let last = columns - 1 - offset % columns;
    let second_last = last.checked_sub(count - 1).unwrap_or(columns - 1);
    one_column.unbounded_shl(last as u32) | one_column.unbounded_shl(second_last as u32)
}
