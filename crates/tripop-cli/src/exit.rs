//! How a run ends, and how it tells the user.

use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;

/// How a run went. Of several, the greatest is the one that counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Answered,
    /// A time or memory limit ended a search.
    Unknown,
    /// A level has drifted, or no limit meets its aim.
    Found,
    /// Bad input, bad usage, or a failed read or write.
    Bad,
    /// The status that `stress`, `check` or `validate` gives for its verdict.
    Judged(u8),
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(match exit {
            Exit::Answered => 0,
            Exit::Found => 1,
            Exit::Bad => 2,
            Exit::Unknown => 3,
            Exit::Judged(status) => status,
        })
    }
}

/// What ends a run early. A file named with `-o` then stays as it was.
#[derive(Debug)]
pub enum Failure {
    /// Nobody reads the output any more, as after `| head`.
    ClosedPipe,
    Bad(String),
    Unknown(String),
}

impl Failure {
    pub fn bad(message: impl Display) -> Self {
        Self::Bad(message.to_string())
    }

    pub fn report(self) -> Exit {
        let (exit, message) = match self {
            Self::ClosedPipe => return Exit::Answered,
            Self::Bad(message) => (Exit::Bad, message),
            Self::Unknown(message) => (Exit::Unknown, message),
        };
        tell(&note(message));
        exit
    }
}

impl From<tripop_judge::Error> for Failure {
    fn from(error: tripop_judge::Error) -> Self {
        match error {
            tripop_judge::Error::Bad(message) => Self::Bad(message),
            tripop_judge::Error::Unknown(message) => Self::Unknown(message),
        }
    }
}

/// A line for standard error. Control characters, which a file's name may hold, are escaped.
pub fn note(message: impl Display) -> String {
    let mut line = String::from("tripop: ");
    for symbol in message.to_string().chars() {
        if symbol.is_control() { line.extend(symbol.escape_default()) } else { line.push(symbol) }
    }
    line + "\n"
}

/// Writes notes to standard error. If that is closed, the answers still matter.
pub fn tell(notes: &str) {
    let _ = std::io::stderr().write_all(notes.as_bytes());
}
