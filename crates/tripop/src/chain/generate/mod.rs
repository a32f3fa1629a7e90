//! Puzzles of a known par.
//!
//! Users store seeds, so in this folder no draw, and no count of tries, may ever change.

mod climb;
mod plant;

use rustc_hash::FxHashSet;

use self::plant::quiet_moves;
use super::solver::{self, Bracket};
use super::{Board, Hand, Puzzle};
use crate::limits::{Meter, Stopped};
use crate::random::Random;
use crate::{Color, GenerateError, Limits};

/// What [`generate`] should make. Start from the default and set what you need.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GenerateOptions {
    /// The same seed and options give the same puzzles everywhere. Default 0.
    pub seed: u64,
    /// The number of balls on the board. Default 16.
    pub length: usize,
    /// The number of colors, taken in the order `RYBGW…`. A board has them all, unless it is too
    /// short for a group of each or no more such boards are found. Default 4.
    pub colors: usize,
    /// The exact par. Default 4.
    pub par: usize,
    /// How many more balls the hand holds than the par needs. Default 0.
    pub spare: usize,
    /// Keep only puzzles where only completing runs fails or costs more. Default false.
    pub tricky: bool,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self { seed: 0, length: 16, colors: 4, par: 4, spare: 0, tricky: false }
    }
}

/// Puzzles with distinct boards and no starting run. It ends after its first error.
#[derive(Debug)]
pub struct Generator {
    options: GenerateOptions,
    limits: Limits,
    random: Random,
    seen: FxHashSet<Board>,
    /// Whether boards must have every color. That is given up once no more such boards turn up.
    colorful: bool,
    failed: bool,
}

/// Makes puzzles to order; take as many as you need.
///
/// What a seed gives depends only on the rules and on pars, so it is the same on every platform
/// and in every later version.
///
/// ```
/// use tripop::{Limits, chain};
///
/// let mut options = chain::GenerateOptions::default();
/// (options.length, options.par) = (12, 3);
/// for puzzle in chain::generate(&options, &Limits::default())?.take(5) {
///     assert_eq!(chain::solve(&puzzle?, &Limits::default()).par, Some(3));
/// }
/// # Ok::<(), tripop::GenerateError>(())
/// ```
///
/// # Errors
/// [`GenerateError::Invalid`] if the options are out of range or contradict each other.
pub fn generate(options: &GenerateOptions, limits: &Limits) -> Result<Generator, GenerateError> {
    if let Some(fault) = options.fault() {
        return Err(GenerateError::Invalid(fault));
    }
    let random = Random::new(options.seed, 0);
    Ok(Generator {
        options: options.clone(),
        limits: limits.clone(),
        random,
        seen: FxHashSet::default(),
        colorful: true,
        failed: false,
    })
}

impl GenerateOptions {
    /// Why no puzzle can be made, where that is plain to see.
    fn fault(&self) -> Option<String> {
        let Self { length, colors, par, spare, tricky, .. } = *self;
        Some(if !(1..=Board::MAX_BALLS).contains(&length) {
            format!("the length must be from 1 to 1,000, not {length}")
        } else if !(1..=Color::COUNT).contains(&colors) {
            format!("the number of colors must be from 1 to 36, not {colors}")
        } else if !(1..=2 * length).contains(&par) {
            format!("the par must be from 1 to twice the length, {}, not {par}", 2 * length)
        } else if par.saturating_add(spare) > Hand::MAX_BALLS {
            "the par and the spare balls together pass the limit of 1,000 in a hand".to_owned()
        } else if colors == 1 && length > 2 {
            "three balls of one color are a run: use at least 2 colors".to_owned()
        } else if tricky && par == 1 {
            "a puzzle of par 1 is never tricky, since its one move completes a run".to_owned()
        } else if quiet_moves(self).is_empty() {
            format!(
                "no board of {length} balls has par {par}: those and the inserted ones must pop in threes and fours"
            )
        } else {
            return None;
        })
    }
}

impl Generator {
    fn next_puzzle(&mut self) -> Result<Puzzle, GenerateError> {
        let GenerateOptions { length, colors, par, tricky, .. } = self.options;
        // Fixed by the options alone, so that a seed gives up at the same point everywhere.
        let checks = (100_000_000 / (length + 4).pow(2)).min(250_000) + 8 * par;
        let mut shop = Workshop {
            options: &self.options,
            palette: Color::palette().take(colors).collect(),
            colorful: self.colorful,
            random: &mut self.random,
            checks,
            meter: self.limits.meter(),
        };
        for attempt in 1.. {
            if !shop.take_check()? {
                if !shop.colorful {
                    break;
                }
                (shop.colorful, self.colorful, shop.checks) = (false, false, checks);
            }
            let made = if tricky || attempt % 8 != 0 { shop.plant()? } else { shop.climb()? };
            if let Some(puzzle) = made.filter(|puzzle| self.seen.insert(puzzle.board.clone())) {
                return Ok(puzzle);
            }
        }
        Err(GenerateError::Exhausted)
    }
}

impl Iterator for Generator {
    type Item = Result<Puzzle, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = (!self.failed).then(|| self.next_puzzle())?;
        self.failed = next.is_err();
        Some(next)
    }
}

/// What the ways of making one puzzle work with.
struct Workshop<'a> {
    options: &'a GenerateOptions,
    palette: Vec<Color>,
    colorful: bool,
    random: &'a mut Random,
    /// How many more candidates may be put to the solver.
    checks: usize,
    meter: Meter<'a>,
}

impl Workshop<'_> {
    /// Uses up a check, unless there is none left.
    fn take_check(&mut self) -> Result<bool, Stopped> {
        self.meter.spend(1000)?;
        Ok(self.checks.checked_sub(1).map(|left| self.checks = left).is_some())
    }

    fn solves_within(&self, balls: &[Color], hand: &Hand, moves: usize) -> Result<bool, Stopped> {
        solver::solves_within(balls, hand, moves, &self.meter)
    }

    /// The par with a hand that is known to be enough.
    fn par(&self, balls: &[Color], hand: &Hand) -> Result<usize, Stopped> {
        solver::settle(balls, hand, Bracket::open(), &self.meter).par().ok_or(Stopped)
    }

    fn spare_balls(&mut self) -> Hand {
        let mut hand = Hand::default();
        (0..self.options.spare).for_each(|_| hand.put(self.random.pick(&self.palette)));
        hand
    }

    /// Whether a board that was planted with so many groups has as many colors as it should.
    fn is_colorful(&self, balls: &[Color], groups: usize) -> bool {
        let colors = self.palette.iter().filter(|color| balls.contains(color)).count();
        !self.colorful || colors >= groups.min(self.palette.len())
    }
}
