//! `tripop grid play`

use std::path::Path;

use tripop::internal::GridPlayback;

use super::{Boards, Refilling, remark_on_groups};
use crate::batch::{self, Outcome, Shape};
use crate::exit::{Exit, Failure};
use crate::options::{self, Options};

/// Make the given moves, and show each with its cascade
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  echo 3 4 DBAD AADA DBCA | tripop grid play r2+2
  tripop grid play board.txt r2+1 c3+2 --seed 7
  tripop grid play board.txt c3+1 --json")]
pub struct Args {
    #[command(flatten)]
    boards: Boards,
    /// r2+1 rotates row 2 right by 1, and c3+2 rotates column 3 down by 2
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    #[command(flatten)]
    refilling: Refilling,
    #[command(flatten)]
    options: Options,
}

impl Args {
    pub fn run(self) -> Result<Exit, Failure> {
        let Self { mut boards, mut moves, refilling, options } = self;
        // Where no file is named, the first move is in its place.
        let first = boards.file.take_if(|word| boards.input.is_some() || is_move(word));
        moves.splice(..0, first.map(|word| word.to_string_lossy().into_owned()));
        let moves = options::moves(&moves)?;
        batch::run(boards.open()?, &options, Shape::Paragraphs, |board, _, reply| {
            remark_on_groups(board.has_group(), reply);
            match GridPlayback::new(board, refilling.refill(), &moves) {
                Ok(playback) if reply.json => reply.object(playback),
                Ok(playback) => reply.line(playback.to_text(reply.style)),
                Err(error) => return Outcome::Failed(error.to_string()),
            }
            Outcome::Answered
        })
    }
}

/// Whether `word` is meant as a move, even a wrong one, and not as a file.
fn is_move(word: &Path) -> bool {
    let text = word.to_string_lossy();
    let starts_well = matches!(text.as_bytes(), [b'r' | b'R' | b'c' | b'C', b'0'..=b'9', ..]);
    (starts_well || text.contains('+')) && !text.contains(['.', '/']) && !word.exists()
}
