//! `tripop chain moves`

use tripop::{Status, chain};

use super::{Puzzles, par_or_minus_one};
use crate::batch::{self, Outcome};
use crate::exit::{Exit, Failure};
use crate::options::{Options, Top};

/// List every distinct move and the par left after it, best first
#[derive(clap::Args)]
#[command(after_help = "\
R@2 inserts R with two balls to its left. After a move with -1, the board cannot be cleared.

Examples:
  tripop chain moves RRWWRRBBRR WB
  tripop chain moves RRWWRRBBRR WB --top 1   a hint
  tripop chain moves -i levels.csv --top 3 --json")]
pub struct Args {
    #[command(flatten)]
    puzzles: Puzzles,
    #[command(flatten)]
    top: Top,
    #[command(flatten)]
    options: Options,
}

impl Args {
    pub fn run(self) -> Result<Exit, Failure> {
        let Self { puzzles, top, options } = self;
        batch::run(puzzles.open()?, &options, top.shape(), |puzzle, limits, reply| {
            let rated = chain::moves(puzzle, top.count, limits);
            if reply.json {
                reply.object_about(puzzle, &rated);
            } else if rated.status != Status::Unknown {
                for rated in &rated.moves {
                    reply.line(format_args!(
                        "{} {}",
                        rated.action,
                        par_or_minus_one(rated.par_left)
                    ));
                }
                if rated.moves.is_empty() {
                    reply.line("none");
                }
            }
            match (rated.status, rated.moves.first().and_then(|m| Some((m.action, m.par_left?)))) {
                (Status::Unknown, Some((action, left))) => Outcome::Unknown(format!(
                    "the best move so far is {action}, which leaves {left}"
                )),
                (Status::Unknown, None) => Outcome::Unknown("no winning move was found".into()),
                _ => Outcome::Answered,
            }
        })
    }
}
