//! What a reader gives for each puzzle in its input.

use super::fault::Fault;
use super::label::Label;
use crate::ParseError;

/// A header may stand this far down, and the lines above it are then a title.
pub(super) const TITLE_LINES: u64 = 20;

/// One puzzle of an input, or why it could not be read. A bad puzzle does not affect the others.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record<T> {
    /// The puzzle.
    pub value: Result<T, ParseError>,
    /// The line on which it starts, from 1.
    pub line: u64,
    /// Its `id` column or JSON field.
    pub id: Option<Label>,
    /// Its `name` column or JSON field.
    pub name: Option<Label>,
}

impl<T> Record<T> {
    /// The puzzle of a text that must hold exactly one.
    ///
    /// # Errors
    /// If it is bad, or a second follows.
    ///
    /// # Panics
    /// If there is no record; a reader gives one at least.
    pub fn only(records: Vec<Self>) -> Result<T, ParseError> {
        let mut records = records.into_iter();
        let first = records.next().expect("a reader gives a record or an error").value?;
        match records.next() {
            None => Ok(first),
            Some(Record { value: Err(error), .. }) => Err(error),
            Some(Record { line, .. }) => Err(ParseError::new(
                line,
                1,
                "a second puzzle starts here, where only one is wanted",
            )),
        }
    }
}

/// The record of an input that could not be read at all.
impl<T> From<ParseError> for Record<T> {
    fn from(error: ParseError) -> Self {
        Self { line: error.line, value: Err(error), id: None, name: None }
    }
}

/// The records that a reader has made and not yet handed out.
#[derive(Debug)]
pub(crate) struct Records<T> {
    queue: Vec<Record<T>>,
    /// Whether they may still turn out to be a title, and so must be kept back.
    held: bool,
    /// How many there have been.
    pub(crate) count: u64,
    pub(crate) any_good: bool,
}

impl<T> Records<T> {
    pub(super) fn new(held: bool) -> Self {
        Self { queue: Vec::new(), held, count: 0, any_good: false }
    }

    #[inline]
    pub(crate) fn push(&mut self, line: u64, value: Result<T, Fault>) -> &mut Record<T> {
        let last = self.queue.len();
        self.count += 1;
        self.any_good |= value.is_ok();
        self.held &= self.count < TITLE_LINES && !value.as_ref().is_err_and(|it| it.past_limit);
        let value = value.map_err(ParseError::from);
        self.queue.push(Record { value, line, id: None, name: None });
        &mut self.queue[last]
    }

    /// Forgets the records that are held, since a header has shown them to be its title. A good one
    /// is refused instead, unless it `is_title` too.
    pub(crate) fn drop_title(&mut self, is_title: impl Fn(&T) -> bool) {
        if self.held {
            let why = "this line could be a puzzle or a title: move it below the header, or put # before it";
            self.queue.retain(|record| record.value.as_ref().is_ok_and(|puzzle| !is_title(puzzle)));
            self.queue
                .iter_mut()
                .for_each(|record| record.value = Err(ParseError::new(record.line, 1, why)));
            (self.count, self.any_good, self.held) =
                (self.queue.len() as u64, false, self.queue.is_empty());
        }
    }

    pub(crate) fn release(&mut self) {
        self.held = false;
    }

    pub(super) fn take(&mut self) -> Vec<Record<T>> {
        if self.held || self.queue.is_empty() {
            return Vec::new();
        }
        // The next piece of the input is likely to hold as many.
        let room = Vec::with_capacity(self.queue.len().min(1 << 12) * 9 / 8);
        std::mem::replace(&mut self.queue, room)
    }
}
