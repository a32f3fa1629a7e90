//! Groups, and how to find them 64 cells at a time.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};
use serde::Serialize;

use super::board::{BLANK, WINDOW};
use super::{Axis, Board, Score};
use crate::Color;
use crate::bits::ones;

/// A maximal straight run of three or more pieces of one color. It never wraps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Group {
    /// The color of its pieces.
    pub color: Color,
    /// Whether it lies in a row or in a column.
    pub axis: Axis,
    /// The row of its top or left end, from 0.
    pub row: usize,
    /// The column of its top or left end, from 0.
    pub column: usize,
    /// How many pieces it has.
    pub length: usize,
}

impl Group {
    /// The row and the column of each of its pieces.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let Self { axis, row, column, length, .. } = *self;
        (0..length).map(move |step| match axis {
            Axis::Row => (row, column + step),
            Axis::Column => (row + step, column),
        })
    }
}

impl Board {
    /// The groups: those in rows from the top, then those in columns from the left.
    pub fn groups(&self) -> Vec<Group> {
        let (cells, mut groups) = (self.bytes(), Vec::new());
        for triples in self.triples(Level::new(), cells.len()) {
            for axis in Axis::BOTH {
                let step = self.offset(axis, 0, 1);
                for start in ones(triples.along(axis)).map(|bit| triples.offset + bit) {
                    let (row, column) = (start / self.columns(), start % self.columns());
                    let at = if axis == Axis::Row { column } else { row };
                    let continues = at > 0 && cells[start - step] == cells[start];
                    if let (false, Some(color)) = (continues, Color::from_ascii(cells[start])) {
                        let is_same = |&ahead: &usize| cells[start + ahead * step] == cells[start];
                        let length = 3 + (3..self.shape(axis).1 - at).take_while(is_same).count();
                        groups.push(Group { color, axis, row, column, length });
                    }
                }
            }
        }
        groups.sort_unstable_by_key(|group| match group.axis {
            Axis::Row => (group.axis, group.row, group.column),
            Axis::Column => (group.axis, group.column, group.row),
        });
        groups
    }

    /// Whether it holds a group.
    pub fn has_group(&self) -> bool {
        self.triples(Level::new(), self.bytes().len()).next().is_some()
    }

    /// The score of its groups as they stand.
    pub(super) fn score(&self, level: Level, score: Score) -> u64 {
        let mut covers = [Cover::default(), Cover::default()];
        for triples in self.triples(level, self.bytes().len()) {
            for axis in Axis::BOTH {
                let cover = if score == Score::Pieces { axis as usize } else { 0 };
                covers[cover].add(self, &triples, axis);
            }
        }
        covers.iter().flat_map(|cover| &cover.0).map(|word| u64::from(word.count_ones())).sum()
    }

    /// The offsets of the cells that are in a group, in order.
    pub(super) fn grouped_cells(&self) -> Vec<usize> {
        let (mut cover, mut cells) = (Cover::default(), Vec::new());
        cover.find_groups(self, Level::new(), self.bytes().len());
        cover.for_each(|cell| cells.push(cell));
        cells
    }

    /// How many triples hold the cell at `offset`.
    pub(super) fn triples_through(&self, offset: usize) -> usize {
        let (cells, columns) = (self.bytes(), self.columns());
        let along = |at: usize, length: usize, step: usize| {
            let same = |other: usize| cells[other] == cells[offset];
            let before = (1..=at.min(2)).take_while(|far| same(offset - far * step)).count();
            let after =
                (1..(length - at).min(3)).take_while(|far| same(offset + far * step)).count();
            (before + after).saturating_sub(1)
        };
        if cells[offset] == BLANK {
            return 0;
        }
        along(offset % columns, columns, 1) + along(offset / columns, self.rows(), columns)
    }

    /// The windows that start before the cell `end` and in which a triple starts.
    #[inline]
    fn triples(&self, level: Level, end: usize) -> impl Iterator<Item = Triples> {
        let mut offset = 0;
        std::iter::from_fn(move || {
            if offset >= end {
                return None;
            }
            let triples = dispatch!(level, simd => self.next_triples(simd, offset, end))?;
            offset = triples.offset + WINDOW;
            Some(triples)
        })
    }

    #[inline(always)]
    fn next_triples<S: Simd>(&self, simd: S, mut offset: usize, end: usize) -> Option<Triples> {
        while offset < end {
            let mut in_rows = self.equal_threes(simd, offset, 1);
            if in_rows != 0 {
                in_rows &= !self.row_ends(offset);
            }
            let in_columns = self.equal_threes(simd, offset, self.columns());
            if in_rows | in_columns != 0 {
                return Some(Triples { offset, in_rows, in_columns });
            }
            offset += WINDOW;
        }
        None
    }

    /// The cells of a window whose color comes again `step` cells on, and twice as far.
    #[inline(always)]
    fn equal_threes<S: Simd>(&self, simd: S, offset: usize, step: usize) -> u64 {
        let first = u8x64::from_slice(simd, self.window(offset));
        let second = u8x64::from_slice(simd, self.window(offset + step));
        let third = u8x64::from_slice(simd, self.window(offset + 2 * step));
        let equal = first.simd_eq(second) & first.simd_eq(third) & !first.simd_eq(BLANK);
        // Without the barrier, LLVM moves this past a branch and then builds it a lane at a time.
        std::hint::black_box(equal.to_bitmask())
    }

    /// The cells of a window that are in the last two columns, where a triple would wrap.
    #[inline]
    fn row_ends(&self, offset: usize) -> u64 {
        let columns = self.columns();
        let (mut one_column, mut span) = (1_u64, columns);
        while span < WINDOW {
            one_column |= one_column << span;
            span *= 2;
        }
        let last = columns - 1 - offset % columns;
        let second_last = last.checked_sub(1).unwrap_or(columns - 1);
        one_column.unbounded_shl(last as u32) | one_column.unbounded_shl(second_last as u32)
    }
}

/// Where three pieces of one color in a line start, within one window of a board's cells.
struct Triples {
    /// The window's first cell.
    offset: usize,
    in_rows: u64,
    in_columns: u64,
}

impl Triples {
    /// One bit for each cell of the window.
    fn along(&self, axis: Axis) -> u64 {
        if axis == Axis::Row { self.in_rows } else { self.in_columns }
    }
}

/// A set of a board's cells, by offset.
#[derive(Clone, Debug, Default)]
pub(super) struct Cover(Vec<u64>);

impl Cover {
    /// Becomes the cells of the board's groups, given that no triple starts at `end` or later.
    /// Says whether there are any.
    #[inline]
    pub(super) fn find_groups(&mut self, board: &Board, level: Level, end: usize) -> bool {
        let mut found = false;
        self.0.fill(0);
        for triples in board.triples(level, end) {
            self.add(board, &triples, Axis::Row);
            self.add(board, &triples, Axis::Column);
            found = true;
        }
        found
    }

    /// Adds the cells of the triples along `axis`.
    #[inline]
    fn add(&mut self, board: &Board, triples: &Triples, axis: Axis) {
        let starts = triples.along(axis);
        if starts == 0 {
            return;
        }
        if self.0.is_empty() {
            self.0 = vec![0; board.bytes().len() / 64 + 2];
        }
        for ahead in 0..3 {
            let offset = triples.offset + board.offset(axis, 0, ahead);
            let bits = u128::from(starts) << (offset % 64);
            self.0[offset / 64] |= bits as u64;
            self.0[offset / 64 + 1] |= (bits >> 64) as u64;
        }
    }

    /// Visits its cells in order.
    #[inline]
    pub(super) fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (index, &word) in self.0.iter().enumerate() {
            ones(word).for_each(|bit| visit(64 * index + bit));
        }
    }

    #[inline]
    pub(super) fn contains(&self, offset: usize) -> bool {
        self.0[offset / 64] >> (offset % 64) & 1 == 1
    }
}
