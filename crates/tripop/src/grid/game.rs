//! A game in progress.

use super::literal::LiteralGame;
use super::{Board, Event, Move, Refill, Score, solve};
use crate::random::Random;
use crate::{Limits, PlayError};

/// A board in play, with its score and its place in each column's refill.
#[derive(Clone, Debug)]
pub struct Game(pub(super) LiteralGame);

impl Game {
    pub(super) const MAX_ROUNDS: usize = 1_000;
    pub(super) const NO_GROUP: &str = "it leaves no group of three";

    /// Starts a game. Groups on the board stay until the first move.
    pub fn new(board: &Board, refill: Refill) -> Self {
        Self(LiteralGame::new(board, refill))
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        &self.0.board
    }

    /// The cells removed so far.
    pub fn removed(&self) -> u64 {
        self.0.removed
    }

    /// Makes a move and runs its cascade.
    pub fn play(&mut self, action: Move) -> Result<Vec<Event>, PlayError> {
        let events;
        (self.0, events) = self.0.after(action)?;
        Ok(events)
    }

    /// Rearranges the pieces so that there is no group and a legal move.
    pub fn reshuffle(&mut self, seed: u64) -> Result<(), PlayError> {
        let (mut board, mut random) = (self.board().clone(), Random::new(seed, 0));
        for _ in 0..1000 {
            random.shuffle(board.bytes_mut());
            if !board.has_group() && solve(&board, Score::Pieces, &Limits::default()).best.is_some()
            {
                self.0.board = board;
                return Ok(());
            }
        }
        Err(PlayError::NoReshuffle)
    }
}
