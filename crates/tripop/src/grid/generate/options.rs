//! What to generate, and whether any board can meet it.

use std::ops::RangeInclusive;

use crate::Color;
use crate::grid::{Board, Match, Move};

/// What [`generate`](super::generate()) is to make.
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
    /// Give no two boards that are alike up to recoloring, mirroring and turning. By default false.
    pub distinct: bool,
    /// Keep only boards on which no move has as many pieces as the best. By default false.
    pub unique: bool,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        let (distinct, unique) = (false, false);
        Self {
            seed: 0,
            rows: 8,
            columns: 8,
            colors: 6,
            legal_moves: 1..=u64::MAX,
            distinct,
            unique,
        }
    }
}

impl GenerateOptions {
    /// Says why no board can meet the options, where that is plain.
    pub(super) fn check(&self, matching: Match) -> Result<(), String> {
        let Self { rows, columns, colors, .. } = *self;
        Board::check_size(rows, columns)?;
        let (low, high, most) =
            (*self.legal_moves.start(), *self.legal_moves.end(), self.most_moves(matching));
        Err(if !(1..=Color::COUNT).contains(&colors) {
            format!("a board has 1 to {} colors, not {colors}", Color::COUNT)
        } else if colors == 1 && matching.fits(rows, columns) {
            format!("a {rows}x{columns} board of one color always starts with a group")
        } else if low > high {
            format!("no number of legal moves is at least {low} and at most {high}")
        } else if low > most {
            format!("a {rows}x{columns} board has at most {most} legal moves, not {low}")
        } else if self.unique && high.min(most) == 0 {
            "a board with no legal move has no unique best move".to_owned()
        } else {
            return Ok(());
        })
    }

    /// No board of this size and without a group has more legal moves.
    pub(super) fn most_moves(&self, matching: Match) -> u64 {
        let (rows, columns) = (self.rows, self.columns);
        if matching.fits(rows, columns) { Move::count(rows, columns) as u64 } else { 0 }
    }
}
