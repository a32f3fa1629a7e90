//! A game in progress.

use super::cascade::{Cascade, Position};
use super::reshuffle::reshuffled;
use super::{Board, Event, Move, Refill};
use crate::{Limits, PlayError};

/// A board in play, with its score and its place in each column's refill.
///
/// [`solve`](super::solve()) and [`moves`](super::moves()) take its [`board`](Self::board), and
/// [`plan`](super::plan()) the game itself. A clone is a saved game, good for an undo.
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
    pub(super) cascade: Cascade,
    /// Where a move is played out, so that an error changes nothing. It is kept to save allocating.
    draft: Option<Position>,
}

impl Game {
    /// Starts a game. Groups on the board stay there until the first move.
    pub fn new(board: &Board, refill: Refill) -> Self {
        Self { position: Position::new(board), cascade: Cascade::new(board, refill), draft: None }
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
        if self.cascade.is_endless() && self.board().bytes().len() > 1024 {
            self.play_in_draft(action, None)?;
        }
        let mut events = Vec::with_capacity(10);
        events.push(Event::Rotated { action });
        self.play_in_draft(action, Some(&mut events))?;
        if let Some(draft) = &mut self.draft {
            std::mem::swap(&mut self.position, draft);
        }
        Ok(events)
    }

    fn play_in_draft(
        &mut self,
        action: Move,
        events: Option<&mut Vec<Event>>,
    ) -> Result<(), PlayError> {
        let draft = self.draft.get_or_insert_with(|| self.position.clone());
        draft.copy_from(&self.position);
        // With no limits, a cascade halts only where it is endless.
        let played = self.cascade.play(draft, action, &Limits::default().meter(), events);
        played.map_err(|_| PlayError::EndlessCascade)?;
        if draft.removed > self.position.removed { Ok(()) } else { Err(action.leaves_no_group()) }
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
