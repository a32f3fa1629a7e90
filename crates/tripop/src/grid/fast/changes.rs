//! A vector of moves, by what each does to the score.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::Scan;
use super::lanes::Lanes;
use super::tile::SIDE;
use crate::bits::ones;
use crate::grid::Axis;
use crate::grid::fast::ranking::{Ranking, Rated};

/// More than a move in a lane can add to the score, or take from it.
const BIAS: u8 = 64;

/// [`BIAS`] plus the change of the score, or 0 in a lane that is no move.
#[derive(Clone, Copy)]
pub(super) struct Changes<V>(V);

impl<V> Changes<V> {
    /// From what the moved pieces earn after each move, and before it.
    #[inline(always)]
    pub(super) fn new<S: Simd>(after: V, before: V, is_a_move: V::Mask) -> Self
    where
        V: Lanes<S>,
    {
        Self((after + BIAS - before).only(is_a_move))
    }

    /// Counts the legal moves in the lanes that are bits of `in_use`, and offers them in order.
    #[inline(always)]
    pub(super) fn rank<S: Simd, M: Copy + Ord>(
        self,
        in_use: u64,
        scan: &Scan,
        ranking: &mut Ranking<M>,
        action: impl Fn(usize) -> M,
    ) where
        V: Lanes<S>,
    {
        let legal = self.0.simd_gt(lane_for(scan, 0)).to_bitmask() & in_use;
        ranking.legal_moves += u64::from(legal.count_ones());
        for lane in ones(self.0.simd_gt(lane_for(scan, ranking.bar())).to_bitmask() & in_use) {
            let pieces = pieces(scan, self.0[lane]);
            if pieces > ranking.bar() {
                ranking.offer(Rated { action: action(lane), pieces });
            }
        }
    }
}

impl<S: Simd> Changes<u8x64<S>> {
    /// No moves.
    #[inline(always)]
    pub(super) fn none(simd: S) -> Self {
        Self(u8x64::splat(simd, 0))
    }

    /// Ranks the moves of a tile's rows and of its columns.
    #[inline(always)]
    pub(super) fn rank_tile<M: Copy + Ord>(
        both: [Self; 2],
        scan: &Scan,
        ranking: &mut Ranking<M>,
        action: impl Fn(Axis, usize, usize) -> M,
    ) {
        if let most @ 1.. = both[0].0.max(both[1].0).reduce_max() {
            ranking.expect(pieces(scan, most));
        }
        for (axis, changes) in Axis::BOTH.into_iter().zip(both) {
            changes.rank(u64::MAX, scan, ranking, |lane| action(axis, lane / SIDE, lane % SIDE));
        }
    }
}

#[inline(always)]
fn pieces(scan: &Scan, lane: u8) -> u64 {
    scan.standing + u64::from(lane) - u64::from(BIAS)
}

/// The reverse of [`pieces`], as far as a byte goes.
#[inline(always)]
fn lane_for(scan: &Scan, pieces: u64) -> u8 {
    pieces.saturating_add(BIAS.into()).saturating_sub(scan.standing).min(255) as u8
}
