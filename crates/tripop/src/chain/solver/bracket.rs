//! What is known of a par.

use crate::Status;
use crate::chain::Move;

/// The numbers of moves that are still in question, and the best solution so far.
#[derive(Clone, Debug)]
pub(in crate::chain) struct Bracket {
    /// Every solution is proved to need this many moves.
    pub lower: usize,
    /// Solutions of this many moves or more are of no interest.
    beyond: usize,
    /// The shortest solution found. It has been replayed, and the hand holds its balls.
    pub best: Option<Vec<Move>>,
    /// The fewest moves that are proved to be enough.
    enough: Option<usize>,
}

impl Bracket {
    /// Nothing is known yet.
    pub fn open() -> Self {
        Self { lower: 0, beyond: usize::MAX, best: None, enough: None }
    }

    /// Only whether `moves` moves are enough is asked.
    pub fn up_to(moves: usize) -> Self {
        Self { beyond: moves + 1, ..Self::open() }
    }

    /// Takes in a proof that every solution needs `moves` moves.
    pub fn raise(&mut self, moves: usize) {
        self.lower = self.lower.max(moves);
    }

    /// Takes in a proof that there is no solution.
    pub fn rule_out(&mut self) {
        self.raise(usize::MAX);
    }

    /// Gives up on solutions of more than `moves` moves.
    pub fn limit_to(&mut self, moves: usize) {
        self.beyond = self.beyond.min(moves + 1);
    }

    /// Takes in a solution.
    pub fn offer(&mut self, moves: Vec<Move>) {
        if moves.len() < self.beyond {
            self.vouch(moves.len());
            self.best = Some(moves);
        }
    }

    /// Takes in a proof that there is a solution of `moves` moves, for a caller that needs only the par.
    pub fn vouch(&mut self, moves: usize) {
        if moves < self.beyond {
            (self.beyond, self.enough) = (moves, Some(moves));
        }
    }

    /// Whether a solution of `moves` moves could exist, and would be of interest.
    pub fn is_in_question(&self, moves: usize) -> bool {
        (self.lower..self.beyond).contains(&moves)
    }

    /// Whether `best` is proved optimal, or there is proved to be no solution of interest.
    pub fn is_closed(&self) -> bool {
        self.lower >= self.beyond
    }

    pub fn status(&self) -> Status {
        match self.enough {
            _ if !self.is_closed() => Status::Unknown,
            Some(_) => Status::Solved,
            None => Status::Impossible,
        }
    }

    pub fn par(&self) -> Option<usize> {
        self.enough.filter(|_| self.is_closed())
    }
}
