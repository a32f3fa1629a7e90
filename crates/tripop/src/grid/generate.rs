//! Boards made to order.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::{Board, Score, solve};
use crate::random::Random;
use crate::{Color, GenerateError, Limits};

/// What [`generate`] is to make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GenerateOptions {
    /// The same seed and options give the same boards on every platform. By default 0.
    pub seed: u64,
    /// By default 8.
    pub rows: usize,
    /// By default 8.
    pub columns: usize,
    /// How many colors to draw from, up to 36. By default 6.
    pub colors: usize,
    /// How many legal moves a board may have. By default one or more.
    pub legal_moves: RangeInclusive<u64>,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self { seed: 0, rows: 8, columns: 8, colors: 6, legal_moves: 1..=u64::MAX }
    }
}

/// Makes different boards with no group.
pub fn generate(options: &GenerateOptions, limits: &Limits) -> Result<Generator, GenerateError> {
    Board::check_size(options.rows, options.columns).map_err(GenerateError::Invalid)?;
    let random = Random::new(options.seed, 0);
    Ok(Generator { options: options.clone(), limits: limits.clone(), random, seen: HashSet::new() })
}

/// The boards of [`generate`].
#[derive(Debug)]
pub struct Generator {
    options: GenerateOptions,
    limits: Limits,
    random: Random,
    seen: HashSet<Board>,
}

impl Iterator for Generator {
    type Item = Result<Board, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        let GenerateOptions { rows, columns, colors, .. } = self.options;
        let palette: Vec<u8> = Color::palette().take(colors).map(|c| c.to_char() as u8).collect();
        for _ in 0..10_000 {
            let cells = (0..rows * columns).map(|_| self.random.pick(&palette)).collect();
            let board = Board::from_bytes(rows, columns, cells);
            let count = |board| solve(board, Score::Pieces, &self.limits).legal_moves;
            let fits = !board.has_group() && self.options.legal_moves.contains(&count(&board));
            if fits && self.seen.insert(board.clone()) {
                return Some(Ok(board));
            }
        }
        Some(Err(GenerateError::Exhausted))
    }
}
