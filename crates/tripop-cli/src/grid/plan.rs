//! `tripop grid plan`

use tripop::Status;
use tripop::grid::{self, Game};

use super::{Boards, Refilling, remark_on_groups};
use crate::batch::{self, Outcome, Shape, spell};
use crate::exit::{Exit, Failure};
use crate::options::{Options, number};

/// Find the sequence of moves that removes the most cells, cascades included
#[derive(clap::Args)]
#[command(after_help = "\
It prints the cells removed, and then the moves as `play` takes them.

Examples:
  echo 3 4 DBAD AADA DBCA | tripop grid plan --depth 2
  tripop grid plan board.txt --depth 4 --seed 7 --time-limit 10")]
pub struct Args {
    #[command(flatten)]
    boards: Boards,
    /// The most moves in the sequence
    #[arg(long, value_name = "D", value_parser = number(0, u32::MAX.into()))]
    depth: usize,
    #[command(flatten)]
    refilling: Refilling,
    #[command(flatten)]
    options: Options,
}

impl Args {
    pub fn run(self) -> Result<Exit, Failure> {
        let Self { boards, depth, refilling, options } = self;
        batch::run(boards.open()?, &options, Shape::Lines(2), |board, limits, reply| {
            remark_on_groups(board.has_group(), reply);
            let plan = match grid::plan(&Game::new(board, refilling.refill()), depth, limits) {
                Ok(plan) => plan,
                Err(error) => return Outcome::Failed(error.to_string()),
            };
            let moves = if plan.moves.is_empty() { "none".into() } else { spell(&plan.moves) };
            if reply.json {
                reply.object(&plan);
            } else if plan.status != Status::Unknown {
                reply.numbers([plan.removed]);
                reply.line(&moves);
            }
            match plan.status {
                Status::Unknown => Outcome::Unknown(format!(
                    "the best plan found removes {}: {moves}",
                    plan.removed
                )),
                _ => Outcome::Answered,
            }
        })
    }
}
