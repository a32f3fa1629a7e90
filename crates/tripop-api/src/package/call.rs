//! The verbs of the packages, by name.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tripop::chain::{Game as ChainGame, Level as Chain};
use tripop::grid::{Level as Grid, Report};
use tripop::{AnyGame, SheetError};

use super::arguments::{Reading, Subject, options};
use super::worker::{Stop, Worker, to_json};
use crate::budget::Budget;
use crate::error::Error;
use crate::maker::{Campaign, Maker};
use crate::puzzle::Puzzle;
use crate::sheet::SheetOptions;
use crate::values::Count;
use crate::verb::Verb;
use crate::{chain, grid};

/// A call whose arguments have been read and checked. It holds nothing of its caller's, so any
/// thread can run it.
pub struct Call<T = Vec<u8>> {
    /// Its limits.
    pub budget: Budget,
    /// Whether it needs no thread but its caller's.
    pub is_small: bool,
    work: Box<Work<T>>,
}

type Work<T> = dyn Fn(&Worker) -> Result<T, Error> + Send + Sync;

/// All options of a call: the verb's own, its limits and its rules.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Options<V, R> {
    #[serde(flatten)]
    pub own: V,
    #[serde(flatten)]
    pub budget: Budget,
    #[serde(flatten)]
    pub rules: R,
}

/// For a call that has no options of some kind.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Nothing {}

pub(super) trait Own:
    Default + Serialize + DeserializeOwned + Send + Sync + 'static
{
}
impl<T: Default + Serialize + DeserializeOwned + Send + Sync + 'static> Own for T {}

impl Call {
    /// Reads a call of the verb `name`, whose `options` are an object of JSON.
    pub fn new(name: &str, subject: Subject, options: &str) -> Result<Self, Error> {
        let read = match name {
            "chain.solve" => one::<chain::Solve>,
            "chain.solve_batch" => batch::<chain::Solve>,
            "chain.explain" => one::<chain::Explain>,
            "chain.moves" => one::<chain::Moves>,
            "chain.play" => one::<chain::Play>,
            "chain.rate" => one::<chain::Rate>,
            "chain.generate" => make::<chain::Generate>,
            "chain.hint" => hint,
            "grid.solve" => one::<grid::Solve>,
            "grid.solve_batch" => batch::<grid::Solve>,
            "grid.explain" => one::<grid::Explain>,
            "grid.moves" => one::<grid::Moves>,
            "grid.play" => one::<grid::Play>,
            "grid.plan" => one::<grid::Plan>,
            "grid.rate" => one::<grid::Rate>,
            "grid.generate" => make::<grid::Generate>,
            "grid.tune" => one::<grid::Tune>,
            "grid.report" => report,
            _ => match name.split_once('.') {
                Some(("chain", verb)) => return of_either::<Chain>(verb, subject, options),
                _ => return of_either::<Grid>(name.trim_start_matches("grid."), subject, options),
            },
        };
        read(&subject, options)
    }
}

impl<T> Call<T> {
    /// Does the work, and gives the reply. Once `stop` says that the caller has given up, the outcome is of no use.
    pub fn run(&self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Result<T, Error> {
        (self.work)(&Worker::new(self.budget, &(Arc::new(stop) as Stop), 1))
    }

    pub(super) fn of(
        budget: Budget,
        is_small: bool,
        work: impl Fn(&Worker) -> Result<T, Error> + Send + Sync + 'static,
    ) -> Result<Self, Error> {
        Ok(Self { budget, is_small, work: Box::new(work) })
    }
}

/// The verbs that are the same for both puzzles.
fn of_either<P: Puzzle>(verb: &str, subject: Subject, json: &str) -> Result<Call, Error> {
    match verb {
        "read" => read::<P>(subject, json),
        "sheet" => sheet::<P>(&subject, json),
        "campaign" => make::<Campaign<P>>(&subject, json),
        _ => Err(Error::Type(format!("there is no verb {verb:?}"))),
    }
}

fn one<V: Verb + Own>(subject: &Subject, json: &str) -> Result<Call, Error> {
    let Options::<V, _> { own, budget, rules } = options(json)?;
    let level = Reading::<V::Level>(rules).one(subject)?;
    Call::of(budget, tripop::AnyLevel::bytes(&level) <= 1024, move |worker| {
        Ok(worker.reply(&own, &level)?.0)
    })
}

fn batch<V: Verb + Own>(subject: &Subject, json: &str) -> Result<Call, Error> {
    let Options::<V, _> { own, budget, rules } = options(json)?;
    let levels = Reading::<V::Level>(rules).all(subject)?;
    Call::of(budget, false, move |worker| worker.batch(&own, &levels))
}

fn make<M: Maker + Own>(_: &Subject, json: &str) -> Result<Call, Error> {
    let Options::<M, _> { own, budget, rules } = options(json)?;
    if let Err(advice) = own.series().count.to_string().parse::<Count>() {
        return Err(Error::Range(format!("count is too large for one list: {advice}")));
    }
    Call::of(budget, false, move |worker| worker.puzzles(&own, rules))
}

fn read<P: Puzzle>(subject: Subject, json: &str) -> Result<Call, Error> {
    let (rules, is_small) = (options(json)?, bytes("the input", &subject)?.len() <= 1 << 16);
    Call::of(Budget::default(), is_small, move |_| {
        let levels = Reading::<P>(rules).all(&subject)?;
        Ok(to_json(&levels.iter().map(|(name, level)| level.listed(name)).collect::<Vec<_>>()))
    })
}

fn sheet<P: Puzzle>(subject: &Subject, json: &str) -> Result<Call, Error> {
    let Options::<SheetOptions, _> { own, budget, rules } = options(json)?;
    let levels = Reading::<P>(rules).all(subject)?;
    if let Some(names) = own.names.as_ref().map(Vec::len).filter(|&names| names != levels.len()) {
        return Err(Error::Range(format!(
            "names must have one for each of the {} puzzles, not {names}",
            levels.len()
        )));
    }
    Call::of(budget, false, move |worker| {
        let mut sheet = own.blank();
        for (number, (name, level)) in (1..).zip(&levels) {
            let name = own.names.as_ref().map_or(name, |names| &names[number - 1]);
            let refused = |why: SheetError| Error::Range(format!("puzzle {number}: {why}"));
            worker.restart()?;
            level.add_to(&mut sheet, name, &worker.limits).map_err(refused)?;
        }
        Ok(to_json(&sheet.to_string()))
    })
}

fn report(subject: &Subject, json: &str) -> Result<Call, Error> {
    let Options::<grid::ReportOptions, _> { own, budget, rules } = options(json)?;
    let levels = Reading::<Grid>(rules).all(subject)?;
    Call::of(budget, false, move |worker| {
        let mut report = Report::default();
        for (place, (name, level)) in (0..).zip(&levels) {
            worker.restart()?;
            let rating = own.rate(level, &worker.limits).map_err(|error| match error {
                Error::Stopped => error,
                _ => Error::Range(format!("level {}: {error}", place + 1)),
            })?;
            report.set(place, name, level, &rating);
        }
        Ok(to_json(&report.to_string()))
    })
}

/// The hint of a saved chain. It is no question to a [`Game`](super::Game), so that a build of
/// games alone needs no solver.
fn hint(subject: &Subject, json: &str) -> Result<Call, Error> {
    let (budget, save) = (options(json)?, bytes("a saved game", subject)?);
    let game = ChainGame::load(&String::from_utf8_lossy(save))?;
    Call::of(budget, true, move |worker| Ok(to_json(&game.hint(&worker.limits)?)))
}

pub(super) fn bytes<'a>(name: &str, subject: &'a Subject) -> Result<&'a [u8], Error> {
    match subject {
        Subject::Bytes(bytes) => Ok(bytes),
        Subject::Json(_) => Err(Error::Type(format!("{name} must be a string or bytes"))),
    }
}
