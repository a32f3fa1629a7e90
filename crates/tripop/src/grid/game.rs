//! A game in progress.

use super::cascade::{Cascade, Position};
use super::refill::Streams;
use super::reshuffle::reshuffled;
use super::{Board, Event, Move, Refill};
use crate::{Limits, PlayError};

/// A board in play, with its score and its place in each column's refill.
///
/// [`solve`](super::solve) and [`moves`](super::moves) take its [`board`](Self::board), and
/// [`plan`](super::plan) the game itself. A clone is a saved game, good for an undo.
///
/// ```
/// use tripop::grid::{Game, Refill};
///
/// let mut game = Game::new(&"DBAD\nAADA\nDBCA".parse()?, Refill::Blanks);
/// let events = game.play("r1+1".parse()?)?;
/// assert_eq!((game.removed(), events.len()), (3, 3));
/// assert_eq!(game.board().to_string(), "3 4\nDDB.\nAAD.\nDBC.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) position: Position,
    pub(super) streams: Streams,
}

impl Game {
    /// Starts a game. Groups on the board stay there until the first move.
    pub fn new(board: &Board, refill: Refill) -> Self {
        Self { position: Position::new(board), streams: Streams::new(board, refill) }
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// The cells removed so far.
    pub fn removed(&self) -> u64 {
        self.position.removed
    }

    /// Makes a move, runs its cascade, and returns what happened.
    ///
    /// # Errors
    /// If the move is not legal, or a seeded cascade passes 1,000 rounds. Nothing changes then.
    pub fn play(&mut self, action: Move) -> Result<Vec<Event>, PlayError> {
        self.board().check_move(action)?;
        // A thousand rounds of events on a large board could fill the memory, only to be dropped.
        if self.streams.is_endless() && self.board().bytes().len() > 1024 {
            self.after(action, None)?;
        }
        let mut events = Vec::with_capacity(7);
        events.push(Event::Rotated { action });
        (self.position, events) = self.after(action, Some(events))?;
        Ok(events)
    }

    fn after(
        &self,
        action: Move,
        events: Option<Vec<Event>>,
    ) -> Result<(Position, Vec<Event>), PlayError> {
        let (mut position, unlimited) = (self.position.clone(), Limits::default());
        let meter = unlimited.meter();
        let mut cascade = Cascade::new(&self.streams, &meter);
        cascade.events = events;
        cascade.play(&mut position, action).map_err(|_| PlayError::EndlessCascade)?;
        if position.removed == self.removed() {
            return Err(action.leaves_no_group());
        }
        Ok((position, cascade.events.unwrap_or_default()))
    }

    /// Rearranges the pieces, blanks included, so that there is a legal move and no group. The same
    /// board and seed give the same result; the score and the refill stay as they are.
    ///
    /// # Errors
    /// If a fixed amount of work finds no such order. Nothing changes then.
    pub fn reshuffle(&mut self, seed: u64) -> Result<(), PlayError> {
        self.position.board = reshuffled(self.board(), seed).ok_or(PlayError::NoReshuffle)?;
        Ok(())
    }
}
