//! Counts set bits, place by place, over many vectors.

use fearless_simd::prelude::*;

use crate::grid::fast::lanes::Lanes;

/// Vectors are added this many at a time.
pub(super) const STEP: usize = 8;
/// The most vectors whose counts fit a byte.
pub(super) const CAPACITY: usize = 255 / STEP * STEP;

/// Counts how many of the vectors at these `offsets` of `bytes` have each bit set. Lane `i` of
/// result `k` is the count for bit `k` of lane `i`.
///
/// The counts are kept bit-sliced, one vector for each binary digit, and fed through a tree of
/// carry-save adders: about five instructions for each vector, however wide it is.
#[inline(always)]
pub(super) fn count_bits<S: Simd>(simd: S, bytes: &[u8], offsets: &[u32]) -> [S::u8s; 8] {
    debug_assert!(offsets.len() <= CAPACITY && offsets.len().is_multiple_of(STEP));
    let mut digits = [S::u8s::splat(simd, 0); 8];
    for step in offsets.as_chunks::<STEP>().0 {
        let mut vectors = [digits[0]; STEP];
        for (vector, &offset) in vectors.iter_mut().zip(step) {
            *vector = S::u8s::load(simd, bytes, offset as usize);
        }
        let [a, b, c, d, e, f, g, h] = vectors;
        let (first, second) =
            (add_four(&mut digits, [a, b, c, d]), add_four(&mut digits, [e, f, g, h]));
        let mut carry = add_two(&mut digits[2], first, second);
        for digit in &mut digits[3..] {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }
    transpose_bits::<S>(digits)
}

/// Adds four vectors to the two lowest digits, and returns the carry into the third.
#[inline(always)]
fn add_four<S: Simd, V: Lanes<S>>(digits: &mut [V; 8], [a, b, c, d]: [V; 4]) -> V {
    let (first, second) = (add_two(&mut digits[0], a, b), add_two(&mut digits[0], c, d));
    add_two(&mut digits[1], first, second)
}

/// A full adder for every bit: adds `a` and `b` to `digit`, and returns the carry.
#[inline(always)]
fn add_two<S: Simd, V: Lanes<S>>(digit: &mut V, a: V, b: V) -> V {
    let odd = a ^ b;
    let carry = (a & b) | (*digit & odd);
    *digit ^= odd;
    carry
}

/// In each lane, bit `k` of vector `i` trades places with bit `i` of vector `k`.
#[inline(always)]
fn transpose_bits<S: Simd>(mut rows: [S::u8s; 8]) -> [S::u8s; 8] {
    swap_corners::<S>(&mut rows, 4, 0x0F0F, [0, 1, 2, 3]);
    swap_corners::<S>(&mut rows, 2, 0x3333, [0, 1, 4, 5]);
    swap_corners::<S>(&mut rows, 1, 0x5555, [0, 2, 4, 6]);
    rows
}

/// Swaps the two corners off the diagonal, `size` bits a side, in every block twice that size.
/// It shifts pairs of lanes, as x86 cannot shift bytes; the mask keeps each bit in its own lane.
#[inline(always)]
fn swap_corners<S: Simd>(rows: &mut [S::u8s; 8], size: usize, mask: u16, uppers: [usize; 4]) {
    for row in uppers {
        let (upper, lower) =
            (rows[row].bitcast::<S::u16s>(), rows[row + size].bitcast::<S::u16s>());
        let difference = ((upper >> size as u32) ^ lower) & mask;
        rows[row] = (upper ^ (difference << size as u32)).bitcast();
        rows[row + size] = (lower ^ difference).bitcast();
    }
}
