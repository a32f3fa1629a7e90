//! `tripop grid`: its verbs, and how they are told their boards.

mod check;
mod explain;
mod generate;
mod moves;
mod plan;
mod play;
mod solve;
mod stress;

use std::path::PathBuf;

use tripop::grid::{Axis, Board, Move, Refill, Score};

use crate::batch::Reply;
use crate::exit::{Exit, Failure};
use crate::input::{Input, Source};

/// Rotate a row or a column to line up the most pieces (Chuzzle)
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  echo 3 4 DBAD AADA DBCA | tripop grid solve
  tripop grid explain board.csv
  tripop grid generate --seed 1 | tripop grid plan --depth 3")]
pub enum Verb {
    Solve(solve::Args),
    Explain(explain::Args),
    Moves(moves::Args),
    Play(play::Args),
    Plan(plan::Args),
    Generate(generate::Args),
    Check(check::Args),
    Stress(stress::Args),
}

impl Verb {
    pub fn run(self) -> Result<Exit, Failure> {
        match self {
            Self::Solve(args) => args.run(),
            Self::Explain(args) => args.run(),
            Self::Moves(args) => args.run(),
            Self::Play(args) => args.run(),
            Self::Plan(args) => args.run(),
            Self::Generate(args) => args.run(),
            Self::Check(args) => args.run(),
            Self::Stress(args) => args.run(),
        }
    }
}

/// The arguments that name the boards.
#[derive(clap::Args)]
pub struct Boards {
    /// A file of boards: `M N` and M rows, a spreadsheet, or JSON. With none, or `-`, they are read
    /// from standard input
    file: Option<PathBuf>,
    /// The same as FILE
    #[arg(short, long, value_name = "FILE")]
    input: Option<PathBuf>,
}

impl Boards {
    pub fn open(self) -> Result<Input<Board>, Failure> {
        if self.file.is_some() && self.input.is_some() {
            return Err(Failure::bad("give FILE or give -i FILE, not both"));
        }
        Source::open(self.file.or(self.input).as_deref()).map(Input::Stream)
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Unit {
    /// The lengths of all groups: a cell where two cross counts twice
    Pieces,
    /// Each cell in a group, once
    Cells,
}

/// The flag of the verbs that score one move.
#[derive(Clone, Copy, clap::Args)]
pub struct Scoring {
    /// What a move's score counts
    #[arg(long, value_name = "UNIT", default_value = "pieces")]
    score: Unit,
}

impl Scoring {
    pub fn score(self) -> Score {
        match self.score {
            Unit::Pieces => Score::Pieces,
            Unit::Cells => Score::Cells,
        }
    }
}

/// The flag of the verbs that run cascades.
#[derive(Clone, Copy, clap::Args)]
struct Refilling {
    /// Refill the columns with the board's colors, drawn from this seed, and not with blanks
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Refilling {
    fn refill(self) -> Refill {
        self.seed.map_or(Refill::Blanks, Refill::Seeded)
    }
}

/// The best move as the contest writes it, `x y z`; `0 0 0` where there is none.
pub fn contest_move(best: Option<Move>) -> [usize; 3] {
    best.map_or([0; 3], |best| {
        [if best.axis == Axis::Row { 1 } else { 2 }, best.index + 1, best.shift]
    })
}

/// Groups that are there before any move surprise people who expect them to have popped.
fn remark_on_groups(starts_with_groups: bool, reply: &mut Reply) {
    if starts_with_groups {
        reply
            .remark_once("the board starts with groups: they count for each move that leaves them");
    }
}
