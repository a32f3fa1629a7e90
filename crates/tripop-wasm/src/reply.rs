//! Results and errors, as JSON for `js/src/engine.ts`.

use serde::Serialize;
use serde_json::{Value, json};
use tripop::{GenerateError, ParseError, PlayError, Record};
use wasm_bindgen::JsValue;

use crate::clock::Clock;

pub type Reply = Result<String, Failure>;

/// The name of a JavaScript error class, and the fields of that error.
pub struct Failure(Value);

pub fn json(value: &impl Serialize) -> Reply {
    Ok(serde_json::to_string(value).expect("every result has a JSON form"))
}

/// The puzzles of a text, unless one is bad.
pub fn puzzles<T: Serialize>(records: Vec<Record<T>>) -> Reply {
    json(&records.into_iter().map(|record| record.value).collect::<Result<Vec<T>, _>>()?)
}

/// The first `count` puzzles of a generator. Its error comes with those made before it.
pub fn generated<T: Serialize>(
    generator: Result<impl Iterator<Item = Result<T, GenerateError>>, GenerateError>,
    count: usize,
    clock: &Clock,
) -> Reply {
    let mut puzzles = Vec::new();
    let outcome = generator.and_then(|generator| {
        generator.take(count).try_for_each(|puzzle| {
            puzzles.push(puzzle?);
            clock.restart();
            Ok(())
        })
    });
    match outcome {
        Ok(()) => json(&puzzles),
        Err(error) => Err(Failure(
            json!({"name": "GenerateError", "message": error.to_string(), "puzzles": puzzles}),
        )),
    }
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        let (message, line, column) = (error.to_string(), error.line, error.column);
        Self(json!({"name": "ParseError", "message": message, "line": line, "column": column}))
    }
}

impl From<PlayError> for Failure {
    fn from(error: PlayError) -> Self {
        Self(json!({"name": "PlayError", "message": error.to_string()}))
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.0.to_string().into()
    }
}
