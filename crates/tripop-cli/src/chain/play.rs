//! `tripop chain play`

use tripop::internal::ChainPlayback;

use super::Puzzles;
use crate::batch::{self, Outcome, Shape};
use crate::exit::{Exit, Failure};
use crate::options::{self, Options};

/// Make the given moves, and show each insertion and pop
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tripop chain play RRWWRRBBRR WB B@1 W@3
  tripop chain play WWRRBBWW --unlimited R@2
  tripop chain play -i level.txt R@2 B@2 --json")]
pub struct Args {
    #[command(flatten)]
    puzzles: Puzzles,
    /// R@2 inserts R with two balls to its left, on the board as it then stands
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    #[command(flatten)]
    options: Options,
}

impl Args {
    pub fn run(self) -> Result<Exit, Failure> {
        let Self { mut puzzles, mut moves, options } = self;
        // Where the puzzle takes fewer than two arguments, the first moves are in their places.
        let is_piped = puzzles.input.is_some() || puzzles.board.as_deref() == Some("-");
        let is_move = |word: &mut String| word != "-" && (is_piped || word.contains('@'));
        let first = puzzles.board.take_if(is_move);
        let second = puzzles.hand.take_if(|word| first.is_some() || is_move(word));
        moves.splice(..0, first.into_iter().chain(second));
        let moves = options::moves(&moves)?;
        batch::run(puzzles.open()?, &options, Shape::Paragraphs, |puzzle, _, reply| {
            match ChainPlayback::new(puzzle, &moves) {
                Ok(playback) if reply.json => reply.object(playback),
                Ok(playback) => reply.line(playback.to_text(reply.style)),
                Err(error) => return Outcome::Failed(error.to_string()),
            }
            Outcome::Answered
        })
    }
}
