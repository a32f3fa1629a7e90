//! Growing a puzzle of an exact par, by playing a solution backward from the empty board.
//!
//! A move that popped is taken back by putting in a pair, nested in the groups of its cascade. A
//! *quiet* move, which popped nothing, is taken back by taking a ball out.

use super::options::{GenerateOptions, cascade_balls, quiet_moves};
use super::workshop::Workshop;
use crate::Color;
use crate::chain::solver::completing;
use crate::chain::{Level, Move, Stock, rules};
use crate::limits::Stopped;
use crate::random::Random;

impl Workshop<'_> {
    /// One try at a puzzle, in which every move taken back must raise the par by one.
    pub(super) fn plant(&mut self) -> Result<Option<Level>, Stopped> {
        let GenerateOptions { par, length, tricky, .. } = self.options;
        let mut sprout = self.sprout(par);
        // Small puzzles mostly pass at once, so several moves are taken back between two checks.
        let (mut stride, mut retries) = (par.min(8), if tricky { length } else { 16 });
        if self.is_guided {
            retries = 16 * par;
        }
        while sprout.undone.len() < par {
            if retries == 0 || !self.take_check()? {
                return Ok(None);
            }
            let mut grown = sprout.clone();
            let steps = if self.is_guided { 1 } else { stride.min(par - sprout.undone.len()) };
            if (0..steps).all(|_| grown.take_back(self.random).is_some()) && self.holds(&grown)? {
                (sprout, stride) = (grown, stride + 1);
            } else {
                (stride, retries) = (stride.div_ceil(2), retries - 1);
            }
        }
        let whole = self.is_colorful(&sprout.balls, sprout.groups) && sprout.replays();
        Ok(whole.then(|| self.level(sprout.balls, sprout.hand, Vec::new())))
    }

    /// A board of the right length whose par is at most the right one, and its number of groups.
    pub(super) fn plant_unchecked(&mut self) -> Option<(Vec<Color>, usize)> {
        let mut sprout = self.sprout(self.options.par);
        while sprout.undone.len() < self.options.par {
            sprout.take_back(self.random)?;
        }
        Some((sprout.balls, sprout.groups))
    }

    /// Whether no shorter solution has crept in, and the trap stands.
    fn holds(&mut self, sprout: &Sprout) -> Result<bool, Stopped> {
        let par = sprout.undone.len();
        Ok(!self.solves_within(&sprout.balls, &sprout.hand, par - 1)?
            && self.keeps_trap(sprout, par)?
            && self.is_promising((&sprout.balls, &sprout.hand, &[]), par)?)
    }

    /// Whether, once a tricky puzzle has its trap, `par` moves that only complete runs fall short.
    pub(super) fn keeps_trap(&mut self, sprout: &Sprout, par: usize) -> Result<bool, Stopped> {
        let (due, meter) = (sprout.trap.is_some_and(|trap| sprout.quiet <= trap), &self.meter);
        Ok(!due
            || completing::falls_short(&sprout.balls, &sprout.hand, par, &mut self.checks, meter)?)
    }

    /// The empty board, with a choice of the insertions and cascades that lead to it.
    pub(super) fn sprout(&mut self, insertions: usize) -> Sprout {
        let (options, random) = (&self.options, &mut *self.random);
        // Few quiet moves make boards of pairs, and many make the loose ones that few colors need.
        let choices = quiet_moves(options, insertions);
        let quiet = choices[random.below(choices.len()).min(random.below(choices.len()))];
        let trap = options.tricky.then(|| random.below(quiet).max(random.below(quiet)));
        let (pops, mut cascades) = (insertions - quiet, Vec::new());
        let mut left = cascade_balls(options.length, insertions, quiet).unwrap_or(0);
        while left > 0 {
            let size = random.between(3, 4);
            if size <= left && !matches!(left - size, 1 | 2 | 5) {
                cascades.push(size);
                left -= size;
            }
        }
        Sprout {
            balls: Vec::new(),
            hand: self.spare_balls(),
            undone: Vec::new(),
            groups: pops + cascades.len(),
            pops,
            quiet,
            cascades,
            palette: self.palette.clone(),
            unused: if self.colorful { self.palette.clone() } else { Vec::new() },
            trap,
        }
    }
}

/// A position, and what is still to be taken back before it is a puzzle.
#[derive(Clone)]
pub(super) struct Sprout {
    pub balls: Vec<Color>,
    pub hand: Stock,
    /// The moves that clear it, last first.
    undone: Vec<Move>,
    /// How many groups there will be in the end.
    pub groups: usize,
    pops: usize,
    quiet: usize,
    /// The sizes of the groups that pop in cascades.
    cascades: Vec<usize>,
    palette: Vec<Color>,
    /// The colors that still need a group.
    unused: Vec<Color>,
    /// For a tricky puzzle, how many quiet moves are left once the one that makes it so is back.
    trap: Option<usize>,
}

impl Sprout {
    /// Takes back a move, and tells the color that returns to the hand.
    pub fn take_back(&mut self, random: &mut Random) -> Option<Color> {
        let quiet = self.balls.len() > 1 && random.below(self.pops + self.quiet) < self.quiet;
        let action = if quiet { self.take_out(random)? } else { self.put_in(random)? };
        self.hand.put(action.color);
        self.undone.push(action);
        Some(action.color)
    }

    /// Takes back a quiet move. A trap splits a pair, where it can.
    fn take_out(&mut self, random: &mut Random) -> Option<Move> {
        let ball = |index: usize| self.balls.get(index);
        let joins = |&index: &usize| ball(index.wrapping_sub(1)) == ball(index + 1);
        let makes_run = |index: usize| {
            joins(&index) && [index.wrapping_sub(2), index + 2].map(ball).contains(&ball(index + 1))
        };
        let mut places: Vec<usize> =
            (0..self.balls.len()).filter(|&index| !makes_run(index)).collect();
        self.quiet -= 1;
        if self.trap == Some(self.quiet) && places.iter().any(joins) {
            places.retain(joins);
        }
        let index = (!places.is_empty()).then(|| random.pick(&places))?;
        Some(Move::new(self.balls.remove(index), index))
    }

    /// Takes back a popping move, with its share of the cascades.
    fn put_in(&mut self, random: &mut Random) -> Option<Move> {
        self.pops = self.pops.checked_sub(1)?;
        let nested = (0..self.cascades.len()).filter(|_| random.below(self.pops + 1) == 0).count();
        // With two colors, no new run fits between unlike balls.
        let fits = |&index: &usize| {
            self.palette.len() > 2 || !matches!(self.neighbors(index), [a, b] if a != b)
        };
        let mut index = random.pick(&(0..=self.balls.len()).filter(fits).collect::<Vec<_>>());
        for _ in 0..nested {
            let size = *self.cascades.last()?;
            self.put_group(index, size, random)?;
            self.cascades.pop();
            index += if size == 4 { 2 } else { random.between(1, 2) };
        }
        Some(Move::new(self.put_group(index, 2, random)?, index))
    }

    /// Puts in a run that differs from both its neighbors.
    fn put_group(&mut self, index: usize, size: usize, random: &mut Random) -> Option<Color> {
        let groups_left = 1 + self.pops + self.cascades.len();
        let choices = if self.unused.len() >= groups_left { &self.unused } else { &self.palette };
        let choices: Vec<Color> = choices
            .iter()
            .copied()
            .filter(|color| !self.neighbors(index).contains(color))
            .collect();
        let color = (!choices.is_empty()).then(|| random.pick(&choices))?;
        self.unused.retain(|&unused| unused != color);
        self.balls.splice(index..index, std::iter::repeat_n(color, size));
        Some(color)
    }

    fn neighbors(&self, index: usize) -> &[Color] {
        &self.balls[index.saturating_sub(1)..self.balls.len().min(index + 1)]
    }

    /// Whether the moves, played forward, clear the board: the proof that the par is no higher.
    pub fn replays(&self) -> bool {
        let mut balls = self.balls.clone();
        self.undone.iter().rev().for_each(|&action| rules::shoot(&mut balls, action, |_| ()));
        balls.is_empty()
    }
}
