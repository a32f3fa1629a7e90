//! The scores that model players reach on a level, estimated from seeded games.

mod picking;
mod series;

use serde::Serialize;

use super::Level;
use crate::{Limits, PlayError, Status};
pub use picking::Player;
pub(super) use series::{Outcome, Table, percentile};

/// Which games [`Level::rate`] plays. Start from the default and set what you need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RateOptions {
    /// The same seed gives the same games everywhere. Default 0.
    pub seed: u64,
    /// How many games each player gets, one at least. Default 1,000.
    pub games: usize,
    /// If given, only this one plays.
    pub player: Option<Player>,
}

impl Default for RateOptions {
    fn default() -> Self {
        Self { seed: 0, games: 1000, player: None }
    }
}

/// What [`Level::rate`] found. A player is `None` if it was not asked for, or a limit came first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Rating {
    /// `solved` once all games are played, or else `unknown`.
    pub status: Status,
    /// The moves of each game.
    pub depth: usize,
    /// The games of each player.
    pub games: usize,
    /// How the random player fared.
    pub random: Option<Scores>,
    /// How the greedy one did.
    pub greedy: Option<Scores>,
    /// How the careful one did.
    pub careful: Option<Scores>,
}

/// The cells that one player removed in its games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Scores {
    /// The score of an unlucky game: a tenth of them got no more.
    pub p10: u64,
    /// The median.
    pub p50: u64,
    /// The score of a lucky game: nine tenths got no more.
    pub p90: u64,
    /// The share of games in which the board was dead when a move was due.
    pub dead_chance: f64,
}

impl Scores {
    /// Of sorted outcomes.
    pub(super) fn of(outcomes: &[Outcome]) -> Self {
        let [p10, p50, p90] = [10, 50, 90].map(|percent| percentile(outcomes, percent).score);
        let dead = outcomes.iter().filter(|outcome| outcome.went_dead).count();
        Self { p10, p50, p90, dead_chance: dead as f64 / outcomes.len() as f64 }
    }
}

pub(super) fn rate(
    level: &Level,
    depth: usize,
    options: &RateOptions,
    limits: &Limits,
) -> Result<Rating, PlayError> {
    let (games, mut scores) = (options.games.max(1), [None; 3]);
    let played = Table::with(level, depth, limits, |table| {
        for (player, scores) in PLAYERS.into_iter().zip(&mut scores) {
            if options.player.is_none_or(|only| only == player) {
                *scores = Some(Scores::of(&table.series(player, (games, options.seed), None)?));
            }
        }
        Ok(Status::Solved)
    });
    let status = if played == Err(PlayError::Stopped) { Status::Unknown } else { played? };
    let [random, greedy, careful] = scores;
    Ok(Rating { status, depth, games, random, greedy, careful })
}

/// The quickest first, so that a limit takes the least away.
pub(super) const PLAYERS: [Player; 3] = [Player::Random, Player::Greedy, Player::Careful];
