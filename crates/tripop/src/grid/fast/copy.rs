//! Copying a rectangle of cells, transposed if need be.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x8, u32x4, u64x2};

/// Copies a rectangle whose rows are `stride` apart to where its rows and columns have these steps.
#[inline(always)]
pub(super) fn copy<S: Simd>(
    simd: S,
    source: &[u8],
    stride: usize,
    [rows, columns]: [usize; 2],
    target: &mut [u8],
    [row_step, column_step]: [usize; 2],
) {
    if column_step == 1 {
        for row in 0..rows {
            target[row * row_step..][..columns].copy_from_slice(&source[row * stride..][..columns]);
        }
    } else if rows.min(columns) < 8 {
        for row in 0..rows {
            for (column, &cell) in source[row * stride..][..columns].iter().enumerate() {
                target[row + column * column_step] = cell;
            }
        }
    } else {
        // The last block in each direction overlaps the one before it.
        for row in 0..rows.div_ceil(8) {
            for column in 0..columns.div_ceil(8) {
                let (row, column) = ((8 * row).min(rows - 8), (8 * column).min(columns - 8));
                let to = &mut target[row + column * column_step..];
                transpose_block(simd, &source[row * stride + column..], stride, to, column_step);
            }
        }
    }
}

/// Transposes eight rows of eight cells, by zipping cells, then pairs, then fours.
#[inline(always)]
fn transpose_block<S: Simd>(simd: S, source: &[u8], stride: usize, target: &mut [u8], step: usize) {
    let mut pairs = [u16x8::splat(simd, 0); 4];
    for (index, pair) in pairs.iter_mut().enumerate() {
        let upper = eight_cells(simd, &source[2 * index * stride..]);
        *pair = upper.zip_low(eight_cells(simd, &source[(2 * index + 1) * stride..])).bitcast();
    }
    let (upper, lower) = (pairs[0].interleave(pairs[1]), pairs[2].interleave(pairs[3]));
    let left = upper.0.bitcast::<u32x4<S>>().interleave(lower.0.bitcast::<u32x4<S>>());
    let right = upper.1.bitcast::<u32x4<S>>().interleave(lower.1.bitcast::<u32x4<S>>());
    for (index, two_columns) in [left.0, left.1, right.0, right.1].into_iter().enumerate() {
        let two_columns: u64x2<S> = two_columns.bitcast();
        target[2 * index * step..][..8].copy_from_slice(&two_columns[0].to_ne_bytes());
        target[(2 * index + 1) * step..][..8].copy_from_slice(&two_columns[1].to_ne_bytes());
    }
}

#[inline(always)]
fn eight_cells<S: Simd>(simd: S, cells: &[u8]) -> u8x16<S> {
    let mut word = [0; 8];
    word.copy_from_slice(&cells[..8]);
    u64x2::load_array(simd, [u64::from_ne_bytes(word), 0]).bitcast()
}
