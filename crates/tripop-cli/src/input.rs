//! Where the puzzles come from.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use tripop::{ParseError, ReadOptions, Record, chain, grid};

use crate::exit::{Failure, cause, note, tell};

/// Either kind of puzzle, with its reader.
pub trait Puzzle: Sized + Send + 'static {
    type Reader: Send;

    fn reader(options: &ReadOptions) -> Self::Reader;
    fn push(reader: &mut Self::Reader, bytes: &[u8]) -> Vec<Record<Self>>;
    fn finish(reader: Self::Reader) -> Result<Vec<Record<Self>>, ParseError>;
}

macro_rules! puzzle {
    ($puzzle:ty, $reader:ty) => {
        impl Puzzle for $puzzle {
            type Reader = $reader;

            fn reader(options: &ReadOptions) -> $reader {
                <$reader>::new(options)
            }

            fn push(reader: &mut $reader, bytes: &[u8]) -> Vec<Record<Self>> {
                reader.push(bytes)
            }

            fn finish(reader: $reader) -> Result<Vec<Record<Self>>, ParseError> {
                reader.finish()
            }
        }
    };
}

puzzle!(chain::Puzzle, chain::Reader);
puzzle!(grid::Board, grid::Reader);

pub enum Input<P> {
    /// One puzzle, written on the command line.
    Arguments(Result<P, ParseError>),
    Stream(Source),
}

/// An open file or standard input.
pub struct Source {
    pub bytes: Box<dyn Read + Send>,
    /// What messages call it.
    pub name: String,
    /// Known for a regular file.
    pub length: Option<u64>,
    /// Whether a person types it.
    pub typed: bool,
    pub options: ReadOptions,
}

impl Source {
    /// Opens a file, or standard input for none and for `-`.
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
            let typed = io::stdin().is_terminal();
            if typed && io::stderr().is_terminal() {
                tell(&note(
                    "type or paste puzzles; Ctrl-D ends the input, and --help has examples",
                ));
            }
            let source = Self::new(io::stdin(), "standard input".into(), stdin_file().as_ref());
            return Ok(Self { typed, ..source });
        };
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| read_failure(&name, &error))?;
        let twin = file.try_clone().ok();
        Ok(Self::new(file, name, twin.as_ref()))
    }

    fn new(bytes: impl Read + Send + 'static, name: String, file: Option<&File>) -> Self {
        let metadata = file.and_then(|file| file.metadata().ok());
        let length = metadata.filter(|file| file.is_file()).map(|file| file.len());
        let mut options = ReadOptions::default();
        options.line_by_line = length.is_none();
        Self { bytes: Box::new(bytes), name, length, typed: false, options }
    }
}

pub fn read_failure(name: &str, error: &io::Error) -> Failure {
    Failure::Bad(format!("cannot read {name}: {}", cause(error)))
}

/// Standard input as a file, to learn whether it is one, as after `< FILE`.
fn stdin_file() -> Option<File> {
    #[cfg(unix)]
    let owned = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let owned = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    owned.ok().map(File::from)
}
