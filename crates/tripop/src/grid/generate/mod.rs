//! Boards made to order. Users store seeds, so every draw and every budget here is fixed for good.

mod climb;
mod fill;

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::Board;
use super::board::byte_of;
use super::refill::mix;
use crate::limits::Stopped;
use crate::random::Random;
use crate::{Color, GenerateError, Limits};
use climb::Climb;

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

impl GenerateOptions {
    /// Says why no board can meet the options, where that is plain.
    fn check(&self) -> Result<(), String> {
        let Self { rows, columns, colors, .. } = *self;
        Board::check_size(rows, columns)?;
        let (low, high, most) =
            (*self.legal_moves.start(), *self.legal_moves.end(), self.most_moves());
        Err(if !(1..=Color::COUNT).contains(&colors) {
            format!("a board has 1 to {} colors, not {colors}", Color::COUNT)
        } else if colors == 1 && rows.max(columns) >= 3 {
            format!("a {rows}x{columns} board of one color always starts with a group")
        } else if low > high {
            format!("no number of legal moves is at least {low} and at most {high}")
        } else if low > most {
            format!("a {rows}x{columns} board has at most {most} legal moves, not {low}")
        } else {
            return Ok(());
        })
    }

    /// No board of this size and without a group has more legal moves.
    fn most_moves(&self) -> u64 {
        let (rows, columns) = (self.rows as u64, self.columns as u64);
        if rows.max(columns) < 3 { 0 } else { rows * (columns - 1) + columns * (rows - 1) }
    }
}

/// Makes boards that have no group and the wanted number of legal moves, never the same one twice.
///
/// ```
/// use tripop::Limits;
/// use tripop::grid::{GenerateOptions, Score, generate, solve};
///
/// let mut options = GenerateOptions::default();
/// options.legal_moves = 1..=1;
/// for board in generate(&options, &Limits::default())?.take(3) {
///     assert_eq!(solve(&board?, Score::Pieces, &Limits::default()).legal_moves, 1);
/// }
/// # Ok::<(), tripop::GenerateError>(())
/// ```
///
/// # Errors
/// If it is plain that no board can meet the options.
pub fn generate(options: &GenerateOptions, limits: &Limits) -> Result<Generator, GenerateError> {
    options.check().map_err(GenerateError::Invalid)?;
    Ok(Generator {
        options: options.clone(),
        limits: limits.clone(),
        colors: Color::palette().take(options.colors).map(|color| byte_of(Some(color))).collect(),
        random: Random::new(options.seed, 0),
        seen: FxHashSet::default(),
        has_failed: false,
    })
}

/// The boards of [`generate`]. It ends only after an error: take as many as you need.
#[derive(Debug)]
pub struct Generator {
    options: GenerateOptions,
    limits: Limits,
    colors: Vec<u8>,
    random: Random,
    /// Fingerprints. Two boards that share one cost a board, and never give a duplicate.
    seen: FxHashSet<u64>,
    has_failed: bool,
}

impl Iterator for Generator {
    type Item = Result<Board, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let board = match self.find() {
            Ok(board) => board.ok_or(GenerateError::Exhausted),
            Err(Stopped) => Err(GenerateError::Stopped),
        };
        self.has_failed = board.is_err();
        Some(board)
    }
}

impl Generator {
    /// The work after which no new attempt starts, in the units of [`Climb::work`]: this much for
    /// each cell, counting no more than 64.
    const WORK_PER_CELL: u64 = 20_000_000;

    /// Climbs from a random board and from a dead one in turn.
    fn find(&mut self) -> Result<Option<Board>, Stopped> {
        let Self { options, limits, colors, random, seen, .. } = self;
        let (size, meter) = ([options.rows, options.columns], limits.meter());
        let area = options.rows * options.columns;
        meter.hold(2 * area + 32 * seen.len())?;
        let mut work = 0;
        for attempt in 0_u64.. {
            if attempt >= 4 && work > Self::WORK_PER_CELL * area.min(64) as u64 {
                break;
            }
            let (board, dial) = if attempt % 2 == 1 && colors.len() >= 3 {
                fill::dead(size, colors, random, &meter)?
            } else {
                (fill::random(size, colors, random, &meter)?, None)
            };
            let mut climb = Climb::new(board, dial, colors, limits, &meter)?;
            if colors.len() < 3 || !climb.is_far_above(*options.legal_moves.end()) {
                climb.run(options, random)?;
            }
            work += climb.work;
            if options.legal_moves.contains(&climb.legal_moves)
                && seen.insert(fingerprint(&climb.board))
            {
                return Ok(Some(climb.board));
            }
        }
        Ok(None)
    }
}

/// A hash that is the same on every platform.
fn fingerprint(board: &Board) -> u64 {
    let word = |cells: &[u8]| cells.iter().fold(0, |word, &cell| word << 8 | u64::from(cell));
    board.bytes().chunks(8).fold(0, |hash, cells| mix(hash ^ word(cells)))
}
