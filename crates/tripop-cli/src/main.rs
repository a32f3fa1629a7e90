//! The `tripop` command: flags, files, threads and the terminal around the requests of `tripop-api`.

mod answer;
mod batch;
mod chain;
mod exit;
mod form;
mod generate;
mod grid;
mod input;
mod intake;
mod judge;
mod options;
mod output;
mod place;
mod playtest;
mod progress;
mod rewrite;
mod sheet;
mod system;

use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, Parser, Subcommand};

use exit::{Exit, Failure};
use output::Output;

/// Exact solver and analysis engine for two match-three puzzles
#[derive(Parser)]
#[command(name = "tripop", version, max_term_width = 100)]
#[command(after_help = "\
Examples:
  tripop chain solve WWRRBBWW WRBRW
  echo 3 4 DBAD AADA DBCA | tripop grid solve
  tripop chain generate --par 3 --count 10 | tripop chain moves --top 1

Exit status:
  0  answered (-1 is an answer)
  1  stress found a wrong answer, validate a bad test, rate a drift, or tune no limit
  2  bad input, bad usage, or a failed read or write
  3  a time or memory limit ended a search
  check has testlib's codes instead")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(subcommand)]
    Chain(chain::Verb),
    #[command(subcommand)]
    Grid(grid::Verb),
    /// Print a script that completes tripop's verbs and flags in a shell
    #[command(after_help = "\
Examples:
  source <(tripop completions bash)
  tripop completions fish > ~/.config/fish/completions/tripop.fish")]
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    system::prepare();
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return usage(&with_tip(error)),
    };
    let result = match cli.command {
        Command::Chain(verb) => verb.run(),
        Command::Grid(verb) => verb.run(),
        Command::Completions { shell } => completions(shell),
    };
    result.unwrap_or_else(Failure::report).into()
}

/// Who types `--moves 20` wants a move limit, and clap would suggest the rule `--move`.
fn with_tip(mut error: clap::Error) -> clap::Error {
    let flag = error.get(ContextKind::InvalidArg).map(ToString::to_string);
    let is_grid = std::env::args_os().nth(1).is_some_and(|puzzle| puzzle == "grid");
    if is_grid && matches!(flag.as_deref(), Some("--moves" | "--move-limit" | "--move_limit")) {
        let tip = "a level's move limit is its field \"move_limit\"; for `plan` and `rate`, --depth sets the number of moves";
        error.remove(ContextKind::SuggestedArg);
        error.remove(ContextKind::Usage);
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

/// Prints the help, the version or a mistake in the arguments.
fn usage(error: &clap::Error) -> ExitCode {
    // With nowhere to write it, the status is all that can be said.
    let _ = error.print();
    let is_check = std::env::args_os().nth(2).is_some_and(|verb| verb == "check");
    match error.use_stderr() {
        false => ExitCode::SUCCESS,
        // To a judge, 2 would blame the contestant's output; 3 is testlib's "the checker failed".
        true if is_check => ExitCode::from(3),
        true => Exit::Bad.into(),
    }
}

fn completions(shell: clap_complete::Shell) -> Result<Exit, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "tripop", &mut script);
    Output::create(None)?.finish(script).map(|()| Exit::Answered)
}
