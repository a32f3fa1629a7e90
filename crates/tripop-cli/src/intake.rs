//! Reading the puzzles of a file or a pipe as they come.

use std::io::BufRead;

use tripop::{ParseError, Reader, Record};
use tripop_api::{Puzzle, RuleOptions};

use crate::input::{Source, name_after, unreadable};

/// Turns a source into puzzles, a few milliseconds of work at a time.
pub struct Intake<P: Puzzle> {
    source: Source,
    /// None once the input has ended.
    reader: Option<Reader<P>>,
    rules: P::Choices,
    failure: Option<String>,
    pub puzzles: u64,
    pub bytes: u64,
    /// The bytes since the last puzzle, and its line if it was an error.
    pending: u64,
    failed: Option<u64>,
    /// Whether the last puzzles include one so large that no other should be in memory with it.
    pub is_heavy: bool,
}

impl<P: Puzzle> Intake<P> {
    const SLICE: usize = 64 << 10;
    /// Handing out fewer at a time, where more have come, costs a second thread its gain.
    const ENOUGH: usize = 2048;
    const HEAVY: u64 = 8 << 20;

    /// After an error, so many bytes with no new puzzle mean that the input is endless or no text.
    const MOST_SKIPPED: u64 = 2 << 30;

    pub fn new(source: Source, rules: P::Choices) -> Self {
        let (reader, failure, failed) = (Some(P::reader(&source.options, rules.get())), None, None);
        Self {
            source,
            reader,
            rules,
            failure,
            puzzles: 0,
            bytes: 0,
            pending: 0,
            failed,
            is_heavy: false,
        }
    }

    /// Waits until [`Self::read`] need not. Says whether there is more to read.
    pub fn wait(&mut self) -> bool {
        let filled = self.reader.as_ref().map(|_| self.source.bytes.fill_buf().err());
        self.failure = filled.flatten().map(|error| unreadable(&self.source.name, &error));
        self.reader.is_some()
    }

    /// The next puzzles of what has come, if it completes any.
    pub fn read(&mut self) -> Result<Vec<Record<P>>, String> {
        let Source { bytes, name, files, .. } = &mut self.source;
        let Some(mut reader) = self.reader.take() else { return Ok(Vec::new()) };
        self.failure.take().map_or(Ok(()), Err)?;
        let mut records = Vec::new();
        if bytes.buffer().is_empty() {
            records = match reader.finish() {
                Err(error) if files.is_empty() => return Err(format!("{name}: {}", error.message)),
                last => last.unwrap_or_else(|error| vec![error.into()]),
            };
        } else {
            while let (true, length @ 1..) =
                (records.len() < Self::ENOUGH, bytes.buffer().len().min(Self::SLICE))
            {
                records.append(&mut reader.push(&bytes.buffer()[..length]));
                bytes.consume(length);
                (self.bytes, self.pending) =
                    (self.bytes + length as u64, self.pending + length as u64);
            }
            if let Some(line) =
                self.failed.filter(|_| records.is_empty() && self.pending > Self::MOST_SKIPPED)
            {
                return Err(format!("{name}: gave up, with no puzzle in 2 GiB after line {line}"));
            }
            self.reader = Some(reader);
        }
        let mut records = self.rules.check_all(records);
        if let Some(path) = files.front() {
            records.iter_mut().for_each(|record| name_after(path, record));
            if self.reader.is_none() {
                self.open_next(&mut records);
            }
        }
        self.is_heavy = !records.is_empty() && self.pending > Self::HEAVY;
        if let Some(last) = records.last() {
            (self.pending, self.failed) = (0, last.value.as_ref().err().map(|error| error.line));
        }
        self.puzzles += records.len() as u64;
        Ok(records)
    }

    /// Goes on to the next file. One that cannot be opened is one more error among the `records`.
    fn open_next(&mut self, records: &mut Vec<Record<P>>) {
        let source = &mut self.source;
        while self.reader.is_none()
            && let Some(path) = source.files.pop_front().and_then(|_| source.files.front())
        {
            source.names.add(self.puzzles + records.len() as u64, &path.display().to_string());
            match Source::open(Some(path), source.options.clone()) {
                Ok(next) => {
                    (source.bytes, source.name) = (next.bytes, next.name);
                    self.reader = Some(P::reader(&next.options, self.rules.get()));
                }
                Err(why) => records.push(ParseError::new(1, 1, why).into()),
            }
        }
    }

    /// All its puzzles, one by one.
    pub fn records(mut self) -> impl Iterator<Item = Result<Record<P>, String>> {
        std::iter::from_fn(move || self.wait().then(|| self.read())).flat_map(|read| {
            let (records, failure) =
                read.map_or_else(|why| (Vec::new(), Some(why)), |all| (all, None));
            records.into_iter().map(Ok).chain(failure.map(Err))
        })
    }
}
