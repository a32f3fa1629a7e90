//! Recolors one cell at a time until a board has the wanted number of legal moves.

use std::ops::RangeInclusive;

use super::GenerateOptions;
use super::fill::Dial;
use crate::grid::ranking::Ranking;
use crate::grid::scan::{Lines, Scan, Scratch};
use crate::grid::{Axis, Board, Score};
use crate::limits::{Meter, Stopped};
use crate::random::Random;
use crate::{Limits, Status};

/// Up to this side, a count of the whole board costs less than two counts near one cell.
const SMALL_SIDE: usize = 16;
/// A climb ends after this much work brings it no nearer, or a number of changes that depends on
/// the board's area.
const PATIENCE: u64 = 100_000_000;

/// A board without a group, and its number of legal moves.
pub(super) struct Climb<'a> {
    pub(super) board: Board,
    pub(super) legal_moves: u64,
    /// The effort so far, in units of very roughly a nanosecond, which no clock has a part in.
    pub(super) work: u64,
    dial: Option<Dial>,
    colors: &'a [u8],
    meter: &'a Meter<'a>,
    scratch: Scratch,
}

impl<'a> Climb<'a> {
    pub(super) fn new(
        board: Board,
        dial: Option<Dial>,
        colors: &'a [u8],
        limits: &Limits,
        meter: &'a Meter<'a>,
    ) -> Result<Self, Stopped> {
        let (status, ranking) = Scan::without_groups(&board, Score::Pieces).rank(0, limits);
        if status != Status::Solved {
            return Err(Stopped);
        }
        let (legal_moves, work) = (ranking.legal_moves, 500 + 50 * board.bytes().len() as u64);
        Ok(Self { board, legal_moves, work, dial, colors, meter, scratch: Scratch::default() })
    }

    /// Keeps each change that leaves the count no further from the goal, until it is there or stalls.
    pub(super) fn run(
        &mut self,
        options: &GenerateOptions,
        random: &mut Random,
    ) -> Result<(), Stopped> {
        let goal = self.goal(options, random);
        let distance = |count: u64| count.abs_diff(count.clamp(*goal.start(), *goal.end()));
        let (rows, columns) = (self.board.rows() as u64, self.board.columns() as u64);
        let cost = 300 + 4 * (rows + columns) + (rows * rows + columns * columns) / 32;
        let patience = (16 * rows * columns).min(PATIENCE / cost).max(32);
        let (mut nearest, mut stalled) = (distance(self.legal_moves), 0);
        while nearest > 0 && stalled < patience {
            (self.work, stalled) = (self.work + cost, stalled + 1);
            self.meter.spend(50)?;
            let (cell, color) = self.propose(random);
            let old = self.board.bytes()[cell];
            let Some(count) = self.count_with(cell, color)? else { continue };
            // On a small board, a rare step back gets a climb out of a dip.
            let slack = u64::from(self.is_small() && random.below(32) == 0);
            if distance(count) > distance(self.legal_moves) + slack {
                self.board.bytes_mut()[cell] = old;
                continue;
            }
            self.legal_moves = count;
            if distance(count) < nearest {
                (nearest, stalled) = (distance(count), 0);
            }
        }
        Ok(())
    }

    fn is_small(&self) -> bool {
        self.board.rows().max(self.board.columns()) <= SMALL_SIDE
    }

    /// The counts to stop at. A small board goes on to a random point of the range, so that not
    /// all boards end up at its near end.
    fn goal(&self, options: &GenerateOptions, random: &mut Random) -> RangeInclusive<u64> {
        let (low, high) = options.legal_moves.clone().into_inner();
        let high = high.min(options.most_moves());
        if !self.is_small() || (low..=high).contains(&self.legal_moves) {
            return low..=high;
        }
        // Very high counts are out of reach, and a range with no upper end does not ask for them.
        let aim = random.between(low as usize, high.min(2 * low + 16) as usize) as u64;
        if self.legal_moves < low { aim..=high } else { low..=aim }
    }

    /// A cell and a color for it: at random, or half the time on the dial.
    fn propose(&self, random: &mut Random) -> (usize, u8) {
        match self.dial {
            Some(Dial { axis, line, color }) if random.chance(50) => {
                (self.board.offset(axis, line, random.below(self.board.shape(axis).1)), color)
            }
            _ => (random.below(self.board.bytes().len()), random.pick(self.colors)),
        }
    }

    /// Recolors a cell and returns the new count, unless that changes nothing or makes a group.
    fn count_with(&mut self, cell: usize, color: u8) -> Result<Option<u64>, Stopped> {
        let old = std::mem::replace(&mut self.board.bytes_mut()[cell], color);
        let is_no_use = old == color || self.board.triples_through(cell) > 0;
        self.board.bytes_mut()[cell] = old;
        if is_no_use {
            return Ok(None);
        }
        let elsewhere =
            if self.is_small() { 0 } else { self.legal_moves - self.count_near(cell)? };
        self.board.bytes_mut()[cell] = color;
        Ok(Some(elsewhere + self.count_near(cell)?))
    }

    /// The legal moves of the lines that a cell bears on; on a small board, of all lines.
    fn count_near(&mut self, cell: usize) -> Result<u64, Stopped> {
        let reach = if self.is_small() { SMALL_SIDE } else { 2 };
        let (scan, mut count) = (Scan::without_groups(&self.board, Score::Pieces), Ranking::new(0));
        let place = [cell / self.board.columns(), cell % self.board.columns()];
        for (axis, line) in Axis::BOTH.into_iter().zip(place) {
            let indices =
                line.saturating_sub(reach)..self.board.shape(axis).0.min(line + reach + 1);
            scan.rank_lines(Lines { axis, indices }, &mut count, &mut self.scratch, self.meter)?;
        }
        Ok(count.legal_moves)
    }
}
