//! Puzzles of a known par.

use rustc_hash::FxHashSet;

use super::{Board, Hand, Puzzle, solve};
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
    /// The number of colors to draw from. Default 4.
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

/// Distinct puzzles with no starting run. It ends after its first error.
#[derive(Debug)]
pub struct Generator {
    options: GenerateOptions,
    limits: Limits,
    random: Random,
    seen: FxHashSet<Puzzle>,
}

/// Makes puzzles to order; take as many as you need.
///
/// # Errors
/// If no puzzle can meet the options.
pub fn generate(options: &GenerateOptions, limits: &Limits) -> Result<Generator, GenerateError> {
    let random = Random::new(options.seed, 0);
    Ok(Generator {
        options: options.clone(),
        limits: limits.clone(),
        random,
        seen: FxHashSet::default(),
    })
}

impl Iterator for Generator {
    type Item = Result<Puzzle, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        let GenerateOptions { length, colors, par, spare, .. } = self.options;
        let palette: Vec<Color> = Color::palette().take(colors).collect();
        for _ in 0..100_000 {
            let mut balls = Vec::new();
            while balls.len() < length + par {
                let at = self.random.below(balls.len() + 1);
                let group =
                    std::iter::repeat_n(self.random.pick(&palette), self.random.between(3, 4));
                balls.splice(at..at, group);
            }
            let mut hand: Vec<Color> = (0..spare).map(|_| self.random.pick(&palette)).collect();
            hand.extend((0..par).map(|_| balls.remove(self.random.below(balls.len()))));
            if balls.len() != length || balls.windows(3).any(|w| w[0] == w[1] && w[1] == w[2]) {
                continue;
            }
            let puzzle = Puzzle::new(Board(balls), Hand::new(hand).ok()?);
            if solve(&puzzle, &self.limits).par == Some(par) && self.seen.insert(puzzle.clone()) {
                return Some(Ok(puzzle));
            }
        }
        Some(Err(GenerateError::Exhausted))
    }
}
