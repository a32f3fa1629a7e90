//! The requests for new levels.

use std::fmt::Display;
use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use tripop::{GenerateError, Limits};

use crate::puzzle::{Puzzle, RuleOptions};
use crate::values::{Count, Seed, Whole};

/// A request for new levels.
pub trait Maker: Send + Sync + 'static {
    /// Their kind.
    type Level: Puzzle;
    /// One of them. It prints as a bare board.
    type Made: Display;

    /// Which ones, and how many.
    fn series(&self) -> Series;

    /// At least as many as that, up to the first error.
    fn start(
        &self,
        rules: <Self::Level as Puzzle>::Choices,
        limits: &Limits,
    ) -> Result<impl Iterator<Item = Result<Self::Made, GenerateError>>, GenerateError>;

    /// The level in one of them.
    fn level(made: &Self::Made) -> &Self::Level;

    /// One of them with its answer, as the command's JSON has it.
    fn answered(&self, made: &Self::Made, limits: &Limits)
    -> Result<impl Serialize, GenerateError>;

    /// One of them as it stands in a package's list.
    fn listed(made: &Self::Made) -> impl Serialize {
        Self::level(made).listed("")
    }
}

/// The options that pick a series and say how much of it to make.
#[derive(Clone, Copy, Debug, clap::Args, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Series {
    /// The same seed and options give the same puzzles, on every platform
    #[arg(long, value_name = "S", default_value_t = Self::default().seed)]
    pub seed: Seed,
    /// How many puzzles to make, all different
    #[arg(long, value_name = "N", default_value_t = Self::default().count)]
    pub count: Whole<0, { u64::MAX }>,
}

impl Default for Series {
    fn default() -> Self {
        Self { seed: Whole(0), count: Whole(1) }
    }
}

/// Levels that grow steadily harder.
#[derive(Clone, Debug, clap::Args, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(bound = "", rename = "Campaign")
)]
#[serde(default, bound = "")]
pub struct Campaign<P: Puzzle> {
    /// How many levels, up to 1,000. Another count gives other levels
    #[arg(long, value_name = "N", default_value_t = Self::default().count)]
    count: Count,
    /// The same seed, count and rules give the same levels, on every platform
    #[arg(long, value_name = "S", default_value_t = Self::default().seed)]
    seed: Seed,
    #[arg(skip)]
    #[serde(skip)]
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> Default for Campaign<P> {
    fn default() -> Self {
        Self { count: Whole(60), seed: Series::default().seed, puzzle: PhantomData }
    }
}

impl<P: Puzzle> Maker for Campaign<P> {
    type Level = P;
    type Made = P::Stage;

    fn series(&self) -> Series {
        Series { seed: self.seed, count: Whole(self.count.0) }
    }

    fn start(
        &self,
        rules: P::Choices,
        limits: &Limits,
    ) -> Result<impl Iterator<Item = Result<P::Stage, GenerateError>>, GenerateError> {
        Ok(P::campaign(self.count.get(), self.seed.0, rules.get(), limits)?.into_iter().map(Ok))
    }

    fn level(stage: &P::Stage) -> &P {
        stage.as_ref()
    }

    fn answered(&self, stage: &P::Stage, _: &Limits) -> Result<impl Serialize, GenerateError> {
        Ok(stage)
    }

    fn listed(stage: &P::Stage) -> impl Serialize {
        stage
    }
}
