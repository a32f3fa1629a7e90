//! One board after another, never the same one twice.

use super::climb::Climb;
use super::fingerprint::fingerprint;
use super::{GenerateOptions, fill};
use crate::grid::fast::Scan;
use crate::grid::fast::ranking::Ranking;
use crate::grid::fast::survey::survey;
use crate::grid::model::byte_of;
use crate::grid::{Board, Level, Rules};
use crate::limits::{Meter, Stopped};
use crate::seen::Seen;
use crate::{Color, GenerateError, Limits, Random};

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
    Generator::new(options, Rules::default(), limits)
}

/// The levels of [`generate`]. It ends only after an error: take as many as you need.
#[derive(Debug)]
pub struct Generator {
    options: GenerateOptions,
    rules: Rules,
    limits: Limits,
    colors: Vec<u8>,
    random: Random,
    /// Fingerprints. Two boards that share one cost a board, and never give a duplicate.
    seen: Seen,
    has_failed: bool,
}

impl Iterator for Generator {
    type Item = Result<Level, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        let level = (!self.has_failed).then(|| self.make())?;
        self.has_failed = level.is_err();
        Some(level)
    }
}

impl Generator {
    /// The work after which no new attempt starts, in the units of [`Climb::work`]: this much for
    /// each cell, counting no more than 64.
    const WORK_PER_CELL: u64 = 20_000_000;

    pub(crate) fn new(
        options: &GenerateOptions,
        rules: Rules,
        limits: &Limits,
    ) -> Result<Self, GenerateError> {
        options.check(rules.matching).map_err(GenerateError::Invalid)?;
        Ok(Self {
            options: options.clone(),
            rules,
            limits: limits.clone(),
            colors: Color::palette()
                .take(options.colors)
                .map(|color| byte_of(Some(color)))
                .collect(),
            random: Random::new(options.seed, 0),
            seen: Seen::default(),
            has_failed: false,
        })
    }

    /// Climbs from a random board and from a dead one in turn. If that fails, it blames the last
    /// test that any board has reached.
    pub(crate) fn make(&mut self) -> Result<Level, GenerateError> {
        let Self { options, rules, limits, colors, random, seen, .. } = self;
        let (size, meter) = ([options.rows, options.columns], limits.meter());
        let area = options.rows * options.columns;
        meter.keep(2 * area + seen.bytes())?;
        let (mut work, mut had_moves, mut had_best) = (0, false, false);
        for attempt in 0_u64.. {
            if attempt >= 4 && work > Self::WORK_PER_CELL * area.min(64) as u64 {
                break;
            }
            let (board, dial) = if attempt % 2 == 1 && colors.len() >= 3 {
                fill::dead(*rules, size, colors, random, &meter)?
            } else {
                (fill::random(rules.matching, size, colors, random, &meter)?, None)
            };
            let mut climb = Climb::new(board, *rules, dial, colors, &meter)?;
            if colors.len() < 3 || !climb.is_far_above(*options.legal_moves.end()) {
                climb.run(options, random)?;
            }
            work += climb.work;
            let has_moves = options.legal_moves.contains(&climb.legal_moves);
            let has_best =
                has_moves && (!options.unique || has_unique_best(&climb.board, *rules, &meter)?);
            if has_best
                && seen.insert(&fingerprint(&climb.board, options.distinct, &meter)?, &meter)?
            {
                return Ok(Level::new(climb.board, *rules));
            }
            (had_moves, had_best) = (had_moves || has_moves, had_best || has_best);
        }
        Err(match (had_moves, had_best) {
            (false, _) => GenerateError::of_wish("the number of legal moves"),
            (_, false) => GenerateError::of_wish("a unique best move"),
            _ => GenerateError::of_count(options.distinct),
        })
    }
}

/// Whether a board with no group has a best move that no other equals.
fn has_unique_best(board: &Board, rules: Rules, meter: &Meter) -> Result<bool, Stopped> {
    let mut ranking = Ranking::new(2);
    survey(&Scan::without_groups(board, rules), &mut ranking, meter)?;
    Ok(match ranking.into_sorted(meter).0[..] {
        [best, next] => best.pieces > next.pieces,
        ref fewer => !fewer.is_empty(),
    })
}
