//! The kernel for long lines: each bit of a vector is a turn of one line.
//!
//! The line is cut into up to eight *parts* of whole vectors. Each color gets a *plane*, whose byte
//! `x` says for every part at once whether the ring has that color `x` places into the part:
//!
//! ```text
//! ring          |  part 0  |  part 1  |  part 2  |  part 0 again ...
//! byte x            x          x          x
//!                 bit 2      bit 1      bit 0
//! ```
//!
//! A slot at place `p` is filled by turn `t` if the ring has its color at `p + t`. So the bytes from
//! `p` on, as many as a part is long, answer that for every turn, and no bit is ever shifted.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::band::{Band, MARGIN, NEIGHBORS};
use super::counter::{CAPACITY, STEP, count_bits};
use super::slot::{Lanes, MAX_WEIGHT, Slot, kept_at_seam};
use super::{Lines, Scan};
use crate::bits::ones;
use crate::grid::Score;
use crate::grid::board::BLANK;
use crate::grid::ranking::Ranking;
use crate::limits::{Meter, Stopped};

/// Planes are in the order of their colors' bytes, from `0` to `Z`. One more stays empty.
const EMPTY_PLANE: usize = (b'Z' - b'0') as usize + 1;
/// The widest vector, in bytes.
const WIDEST: usize = 64;

/// The buffers of this kernel, kept from band to band.
#[derive(Debug, Default)]
pub(in crate::grid) struct Scratch {
    band: Vec<u8>,
    line: Line,
}

/// Scores the moves of some lines, one line after another.
#[inline(always)]
pub(super) fn rank<S: Simd>(
    simd: S,
    scan: &Scan,
    lines: &Lines,
    ranking: &mut Ranking,
    Scratch { band, line }: &mut Scratch,
    meter: &Meter,
) -> Result<(), Stopped> {
    let length = scan.board.shape(lines.axis).1;
    if line.length != length {
        *line = Line::new(length, S::u8s::LEN);
    }
    let line_step = line.padded + 2 * MARGIN;
    band.clear();
    band.resize((lines.indices.len() + 2 * NEIGHBORS) * line_step, BLANK);
    let band = Band::new(simd, scan, lines, band, [line_step, 1]);
    for (in_band, index) in lines.indices.clone().enumerate() {
        meter.spend(length * (length / 256 + 2))?;
        line.load(simd, &band, in_band);
        line.sum(simd, scan);
        let (legal_moves, best) = line.summary(simd, scan);
        ranking.legal_moves += legal_moves;
        if best > ranking.bar() {
            ranking.expect(best);
            scan.offer_line(lines.axis, index, |turn| line.sums[turn], ranking);
        }
    }
    Ok(())
}

/// One line, on its way from pieces to sums.
#[derive(Debug, Default)]
struct Line {
    length: usize,
    /// The length, rounded up to the widest vector.
    padded: usize,
    parts: usize,
    part_length: usize,
    /// The line, over and over.
    ring: Vec<u8>,
    /// The line with blanks in place of the ring's groups.
    ungrouped: Vec<u8>,
    /// The first slot of each place, then from `padded` on the second.
    colors: Vec<u8>,
    weights: Vec<u8>,
    /// Each is twice as long as all parts together.
    planes: Vec<u8>,
    /// One bit for each plane that matches the ring.
    drawn: u64,
    /// Where in the planes the bytes of some slots start.
    offsets: Vec<u32>,
    /// By turn. A sum is at most five a place and four at the seam, so it fits.
    sums: Vec<u16>,
}

impl Line {
    fn new(length: usize, vector: usize) -> Self {
        let part_length = length.div_ceil(8 * vector) * vector;
        let (padded, parts) = (length.next_multiple_of(WIDEST), length.div_ceil(part_length));
        let turns = parts * part_length;
        Self {
            length,
            padded,
            parts,
            part_length,
            ring: vec![0; 2 * turns + 2 * WIDEST],
            ungrouped: vec![0; padded],
            colors: vec![0; 2 * padded],
            weights: vec![0; 2 * padded],
            planes: vec![0; (EMPTY_PLANE + 1) * 2 * turns],
            drawn: 0,
            offsets: vec![0; 2 * padded + WIDEST],
            sums: vec![0; turns],
        }
    }

    /// Takes a line's pieces and slots from its band.
    #[inline(always)]
    fn load<S: Simd>(&mut self, simd: S, band: &Band, line: usize) {
        self.ring[..self.length].copy_from_slice(&band.cells_from(line, 0)[..self.length]);
        self.close_ring();
        let (colors, weights) = (&mut self.colors[..], &mut self.weights[..]);
        for place in (0..self.length).step_by(S::u8s::LEN) {
            let [first, second] = band.slots::<S, S::u8s>(simd, line, place);
            first.color.store(colors, place);
            first.weight.store(weights, place);
            second.color.store(colors, self.padded + place);
            second.weight.store(weights, self.padded + place);
        }
    }

    /// Repeats the ring's first round through the rest of it.
    #[inline]
    fn close_ring(&mut self) {
        let (line, rest) = self.ring.split_at_mut(self.length);
        for round in rest.chunks_mut(self.length) {
            round.copy_from_slice(&line[..round.len()]);
        }
        self.drawn = 0;
    }

    #[inline(always)]
    fn sum<S: Simd>(&mut self, simd: S, scan: &Scan) {
        self.start_at_seam(simd, scan.score);
        // Where cells count once, a piece in one of the ring's groups earns one less. So each slot
        // gives one less at first, and a last pass gives one for each piece in no such group.
        let overlaps = scan.score == Score::Cells && self.find_ring_groups(simd);
        let held_back = u8::from(overlaps);
        // A slot weighs less than three only beside a group.
        let lightest = if scan.starts_with_groups() { 1 + held_back } else { 3 };
        for weight in lightest..=MAX_WEIGHT {
            self.add_slots(simd, weight, weight, weight - held_back);
        }
        if overlaps {
            self.ring[..self.length].copy_from_slice(&self.ungrouped[..self.length]);
            self.close_ring();
            self.add_slots(simd, 1, MAX_WEIGHT, 1);
        }
    }

    /// Sets each sum to what the line's own groups keep at that turn.
    #[inline(always)]
    fn start_at_seam<S: Simd>(&mut self, simd: S, score: Score) {
        let (ring, last) = (&self.ring[..], self.length - 1);
        let slots = match score {
            Score::Pieces => None,
            Score::Cells => Some([
                [self.slots_at(simd, 0), self.slots_at(simd, 1)],
                [self.slots_at(simd, last), self.slots_at(simd, last - 1)],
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

    /// The slots of one place, in every lane.
    #[inline(always)]
    fn slots_at<S: Simd>(&self, simd: S, place: usize) -> [Slot<S::u8s>; 2] {
        let (color, weight) =
            (S::u8s::splat(simd, self.colors[place]), S::u8s::splat(simd, self.weights[place]));
        let second = Slot {
            color: S::u8s::splat(simd, self.colors[self.padded + place]),
            weight: S::u8s::splat(simd, self.weights[self.padded + place]),
        };
        [Slot { color, weight }, second]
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

    /// Adds `gain` to the sum of each turn for each slot of these weights that it fills.
    #[inline(always)]
    fn add_slots<S: Simd>(&mut self, simd: S, lightest: u8, heaviest: u8, gain: u8) {
        let (count, wanted) = self.list_slots(simd, lightest, heaviest);
        for plane in ones(wanted & !self.drawn) {
            self.draw_plane(simd, plane);
        }
        self.drawn |= wanted;
        // A plane's bits are complete from the last part of its first round on.
        let complete = (self.parts - 1) * self.part_length;
        let gain = S::u16s::splat(simd, gain.into());
        for batch in self.offsets[..count.next_multiple_of(STEP)].chunks(CAPACITY) {
            for turn in (0..self.part_length).step_by(S::u8s::LEN) {
                let counts = count_bits(simd, &self.planes[complete + turn..], batch);
                let parts = self.sums.rchunks_exact_mut(self.part_length);
                for (counts, part) in counts.into_iter().zip(parts) {
                    let (low, high) = part[turn..turn + S::u8s::LEN].split_at_mut(S::u16s::LEN);
                    let counts = counts.widen();
                    (S::u16s::from_slice(simd, low) + counts.0 * gain).store_slice(low);
                    (S::u16s::from_slice(simd, high) + counts.1 * gain).store_slice(high);
                }
            }
        }
    }

    /// Lists the slots of these weights in `offsets`, followed by a step of empty ones. Returns
    /// their number, and one bit for each plane that they read.
    #[inline(always)]
    fn list_slots<S: Simd>(&mut self, simd: S, lightest: u8, heaviest: u8) -> (usize, u64) {
        let plane_length = 2 * self.sums.len();
        let (offsets, mut count, mut wanted) = (&mut self.offsets[..], 0, 0_u64);
        let sides =
            self.colors.chunks_exact(self.padded).zip(self.weights.chunks_exact(self.padded));
        for (colors, weights) in sides {
            let blocks = colors.as_chunks::<WIDEST>().0.iter().zip(weights.as_chunks::<WIDEST>().0);
            for (block, (colors, weights)) in blocks.enumerate() {
                let weights = u8x64::load_array_ref(simd, weights);
                for place in ones((weights - lightest).simd_le(heaviest - lightest).to_bitmask()) {
                    let plane = usize::from(colors[place] - b'0');
                    wanted |= 1 << plane;
                    offsets[count] = (plane * plane_length + block * WIDEST + place) as u32;
                    count += 1;
                }
            }
        }
        offsets[count..count + STEP].fill((EMPTY_PLANE * plane_length) as u32);
        (count, wanted)
    }

    /// Each part of a plane is the one before it, moved up a bit, with the next part's matches below.
    #[inline(always)]
    fn draw_plane<S: Simd>(&mut self, simd: S, plane: usize) {
        let (color, one) = (S::u8s::splat(simd, b'0' + plane as u8), S::u8s::splat(simd, 1));
        let plane_length = 2 * self.sums.len();
        let (plane, ring) =
            (&mut self.planes[plane * plane_length..][..plane_length], &self.ring[..plane_length]);
        for start in (0..self.part_length).step_by(S::u8s::LEN) {
            let (mut bits, mut at) = (S::u8s::splat(simd, 0), start);
            while at + S::u8s::LEN <= plane_length {
                bits = bits + bits + one.only(S::u8s::load(simd, ring, at).simd_eq(color));
                bits.store(plane, at);
                at += self.part_length;
            }
        }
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
        (legal as u64, scan.pieces(most.reduce_max(), at_rest))
    }
}

/// The vectors that start at `at` and at the next two bytes.
#[inline(always)]
fn three_from<S: Simd>(simd: S, bytes: &[u8], at: usize) -> [S::u8s; 3] {
    let bytes = &bytes[at..at + S::u8s::LEN + 2];
    [Lanes::load(simd, bytes, 0), Lanes::load(simd, bytes, 1), Lanes::load(simd, bytes, 2)]
}
