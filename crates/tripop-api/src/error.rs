//! Why a request has no reply.

use tripop::{ParseError, PlayError};

/// Why a request has no reply. A shell turns each kind into an error of its own language.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// An argument has the wrong type, is missing, or has an unknown name.
    #[error("{0}")]
    Type(String),
    /// A whole number came as a float: the wrong type in Python, the wrong value in JavaScript.
    #[error("{0}")]
    Fraction(String),
    /// An argument is out of its range.
    #[error("{0}")]
    Range(String),
    /// A puzzle or a move cannot be read.
    #[error("{message}")]
    Parse {
        /// The place and the cause.
        message: String,
        /// From 1.
        line: u64,
        /// From 1.
        column: u64,
    },
    /// A move is illegal, or its cascade does not end.
    #[error("{0}")]
    Play(PlayError),
    /// A generator made fewer puzzles than were asked for.
    #[error("{message}")]
    Generate {
        /// Why.
        message: String,
        /// Those that it made, as a JSON array.
        puzzles: Vec<u8>,
    },
    /// A limit left no room for the work.
    #[error("a time or memory limit ended the work")]
    Stopped,
}

impl Error {
    /// The same error, saying which item of a batch it belongs to.
    pub(crate) fn of_item(mut self, index: usize) -> Self {
        if let Self::Type(message)
        | Self::Fraction(message)
        | Self::Range(message)
        | Self::Parse { message, .. } = &mut self
        {
            message.insert_str(0, &format!("item {index} of the batch: "));
        }
        self
    }
}

impl From<ParseError> for Error {
    fn from(error: ParseError) -> Self {
        Self::Parse { message: error.to_string(), line: error.line, column: error.column }
    }
}

impl From<PlayError> for Error {
    fn from(error: PlayError) -> Self {
        if error == PlayError::Stopped { Self::Stopped } else { Self::Play(error) }
    }
}
