//! What is printed for one puzzle.

use std::io::{self, Write};

use serde::Serialize;
use tripop::{Limits, ParseError, Record};
use tripop_api::{Budget, Entry, Labels, Layout, Reply, Request, Sink};

use crate::exit::{Exit, note};
use crate::input::Names;
use crate::output::write_object;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text { colored: bool },
    Json,
    Picture,
}

/// What there is to say besides the answers.
#[derive(Default)]
pub struct Summary {
    pub count: u64,
    pub exit: Exit,
    /// Lines for standard error.
    pub notes: String,
    /// A line for standard error, unless an earlier puzzle has had one.
    pub remark: Option<String>,
    /// The drawing of the first puzzle.
    pub picture: Option<String>,
}

/// A puzzle, with its place in the input.
pub struct Job<'a, P> {
    pub puzzle: &'a Result<P, ParseError>,
    /// None for the puzzle of the command line.
    pub record: Option<&'a Record<P>>,
    /// How many puzzles come before it.
    pub number: u64,
}

#[derive(Serialize)]
struct Labeled<'a> {
    #[serde(flatten)]
    labels: Labels<'a>,
    #[serde(flatten)]
    refusal: &'a Refusal,
}

#[derive(Serialize)]
pub struct Refusal {
    status: &'static str,
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<u64>,
    message: String,
}

/// A request, and how its replies are printed.
pub struct Form<P> {
    pub request: Box<dyn Request<P>>,
    pub budget: Budget,
    pub format: Format,
    /// Whether the first puzzle's picture is wanted too.
    pub draws: bool,
    /// The names of the input's files, unless the puzzle is from the command line.
    pub source: Option<Names>,
}

/// A reply, or why there is none.
pub type Outcome<'a> = Result<Box<dyn Reply + 'a>, Box<Refusal>>;

/// What is known, if a limit has ended the work.
#[inline]
pub fn shortfall(outcome: &Outcome) -> Option<String> {
    outcome.as_ref().ok()?.shortfall()
}

impl<P> Form<P> {
    pub fn threads(&self) -> usize {
        self.budget.threads.map_or(1, |threads| threads.get())
    }

    #[inline]
    pub fn answer<'a>(&'a self, job: &Job<'a, P>, limits: &Limits) -> Outcome<'a> {
        let refusal =
            |line, column, message| Box::new(Refusal { status: "error", line, column, message });
        let level = job
            .puzzle
            .as_ref()
            .map_err(|it| refusal(it.line, Some(it.column), it.message.clone()))?;
        self.request
            .reply(level, job.entry(), limits)
            .map_err(|error| refusal(job.line(), None, error.to_string()))
    }

    /// Writes the answer, or what takes its place.
    #[inline]
    pub fn write(&self, job: &Job<'_, P>, outcome: &Outcome, out: &mut Sink) -> io::Result<()> {
        if self.format == Format::Json {
            let Entry { id, name, .. } = job.entry();
            let labels = Labels { id, name, drawings: None };
            return match outcome {
                Ok(reply) => reply.json(&labels, out).and_then(|()| out.write_all(b"\n")),
                Err(refusal) => write_object(out, &Labeled { labels, refusal }),
            };
        }
        let layout = self.request.layout();
        if layout == Layout::Paragraphs
            && job.number > 0
            && !outcome.as_ref().is_ok_and(|reply| reply.is_row())
        {
            out.write_all(b"\n")?;
        }
        let word = match (outcome, self.format) {
            (Err(_), _) => "error",
            (Ok(reply), Format::Text { colored }) if reply.text(colored, out)? => return Ok(()),
            (Ok(reply), _) => match reply.picture().filter(|svg| !svg.is_empty()) {
                Some(svg) => return out.write_all(svg.as_bytes()),
                None => "unknown",
            },
        };
        // It stands on each line that the answer would take.
        let lines = if let Layout::Lines(lines) = layout { lines } else { 1 };
        (0..lines).try_for_each(|_| writeln!(out, "{word}"))
    }

    /// Adds to `summary` all that the answer does not say.
    #[inline]
    pub fn conclude(
        &self,
        job: &Job<'_, P>,
        outcome: &Outcome,
        limit_met: impl FnOnce() -> String,
        summary: &mut Summary,
    ) {
        summary.count += 1;
        let reply = match outcome {
            Ok(reply) => reply,
            Err(refusal) => {
                summary.notes += &self.note(job, refusal.line, refusal.column, &refusal.message);
                return summary.exit = Exit::Bad;
            }
        };
        if let Some(known) = reply.shortfall() {
            summary.notes += &self.note(
                job,
                job.line(),
                None,
                &format!("{} ended the search: {known}", limit_met()),
            );
            summary.exit = summary.exit.max(Exit::Unknown);
        }
        if let Some(finding) = reply.finding() {
            summary.notes += &self.note(job, job.line(), None, &finding);
            summary.exit = summary.exit.max(Exit::Found);
        }
        if self.draws && job.number == 0 {
            summary.picture = reply.picture().filter(|svg| !svg.is_empty());
        }
        if summary.remark.is_none() {
            summary.remark = reply.remark().map(|text| self.note(job, job.line(), None, text));
        }
    }

    fn note(&self, job: &Job<'_, P>, line: u64, column: Option<u64>, message: &str) -> String {
        placed_note(
            self.source.as_ref().map(|names| names.at(job.number)).as_deref(),
            line,
            column,
            message,
        )
    }
}

/// A line for standard error about a place in `source`, or in the puzzle of the command line.
pub fn placed_note(source: Option<&str>, line: u64, column: Option<u64>, message: &str) -> String {
    let line = source.map(|source| format!("{source}, line {line}"));
    let place: Vec<_> = line.into_iter().chain(column.map(|n| format!("column {n}"))).collect();
    if place.is_empty() { note(message) } else { note(place.join(", ") + ": " + message) }
}

impl<'a, P> Job<'a, P> {
    pub fn of(record: &'a Record<P>, number: u64) -> Self {
        Self { puzzle: &record.value, record: Some(record), number }
    }

    fn entry(&self) -> Entry<'a> {
        let (id, name) = self.record.map_or((None, None), |it| (it.id.as_ref(), it.name.as_ref()));
        Entry { id, name, number: self.number }
    }

    fn line(&self) -> u64 {
        self.record.map_or(1, |record| record.line)
    }
}
