//! `tripop chain solve`

use tripop::Status;
use tripop::chain::{self, Solution};

use super::{Puzzles, par_or_minus_one};
use crate::batch::{self, Outcome, Shape, spell};
use crate::exit::{Exit, Failure};
use crate::options::Options;

/// Print the par: the fewest moves that clear the board, or -1
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tripop chain solve WWRRBBWW WRBRW          2
  tripop chain solve WWRRBBWW WRBRW --json   with the moves
  tripop chain solve RBYYBBRRB --unlimited
  tripop chain solve -i levels.csv -o pars.txt")]
pub struct Args {
    #[command(flatten)]
    puzzles: Puzzles,
    #[command(flatten)]
    options: Options,
}

impl Args {
    pub fn run(self) -> Result<Exit, Failure> {
        batch::run(self.puzzles.open()?, &self.options, Shape::Lines(1), |puzzle, limits, reply| {
            let solution = chain::solve(puzzle, limits);
            if reply.json {
                reply.object_about(puzzle, &solution);
            } else if solution.status != Status::Unknown {
                reply.numbers([par_or_minus_one(solution.par)]);
            }
            outcome(&solution)
        })
    }
}

/// What is known, if a limit ended the search.
pub fn outcome(solution: &Solution) -> Outcome {
    if solution.status != Status::Unknown {
        return Outcome::Answered;
    }
    let bound = solution.lower_bound.unwrap_or(0);
    Outcome::Unknown(match &solution.moves {
        None => format!("the par is at least {bound}, and no solution was found"),
        Some(moves) => {
            let (best, moves) = (moves.len(), spell(moves));
            format!(
                "the par is at least {bound}, and the best solution found takes {best}: {moves}"
            )
        }
    })
}
