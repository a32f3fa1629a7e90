//! `tripop grid check`

use tripop::grid::Board;

use crate::check::{EXIT_STATUS, Flags};
use crate::exit::{Exit, Failure};

/// Judge an answer and say why it is wrong, as a checker for testlib or `oj test`
#[derive(clap::Args)]
#[command(after_help = format!("\
Examples:
  tripop grid check test.in my.out
  oj test -c ./a.out -d tests --judge-command 'tripop grid check'

{EXIT_STATUS}"))]
pub struct Args {
    #[command(flatten)]
    flags: Flags,
}

impl Args {
    pub fn run(self) -> Result<Exit, Failure> {
        self.flags.run::<Board>()
    }
}
