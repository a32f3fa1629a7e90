//! Where the puzzles come from.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use same_file::Handle;
use tripop::{Label, ParseError, ReadOptions, Record};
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

    pub fn names(&self) -> Option<Names> {
        self.source().map(|source| source.names.clone())
    }

    /// Whether this is its file, or one of them.
    pub fn holds(&self, place: Option<&Place>) -> bool {
        let is_it = |source: &Source| {
            source.place.as_ref() == place
                || source
                    .files
                    .iter()
                    .any(|path| Place::of(Handle::from_path(path)).as_ref() == place)
        };
        place.is_some() && self.source().is_some_and(is_it)
    }

    pub fn has_several_files(&self) -> bool {
        self.source().is_some_and(|source| !source.files.is_empty())
    }
}

/// What messages call each file of an input, with how many puzzles come before it.
#[derive(Clone)]
pub struct Names(Arc<Mutex<Vec<(u64, String)>>>);

impl Names {
    pub fn of(name: &str) -> Self {
        Self(Arc::new(Mutex::new(vec![(0, name.to_owned())])))
    }

    pub fn add(&self, before: u64, name: &str) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push((before, name.to_owned()));
    }

    /// That of the puzzle which has so many before it.
    pub fn at(&self, number: u64) -> String {
        let all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all[all.partition_point(|file| file.0 <= number) - 1].1.clone()
    }
}

/// The files that `paths` name, with those of each folder in the order of their names and numbers.
pub fn files_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>, String> {
    let mut all = Vec::new();
    for path in paths {
        let (before, name) = (all.len(), path.display().to_string());
        let entries = walkdir::WalkDir::new(path).follow_links(true).sort_by_key(|entry| {
            let name = entry.file_name().to_string_lossy().into_owned();
            let parts = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
            parts
                .map(|part| {
                    (if part[0].is_ascii_digit() { part.len() } else { usize::MAX }, part.to_vec())
                })
                .collect::<Vec<_>>()
        });
        let is_shown = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
        };
        for entry in entries.into_iter().filter_entry(is_shown) {
            let entry = entry.map_err(|error| {
                unreadable(
                    &name,
                    &error.into_io_error().unwrap_or(io::ErrorKind::InvalidInput.into()),
                )
            })?;
            let name = entry.file_name().to_string_lossy().to_lowercase();
            let is_level = [".json", ".jsonl", ".txt", ".csv", ".tsv", ".in"]
                .iter()
                .any(|end| name.ends_with(end))
                && !name.ends_with(".schema.json");
            all.extend(
                (!entry.file_type().is_dir() && (is_level || entry.depth() == 0))
                    .then(|| entry.into_path()),
            );
        }
        if all.len() == before {
            return Err(format!(
                "the folder {name} holds no .json, .jsonl, .txt, .csv, .tsv or .in file"
            ));
        }
    }
    Ok(all)
}

/// Gives a level of several files that has no name and no id that of its file.
pub fn name_after<P>(path: &Path, record: &mut Record<P>) {
    if record.name.is_none() && record.id.is_none() {
        record.name = path.file_stem().map(|name| Label::from(&*name.to_string_lossy()));
    }
}

/// An open file or standard input.
pub struct Source {
    pub bytes: BufReader<Box<dyn Read + Send>>,
    /// What messages call it.
    pub name: String,
    pub names: Names,
    /// Where there are several files or a folder: all files, the open one first.
    pub files: VecDeque<PathBuf>,
    /// Known for a regular file.
    place: Option<Place>,
    /// Whether a person types it.
    pub typed: bool,
    pub options: ReadOptions,
}

impl Source {
    /// Opens the first of these files and folders, or standard input for none.
    pub fn open_all(paths: &[PathBuf], options: ReadOptions) -> Result<Self, String> {
        if paths.len() < 2 && !paths.iter().any(|path| path.is_dir()) {
            return Self::open(paths.first().map(PathBuf::as_path), options);
        }
        let files = files_in(paths)?;
        Ok(Self { files: files.clone().into(), ..Self::open(Some(&files[0]), options)? })
    }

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
        Ok(Self {
            bytes: BufReader::with_capacity(1 << 20, bytes),
            names: Names::of(&name),
            name,
            files: VecDeque::new(),
            place,
            typed,
            options,
        })
    }

    /// The bytes of all its files, if they are regular ones.
    pub fn length(&self) -> Option<u64> {
        let others = self.files.iter().skip(1).filter_map(|path| path.metadata().ok());
        Some(self.place.as_ref()?.length()? + others.map(|file| file.len()).sum::<u64>())
    }
}

pub fn unreadable(name: &str, error: &io::Error) -> String {
    format!("cannot read {name}: {}", cause(error))
}
