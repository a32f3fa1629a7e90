//! Where and how a text goes wrong.

use crate::ParseError;

/// A line and a character in it, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Place {
    pub(crate) const fn start_of(line: u64) -> Self {
        Self { line, column: 1 }
    }

    pub(crate) const fn right(self, characters: usize) -> Self {
        Self { column: self.column + characters as u64, ..self }
    }

    /// The place just past `text`, which starts here.
    pub(crate) fn past(self, text: &str) -> Self {
        text.bytes().fold(self, |at, byte| match byte {
            b'\n' => Self::start_of(at.line + 1),
            // The later bytes of a character.
            0x80..0xC0 => at,
            _ => at.right(1),
        })
    }

    pub(crate) fn fault(self, message: impl Into<String>) -> Fault {
        Fault { error: ParseError::new(self.line, self.column, message), past_limit: false }
    }

    pub(crate) fn past_limit(self, message: impl Into<String>) -> Fault {
        Fault { past_limit: true, ..self.fault(message) }
    }
}

impl Default for Place {
    fn default() -> Self {
        Self::start_of(1)
    }
}

/// An error on its way to a record.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) error: ParseError,
    /// Input that passes a limit may never end, so this fault must not wait for anything.
    pub(crate) past_limit: bool,
}

impl Fault {
    /// The same fault, found in a word that starts `at`.
    pub(crate) fn moved(mut self, at: Place) -> Self {
        (self.error.line, self.error.column) = (at.line, at.column + self.error.column - 1);
        self
    }
}

impl From<Fault> for ParseError {
    fn from(fault: Fault) -> Self {
        fault.error
    }
}
