//! Playing a chain move by move.

use super::{Event, Move, Puzzle, rules};
use crate::PlayError;

/// A chain in play. A clone is a saved game, good for an undo.
///
/// ```
/// use tripop::chain::Game;
///
/// let mut game = Game::new(&"WWRRBBWW WRBRW".parse()?);
/// let events = game.play("R@2".parse()?)?;
/// assert_eq!((events.len(), game.puzzle().to_string()), (2, "WWBBWW BRWW".to_owned()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Puzzle,
    opening: Vec<Event>,
}

impl Game {
    /// Starts a game. Runs on the starting board pop at once.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut game = Self { puzzle: puzzle.clone(), opening: Vec::new() };
        rules::pop_starting_runs(&mut game.puzzle.board.0, |event| game.opening.push(event));
        game
    }

    /// The pops that happened before the first move.
    pub fn opening(&self) -> &[Event] {
        &self.opening
    }

    /// The board and the hand as they stand. An unlimited hand keeps the colors it started with.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether the board is empty.
    pub fn is_cleared(&self) -> bool {
        self.puzzle.board.0.is_empty()
    }

    /// Makes a move, and returns what happened, in order.
    ///
    /// # Errors
    /// If the hand lacks the color, the index is past the end, or the board is already empty.
    pub fn play(&mut self, action: Move) -> Result<Vec<Event>, PlayError> {
        let Puzzle { board, hand } = &mut self.puzzle;
        let illegal =
            |cause: String| Err(PlayError::Illegal(format!("cannot play {action}: {cause}")));
        match board.0.len() {
            0 => return illegal("the board is already empty".to_owned()),
            last if action.index > last => {
                return illegal(format!("the index on the board {board} runs from 0 to {last}"));
            }
            _ => {}
        }
        if !hand.take(action.color) {
            let color = action.color;
            return illegal(if hand.is_unlimited() {
                format!(
                    "an unlimited hand holds the starting board's colors, and {color} is not one"
                )
            } else {
                format!("the hand holds no {color}")
            });
        }
        let mut events = Vec::new();
        rules::insert(&mut board.0, action, |event| events.push(event));
        Ok(events)
    }
}
