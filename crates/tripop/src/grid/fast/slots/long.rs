//! The kernel for long lines: one line at a time, and only the slots that it has.

use fearless_simd::prelude::*;

use super::aligned::{Aligned, CACHE_LINE};
use super::band::{Band, MARGIN, NEIGHBORS, copy_lines};
use super::by_bits::Planes;
use super::by_bytes;
use super::line_slots::Slots;
use super::slot::kept_at_seam;
use super::sums::{offer_line, pieces};
use crate::grid::fast::lanes::Lanes;
use crate::grid::fast::ranking::Ranking;
use crate::grid::fast::{Scan, Strip};
use crate::grid::model::BLANK;
use crate::grid::{Move, Score};
use crate::limits::{Meter, Stopped};

/// The longest line that is summed a byte a turn. Past it, planes of bits repay their drawing.
const LONGEST_BY_BYTES: usize = 2 * by_bytes::TURNS;
/// The widest vector, in bytes.
const WIDEST: usize = 64;

/// The buffers of this kernel, kept from band to band.
#[derive(Debug, Default)]
pub(crate) struct Scratch {
    band: Aligned<u8>,
    /// Boxed, so that a board of short lines pays nothing to set it up and drop it.
    line: Option<Box<LongLine>>,
}

/// Scores the moves of some lines, one line after another.
#[inline(always)]
pub(super) fn rank<S: Simd>(
    simd: S,
    scan: &Scan,
    lines: &Strip,
    ranking: &mut Ranking<Move>,
    Scratch { band, line }: &mut Scratch,
    meter: &Meter,
) -> Result<(), Stopped> {
    let length = scan.board.shape(lines.axis).1;
    line.take_if(|line| line.length != length);
    let line = line.get_or_insert_with(|| Box::new(LongLine::new(length, S::u8s::LEN)));
    // Each line's first place is on a cache line.
    let line_step = (length + 2 * MARGIN).next_multiple_of(WIDEST);
    let end = CACHE_LINE + MARGIN + (lines.indices.len() + 2 * NEIGHBORS) * line_step;
    if band.len() < end {
        *band = Aligned::new(end);
    }
    let band = &mut band[CACHE_LINE - MARGIN..end];
    band.fill(BLANK);
    copy_lines(simd, scan.board, lines, band, [line_step, 1]);
    let band = Band::new(scan, band, [line_step, 1]);
    for (in_band, index) in lines.indices.clone().enumerate() {
        meter.spend(length * (length / 256 + 2))?;
        line.load(simd, &band, in_band);
        line.sum(simd, scan.score);
        let (legal_moves, best) = line.summary(simd, scan);
        ranking.legal_moves += legal_moves;
        if best > ranking.bar() {
            meter.spend(16 * length)?;
            ranking.expect(best);
            offer_line(scan, lines.axis, index, |turn| line.sums[turn], ranking);
        }
    }
    Ok(())
}

/// One line, on its way from pieces to sums.
#[derive(Debug)]
struct LongLine {
    length: usize,
    /// The line, over and over.
    ring: Aligned<u8>,
    slots: Slots,
    /// The line with blanks in place of the ring's groups.
    ungrouped: Aligned<u8>,
    /// A weight of 1 for each slot.
    unit_weights: [Aligned<u8>; 2],
    /// For a line that is summed by bits.
    planes: Option<Planes>,
    /// By turn. A sum is at most five a place and four at the seam, so it fits.
    sums: Aligned<u16>,
}

impl LongLine {
    fn new(length: usize, vector: usize) -> Self {
        let by_bits = length > LONGEST_BY_BYTES;
        let turns = length.next_multiple_of(if by_bits { 8 * vector } else { by_bytes::TURNS });
        let places = || Aligned::new(length.next_multiple_of(WIDEST));
        Self {
            length,
            ring: Aligned::new(2 * turns + WIDEST + 2),
            slots: Slots { colors: [places(), places()], weights: [places(), places()] },
            ungrouped: places(),
            unit_weights: [places(), places()],
            planes: by_bits.then(|| Planes::new(turns)),
            sums: Aligned::new(turns),
        }
    }

    /// Takes a line's pieces and slots from its band.
    #[inline(always)]
    fn load<S: Simd>(&mut self, simd: S, band: &Band, line: usize) {
        repeat(&band.cells_from(line, 0)[..self.length], &mut self.ring);
        let Slots {
            colors: [first_colors, second_colors],
            weights: [first_weights, second_weights],
        } = &mut self.slots;
        let colors = first_colors
            .chunks_exact_mut(S::u8s::LEN)
            .zip(second_colors.chunks_exact_mut(S::u8s::LEN));
        let weights = first_weights
            .chunks_exact_mut(S::u8s::LEN)
            .zip(second_weights.chunks_exact_mut(S::u8s::LEN));
        for (index, (colors, weights)) in colors.zip(weights).enumerate() {
            let [first, second] = band.slots::<S, S::u8s>(simd, line, index * S::u8s::LEN);
            first.color.store_slice(colors.0);
            second.color.store_slice(colors.1);
            first.weight.store_slice(weights.0);
            second.weight.store_slice(weights.1);
        }
    }

    #[inline(always)]
    fn sum<S: Simd>(&mut self, simd: S, score: Score) {
        self.start_at_seam(simd, score);
        // Where cells count once, a piece in one of the ring's groups earns one less. So each slot
        // gives one less at first, and a second pass gives one to each piece in no such group.
        let overlaps = score == Score::Cells && self.find_ring_groups(simd);
        if overlaps {
            for (weights, units) in self.slots.weights.iter_mut().zip(&mut self.unit_weights) {
                for (weight, unit) in weights.iter_mut().zip(&mut units[..]) {
                    (*weight, *unit) = (weight.saturating_sub(1), u8::from(*weight > 0));
                }
            }
        }
        for pass in 0..=usize::from(overlaps) {
            if pass > 0 {
                repeat(&self.ungrouped[..self.length], &mut self.ring);
                std::mem::swap(&mut self.slots.weights, &mut self.unit_weights);
            }
            match &mut self.planes {
                Some(planes) => planes.add_slots(simd, &self.ring, &self.slots, &mut self.sums),
                None => by_bytes::add_slots(simd, &self.ring, &self.slots, &mut self.sums),
            }
        }
    }

    /// Sets each sum to what the line's own groups keep at that turn.
    #[inline(always)]
    fn start_at_seam<S: Simd>(&mut self, simd: S, score: Score) {
        let (ring, slots, last) = (&self.ring[..], &self.slots, self.length - 1);
        let slots = match score {
            Score::Pieces => None,
            Score::Cells => Some([
                [slots.at(simd, 0), slots.at(simd, 1)],
                [slots.at(simd, last), slots.at(simd, last - 1)],
            ]),
        };
        for (index, sums) in self.sums.chunks_exact_mut(S::u8s::LEN).enumerate() {
            let turn = index * S::u8s::LEN;
            let [third_last, second_last, last] = three_from(simd, ring, turn + last - 2);
            let ends = [three_from(simd, ring, turn), [last, second_last, third_last]];
            let (low, high) = kept_at_seam(ends, slots.as_ref()).widen();
            low.store_slice(&mut sums[..S::u16s::LEN]);
            high.store_slice(&mut sums[S::u16s::LEN..]);
        }
    }

    /// Fills `ungrouped`, and says whether the ring has a group.
    #[inline(always)]
    fn find_ring_groups<S: Simd>(&mut self, simd: S) -> bool {
        let (blank, mut any) = (S::u8s::splat(simd, BLANK), S::mask8s::splat(simd, false));
        for place in (0..self.length).step_by(S::u8s::LEN) {
            // The second round has pieces to its left.
            let grouped = S::u8s::is_grouped_at(simd, &self.ring, self.length + place, 1);
            let pieces = S::u8s::load(simd, &self.ring, place);
            grouped.select(blank, pieces).store(&mut self.ungrouped, place);
            any |= grouped;
        }
        any.any_true()
    }

    /// How many of the line's moves are legal, and the best score among them.
    #[inline(always)]
    fn summary<S: Simd>(&mut self, simd: S, scan: &Scan) -> (u64, u64) {
        let at_rest = std::mem::take(&mut self.sums[0]);
        self.sums[self.length..].fill(0);
        // The sum at which a move leaves no group, if there is one.
        let nothing = u64::from(at_rest).checked_sub(scan.standing);
        let (floor, one) =
            (S::u16s::splat(simd, nothing.unwrap_or(0) as u16), S::u16s::splat(simd, 1));
        let (mut legal, mut most) = (S::u16s::splat(simd, 0), S::u16s::splat(simd, 0));
        for sums in self.sums.chunks_exact(S::u16s::LEN) {
            let sums = S::u16s::from_slice(simd, sums);
            legal += sums.saturating_sub(floor).min(one);
            most = most.max(sums);
        }
        self.sums[0] = at_rest;
        let legal = if nothing.is_some() { legal.reduce_sum().into() } else { self.length - 1 };
        (legal as u64, pieces(scan, most.reduce_max(), at_rest))
    }
}

/// Fills `ring` with copies of `line`.
#[inline]
fn repeat(line: &[u8], ring: &mut [u8]) {
    for round in ring.chunks_mut(line.len()) {
        round.copy_from_slice(&line[..round.len()]);
    }
}

/// The vectors that start at `at` and at the next two bytes.
#[inline(always)]
fn three_from<S: Simd>(simd: S, bytes: &[u8], at: usize) -> [S::u8s; 3] {
    let bytes = &bytes[at..at + S::u8s::LEN + 2];
    [Lanes::load(simd, bytes, 0), Lanes::load(simd, bytes, 1), Lanes::load(simd, bytes, 2)]
}
