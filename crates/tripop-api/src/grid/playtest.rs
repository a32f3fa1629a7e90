//! `grid rate` and `grid tune`: what model players make of a level.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tripop::grid::{Level, Player, RateOptions, Rating, Report, Scores, Tuning};
use tripop::{Limits, Status, counted, shares_differ};

use super::verbs::{GROUPS, depth_of};
use crate::error::Error;
use crate::puzzle::one_of;
use crate::values::{Chance, Count, Games, Seed};
use crate::verb::{Entry, Layout, Lead, Sink, Verb};
use crate::words::chance;

/// Which games are played.
#[derive(Clone, Debug, Default, clap::Args, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
struct Playtest {
    /// How many games each player gets [default: 1000, and 100 for careful on a level with goals]
    #[arg(long, value_name = "N")]
    games: Option<Games>,
    /// The same seed gives the same games, on every platform
    #[arg(long, value_name = "S", default_value_t)]
    seed: Seed,
    /// Let only this one play [default: all three for rate, and greedy for tune]
    #[arg(long, value_parser = one_of::<Player>(&["random", "greedy", "careful"]))]
    player: Option<Player>,
    /// The chance that a player picks a move at random instead
    #[arg(long, value_name = "P", default_value_t)]
    mistakes: Chance,
}

impl Playtest {
    fn options(&self) -> RateOptions {
        let mut options = RateOptions::default();
        (options.games, options.seed) = (self.games.map_or(0, Games::get), self.seed.0);
        (options.player, options.mistakes) = (self.player, self.mistakes.0);
        options
    }
}

/// How model players fare on a grid.
#[derive(Clone, Debug, Default, clap::Args, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Rate {
    /// The moves of each game [default: those that the level has left]
    #[arg(long, value_name = "D")]
    #[cfg_attr(feature = "schema", schemars(skip))]
    depth: Option<Count>,
    /// An earlier rating of the level, to tell whether it has drifted
    #[arg(skip)]
    #[cfg_attr(feature = "schema", schemars(with = "Option<Value>"))]
    pub baseline: Option<Baseline>,
    /// Where each rating is gathered too
    #[arg(skip)]
    #[serde(skip)]
    pub report: Option<Arc<Mutex<Report>>>,
    #[command(flatten)]
    #[serde(flatten)]
    playtest: Playtest,
}

/// The JSON of earlier ratings: one, or a list of them or of their lists.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "()")]
pub struct Baseline(Arc<[Value]>);

impl TryFrom<Value> for Baseline {
    type Error = &'static str;

    fn try_from(given: Value) -> Result<Self, &'static str> {
        let items = |given| if let Value::Array(all) = given { all } else { vec![given] };
        let all: Vec<_> = items(given).into_iter().flat_map(items).collect();
        let is_rated =
            |level: &Value| Player::ALL.iter().any(|&player| sample(level, player).is_some());
        all.iter()
            .any(is_rated)
            .then(|| Self(all.into()))
            .ok_or("expected an earlier rating of a level with goals")
    }
}

/// Only the name of an option is ever written.
impl From<Baseline> for () {
    fn from(_: Baseline) {}
}

/// A player's win chance in an earlier rating, and its games.
fn sample(rating: &Value, player: Player) -> Option<(f64, u64)> {
    let scores = &rating[player.to_string()];
    scores["win_chance"].as_f64().zip(scores["games"].as_u64().filter(|&games| games > 0))
}

impl Baseline {
    /// The rating with the same id and name, or for a level with neither, the one in its place.
    fn of(&self, entry: Entry) -> Option<&Value> {
        let labels = [("id", entry.id), ("name", entry.name)]
            .map(|(field, label)| (field, serde_json::json!(label)));
        let is_same = |old: &&Value| labels.iter().all(|(field, label)| old[field] == *label);
        let (in_place, is_named) =
            (self.0.get(entry.number as usize), entry.id.or(entry.name).is_some());
        if is_named {
            in_place.filter(is_same).or_else(|| self.0.iter().find(is_same))
        } else {
            in_place
        }
    }
}

/// A player whose win chance has moved by more than sampling explains.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Drift {
    player: Player,
    /// Its win chance in the baseline.
    before: f64,
    /// Its win chance now.
    now: f64,
    /// The least limit that gives it the old one again, if any does.
    move_limit: Option<u64>,
}

/// How model players fared on a level: estimates from a sample of games.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Rated {
    #[serde(flatten)]
    rating: Rating,
    /// Only where a baseline has the level: each player that has drifted from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    drift: Option<Vec<Drift>>,
    #[serde(skip)]
    row: Row,
}

/// Where a level stands in a table.
#[derive(Default)]
struct Row {
    name: String,
    is_first: bool,
    is_new: bool,
}

impl Verb for Rate {
    type Level = Level;
    type Found = Rated;
    const LEAD: Lead = Lead::Rules;
    const UNKNOWN: &str = r#""depth":0,"games":0,"random":null,"greedy":null,"careful":null"#;

    fn answer(&self, level: &Level, limits: &Limits) -> Result<Rated, Error> {
        let rating = level.rate(depth_of(self.depth, level)?, &self.playtest.options(), limits)?;
        Ok(Rated { rating, drift: None, row: Row::default() })
    }

    fn place(&self, found: &mut Rated, entry: Entry, level: &Level, limits: &Limits) {
        if let Some(report) = &self.report {
            let mut report = report.lock().unwrap_or_else(PoisonError::into_inner);
            report.set(entry.number, &entry.title(), level, &found.rating);
        }
        let old =
            self.baseline.as_ref().and_then(|baseline| baseline.of(entry)).unwrap_or(&Value::Null);
        let pairs = found.rating.wins().filter_map(|(player, wins)| {
            Some((player, sample(old, player)?, (wins.win_chance, wins.games)))
        });
        let pairs: Vec<_> = pairs.collect();
        let drifted = pairs.iter().filter(|&&(_, before, now)| shares_differ([before, now]));
        let drift = drifted.map(|&(player, (before, _), (now, _))| {
            let options = Playtest { player: Some(player), ..self.playtest.clone() }.options();
            let tuned = level.tune(before, &options, limits).ok().filter(|found| found.tuned);
            Drift {
                player,
                before,
                now,
                move_limit: tuned.and_then(|found| found.level.moves_left()),
            }
        });
        found.drift = (!pairs.is_empty()).then(|| drift.collect());
        found.row = Row {
            name: entry.title(),
            is_first: entry.number == 0,
            is_new: self.baseline.is_some() && pairs.is_empty(),
        };
    }

    fn shortfall(Rated { rating, .. }: &Rated) -> Option<String> {
        (rating.status == Status::Unknown).then(|| {
            let done =
                rating.players().map(|(player, Scores { p10, p50, p90, wins, .. })| match wins {
                    Some(wins) => format!("{player} wins {}; ", chance(wins.win_chance)),
                    None => format!("{player} has p10 {p10}, p50 {p50} and p90 {p90}; "),
                });
            done.collect::<String>() + "ask for fewer games, or for one player"
        })
    }

    fn finding(found: &Rated) -> Option<String> {
        let each = found.drift.iter().flatten().map(|Drift { player, before, now, move_limit }| {
            let cure = move_limit.map_or("no limit restores that".to_owned(), |limit| {
                format!("a move_limit of {limit} restores that")
            });
            format!("{player} wins {} and won {}: {cure}", chance(*now), chance(*before))
        });
        Some(each.collect::<Vec<_>>())
            .filter(|all| !all.is_empty())
            .map(|all| format!("{} has drifted: {}", found.row.name, all.join("; ")))
    }

    fn is_row(found: &Rated) -> bool {
        found.rating.unfair.is_some()
    }

    fn write(found: &Rated, _: bool, out: &mut Sink) -> io::Result<()> {
        if Self::is_row(found) {
            return write_row(found, out);
        }
        let (games, moves) =
            (counted(found.rating.games, "game"), counted(found.rating.depth, "move"));
        writeln!(out, "cells removed, estimated from {games} of {moves}")?;
        writeln!(out, "player     p10    p50    p90  dead_chance")?;
        found.rating.players().try_for_each(
            |(player, Scores { p10, p50, p90, dead_chance, .. })| {
                writeln!(out, "{player:7} {p10:6} {p50:6} {p90:6}  {}", chance(*dead_chance))
            },
        )
    }

    fn remark(level: &Level, _: &Rated) -> Option<&'static str> {
        level.has_group().then_some(GROUPS)
    }
}

fn estimate(share: f64, error: f64) -> String {
    format!("{:.0}%+-{:.0}", 100.0 * share, 100.0 * error)
}

/// The moves needed and the goals left are the greedy player's, if it has played.
fn write_row(Rated { rating, row, .. }: &Rated, out: &mut Sink) -> io::Result<()> {
    let Some((typical, own)) = rating.typical() else {
        return Ok(());
    };
    let mut line = |name: &str, limit: &str, chances: Vec<String>, needs: &str, rest: &str| {
        let chances: String = chances.iter().map(|chance| format!("{chance:>9}")).collect();
        writeln!(out, "{}", format!("{name:20} {limit:>5}{chances}  {needs:13}  {rest}").trim_end())
    };
    if row.is_first {
        let players = rating.wins().map(|it| it.0.to_string()).collect();
        line("level", "limit", players, &format!("{typical} needs"), "left when it loses")?;
    }
    let needs = [own.moves_needed.p10, own.moves_needed.p50, own.moves_needed.p90]
        .map(|moves| moves.map_or("-".into(), |it| it.to_string()));
    let notes = rating
        .unfair
        .iter()
        .flatten()
        .map(|why| format!("unfair: {why}"))
        .chain(row.is_new.then(|| "not in the baseline".into()));
    let rest: Vec<_> =
        Some(own.left_in_words()).into_iter().filter(|it| !it.is_empty()).chain(notes).collect();
    let chances =
        rating.wins().map(|(_, wins)| estimate(wins.win_chance, wins.win_error)).collect();
    line(&row.name, &rating.depth.to_string(), chances, &needs.join("/"), &rest.join("; "))
}

/// The move limit at which a player wins so often.
#[derive(Clone, Debug, Default, clap::Args, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Tune {
    /// How often the player should win at least, from 0 to 1
    #[arg(long, value_name = "P", required = true)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    win_chance: Option<Chance>,
    #[command(flatten)]
    #[serde(flatten)]
    playtest: Playtest,
}

#[derive(Serialize)]
pub struct Tuned {
    #[serde(flatten)]
    tuning: Tuning,
    #[serde(skip)]
    name: String,
}

impl Verb for Tune {
    type Level = Level;
    type Found = Tuned;
    const LEAD: Lead = Lead::Own;
    const UNKNOWN: &str = r#""tuned":false,"win_chance":0,"win_error":1"#;

    fn answer(&self, level: &Level, limits: &Limits) -> Result<Tuned, Error> {
        let aim = self.win_chance.ok_or_else(|| Error::Type("win_chance is missing".into()))?;
        Ok(Tuned {
            tuning: level.tune(aim.0, &self.playtest.options(), limits)?,
            name: String::new(),
        })
    }

    fn place(&self, found: &mut Tuned, entry: Entry, _: &Level, _: &Limits) {
        found.name = entry.title();
    }

    fn shortfall(found: &Tuned) -> Option<String> {
        (found.tuning.status == Status::Unknown).then(|| "its limit stays as it was".into())
    }

    fn finding(Tuned { tuning, name }: &Tuned) -> Option<String> {
        let most = || {
            format!(
                "no limit of up to 1,000 moves meets the aim for {name}: at most {} of the games are won",
                estimate(tuning.win_chance, tuning.win_error)
            )
        };
        (tuning.status == Status::Solved && !tuning.tuned).then(most)
    }

    fn new_limit(Tuned { tuning, .. }: &Tuned) -> Option<u64> {
        tuning.level.move_limit().filter(|_| tuning.tuned)
    }

    fn layout(&self) -> Layout {
        Layout::Lines(1)
    }

    fn write(Tuned { tuning, name }: &Tuned, _: bool, out: &mut Sink) -> io::Result<()> {
        match tuning.level.moves_left().filter(|_| tuning.tuned) {
            Some(limit) => writeln!(
                out,
                "{name:20} {:>10}  wins {}",
                counted(limit, "move"),
                estimate(tuning.win_chance, tuning.win_error)
            ),
            None => writeln!(out, "{name:20}  unchanged"),
        }
    }
}

/// The page of ratings that `rate --html` writes.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(crate) struct ReportOptions {
    #[serde(flatten)]
    playtest: Playtest,
}

impl ReportOptions {
    pub fn rate(&self, level: &Level, limits: &Limits) -> Result<Rating, Error> {
        level.has_goals().then_some(()).ok_or_else(|| Error::Range("it has no goals".into()))?;
        let rating = level.rate(depth_of(None, level)?, &self.playtest.options(), limits)?;
        (rating.status == Status::Solved).then_some(rating).ok_or(Error::Stopped)
    }
}
