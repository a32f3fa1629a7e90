//! `tripop chain generate`

use clap::builder::ArgPredicate::IsPresent;
use serde::Serialize;
use tripop::Status;
use tripop::chain::{self, GenerateOptions, Puzzle};

use crate::batch::write_object;
use crate::exit::{Exit, Failure};
use crate::generate::{self, Series};
use crate::judge::{chain::Sizes, pack};
use crate::options::Options;

/// Make puzzles of an exact par, with no starting run
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tripop chain generate --count 10
  tripop chain generate --length 30 --colors 5 --par 6 --spare 2 --seed 7
  tripop chain generate --tricky --count 50 --json -o levels.jsonl
  tripop chain generate --tests tests")]
pub struct Args {
    /// The balls on the board
    #[arg(long, value_name = "N", default_value_t = GenerateOptions::default().length)]
    #[arg(default_value_if("tests", IsPresent, Sizes::ORIGINAL.length.to_string()))]
    length: usize,
    /// The colors to draw from
    #[arg(long, value_name = "N", default_value_t = GenerateOptions::default().colors)]
    #[arg(default_value_if("tests", IsPresent, Sizes::ORIGINAL.colors.to_string()))]
    colors: usize,
    /// The fewest moves that clear the board
    #[arg(long, value_name = "N", default_value_t = GenerateOptions::default().par)]
    #[arg(conflicts_with = "tests")]
    par: usize,
    /// How many more balls the hand holds than the par needs
    #[arg(long, value_name = "N", default_value_t = GenerateOptions::default().spare)]
    #[arg(conflicts_with = "tests")]
    spare: usize,
    /// Keep only puzzles where only completing runs fails or costs more
    #[arg(long, conflicts_with = "tests")]
    tricky: bool,
    #[command(flatten)]
    series: Series,
    #[command(flatten)]
    options: Options,
}

/// It has no moves, so that what a seed prints never depends on which solution the solver picks.
#[derive(Serialize)]
struct Level<'a> {
    #[serde(flatten)]
    puzzle: &'a Puzzle,
    status: Status,
    par: usize,
}

impl Args {
    pub fn run(self) -> Result<Exit, Failure> {
        let Self { length, colors, par, spare, tricky, series, options } = self;
        if let Some(folder) = &series.tests {
            let sizes = Sizes { length, colors, ..Sizes::ORIGINAL };
            return pack::write::<Puzzle>(folder, &series, sizes.checked()?);
        }
        let mut order = GenerateOptions::default();
        (order.seed, order.length, order.colors) = (series.seed, length, colors);
        (order.par, order.spare, order.tricky) = (par, spare, tricky);
        let start = |limits: &_| chain::generate(&order, limits);
        generate::run(series.count, &options, start, |puzzle, out| match options.json {
            true => write_object(out, &Level { puzzle, status: Status::Solved, par }),
            false => writeln!(out, "{puzzle}"),
        })
    }
}
