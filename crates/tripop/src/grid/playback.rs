//! A list of moves played out, as the `play` of the command line and of the packages gives it.

use serde::Serialize;

use super::draw::{draw_move, draw_start};
use super::{Board, Event, Game, Move, Refill};
use crate::draw::{Style, counted};
use crate::{PlayError, Status};

/// What came of each move.
#[derive(Clone, Debug, Serialize)]
pub struct Playback {
    /// The board, as it was given.
    pub board: Board,
    /// Always [`Status::Solved`]: nothing is searched for.
    pub status: Status,
    /// The cells that all the moves removed.
    pub removed: u64,
    /// One step for each move.
    pub steps: Vec<Step>,
}

/// A move, and what came of it.
#[derive(Clone, Debug, Serialize)]
pub struct Step {
    /// The move.
    #[serde(flatten)]
    pub action: Move,
    /// The rotation, then each round of its cascade.
    pub events: Vec<Event>,
    /// The board that it leaves.
    pub board: Board,
}

impl Playback {
    /// Plays `moves` in order.
    ///
    /// # Errors
    /// If one of them is illegal, and the message says which; or if a cascade does not end.
    pub fn new(board: &Board, refill: Refill, moves: &[Move]) -> Result<Self, PlayError> {
        let mut game = Game::new(board, refill);
        let play = |(number, &action)| {
            let events = game.play(action).map_err(|error| error.of_move(number))?;
            Ok(Step { action, events, board: game.board().clone() })
        };
        let steps = (1..).zip(moves).map(play).collect::<Result<_, PlayError>>()?;
        Ok(Self { board: board.clone(), status: Status::Solved, removed: game.removed(), steps })
    }

    /// Each step, and then the score.
    pub fn to_text(&self, style: Style) -> String {
        let mut text = draw_start(&self.board, style);
        let boards = std::iter::once(&self.board).chain(self.steps.iter().map(|step| &step.board));
        for ((number, step), before) in (1..).zip(&self.steps).zip(boards) {
            text += &draw_move(number, before, &step.events, style);
        }
        let (cells, moves) = (counted(self.removed, "cell"), counted(self.steps.len(), "move"));
        text + &format!("Removed {cells} in {moves}")
    }
}
