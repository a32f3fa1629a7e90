//! `tripop grid solve`

use tripop::Status;
use tripop::grid::{self, Solution};

use super::{Boards, Scoring, contest_move, remark_on_groups};
use crate::batch::{self, Outcome, Shape};
use crate::exit::{Exit, Failure};
use crate::options::Options;

/// Print the number of legal moves, the most pieces, and the best move
#[derive(clap::Args)]
#[command(after_help = "\
The best move is `x y z`: x is 1 for a row and 2 for a column, y is which one, from 1, and z is the
shift, to the right or down. A board with no legal move gives 0, 0 and `0 0 0`.

Examples:
  echo 3 4 DBAD AADA DBCA | tripop grid solve
  tripop grid solve board.csv --score cells --json
  tripop grid solve --contest")]
pub struct Args {
    #[command(flatten)]
    boards: Boards,
    /// Read game.in and write game.out
    #[arg(long, conflicts_with_all = ["file", "input", "output", "json"])]
    contest: bool,
    #[command(flatten)]
    scoring: Scoring,
    #[command(flatten)]
    options: Options,
}

impl Args {
    pub fn run(self) -> Result<Exit, Failure> {
        let Self { mut boards, contest, scoring, mut options } = self;
        if contest {
            (boards.file, options.output) = (Some("game.in".into()), Some("game.out".into()));
        }
        batch::run(boards.open()?, &options, Shape::Lines(3), |board, limits, reply| {
            let solution = grid::solve(board, scoring.score(), limits);
            remark_on_groups(solution.starts_with_groups, reply);
            if reply.json {
                reply.object(solution);
            } else if solution.status != Status::Unknown {
                reply.numbers([solution.legal_moves]);
                reply.numbers([solution.max_pieces]);
                reply.numbers(contest_move(solution.best));
            }
            outcome(&solution)
        })
    }
}

/// What is known, if a limit ended the search.
pub fn outcome(solution: &Solution) -> Outcome {
    let best = solution.best.map(|best| (best, solution.max_pieces));
    so_far(solution.status, solution.legal_moves, best)
}

pub fn so_far(status: Status, legal_moves: u64, best: Option<(grid::Move, u64)>) -> Outcome {
    match (status, best) {
        (Status::Unknown, None) => Outcome::Unknown("no legal move was found so far".into()),
        (Status::Unknown, Some((best, score))) => Outcome::Unknown(format!(
            "the legal moves are at least {legal_moves}, and the best so far is {best} with {score}"
        )),
        _ => Outcome::Answered,
    }
}
