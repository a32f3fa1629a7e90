//! Scores every move of a board without making any.
//!
//! A rotation changes one line. Each place of that line has up to two [slots](slot): colors that
//! would finish a group across the line there, each with a weight. Take a shift's *sum* to be the
//! weights of the slots that it fills, less what the seam cuts from the line's own groups. All
//! else on the board is the same for every shift, shift 0 included, so
//!
//! ```text
//! score(shift) = score of the board as it stands + sum(shift) - sum(0)
//! ```
//!
//! Two kernels find the sums: [`short`] takes a vector of lines at a time, and [`long`] a vector of
//! one line's shifts. They count in *turns* to the left, since place `p` then holds piece `p + turn`.

mod band;
mod by_bits;
mod by_bytes;
mod counter;
mod long;
mod short;
mod slot;
#[cfg(test)]
mod tests;

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::ranking::Ranking;
use super::{Axis, Board, Move, RatedMove, Score};
use crate::limits::{Meter, Stopped};
use crate::{Limits, Status};
pub(super) use long::Scratch;

/// Neighboring lines that are scored together.
#[derive(Clone, Debug)]
pub(super) struct Lines {
    pub(super) axis: Axis,
    pub(super) indices: Range<usize>,
}

/// A board, ready to have its moves scored.
pub(super) struct Scan<'a> {
    board: &'a Board,
    score: Score,
    level: Level,
    /// The score of the board as it stands.
    standing: u64,
}

impl<'a> Scan<'a> {
    pub(super) fn new(board: &'a Board, score: Score) -> Self {
        Self::at_level(board, score, Level::new())
    }

    fn at_level(board: &'a Board, score: Score, level: Level) -> Self {
        Self { board, score, level, standing: board.score(level, score) }
    }

    /// Spares the look at the whole board, for one that is known to hold no group.
    pub(super) fn without_groups(board: &'a Board, score: Score) -> Self {
        Self { board, score, level: Level::new(), standing: 0 }
    }

    pub(super) fn starts_with_groups(&self) -> bool {
        self.standing > 0
    }

    /// Counts the legal moves, and keeps the best `top`.
    #[inline]
    pub(super) fn rank(&self, top: usize, limits: &Limits) -> (Status, Ranking) {
        let mut ranking = Ranking::new(top);
        let done = self.rank_into(&mut ranking, limits);
        (if done.is_ok() { Status::Solved } else { Status::Unknown }, ranking)
    }

    #[inline]
    fn rank_into(&self, ranking: &mut Ranking, limits: &Limits) -> Result<(), Stopped> {
        #[cfg(feature = "parallel")]
        if self.is_worth_threads() {
            return self.rank_in_parallel(ranking, limits);
        }
        let (meter, mut scratch) = (limits.meter(), Scratch::default());
        for lines in (0..).map_while(|band| self.band(band)) {
            self.rank_lines(lines, ranking, &mut scratch, &meter)?;
            meter.hold(ranking.bytes())?;
        }
        Ok(())
    }

    /// Whether the board is a small square, whose columns are scored along with its rows.
    #[inline(always)]
    fn shares_a_vector(&self) -> bool {
        self.board.rows() == self.board.columns() && self.board.rows() <= short::SHARED
    }

    /// The lines of one band. Bands count from 0 and cover all moves in the order that breaks ties.
    #[inline]
    pub(super) fn band(&self, mut band: usize) -> Option<Lines> {
        const WIDTH: usize = short::LANES;
        for &axis in &Axis::BOTH[..if self.shares_a_vector() { 1 } else { 2 }] {
            let (lines, length) = self.board.shape(axis);
            let bands = if length > 1 { lines.div_ceil(WIDTH) } else { 0 };
            if band < bands {
                return Some(Lines { axis, indices: band * WIDTH..lines.min((band + 1) * WIDTH) });
            }
            band -= bands;
        }
        None
    }

    /// Scores the moves of a band; on a board too large to share a vector, of any part of one.
    pub(super) fn rank_lines(
        &self,
        lines: Lines,
        ranking: &mut Ranking,
        scratch: &mut Scratch,
        meter: &Meter,
    ) -> Result<(), Stopped> {
        use short::{MARGINS, SHORT, TINY};
        let length = self.board.shape(lines.axis).1;
        if length == 1 {
            return Ok(());
        } else if length > SHORT {
            return dispatch!(self.level, simd => long::rank(simd, self, &lines, ranking, scratch, meter));
        } else if length > TINY {
            dispatch!(self.level, simd => short::rank::<_, { SHORT + MARGINS }>(simd, self, &lines, ranking));
        } else {
            dispatch!(self.level, simd => short::rank::<_, { TINY + MARGINS }>(simd, self, &lines, ranking));
        }
        meter.spend(4 * length * length + 50)
    }

    /// The score of a move, from its sum and that of its line at rest.
    #[inline(always)]
    fn pieces(&self, sum: u16, at_rest: u16) -> u64 {
        self.standing + u64::from(sum) - u64::from(at_rest)
    }

    /// Offers the moves of one line that pass the bar, given the sum of each turn.
    #[inline(always)]
    fn offer_line(&self, axis: Axis, line: usize, sum: impl Fn(usize) -> u16, to: &mut Ranking) {
        let length = self.board.shape(axis).1;
        for shift in 1..length {
            let pieces = self.pieces(sum(length - shift), sum(0));
            if pieces > to.bar() {
                to.offer(RatedMove { action: Move::new(axis, line, shift), pieces });
            }
        }
    }
}

#[cfg(feature = "parallel")]
impl Scan<'_> {
    fn is_worth_threads(&self) -> bool {
        self.board.bytes().len() >= 20_000 && rayon::current_num_threads() > 1
    }

    fn rank_in_parallel(&self, ranking: &mut Ranking, limits: &Limits) -> Result<(), Stopped> {
        use rayon::prelude::*;
        let shared = std::sync::Mutex::new(ranking);
        let lock = || shared.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        let bands: Vec<Lines> = (0..).map_while(|band| self.band(band)).collect();
        bands.into_par_iter().try_for_each_init(Scratch::default, |scratch, lines| {
            limits.check()?;
            let (meter, mut part) = (limits.meter(), lock().fork());
            self.rank_lines(lines, &mut part, scratch, &meter)?;
            let mut ranking = lock();
            ranking.join(part);
            meter.hold(ranking.bytes())
        })
    }
}
