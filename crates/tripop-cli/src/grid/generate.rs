//! `tripop grid generate`

use std::ops::RangeInclusive;

use clap::builder::ArgPredicate::IsPresent;
use serde::Serialize;
use tripop::grid::{self, Board, GenerateOptions, Score, Solution};
use tripop::{GenerateError, Limits, Status};

use crate::batch::write_object;
use crate::exit::{Exit, Failure};
use crate::generate::{self, Series};
use crate::judge::{grid::Sizes, pack};
use crate::options::Options;

/// Make boards with no starting group and a chosen number of legal moves
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tripop grid generate --count 10
  tripop grid generate --rows 5 --columns 5 --legal-moves 1   one answer only
  tripop grid generate --legal-moves 20..30 --seed 7 --count 50 --json -o levels.jsonl
  tripop grid generate --tests tests")]
pub struct Args {
    /// The rows of each board
    #[arg(long, value_name = "M", default_value_t = GenerateOptions::default().rows)]
    #[arg(default_value_if("tests", IsPresent, Sizes::ORIGINAL.rows.to_string()))]
    rows: usize,
    /// The columns of each board
    #[arg(long, value_name = "N", default_value_t = GenerateOptions::default().columns)]
    #[arg(default_value_if("tests", IsPresent, Sizes::ORIGINAL.columns.to_string()))]
    columns: usize,
    /// The colors to draw from
    #[arg(long, value_name = "N", default_value_t = GenerateOptions::default().colors)]
    #[arg(default_value_if("tests", IsPresent, Sizes::ORIGINAL.colors.to_string()))]
    colors: usize,
    /// How many moves are legal: N, or A..B with both ends included; 0 gives a dead board
    #[arg(long, value_name = "N|A..B", default_value = "1..", value_parser = range)]
    #[arg(conflicts_with = "tests")]
    legal_moves: RangeInclusive<u64>,
    #[command(flatten)]
    series: Series,
    #[command(flatten)]
    options: Options,
}

fn range(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let end = |end: &str, open| match end.trim() {
        "" if text.contains("..") => Ok(open),
        end => end.parse().map_err(|_| "give a number, or a range such as 5..10, 5.. or ..10"),
    };
    let range = end(low, 0)?..=end(high, u64::MAX)?;
    if range.is_empty() { Err("the lower end comes first") } else { Ok(range) }
}

#[derive(Serialize)]
struct Level {
    board: Board,
    /// Only JSON shows it.
    #[serde(flatten)]
    solution: Option<Solution>,
}

impl Args {
    pub fn run(self) -> Result<Exit, Failure> {
        let Self { rows, columns, colors, legal_moves, series, options } = self;
        if let Some(folder) = &series.tests {
            return pack::write::<Board>(
                folder,
                &series,
                Sizes { rows, columns, colors }.checked()?,
            );
        }
        let mut order = GenerateOptions::default();
        (order.seed, order.rows, order.columns) = (series.seed, rows, columns);
        (order.colors, order.legal_moves) = (colors, legal_moves);
        let start = |limits: &Limits| {
            let (boards, limits) = (grid::generate(&order, limits)?, limits.clone());
            Ok(boards.map(move |board| Level::new(board?, options.json, &limits)))
        };
        generate::run(series.count, &options, start, |level, out| match options.json {
            true => write_object(out, level),
            false => writeln!(out, "{}", level.board),
        })
    }
}

impl Level {
    fn new(board: Board, solved: bool, limits: &Limits) -> Result<Self, GenerateError> {
        match solved.then(|| grid::solve(&board, Score::Pieces, limits)) {
            Some(Solution { status: Status::Unknown, .. }) => Err(GenerateError::Stopped),
            solution => Ok(Self { board, solution }),
        }
    }
}
