//! The errors that both puzzles share.

use crate::limits::Stopped;

/// Text that is not a puzzle or a move: where it goes wrong, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
#[non_exhaustive]
pub struct ParseError {
    /// The line, from 1.
    pub line: u64,
    /// The character in that line, from 1.
    pub column: u64,
    /// The cause, and what would be right.
    pub message: String,
}

impl ParseError {
    /// The error at this line and column.
    pub fn new(line: u64, column: u64, message: impl Into<String>) -> Self {
        Self { line, column, message: message.into() }
    }
}

/// Why a generator gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No puzzle can meet the options, for the reason given.
    #[error("{0}")]
    Invalid(String),
    /// A fixed number of tries found no new puzzle. The message names the wish that stands in the way.
    #[error("{0}")]
    Unmet(String),
    /// The [`Limits`](crate::Limits) ended the work.
    #[error("a time or memory limit ended the search for a puzzle")]
    Stopped,
}

impl GenerateError {
    /// No new puzzle was found, though without `wish` one was.
    pub(crate) fn of_wish(wish: &str) -> Self {
        Self::Unmet(format!(
            "the obstacle is {wish}: there is no such puzzle left, or they are too rare"
        ))
    }

    /// All that were found had been given before.
    pub(crate) fn of_count(distinct: bool) -> Self {
        let new = if distinct { "is distinct from those before" } else { "is new" };
        Self::Unmet(format!("the obstacle is the count: found no more of this size that {new}"))
    }
}

impl From<Stopped> for GenerateError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// Why a game refused a request. The game is then as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The move breaks the rules, for the reason given.
    #[error("{0}")]
    Illegal(String),
    /// A grid's cascade passed 1,000 rounds, as a seeded refill of few colors can make it.
    #[error(
        "the cascade passed 1,000 rounds: use another seed, more colors, or blanks as the refill"
    )]
    EndlessCascade,
    /// No order of a grid's pieces was found that has a legal move and no group.
    #[error("found no order of these pieces that has a legal move and no group")]
    NoReshuffle,
    /// The [`Limits`](crate::Limits) ended a move before its cascade was over.
    #[error("a time or memory limit ended the move")]
    Stopped,
}

impl From<Stopped> for PlayError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl PlayError {
    /// The same error, saying which move of a list it belongs to.
    pub(crate) fn of_move(self, number: usize) -> Self {
        match self {
            Self::Illegal(why) => Self::Illegal(format!("move {number}: {why}")),
            other => other,
        }
    }
}
