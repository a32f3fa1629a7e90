//! Where the puzzles come from.

use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::Path;

use same_file::Handle;
use tripop::{ParseError, ReadOptions};
use tripop_api::{Puzzle, cause};

use crate::exit::{note, tell};
use crate::place::Place;

pub enum Input<P: Puzzle> {
    /// One puzzle, written on the command line.
    Arguments(Result<P, ParseError>),
    Stream(Source, P::Choices),
}

impl<P: Puzzle> Input<P> {
    fn source(&self) -> Option<&Source> {
        if let Self::Stream(source, _) = self { Some(source) } else { None }
    }

    pub fn name(&self) -> Option<String> {
        self.source().map(|source| source.name.clone())
    }

    pub fn place(&self) -> Option<&Place> {
        self.source()?.place.as_ref()
    }
}

/// An open file or standard input.
pub struct Source {
    pub bytes: BufReader<Box<dyn Read + Send>>,
    /// What messages call it.
    pub name: String,
    /// Known for a regular file.
    place: Option<Place>,
    /// Whether a person types it.
    pub typed: bool,
    pub options: ReadOptions,
}

impl Source {
    /// Opens a file, or standard input for none and for `-`.
    pub fn open(path: Option<&Path>, mut options: ReadOptions) -> Result<Self, String> {
        let path = path.filter(|path| path.as_os_str() != "-");
        let name = path.map_or("standard input".into(), |path| path.display().to_string());
        let file = path.map(File::open).transpose().map_err(|error| unreadable(&name, &error))?;
        let typed = file.is_none() && io::stdin().is_terminal();
        if typed && io::stderr().is_terminal() {
            let keys = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
            tell(&note(format!(
                "type or paste puzzles; {keys} ends the input, and --help has examples"
            )));
        }
        let (handle, bytes): (_, Box<dyn Read + Send>) = match file {
            Some(file) => (file.try_clone().and_then(Handle::from_file), Box::new(file)),
            None => (Handle::stdin(), Box::new(io::stdin())),
        };
        let place = Place::of(handle);
        options.line_by_line = place.is_none();
        Ok(Self { bytes: BufReader::with_capacity(1 << 20, bytes), name, place, typed, options })
    }

    /// Its bytes, if it is a regular file.
    pub fn length(&self) -> Option<u64> {
        self.place.as_ref()?.length()
    }
}

pub fn unreadable(name: &str, error: &io::Error) -> String {
    format!("cannot read {name}: {}", cause(error))
}
