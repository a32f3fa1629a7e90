//! `tripop chain`: its verbs, and how they are told their puzzles.

mod check;
mod explain;
mod generate;
mod moves;
mod play;
mod solve;
mod stress;

use std::path::{Path, PathBuf};

use tripop::chain::{Hand, Puzzle};

use crate::exit::{Exit, Failure};
use crate::input::{Input, Source};

/// Clear a row of balls with the fewest from a hand (Zuma, LeetCode 488)
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  tripop chain solve WWRRBBWW WRBRW
  tripop chain explain RRWWRRBBRR WB
  tripop chain solve -i levels.csv --json")]
pub enum Verb {
    Solve(solve::Args),
    Explain(explain::Args),
    Moves(moves::Args),
    Play(play::Args),
    Generate(generate::Args),
    Check(check::Args),
    Stress(stress::Args),
}

impl Verb {
    pub fn run(self) -> Result<Exit, Failure> {
        match self {
            Self::Solve(args) => args.run(),
            Self::Explain(args) => args.run(),
            Self::Moves(args) => args.run(),
            Self::Play(args) => args.run(),
            Self::Generate(args) => args.run(),
            Self::Check(args) => args.run(),
            Self::Stress(args) => args.run(),
        }
    }
}

/// The arguments that name the puzzles.
#[derive(clap::Args)]
pub struct Puzzles {
    /// The row of balls, a letter or a digit each. With none, or `-`, puzzles are read from
    /// standard input
    board: Option<String>,
    /// The balls to insert: "" for none, '*' for an unlimited supply
    hand: Option<String>,
    /// Read puzzles from FILE: lines of BOARD HAND, a table, or JSON
    #[arg(short, long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Play with an unlimited supply of the board's colors, in place of any hand
    #[arg(long)]
    unlimited: bool,
}

impl Puzzles {
    pub fn open(self) -> Result<Input<Puzzle>, Failure> {
        let Self { board, hand, input, unlimited } = self;
        let Some(board) = board.filter(|board| board != "-" || hand.is_some()) else {
            let mut source = Source::open(input.as_deref())?;
            source.options.unlimited = unlimited;
            return Ok(Input::Stream(source));
        };
        if input.is_some() {
            return Err(Failure::bad("give BOARD and HAND or give -i FILE, not both"));
        }
        let puzzle = match &hand {
            Some(hand) => Puzzle::parse(unquoted(&board), unquoted(hand)),
            // One argument may be a whole puzzle in quotes.
            None if unlimited => Puzzle::parse(unquoted(&board), "").or_else(|_| board.parse()),
            None => board.parse(),
        };
        if puzzle.is_err() && hand.is_none() && Path::new(&board).is_file() {
            return Err(Failure::Bad(format!("{board} is a file: read it with -i {board}")));
        }
        Ok(Input::Arguments(puzzle.map(|puzzle| match unlimited {
            true => Puzzle::new(puzzle.board().clone(), Hand::unlimited()),
            false => puzzle,
        })))
    }
}

/// `""` is how tripop prints an empty board or hand, and not every shell takes quotes away.
fn unquoted(word: &str) -> &str {
    let inside = |quote| word.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(word)
}

/// A par as a judge expects it: -1 where the board cannot be cleared.
pub fn par_or_minus_one(par: Option<usize>) -> isize {
    par.map_or(-1, usize::cast_signed)
}
