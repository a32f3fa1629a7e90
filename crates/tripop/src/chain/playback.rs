//! A list of moves played out, as the `play` of the command line and of the packages gives it.

use serde::Serialize;

use super::draw::{draw_move, draw_start};
use super::explain::Step;
use super::{Event, Game, Hand, Move, Puzzle};
use crate::draw::{Style, counted};
use crate::{PlayError, Status};

/// The position that `moves` leave. Only a game knows it: an unlimited hand keeps its first colors.
///
/// # Errors
/// If one of them is illegal; the message says which.
pub fn position_after(puzzle: Puzzle, moves: &[Move]) -> Result<Puzzle, PlayError> {
    if moves.is_empty() {
        return Ok(puzzle);
    }
    let mut game = Game::new(&puzzle);
    for (number, &action) in (1..).zip(moves) {
        game.play(action).map_err(|error| error.of_move(number))?;
    }
    Ok(game.puzzle().clone())
}

/// What came of each move.
#[derive(Clone, Debug, Serialize)]
pub struct Playback {
    /// The puzzle, as it was given.
    #[serde(flatten)]
    pub puzzle: Puzzle,
    /// Always [`Status::Solved`]: nothing is searched for.
    pub status: Status,
    /// Whether the moves leave the board empty.
    pub cleared: bool,
    /// The hand after the last move.
    pub hand_left: Hand,
    /// The pops before the first move.
    pub opening: Vec<Event>,
    /// One step for each move.
    pub steps: Vec<Step>,
}

impl Playback {
    /// Plays `moves` in order.
    ///
    /// # Errors
    /// If one of them is illegal; the message says which.
    pub fn new(puzzle: &Puzzle, moves: &[Move]) -> Result<Self, PlayError> {
        let mut game = Game::new(puzzle);
        let mut steps = Vec::new();
        for (number, &action) in (1..).zip(moves) {
            let events = game.play(action).map_err(|error| error.of_move(number))?;
            steps.push(Step { action, events, board: game.puzzle().board().clone() });
        }
        Ok(Self {
            puzzle: puzzle.clone(),
            status: Status::Solved,
            cleared: game.is_cleared(),
            hand_left: game.puzzle().hand().clone(),
            opening: game.opening().to_vec(),
            steps,
        })
    }

    /// Each step, and then how the puzzle stands.
    pub fn to_text(&self, style: Style) -> String {
        let mut text = draw_start(self.puzzle.board(), &self.opening, style);
        let mut board = Game::new(&self.puzzle).puzzle().board().clone();
        for (number, step) in (1..).zip(&self.steps) {
            text += &draw_move(number, &board, &step.events, style);
            board = step.board.clone();
        }
        let moves = counted(self.steps.len(), "move");
        text + &match self.cleared {
            true => format!("Cleared in {moves}"),
            false => format!("Left after {moves}: {}", Puzzle::new(board, self.hand_left.clone())),
        }
    }
}
