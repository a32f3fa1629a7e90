//! Turns blocks of bytes into numbered puzzles.

use std::collections::VecDeque;

use tripop::{Label, ParseError, Record};

use crate::exit::Failure;
use crate::input::{Puzzle, Source};

/// After an error, so many bytes with no new puzzle mean that the input is endless or no text.
const MOST_SKIPPED: u64 = 2 << 30;

/// A puzzle that took more bytes than this is answered with no other in memory.
const HEAVY: u64 = 8 << 20;

/// A [`Record`], or the puzzle of the command line.
pub struct Job<P> {
    pub puzzle: Result<P, ParseError>,
    pub line: u64,
    pub id: Option<Label>,
    pub name: Option<Label>,
}

/// Puzzles that follow each other in the input.
pub struct Jobs<P> {
    /// How many puzzles come before them.
    pub first: u64,
    pub jobs: VecDeque<Job<P>>,
}

pub struct Intake<P: Puzzle> {
    reader: Option<P::Reader>,
    name: String,
    pub puzzles: u64,
    pub bytes: u64,
    /// The bytes since the last record.
    pending: u64,
    /// The line of the last record, if that was an error.
    failed: Option<u64>,
    /// Whether the last puzzles include a [`HEAVY`] one.
    pub heavy: bool,
}

impl<P: Puzzle> Intake<P> {
    pub fn new(source: &Source) -> Self {
        let (reader, name) = (Some(P::reader(&source.options)), source.name.clone());
        Self { reader, name, puzzles: 0, bytes: 0, pending: 0, failed: None, heavy: false }
    }

    pub fn is_finished(&self) -> bool {
        self.reader.is_none()
    }

    /// The puzzles that `block` completes. An empty block is the end of the input.
    pub fn read(&mut self, block: std::io::Result<Vec<u8>>) -> Result<Jobs<P>, Failure> {
        let name = &self.name;
        let block = block.map_err(|error| crate::input::read_failure(name, &error))?;
        let records = match self.reader.take_if(|_| block.is_empty()) {
            Some(reader) => P::finish(reader)
                .map_err(|error| Failure::Bad(format!("{name}: {}", error.message)))?,
            None => self.reader.as_mut().map(|reader| P::push(reader, &block)).unwrap_or_default(),
        };
        self.bytes += block.len() as u64;
        self.pending += block.len() as u64;
        self.heavy = !records.is_empty() && self.pending > HEAVY;
        if let Some(last) = records.last() {
            (self.pending, self.failed) = (0, last.value.as_ref().err().map(|error| error.line));
        }
        if let Some(line) = self.failed.filter(|_| self.pending > MOST_SKIPPED) {
            let message = format!("{name}: gave up, with no puzzle in 2 GiB after line {line}");
            return Err(Failure::Bad(message));
        }
        let first = self.puzzles;
        self.puzzles += records.len() as u64;
        let job = |Record { value, line, id, name, .. }| Job { puzzle: value, line, id, name };
        Ok(Jobs { first, jobs: records.into_iter().map(job).collect::<Vec<_>>().into() })
    }
}
