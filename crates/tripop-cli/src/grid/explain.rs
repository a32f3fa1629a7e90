//! `tripop grid explain`

use tripop::grid;

use super::{Boards, Scoring, remark_on_groups, solve};
use crate::exit::{Exit, Failure};
use crate::explain::{self, Flags};

/// Show the board before and after the best move, with its groups marked
#[derive(clap::Args)]
#[command(after_help = "\
> or v points at the line that moves, and [A] is a piece in a group.

Examples:
  echo 3 4 DBAD AADA DBCA | tripop grid explain
  tripop grid explain board.csv --svg lesson.svg")]
pub struct Args {
    #[command(flatten)]
    boards: Boards,
    #[command(flatten)]
    scoring: Scoring,
    #[command(flatten)]
    flags: Flags,
}

impl Args {
    pub fn run(self) -> Result<Exit, Failure> {
        let score = self.scoring.score();
        explain::run(self.boards.open()?, self.flags, |board, limits, reply| {
            let explanation = grid::explain(board, score, limits);
            remark_on_groups(explanation.solution.starts_with_groups, reply);
            let outcome = solve::outcome(&explanation.solution);
            (explanation, outcome)
        })
    }
}
