//! What a verb says about one puzzle.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;
use tripop::internal::Style;
use tripop::{Label, ParseError};

use super::sink::Answers;
use crate::exit::{Exit, note};

/// How a verb's answers are laid out as text.
#[derive(Clone, Copy)]
pub enum Shape {
    /// Each takes this many lines.
    Lines(usize),
    /// Each takes any number, and a blank line stands between two.
    Paragraphs,
}

/// How a verb fared with one puzzle.
pub enum Outcome {
    Answered,
    /// A limit ended the search. The text says what is known; if the verb has written nothing,
    /// `unknown` takes the place of its answer.
    Unknown(String),
    /// `error` takes the place of the answer, for this reason.
    Failed(String),
}

pub struct Reply {
    /// Whether to answer with [`Self::object`] and not with lines.
    pub json: bool,
    pub style: Style,
    shape: Shape,
    /// The input's name, unless the puzzle is from the command line.
    source: Option<String>,
    number: u64,
    line: u64,
    id: Option<Label>,
    name: Option<Label>,
    /// The earliest puzzle about which this worker has made a remark.
    remarked: Option<u64>,
    pub(super) answer: Answers,
}

/// An answer in JSON, led by the labels of its puzzle.
#[derive(Serialize)]
struct Labeled<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Label>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<Label>,
    #[serde(flatten)]
    answer: T,
}

/// The fields of two objects as one.
#[derive(Serialize)]
struct Joined<A, B> {
    #[serde(flatten)]
    first: A,
    #[serde(flatten)]
    second: B,
}

#[derive(Serialize)]
struct Refusal<'a> {
    status: &'static str,
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<u64>,
    message: &'a str,
}

impl Reply {
    pub(super) fn new(json: bool, style: Style, shape: Shape, source: Option<String>) -> Self {
        let (id, name, remarked, answer) = (None, None, None, Answers::default());
        Self { json, style, shape, source, number: 0, line: 0, id, name, remarked, answer }
    }

    /// Whether this is the first puzzle of the input.
    pub fn is_first(&self) -> bool {
        self.number == 0
    }

    /// The answer as one JSON object.
    pub fn object(&mut self, answer: impl Serialize) {
        let object = Labeled { id: self.id.clone(), name: self.name.clone(), answer };
        write_object(&mut self.answer.text, &object).expect("memory takes any JSON");
    }

    /// The answer as one JSON object that starts with the fields of its puzzle.
    pub fn object_about(&mut self, puzzle: impl Serialize, answer: impl Serialize) {
        self.object(Joined { first: puzzle, second: answer });
    }

    /// A line of the answer, or several.
    pub fn line(&mut self, text: impl Display) {
        writeln!(self.answer.text, "{text}").expect("memory takes any text");
    }

    /// A line of numbers. This is what a large batch prints, so it skips the formatting machinery.
    #[inline]
    pub fn numbers<const N: usize>(&mut self, numbers: [impl itoa::Integer; N]) {
        for (number, left) in numbers.into_iter().zip((0..N).rev()) {
            self.answer.text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
            self.answer.text.push(if left == 0 { b'\n' } else { b' ' });
        }
    }

    /// An answer of `length` items, as JSON or by `lines`. The text of a long one is far larger
    /// than itself, so it is made only as it is written.
    pub fn list<T: Serialize + Send + 'static>(
        &mut self,
        length: usize,
        answer: T,
        lines: fn(&T, &mut dyn Write) -> io::Result<()>,
    ) {
        let (json, id, name) = (self.json, self.id.clone(), self.name.clone());
        let write = move |out: &mut dyn Write| match json {
            true => write_object(out, &Labeled { id, name, answer }),
            false => lines(&answer, out),
        };
        match length {
            ..50_000 => write(&mut self.answer.text).expect("memory takes any text"),
            _ => self.answer.tail = Some(Box::new(write)),
        }
    }

    /// Says `remark` on standard error, for the first puzzle of the run that calls for one.
    pub fn remark_once(&mut self, remark: &str) {
        if self.remarked.is_none_or(|number| number >= self.number) {
            self.remarked = Some(self.number);
            self.answer.remark = Some(self.note(None, remark));
        }
    }

    /// Turns to the puzzle that has `number` others before it.
    #[inline]
    pub(super) fn address(
        &mut self,
        number: u64,
        line: u64,
        id: Option<Label>,
        name: Option<Label>,
    ) {
        (self.number, self.line, self.id, self.name) = (number, line, id, name);
    }

    /// Forgets whatever has been said about this puzzle.
    #[inline]
    pub(super) fn restart(&mut self) {
        self.answer.text.clear();
        (self.answer.tail, self.answer.remark, self.answer.exit) = (None, None, Exit::Answered);
        if self.is_set_apart() {
            self.answer.text.push(b'\n');
        }
    }

    fn is_set_apart(&self) -> bool {
        matches!(self.shape, Shape::Paragraphs) && !self.json && self.number > 0
    }

    /// Completes the answer. `limit` names the limit that ended a search.
    #[inline]
    pub(super) fn conclude(
        &mut self,
        outcome: Result<Outcome, &ParseError>,
        limit: impl FnOnce() -> String,
    ) {
        match outcome {
            Ok(Outcome::Answered) => {}
            Ok(Outcome::Unknown(known)) => self.give_up(&limit(), &known),
            Ok(Outcome::Failed(message)) => self.refuse(None, &message),
            Err(error) => {
                self.line = error.line;
                self.refuse(Some(error.column), &error.message);
            }
        }
    }

    fn give_up(&mut self, limit: &str, known: &str) {
        if self.answer.text.len() == usize::from(self.is_set_apart()) && self.answer.tail.is_none()
        {
            self.fill_with("unknown");
        }
        self.answer.notes = self.note(None, &format!("{limit} ended the search: {known}"));
        self.answer.exit = Exit::Unknown;
    }

    fn refuse(&mut self, column: Option<u64>, message: &str) {
        self.restart();
        match self.json {
            true => self.object(Refusal { status: "error", line: self.line, column, message }),
            false => self.fill_with("error"),
        }
        (self.answer.notes, self.answer.exit) = (self.note(column, message), Exit::Bad);
    }

    fn fill_with(&mut self, word: &str) {
        let lines = if let Shape::Lines(lines) = self.shape { lines } else { 1 };
        (0..lines).for_each(|_| self.line(word));
    }

    fn note(&self, column: Option<u64>, message: &str) -> String {
        let line = self.source.as_ref().map(|source| format!("{source}, line {}", self.line));
        let place: Vec<_> = line.into_iter().chain(column.map(|n| format!("column {n}"))).collect();
        if place.is_empty() { note(message) } else { note(place.join(", ") + ": " + message) }
    }
}

pub fn write_object(mut out: impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut out, object)?;
    out.write_all(b"\n")
}

/// Moves as `play` takes them.
pub fn spell(moves: &[impl Display]) -> String {
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
