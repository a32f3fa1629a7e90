//! `tripop grid moves`

use std::io::{self, Write};

use tripop::Status;
use tripop::grid::{self, Moves};

use super::solve::so_far;
use super::{Boards, Scoring, remark_on_groups};
use crate::batch;
use crate::exit::{Exit, Failure};
use crate::options::{Options, Top};

/// List every legal move and its pieces, best first
#[derive(clap::Args)]
#[command(after_help = "\
r2+1 rotates row 2 right by 1, and c3+2 rotates column 3 down by 2.

Examples:
  echo 3 4 DBAD AADA DBCA | tripop grid moves
  tripop grid moves board.txt --top 1        a hint
  tripop grid moves board.txt --top 10 --json")]
pub struct Args {
    #[command(flatten)]
    boards: Boards,
    #[command(flatten)]
    top: Top,
    #[command(flatten)]
    scoring: Scoring,
    #[command(flatten)]
    options: Options,
}

impl Args {
    pub fn run(self) -> Result<Exit, Failure> {
        let Self { boards, top, scoring, options } = self;
        batch::run(boards.open()?, &options, top.shape(), |board, limits, reply| {
            let rated = grid::moves(board, scoring.score(), top.count, limits);
            remark_on_groups(board.has_group(), reply);
            let best = rated.moves.first().map(|best| (best.action, best.pieces));
            let outcome = so_far(rated.status, rated.legal_moves, best);
            if reply.json || rated.status != Status::Unknown {
                reply.list(rated.moves.len(), rated, lines);
            }
            outcome
        })
    }
}

fn lines(rated: &Moves, out: &mut dyn Write) -> io::Result<()> {
    if rated.moves.is_empty() {
        return writeln!(out, "none");
    }
    rated.moves.iter().try_for_each(|rated| writeln!(out, "{} {}", rated.action, rated.pieces))
}
