//! Results and errors on their way to Python.

use pyo3::prelude::*;
use pyo3::types::PyList;
use serde::Serialize;
use tripop::{GenerateError, ParseError, PlayError, Record, Status};

use crate::work::Clock;

mod raised {
    pyo3::import_exception!(tripop, ParseError);
    pyo3::import_exception!(tripop, PlayError);
}

pub enum Failure {
    Parse(ParseError),
    /// With the index of the bad puzzle.
    InBatch(usize, ParseError),
    Play(PlayError),
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        Self::Parse(error)
    }
}

impl From<PlayError> for Failure {
    fn from(error: PlayError) -> Self {
        Self::Play(error)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        let (message, error) = match failure {
            Failure::Play(error) => return raised::PlayError::new_err(error.to_string()),
            Failure::Parse(error) => (error.to_string(), error),
            Failure::InBatch(index, error) => {
                (format!("item {index} of the batch: {error}"), error)
            }
        };
        raised::ParseError::new_err((message, error.line, error.column))
    }
}

pub fn status(status: Status) -> &'static str {
    match status {
        Status::Solved => "solved",
        Status::Impossible => "impossible",
        _ => "unknown",
    }
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every result has a JSON form")
}

/// Converting millions of items takes long enough for Ctrl-C to matter.
pub fn list<'py>(
    py: Python<'py>,
    items: impl IntoIterator<Item: IntoPyObject<'py>>,
) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    for item in items {
        py.check_signals()?;
        list.append(item)?;
    }
    Ok(list)
}

/// The puzzles of a text, unless one is bad.
pub fn puzzles<T>(records: Vec<Record<T>>) -> Result<Vec<T>, ParseError> {
    records.into_iter().map(|record| record.value).collect()
}

/// Up to `count` puzzles of a generator as JSON, and the reason if there are fewer.
pub fn generated<T: Serialize>(
    generator: Result<impl Iterator<Item = Result<T, GenerateError>>, GenerateError>,
    count: usize,
    clock: &Clock,
) -> (String, Option<String>) {
    let mut puzzles = Vec::new();
    let outcome = generator.and_then(|generator| {
        generator.take(count).take_while(|_| !clock.is_abandoned()).try_for_each(|puzzle| {
            puzzles.push(puzzle?);
            clock.restart();
            Ok(())
        })
    });
    (json(&puzzles), outcome.err().map(|error| error.to_string()))
}
