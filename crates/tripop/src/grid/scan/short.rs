//! The kernel for short lines: each lane of a vector is a line, and nothing is allocated.

use fearless_simd::prelude::*;

use super::band::{Band, MARGIN, NEIGHBORS};
use super::slot::{Lanes, Slot, earned, kept_at_seam};
use super::{Lines, Scan};
use crate::grid::Score;
use crate::grid::board::BLANK;
use crate::grid::ranking::Ranking;

/// The longest line for this kernel. A sum is at most five a place and four at the seam, so it
/// fits a byte.
pub(super) const SHORT: usize = 48;
/// Lines up to this length get smaller tables, since clearing those is much of their cost.
pub(super) const TINY: usize = 8;
/// How many more places the tables have than the longest line.
pub(super) const MARGINS: usize = 2 * MARGIN;

/// The cells of a band at one place: the widest vector, and its neighbors.
const ACROSS: usize = 32 + 2 * NEIGHBORS;

/// Scores the moves of up to one vector of lines, in tables of `PLACES` places.
#[inline(always)]
pub(super) fn rank<S: Simd, V: Lanes<S>, const PLACES: usize>(
    simd: S,
    scan: &Scan,
    lines: &Lines,
    ranking: &mut Ranking,
) {
    let length = scan.board.shape(lines.axis).1;
    assert!(length + MARGINS <= PLACES);
    let mut cells = [[BLANK; ACROSS]; PLACES];
    let band = Band::new(simd, scan, lines, cells.as_flattened_mut(), [1, ACROSS]);

    let zero = V::splat(simd, 0);
    let mut slots = [[Slot { color: zero, weight: zero }; 2]; PLACES];
    let mut ring = [[zero; 2]; PLACES];
    let ring = ring.as_flattened_mut();
    for place in 0..length {
        slots[place] = band.slots(simd, 0, place);
        ring[place] = V::load(simd, band.cells_from(0, place), 0);
        ring[place + length] = ring[place];
    }

    let (slots, mut sums) = (&slots[..length], [zero; PLACES]);
    let sums = &mut sums[..length];
    // A line of two has no group of its own, so there both ways to score agree on the line's cells.
    if scan.score == Score::Cells && length > 2 {
        sum_cells::<S, V, PLACES>(slots, ring, sums);
    } else {
        sum_pieces(slots, ring, sums);
    }
    report(scan, lines, sums, ranking);
}

/// The three pieces at each end of a line, from the outside in.
#[inline(always)]
fn ends<V: Copy>(line: &[V]) -> [[V; 3]; 2] {
    let last = line.len() - 1;
    [[line[0], line[1], line[2]], [line[last], line[last - 1], line[last - 2]]]
}

#[inline(always)]
fn sum_pieces<S: Simd, V: Lanes<S>>(slots: &[[Slot<V>; 2]], ring: &[V], sums: &mut [V]) {
    for (turn, total) in sums.iter_mut().enumerate() {
        let line = &ring[turn..turn + slots.len()];
        let mut sum = if line.len() > 2 { kept_at_seam(ends(line), None) } else { *total };
        for (slots, &piece) in slots.iter().zip(line) {
            sum += earned(slots, piece);
        }
        *total = sum;
    }
}

/// As [`sum_pieces`], but a piece in one of the ring's groups earns one less, as it counts anyway.
#[inline(always)]
fn sum_cells<S: Simd, V: Lanes<S>, const PLACES: usize>(
    slots: &[[Slot<V>; 2]],
    ring: &[V],
    sums: &mut [V],
) {
    let (length, one) = (slots.len(), V::splat(ring[0].token(), 1));
    let mut grouped = [[one; 2]; PLACES];
    let grouped = grouped.as_flattened_mut();
    for place in 0..length {
        let (before, after) = (&ring[place + length - 2..], &ring[place..]);
        let around = [before[0], before[1], after[0], after[1], after[2]];
        grouped[place] = one.only(V::is_grouped(around));
        grouped[place + length] = grouped[place];
    }
    let end_slots = [[slots[0], slots[1]], [slots[length - 1], slots[length - 2]]];
    for (turn, total) in sums.iter_mut().enumerate() {
        let line = &ring[turn..turn + length];
        let mut sum = kept_at_seam(ends(line), Some(&end_slots));
        for ((slots, &piece), &grouped) in slots.iter().zip(line).zip(&grouped[turn..]) {
            sum += earned(slots, piece).saturating_sub(grouped);
        }
        *total = sum;
    }
}

#[inline(always)]
fn report<S: Simd, V: Lanes<S>>(scan: &Scan, lines: &Lines, sums: &[V], ranking: &mut Ranking) {
    let (simd, at_rest) = (sums[0].token(), sums[0]);
    // Saturating is exact here, since no sum reaches 255.
    let standing = V::splat(simd, scan.standing.min(255) as u8);
    let (one, mut legal, mut most) = (V::splat(simd, 1), V::splat(simd, 0), V::splat(simd, 0));
    for &sum in &sums[1..] {
        legal += sum.saturating_add(standing).saturating_sub(at_rest).min(one);
        most = most.max(sum);
    }
    let count = lines.indices.len();
    let (legal, most) = (&legal.as_slice()[..count], &most.as_slice()[..count]);
    let at_rest = &at_rest.as_slice()[..count];
    let best = |lane: usize| scan.pieces(most[lane].into(), at_rest[lane].into());
    ranking.legal_moves += legal.iter().map(|&moves| u64::from(moves)).sum::<u64>();
    ranking.expect((0..count).map(best).fold(0, u64::max));
    for (lane, line) in lines.indices.clone().enumerate() {
        if best(lane) > ranking.bar() {
            let sum = |turn: usize| sums[turn][lane].into();
            scan.offer_line(lines.axis, line, sum, ranking);
        }
    }
}
