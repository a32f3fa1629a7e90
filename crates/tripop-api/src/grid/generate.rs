//! `grid generate`

use serde::{Deserialize, Serialize};
use tripop::grid::{GenerateOptions, Level, Score};
use tripop::{GenerateError, Limits, Status};

use super::Choices;
use crate::maker::{Maker, Series};
use crate::puzzle::RuleOptions;
use crate::values::{Count, Span, Whole};
use crate::verb::Joined;

/// Grids with a chosen number of legal moves.
#[derive(Clone, Debug, clap::Args, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Generate {
    /// The rows of each board
    #[arg(long, value_name = "M", default_value_t = Self::default().rows)]
    pub rows: Count,
    /// The columns of each board
    #[arg(long, value_name = "N", default_value_t = Self::default().columns)]
    pub columns: Count,
    /// The colors to draw from
    #[arg(long, value_name = "N", default_value_t = Self::default().colors)]
    pub colors: Count,
    /// How many moves are legal: N, or A..B with both ends included; 0 gives a dead board
    #[arg(long, value_name = "N|A..B", default_value_t = Self::default().legal_moves)]
    legal_moves: Span<Whole<0, { u64::MAX }>>,
    /// Make no two boards that are alike up to recoloring, mirroring and turning
    #[arg(long)]
    distinct: bool,
    /// Keep only boards whose best move has no tie
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    #[serde(flatten)]
    series: Series,
}

impl Default for Generate {
    fn default() -> Self {
        let GenerateOptions { rows, columns, colors, legal_moves, distinct, unique, .. } =
            GenerateOptions::default();
        let [rows, columns, colors] = [rows, columns, colors].map(Count::from);
        let legal_moves = Span { least: Whole(*legal_moves.start()), most: None };
        Self { rows, columns, colors, legal_moves, distinct, unique, series: Series::default() }
    }
}

impl Maker for Generate {
    type Level = Level;
    type Made = Level;

    fn series(&self) -> Series {
        self.series
    }

    fn start(
        &self,
        rules: Choices,
        limits: &Limits,
    ) -> Result<impl Iterator<Item = Result<Level, GenerateError>>, GenerateError> {
        let mut options = GenerateOptions::default();
        let Span { least, most } = self.legal_moves;
        options.legal_moves = least.0..=most.map_or(u64::MAX, |most| most.0);
        (options.seed, options.distinct, options.unique) =
            (self.series.seed.0, self.distinct, self.unique);
        [options.rows, options.columns, options.colors] =
            [self.rows, self.columns, self.colors].map(Count::get);
        Level::generate(&options, rules.get(), limits)
    }

    fn answered(&self, level: &Level, limits: &Limits) -> Result<impl Serialize, GenerateError> {
        let solution = level.solve(Score::default(), limits);
        if solution.status == Status::Unknown {
            return Err(GenerateError::Stopped);
        }
        Ok(Joined { first: level, second: solution })
    }

    fn level(level: &Level) -> &Level {
        level
    }
}
