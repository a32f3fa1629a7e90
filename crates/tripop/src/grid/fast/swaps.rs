//! Scores every swap of a board without making any: each lane of a vector is a swap.
//!
//! Lift both pieces off the board. Each of their places then has three [arms](Arm), and a piece that
//! comes there earns what it joins. Two colors never share a group, so
//!
//! ```text
//! score = score of the board as it stands + earned in the other's place - earned in their own
//! ```
//!
//! For two equal pieces the last two terms cancel, as they should.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::arm::Arm;
use super::changes::Changes;
use super::joining::{Joining, Lines, Patches};
use super::lanes::Lanes;
use super::slab::Slab;
use super::tile::{self, Tile, is_a_tile};
use super::view::{OUTSIDE, Ray, View};
use super::{Scan, Scratch, Strip};
use crate::grid::Move;
use crate::grid::fast::ranking::Ranking;
use crate::grid::model::BLANK;
use crate::limits::{Meter, Stopped};

pub(super) fn rank_lines(
    scan: &Scan,
    strip: Strip,
    ranking: &mut Ranking<Move>,
    scratch: &mut Scratch,
    meter: &Meter,
) -> Result<(), Stopped> {
    rank::<Lines>(scan, strip, ranking, &mut scratch.cells, meter)
}

pub(super) fn rank_patches(
    scan: &Scan,
    strip: Strip,
    ranking: &mut Ranking<Move>,
    scratch: &mut Scratch,
    meter: &Meter,
) -> Result<(), Stopped> {
    rank::<Patches>(scan, strip, ranking, &mut scratch.cells, meter)
}

#[inline(always)]
fn rank<G: Joining>(
    scan: &Scan,
    strip: Strip,
    ranking: &mut Ranking<Move>,
    cells: &mut Vec<u8>,
    meter: &Meter,
) -> Result<(), Stopped> {
    if is_a_tile(scan.board) {
        dispatch!(scan.vectors, simd => rank_tile::<_, G>(simd, scan, ranking));
        return meter.spend(100);
    }
    dispatch!(scan.vectors, simd => rank_slab::<_, G>(simd, scan, &strip, ranking, cells, meter))
}

#[inline(always)]
fn rank_tile<S: Simd, G: Joining>(simd: S, scan: &Scan, ranking: &mut Ranking<Move>) {
    let mut both = [Changes::none(simd); 2];
    for (along, cells) in both.iter_mut().zip(tile::both_ways(simd, scan.board)) {
        *along = changes::<S, G, _>(scan, &Tile::new(cells));
    }
    Changes::rank_tile(both, scan, ranking, |axis, index, cell| Move::Swap { axis, index, cell });
}

/// A vector runs on from one line into the next, so short lines waste few lanes.
#[inline(always)]
fn rank_slab<S: Simd, G: Joining>(
    simd: S,
    scan: &Scan,
    strip: &Strip,
    ranking: &mut Ranking<Move>,
    cells: &mut Vec<u8>,
    meter: &Meter,
) -> Result<(), Stopped> {
    let slab = Slab::<S, S::u8s>::new(simd, scan.board, strip, cells);
    let (stride, end) = (slab.stride, strip.indices.len() * slab.stride);
    for start in (0..end).step_by(S::u8s::LEN) {
        let (in_use, legal_moves) =
            (!u64::MAX.unbounded_shl((end - start) as u32), ranking.legal_moves);
        changes::<S, G, _>(scan, slab.moved(start as isize)).rank(in_use, scan, ranking, |lane| {
            let (index, cell) =
                (strip.indices.start + (start + lane) / stride, (start + lane) % stride);
            Move::Swap { axis: strip.axis, index, cell }
        });
        meter.spend(S::u8s::LEN + 4 * (ranking.legal_moves - legal_moves) as usize)?;
    }
    Ok(())
}

/// The swap of each cell with the next.
#[inline(always)]
fn changes<S: Simd, G: Joining, W: View<S>>(scan: &Scan, view: W) -> Changes<W::Cells> {
    let pieces = [view.at(0, 0), view.at(0, 1)];
    let arms = [arms::<S, G, W>(scan, view, 0), arms::<S, G, W>(scan, view, 1)];
    let after = earned::<S, G, _>(scan, &arms, [pieces[1], pieces[0]]);
    let before = match scan.standing {
        0 => W::Cells::splat(after.token(), 0),
        _ => earned::<S, G, _>(scan, &arms, pieces),
    };
    Changes::new(after, before, pieces[0].min(pieces[1]).simd_ne(OUTSIDE))
}

/// The arms of the first place of a swap or of the second: two across the line, and one along it.
#[inline(always)]
fn arms<S: Simd, G: Joining, W: View<S>>(
    scan: &Scan,
    view: W,
    from: isize,
) -> [Arm<S, W::Cells>; 3] {
    let partner = [from == 1, from == 0];
    [
        G::arm(scan, Ray { view, from, step: [-1, 0] }, partner),
        G::arm(scan, Ray { view, from, step: [1, 0] }, partner),
        G::arm(scan, Ray { view, from, step: [0, 2 * from - 1] }, [false; 2]),
    ]
}

#[inline(always)]
fn earned<S: Simd, G: Joining, V: Lanes<S>>(
    scan: &Scan,
    arms: &[[Arm<S, V>; 3]; 2],
    [first, second]: [V; 2],
) -> V {
    G::earned(scan, &arms[0], first).only(first.simd_ne(BLANK))
        + G::earned(scan, &arms[1], second).only(second.simd_ne(BLANK))
}
