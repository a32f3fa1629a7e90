//! One environment of either puzzle: its options, and how it shows itself in bytes.

use std::mem::replace;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tripop::{Choice, Episode, GenerateError, Limits, chain, grid};

use super::arguments::{Reading, Subject, options};
use super::call::Options;
use super::game::Game;
use crate::budget::Budget;
use crate::error::Error;
use crate::puzzle::{Puzzle, RuleOptions};
use crate::values::Whole;

/// What one step or reset of an environment tells, beside what it writes.
#[derive(Default)]
pub(super) struct Standing {
    pub moves_left: u64,
    pub index: Option<usize>,
    pub par: Option<usize>,
    pub is_won: bool,
    pub terminated: bool,
    pub truncated: bool,
}

pub(super) trait Episodes: Send + Sync {
    /// `level` is the JSON of one, or the index of one of its own.
    fn start(&mut self, episode: Episode, level: Option<&Value>) -> Result<(), Error>;
    /// Gives the reward.
    fn step(&mut self, action: usize) -> f64;
    /// Writes into zeros: its board, what is left of its goals as `u32`, and its mask.
    fn write(&self, parts: [&mut [u8]; 3]) -> Standing;
    /// The bytes of those parts.
    fn sizes(&self) -> [usize; 3];
    /// What all episodes have in common.
    fn description(&self) -> Value;
    /// About how many nanoseconds a step takes.
    fn work(&self) -> usize;
    fn episode(&self) -> Episode;
    fn game(&self) -> Game;
    /// The move of an action, as an object and as text.
    fn action(&self, number: usize) -> Option<(Value, String)>;
    fn twin(&self) -> Box<dyn Episodes>;
}

/// The options that both puzzles have, beside their `own`.
#[derive(Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Request<O> {
    #[serde(flatten)]
    own: O,
    level: Option<Value>,
    #[serde(flatten)]
    many: Many,
}

/// The options of the environments together.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Many {
    pub num_envs: Option<Whole<1, { 1 << 20 }>>,
    pub max_episode_steps: Option<Whole<1, { u32::MAX as u64 }>>,
}

impl<O: Default> Default for Request<O> {
    fn default() -> Self {
        Self { own: O::default(), level: None, many: Many::default() }
    }
}

/// Reads the options of the environment of `puzzle`.
pub(super) fn open(puzzle: &str, json: &str) -> Result<(Box<dyn Episodes>, Many, Budget), Error> {
    if puzzle == "chain" {
        refuse(json, &["seed", "count", "distinct"], |_| true, "is no option of an environment")?;
        let made = ["length", "colors", "par", "spare", "hand", "tricky", "unique", "win_chance"];
        refuse(
            json,
            &made,
            |all| !all["level"].is_null(),
            "is for new levels: leave it out beside level",
        )?;
        let Options::<Request<crate::chain::Generate>, crate::chain::Choices> {
            own,
            budget,
            rules,
        } = options(json)?;
        let limits = limits_of(&budget);
        let episodes = match &own.level {
            Some(given) => chain::Environment::of_levels(&levels(given, rules)?, &limits),
            None => chain::Environment::new(&own.own.options(), rules.get(), &limits),
        };
        return Ok((
            Box::new(Chains { episodes: episodes.map_err(failure)?, rules, budget }),
            own.many,
            budget,
        ));
    }
    refuse(
        json,
        &["rows", "columns", "colors"],
        |all| !all["level"].is_null(),
        "is for new boards: leave it out beside level",
    )?;
    let Options::<Request<Boards>, crate::grid::Choices> { own, budget, rules } = options(json)?;
    let Request { own: Boards { rows, columns, colors, depth, planes }, level, many } = own;
    let mut boards = grid::GenerateOptions::default();
    (boards.rows, boards.columns, boards.colors) = (rows.get(), columns.get(), colors.get());
    let (episodes, has_planes) = (level.as_ref(), planes.unwrap_or(level.is_some()));
    let episodes = match episodes.map(|given| levels::<grid::Level>(given, rules)).transpose()? {
        Some(levels)
            if levels.iter().any(|it| it.board().rows().max(it.board().columns()) > 100) =>
        {
            return Err(Error::Range(
                "a level of an environment has up to 100 rows and columns".into(),
            ));
        }
        Some(_) if !has_planes => {
            return Err(Error::Range("a level is always shown as planes".into()));
        }
        Some(levels) => grid::Environment::of_levels(&levels, depth.0),
        None => grid::Environment::new(&boards, rules.get(), depth.0),
    };
    Ok((
        Box::new(Grids { episodes: episodes.map_err(failure)?, rules, has_planes, progress: 0.0 }),
        many,
        budget,
    ))
}

/// Refuses the first of these options that is given, where the others are such.
fn refuse(
    json: &str,
    names: &[&str],
    are_such: fn(&Value) -> bool,
    why: &str,
) -> Result<(), Error> {
    let all: Value = json.parse().unwrap_or_default();
    let given = names.iter().find(|name| all.get(name).is_some() && are_such(&all));
    given.map_or(Ok(()), |name| Err(Error::Type(format!("{name} {why}"))))
}

/// The levels of a text, of a list of levels, or one alone: a list of rows or of cells is one board,
/// and a list of two strings one chain.
fn levels<P: Puzzle>(given: &Value, rules: P::Choices) -> Result<Vec<P>, Error> {
    let is_long = |item: &Value| item.as_str().is_some_and(|text| text.len() > 1);
    let is_level = |item: &Value| match item {
        Value::String(text) => text.trim().contains(['{', '\n']),
        Value::Array(parts) => parts.iter().any(|part| is_long(part) || part.is_array()),
        _ => item.is_object(),
    };
    let subject = match given {
        Value::String(text) => Subject::Bytes(text.clone().into_bytes()),
        Value::Array(items) if items.is_empty() || items.iter().any(is_level) => {
            Subject::Json(given.to_string())
        }
        _ => return Ok(vec![Reading(rules).value(&given.to_string())?]),
    };
    Ok(Reading::<P>(rules).all(&subject)?.into_iter().map(|(_, level)| level).collect())
}

/// Gives `start` the level that `given` names.
fn choose<P: Puzzle>(
    given: Option<&Value>,
    rules: P::Choices,
    start: impl FnOnce(Choice<P>) -> Result<(), Error>,
) -> Result<(), Error> {
    match given.map(|given| given.as_u64().ok_or(given)) {
        None => start(Choice::Drawn),
        Some(Ok(index)) => start(Choice::Listed(index.try_into().unwrap_or(usize::MAX))),
        Some(Err(level)) => start(Choice::Given(&Reading(rules).value(&level.to_string())?)),
    }
}

fn limits_of(budget: &Budget) -> Limits {
    budget.limits(&budget.clock(), || false)
}

fn failure(error: GenerateError) -> Error {
    Error::Generate { message: error.to_string(), puzzles: b"[]".to_vec() }
}

/// The grid's own options.
#[derive(Serialize, Deserialize)]
#[serde(default)]
struct Boards {
    rows: Whole<1, 100>,
    columns: Whole<1, 100>,
    colors: Whole<1, 36>,
    depth: Whole<1, { u32::MAX as u64 }>,
    planes: Option<bool>,
}

impl Default for Boards {
    fn default() -> Self {
        let grid::GenerateOptions { rows, columns, colors, .. } = Default::default();
        let [rows, columns] = [rows, columns].map(|it| Whole(it as u64));
        Self { rows, columns, colors: Whole(colors as u64), depth: Whole(30), planes: None }
    }
}

#[derive(Clone)]
struct Grids {
    episodes: grid::Environment,
    rules: crate::grid::Choices,
    has_planes: bool,
    /// The episode's, after its last step.
    progress: f64,
}

impl Episodes for Grids {
    fn start(&mut self, episode: Episode, level: Option<&Value>) -> Result<(), Error> {
        let [rows, columns] = self.episodes.shape();
        let is_all_colors = |board: &grid::Board| {
            board.is_bare()
                && (0..rows * columns).all(|at| board.get(at / columns, at % columns).is_some())
        };
        choose(level, self.rules, |choice: Choice<grid::Level>| match choice {
            Choice::Given(level) if !self.has_planes && !is_all_colors(level.board()) => {
                Err(Error::Range(format!(
                    "the level is no bare board of {rows}x{columns} colored pieces: make the environment with planes=True"
                )))
            }
            _ => self.episodes.start(episode, choice).map_err(failure),
        })?;
        self.progress = self.episodes.progress().unwrap_or_default();
        Ok(())
    }

    fn step(&mut self, action: usize) -> f64 {
        let removed = self.episodes.step(action);
        self.episodes
            .progress()
            .map_or(removed as f64, |now| now - replace(&mut self.progress, now))
    }

    fn write(&self, [board, goals, mask]: [&mut [u8]; 3]) -> Standing {
        let one = &self.episodes;
        if self.has_planes {
            one.write_planes(board);
            one.goals_left()
                .for_each(|(place, left)| goals.as_chunks_mut().0[place] = left.to_le_bytes());
        } else {
            board.iter_mut().zip(one.cells()).for_each(|(byte, cell)| *byte = cell);
        }
        mask.iter_mut().zip(one.mask()).for_each(|(byte, &is_legal)| *byte = is_legal.into());
        let (is_won, is_spent) = (one.game().is_won(), one.moves_left() == 0);
        Standing {
            moves_left: one.moves_left(),
            index: one.index(),
            par: None,
            is_won,
            terminated: is_won || one.is_stuck() || is_spent && one.has_limit(),
            truncated: is_spent && !one.has_limit(),
        }
    }

    fn sizes(&self) -> [usize; 3] {
        let (one, [rows, columns]) = (&self.episodes, self.episodes.shape());
        let [planes, goals] =
            if self.has_planes { [one.planes().count(), one.goals().count()] } else { [1, 0] };
        [planes * rows * columns, 4 * goals, one.mask().len()]
    }

    fn description(&self) -> Value {
        let one = &self.episodes;
        let (planes, goals) =
            (one.planes().filter(|_| self.has_planes), one.goals().filter(|_| self.has_planes));
        let (planes, goals) = (Vec::from_iter(planes), Vec::from_iter(goals));
        json!({"shape": one.shape(), "colors": one.palette().count(), "planes": planes, "goals": goals})
    }

    fn work(&self) -> usize {
        self.episodes.mask().len() * if self.episodes.game().board().is_bare() { 3 } else { 12 }
    }

    fn episode(&self) -> Episode {
        self.episodes.episode()
    }

    fn game(&self) -> Game {
        Game::Grid(self.episodes.game().clone())
    }

    fn action(&self, number: usize) -> Option<(Value, String)> {
        self.episodes.action(number).map(|action| (json!(action), action.to_string()))
    }

    fn twin(&self) -> Box<dyn Episodes> {
        Box::new(self.clone())
    }
}

#[derive(Clone)]
struct Chains {
    episodes: chain::Environment,
    rules: crate::chain::Choices,
    budget: Budget,
}

impl Episodes for Chains {
    fn start(&mut self, episode: Episode, level: Option<&Value>) -> Result<(), Error> {
        let limits = &limits_of(&self.budget);
        choose(level, self.rules, |choice| {
            self.episodes.start(episode, choice, limits).map_err(failure)
        })
    }

    fn step(&mut self, action: usize) -> f64 {
        self.episodes.step(action) as f64
    }

    fn write(&self, [board, _, mask]: [&mut [u8]; 3]) -> Standing {
        let one = &self.episodes;
        board
            .iter_mut()
            .zip(one.cells())
            .for_each(|(byte, cell)| *byte = cell.map_or(u8::MAX, |place| place as u8));
        mask.iter_mut().zip(one.mask()).for_each(|(byte, is_legal)| *byte = is_legal.into());
        Standing {
            moves_left: one.moves_left() as u64,
            index: one.index(),
            par: one.par(),
            is_won: one.game().is_cleared(),
            terminated: one.is_over(),
            truncated: false,
        }
    }

    fn sizes(&self) -> [usize; 3] {
        [self.episodes.cells().count(), 0, self.episodes.mask().count()]
    }

    fn description(&self) -> Value {
        json!({"shape": self.episodes.shape(), "colors": self.episodes.palette().count(), "planes": [], "goals": []})
    }

    /// Most of it goes into making new levels.
    fn work(&self) -> usize {
        self.episodes.shape()[0] * if self.episodes.index().is_some() { 15 } else { 150 }
    }

    fn episode(&self) -> Episode {
        self.episodes.episode()
    }

    fn game(&self) -> Game {
        Game::Chain(self.episodes.game().clone())
    }

    fn action(&self, number: usize) -> Option<(Value, String)> {
        self.episodes.action(number).map(|action| (json!(action), action.to_string()))
    }

    fn twin(&self) -> Box<dyn Episodes> {
        Box::new(self.clone())
    }
}
