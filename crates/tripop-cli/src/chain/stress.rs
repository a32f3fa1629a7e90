//! `tripop chain stress`

use std::path::PathBuf;

use tripop::chain::Puzzle;

use crate::exit::{Exit, Failure};
use crate::judge::chain::Sizes;
use crate::stress::Flags;

/// Find a small puzzle on which your program is wrong
#[derive(clap::Args)]
#[command(after_help = "\
The program reads one line, BOARD HAND, and prints the par or -1. The exit status is 1 if it fails.

Examples:
  tripop chain stress -- ./a.out
  tripop chain stress --count 1000 --length 12 -- java Main
  tripop chain stress --leetcode solution.py")]
pub struct Args {
    /// Test the findMinStep of a .py or .cpp FILE, in place of a COMMAND
    #[arg(long, value_name = "FILE", conflicts_with_all = ["command", "contest"])]
    leetcode: Option<PathBuf>,
    /// The most balls on a board
    #[arg(long, value_name = "N", default_value_t = Sizes::ORIGINAL.length)]
    length: usize,
    /// The most balls in a hand
    #[arg(long, value_name = "N", default_value_t = Sizes::ORIGINAL.hand)]
    hand: usize,
    /// Use only the first N of the colors RYBGW
    #[arg(long, value_name = "N", default_value_t = Sizes::ORIGINAL.colors)]
    colors: usize,
    #[command(flatten)]
    flags: Flags,
}

impl Args {
    pub fn run(self) -> Result<Exit, Failure> {
        let Self { leetcode, length, hand, colors, flags } = self;
        flags.run::<Puzzle>(Sizes { length, hand, colors }.checked()?, leetcode.as_deref())
    }
}
