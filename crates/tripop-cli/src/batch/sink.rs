//! Writes answers in the order of their puzzles.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

use super::queue::BACKLOG;
use crate::exit::{Exit, Failure, tell};
use crate::output::Output;
use crate::progress::Progress;

/// Text that is too long to hold, and is made as it is written.
pub type Tail = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + Send>;

/// The answers to puzzles that follow each other.
#[derive(Default)]
pub struct Answers {
    /// How many puzzles come before them.
    pub first: u64,
    pub count: u64,
    pub text: Vec<u8>,
    /// What follows `text`.
    pub tail: Option<Tail>,
    /// Lines for standard error.
    pub notes: String,
    /// A line for standard error, unless an earlier puzzle has had one.
    pub remark: Option<String>,
    pub exit: Exit,
}

impl Answers {
    pub fn starting_at(first: u64) -> Self {
        Self { first, ..Self::default() }
    }

    /// Moves one more answer to the end.
    #[inline]
    pub fn append(&mut self, next: &mut Self) {
        self.count += 1;
        self.text.append(&mut next.text);
        self.tail = next.tail.take();
        self.exit = self.exit.max(next.exit);
        if !next.notes.is_empty() {
            self.notes += &std::mem::take(&mut next.notes);
        }
        if self.remark.is_none() {
            self.remark = next.remark.take();
        }
    }

    /// Whether nothing more should be appended.
    pub fn is_large(&self) -> bool {
        self.weight() > BACKLOG / 16
    }

    /// About the bytes that it holds; with a tail, enough to stop all other work.
    fn weight(&self) -> usize {
        let tail = if self.tail.is_some() { BACKLOG } else { 0 };
        size_of::<Self>() + self.text.len() + self.notes.len() + tail
    }
}

pub struct Sink {
    output: Output,
    is_terminal: bool,
    /// Answers that came before their turn.
    early: BTreeMap<u64, Answers>,
    pub written: u64,
    /// The weight of `early`.
    pub backlog: usize,
    remarked: bool,
    exit: Exit,
}

impl Sink {
    pub fn new(output: Output) -> Self {
        let (is_terminal, early, exit) = (output.is_terminal(), BTreeMap::new(), Exit::default());
        Self { output, is_terminal, early, written: 0, backlog: 0, remarked: false, exit }
    }

    /// Writes `answers` now if it is their turn, and whatever waited for them.
    pub fn accept(&mut self, answers: Answers, progress: &Progress) -> Result<(), Failure> {
        self.backlog += answers.weight();
        self.early.insert(answers.first, answers);
        while let Some(answers) = self.early.remove(&self.written) {
            self.backlog -= answers.weight();
            let Answers { count, text, tail, mut notes, remark, exit, .. } = answers;
            let write = || write(&mut self.output, &text, tail);
            let result = if self.is_terminal { progress.suspend(write) } else { write() };
            result.map_err(|error| self.output.failure(&error))?;
            if let Some(remark) = remark.filter(|_| !self.remarked) {
                (notes, self.remarked) = (remark + &notes, true);
            }
            if !notes.is_empty() {
                progress.suspend(|| tell(&notes));
            }
            (self.written, self.exit) = (self.written + count, self.exit.max(exit));
        }
        Ok(())
    }

    pub fn commit(self) -> Result<Exit, Failure> {
        self.output.commit().map(|()| self.exit)
    }
}

fn write(output: &mut Output, text: &[u8], tail: Option<Tail>) -> io::Result<()> {
    output.write_all(text)?;
    let Some(tail) = tail else { return output.flush() };
    let mut buffered = BufWriter::with_capacity(1 << 16, output);
    tail(&mut buffered)?;
    buffered.flush()
}
