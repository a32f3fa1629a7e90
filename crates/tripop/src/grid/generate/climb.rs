//! Recolors one cell at a time until a board has the wanted number of legal moves.

use std::ops::RangeInclusive;

use super::GenerateOptions;
use super::fill::Dial;
use crate::grid::fast::ranking::Ranking;
use crate::grid::fast::survey::survey;
use crate::grid::fast::{Scan, Scratch, Strip};
use crate::grid::{Axis, Board, Rules};
use crate::limits::{Meter, Stopped};
use crate::random::Random;

/// Up to this side, a count of the whole board costs less than two counts near one cell.
const SMALL_SIDE: usize = 16;
/// A climb ends when this much work, or [`TRIES_PER_CELL`] changes a cell, bring it no nearer.
const PATIENCE: u64 = 100_000_000;
const TRIES_PER_CELL: u64 = 64;
/// The chance, in percent, that a small board takes each step away from its goal, to leave a dip.
const STEP_BACK: usize = 20;

/// A board without a group, and its number of legal moves.
pub(super) struct Climb<'a> {
    pub(super) board: Board,
    pub(super) legal_moves: u64,
    /// The effort so far, in units of very roughly a nanosecond, which no clock has a part in.
    pub(super) work: u64,
    rules: Rules,
    dial: Option<Dial>,
    colors: &'a [u8],
    meter: &'a Meter<'a>,
    scratch: Scratch,
}

impl<'a> Climb<'a> {
    pub(super) fn new(
        board: Board,
        rules: Rules,
        dial: Option<Dial>,
        colors: &'a [u8],
        meter: &'a Meter<'a>,
    ) -> Result<Self, Stopped> {
        let mut ranking = Ranking::new(0);
        survey(&Scan::without_groups(&board, rules), &mut ranking, meter)?;
        let (legal_moves, work) = (ranking.legal_moves, 500 + 50 * board.bytes().len() as u64);
        Ok(Self {
            board,
            legal_moves,
            work,
            rules,
            dial,
            colors,
            meter,
            scratch: Scratch::default(),
        })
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
        let patience = (TRIES_PER_CELL * rows * columns).min(PATIENCE / cost).max(64);
        let (mut nearest, mut stalled) = (distance(self.legal_moves), 0);
        while nearest > 0 && stalled < patience {
            (self.work, stalled) = (self.work + 40, stalled + 1);
            self.meter.spend(40)?;
            // The dial has few steps, so it is kept for when coarser changes no longer help.
            let (cell, color) = self.propose(nearest < 8 || stalled > 12, *goal.start(), random);
            let old = self.board.bytes()[cell];
            let Some(count) = self.count_with(cell, color)? else { continue };
            self.work += cost;
            let back = distance(count).saturating_sub(distance(self.legal_moves));
            if !(0..back).all(|_| self.is_small() && random.chance(STEP_BACK)) {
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

    /// Whether a dead board is the better start: the way down from here is long on a large board.
    pub(super) fn is_far_above(&self, most: u64) -> bool {
        !self.is_small() && most < self.legal_moves - self.legal_moves / 8
    }

    fn is_small(&self) -> bool {
        self.board.rows().max(self.board.columns()) <= SMALL_SIDE
    }

    /// The counts to stop at. A small board goes on to a random point of the range, so that not
    /// all boards end up at its near end.
    fn goal(&self, options: &GenerateOptions, random: &mut Random) -> RangeInclusive<u64> {
        let (low, high) = options.legal_moves.clone().into_inner();
        let high = high.min(options.most_moves(self.rules.matching));
        if !self.is_small() || (low..=high).contains(&self.legal_moves) {
            return low..=high;
        }
        // Very high counts are out of reach, and a range with no upper end does not ask for them.
        let aim = random.between(low as usize, high.min(2 * low + 16) as usize) as u64;
        if self.legal_moves < low { aim..=high } else { low..=aim }
    }

    /// A cell and a color for it: any at all, or in half of the fine steps a turn of the dial.
    fn propose(&self, is_fine: bool, least: u64, random: &mut Random) -> (usize, u8) {
        match self.dial {
            Some(Dial { axis, line, color }) if is_fine && random.chance(50) => {
                let cell = self.board.offset(axis, line, random.below(self.board.shape(axis).1));
                (cell, if self.legal_moves < least { color } else { random.pick(self.colors) })
            }
            _ => (random.below(self.board.bytes().len()), random.pick(self.colors)),
        }
    }

    /// Recolors a cell and returns the new count, unless that changes nothing or makes a group.
    fn count_with(&mut self, cell: usize, color: u8) -> Result<Option<u64>, Stopped> {
        let old = std::mem::replace(&mut self.board.bytes_mut()[cell], color);
        let is_no_use = old == color || self.rules.matching.triples_through(&self.board, cell) > 0;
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
        let (scan, mut count) = (Scan::without_groups(&self.board, self.rules), Ranking::new(0));
        let is_small = self.is_small();
        let mut rank = |strip| scan.rank(strip, &mut count, &mut self.scratch, self.meter);
        if is_small {
            scan.strips().try_for_each(rank)?;
        } else {
            let place = [cell / scan.board.columns(), cell % scan.board.columns()];
            // No triple reaches further than two cells.
            for (axis, line) in Axis::BOTH.into_iter().zip(place) {
                let indices = line.saturating_sub(2)..scan.board.shape(axis).0.min(line + 3);
                rank(Strip { axis, indices })?;
            }
        }
        Ok(count.legal_moves)
    }
}
