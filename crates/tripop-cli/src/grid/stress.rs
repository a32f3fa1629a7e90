//! `tripop grid stress`

use tripop::grid::Board;

use crate::exit::{Exit, Failure};
use crate::judge::grid::Sizes;
use crate::stress::Flags;

/// Find a small board on which your program is wrong
#[derive(clap::Args)]
#[command(after_help = "\
The program reads `M N` and M rows, and prints what `solve` does. The exit status is 1 if it fails.

Examples:
  tripop grid stress -- ./a.out
  tripop grid stress --contest --time-limit 0.2 -- ./game
  tripop grid stress --rows 50 --columns 50 -- python3 game.py")]
pub struct Args {
    /// The most rows of a board
    #[arg(long, value_name = "M", default_value_t = Sizes::ORIGINAL.rows)]
    rows: usize,
    /// The most columns of a board
    #[arg(long, value_name = "N", default_value_t = Sizes::ORIGINAL.columns)]
    columns: usize,
    /// Use only the first N of the colors A to Z
    #[arg(long, value_name = "N", default_value_t = Sizes::ORIGINAL.colors)]
    colors: usize,
    #[command(flatten)]
    flags: Flags,
}

impl Args {
    pub fn run(self) -> Result<Exit, Failure> {
        let Self { rows, columns, colors, flags } = self;
        flags.run::<Board>(Sizes { rows, columns, colors }.checked()?, None)
    }
}
