//! The move limit that gives a level the win chance that is wanted.

use serde::Serialize;

use crate::grid::model::Halt;
use crate::grid::players::{Series, reached};
use crate::grid::{Level, Player, RateOptions};
use crate::sampling::error;
use crate::{Limits, PlayError, Status};

/// The highest limit that is tried, and those before it.
const HORIZONS: [usize; 3] = [60, 250, 1000];

/// What [`Level::tune`] found. Its figures are estimates from a sample of games.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Tuning {
    /// The level with its new limit, or as it was if it is not `tuned`.
    #[serde(flatten)]
    pub level: Level,
    /// `solved` once all games are played, or else `unknown`.
    pub status: Status,
    /// Whether a limit of up to 1,000 moves meets the aim.
    pub tuned: bool,
    /// How often the player wins with that limit, or else with the highest that was tried.
    pub win_chance: f64,
    /// How far that may be off, 95 times in 100.
    pub win_error: f64,
}

pub(super) fn tune(
    level: &Level,
    win_chance: f64,
    options: &RateOptions,
    limits: &Limits,
) -> Result<Tuning, PlayError> {
    if !level.has_goals() {
        return Err(PlayError::Illegal(
            "this level has no goals, so no limit wins it: give it goals, or rate it for stars"
                .into(),
        ));
    }
    let mut found = Tuning {
        level: level.clone(),
        status: Status::Solved,
        tuned: false,
        win_chance: 0.0,
        win_error: 1.0,
    };
    // No player looks at the limit, so longer games start as the shorter ones did.
    for horizon in HORIZONS {
        let series = Series {
            horizon,
            ..options.series(options.player.unwrap_or(Player::Greedy), level, horizon)
        };
        let tally = match series.tally(level, limits) {
            Err(Halt::Stopped) => return Ok(Tuning { status: Status::Unknown, ..found }),
            tally => tally?,
        };
        let share = |count: u64| count as f64 / tally.games as f64;
        let wanted = (1..=tally.games).find(|&wins| share(wins) >= win_chance);
        let least = if win_chance > 0.0 {
            wanted.and_then(|wins| reached(&tally.wins, wins))
        } else {
            Some(1)
        };
        found.win_chance =
            share(tally.wins.range(..=least.unwrap_or(u64::MAX)).map(|(_, count)| count).sum());
        found.win_error = error(found.win_chance, series.games);
        if least.is_some() {
            return Ok(Tuning { level: found.level.with_moves_left(least), tuned: true, ..found });
        } else if level.is_hopeless() {
            break;
        }
    }
    Ok(found)
}
