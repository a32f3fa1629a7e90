//! The rotations of one line after another: a word holds 64 places at one turn to the left.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u64x8};

use super::contact::{Bank, earned};
use crate::grid::Move;
use crate::grid::fast::lanes::Lanes;
use crate::grid::fast::ranking::{Ranking, Rated};
use crate::grid::fast::slab::Slab;
use crate::grid::fast::{Scan, Strip};
use crate::grid::model::{BLANK, WINDOW};
use crate::limits::{Meter, Stopped};

/// The places at each end of a word that are there only as neighbors.
const OVERLAP: usize = 2;
/// The places that a word counts.
const COUNTED: usize = WINDOW - 2 * OVERLAP;
/// The turns in one vector.
const TURNS: usize = 8;

/// The buffers of this kernel.
#[derive(Default)]
pub(crate) struct Workbench {
    slab: Vec<u8>,
    wheel: Wheel,
}

/// One line, on its way from pieces to sums.
#[derive(Default)]
struct Wheel {
    /// The line twice, after [`OVERLAP`] cells of no use.
    ring: Vec<u8>,
    /// For each cell of the ring, which of the 64 from there have the color of the next.
    joins_next: Vec<u64>,
    /// By turn, which pieces equal those of each bank.
    equals: Vec<[[u64; TURNS]; 2]>,
    /// What the line earns, by turn.
    sums: Vec<[u64; TURNS]>,
}

#[inline(always)]
pub(super) fn rank<S: Simd>(
    simd: S,
    scan: &Scan,
    strip: &Strip,
    ranking: &mut Ranking<Move>,
    Workbench { slab, wheel }: &mut Workbench,
    meter: &Meter,
) -> Result<(), Stopped> {
    let (slab, length) = (Slab::new(simd, scan.board, strip, slab), scan.board.shape(strip.axis).1);
    wheel.resize(length);
    for (in_slab, index) in strip.indices.clone().enumerate() {
        let line = slab.moved((in_slab * slab.stride) as isize);
        wheel.load(simd, &line.cells()[..length]);
        for start in (0..length).step_by(COUNTED) {
            meter.spend(50 + 4 * length)?;
            wheel.add(simd, scan, line.moved(start as isize - OVERLAP as isize), start, length);
        }
        let sums = &wheel.sums.as_flattened()[..length];
        let pieces = |sum: &u64| scan.standing + sum - sums[0];
        ranking.legal_moves += sums[1..].iter().filter(|sum| pieces(sum) > 0).count() as u64;
        if sums[1..].iter().map(pieces).fold(0, u64::max) > ranking.bar() {
            meter.spend(16 * length)?;
            for (shift, pieces) in (1..length).zip(sums.iter().rev().map(pieces)) {
                if pieces > ranking.bar() {
                    ranking.offer(Rated { action: Move::new(strip.axis, index, shift), pieces });
                }
            }
        }
    }
    Ok(())
}

impl Wheel {
    fn resize(&mut self, length: usize) {
        let vectors = length.div_ceil(TURNS);
        let starts = (length - 1) / COUNTED * COUNTED + vectors * TURNS;
        self.ring.resize(OVERLAP + 2 * length + TURNS + WINDOW, BLANK);
        self.joins_next.resize(starts, 0);
        self.equals.resize(vectors, Default::default());
        self.sums.resize(vectors, Default::default());
    }

    #[inline(always)]
    fn load<S: Simd>(&mut self, simd: S, line: &[u8]) {
        self.ring[OVERLAP..][..line.len()].copy_from_slice(line);
        self.ring[OVERLAP + line.len()..][..line.len()].copy_from_slice(line);
        for (joins, cells) in self.joins_next.iter_mut().zip(self.ring.windows(WINDOW + 1)) {
            let (pieces, next) = (u8x64::load(simd, cells, 0), u8x64::load(simd, cells, 1));
            *joins = (pieces.simd_eq(next) & pieces.simd_ne(BLANK)).to_bitmask();
        }
        self.sums.fill([0; TURNS]);
    }

    /// Adds what the places from `start` on earn at each turn. `view` starts [`OVERLAP`] before it.
    #[inline(always)]
    fn add<S: Simd>(
        &mut self,
        simd: S,
        scan: &Scan,
        view: Slab<S, u8x64<S>>,
        start: usize,
        length: usize,
    ) {
        // The bits for the places from the line's first up to `end`.
        let until = |end: usize| {
            let past = u64::MAX.unbounded_shl((end + OVERLAP - start) as u32);
            u64::MAX << OVERLAP.saturating_sub(start) & !past
        };
        let spread = u64x8::splat;
        let banks = [
            Bank::new(scan, view, -1, until(length), spread),
            Bank::new(scan, view, 1, until(length), spread),
        ];
        for (vector, [above, below]) in self.equals.iter_mut().enumerate() {
            let cells = &self.ring[start + vector * TURNS..][..TURNS + WINDOW];
            for turn in 0..TURNS {
                let pieces = u8x64::load(simd, cells, turn);
                above[turn] = pieces.simd_eq(banks[0].colors).to_bitmask();
                below[turn] = pieces.simd_eq(banks[1].colors).to_bitmask();
            }
        }
        let (has_next, counted) = (until(length - 1), u64::MAX >> (WINDOW - COUNTED) << OVERLAP);
        let inputs = self.equals.iter().zip(self.joins_next[start..].as_chunks().0);
        for (sums, ([above, below], next)) in self.sums.iter_mut().zip(inputs) {
            let equals = [u64x8::load_array_ref(simd, above), u64x8::load_array_ref(simd, below)];
            let next = u64x8::load_array_ref(simd, next) & has_next;
            let earned = earned(&banks, equals, next, spread(simd, counted));
            (u64x8::load_array_ref(simd, sums) + earned).store_array(sums);
        }
    }
}
