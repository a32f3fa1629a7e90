//! `tripop chain explain`

use tripop::chain;

use super::{Puzzles, solve};
use crate::exit::{Exit, Failure};
use crate::explain::{self, Flags};

/// Show a best solution move by move and pop by pop, or why there is none
#[derive(clap::Args)]
#[command(after_help = "\
R@2 inserts R with two balls to its left. [R] is the ball just inserted, and (RRR) a run that pops.

Examples:
  tripop chain explain RRWWRRBBRR WB
  tripop chain explain RRWWRRBBRR WB --svg lesson.svg
  tripop chain explain -i levels.csv --json")]
pub struct Args {
    #[command(flatten)]
    puzzles: Puzzles,
    #[command(flatten)]
    flags: Flags,
}

impl Args {
    pub fn run(self) -> Result<Exit, Failure> {
        explain::run(self.puzzles.open()?, self.flags, |puzzle, limits, _| {
            let explanation = chain::explain(puzzle, limits);
            let outcome = solve::outcome(&explanation.solution);
            (explanation, outcome)
        })
    }
}
