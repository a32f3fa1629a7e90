//! Reads a call's arguments, with errors that name the one at fault and tell a wrong type from a
//! wrong value.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tripop::{Label, ReadOptions, Record};

use crate::error::Error;
use crate::puzzle::{Puzzle, RuleOptions};
use crate::sheet::SheetOptions;

/// No board has more rows, or a longer one. A package need not copy what lies past the first excess.
pub const LONGEST: usize = tripop::grid::Board::MAX_SIDE;

/// What a call is about.
pub enum Subject {
    /// A text, or the bytes of a file.
    Bytes(Vec<u8>),
    /// Any other value.
    Json(String),
}

/// Reads a request from an object of options. A misspelled one is an error, not a silent default.
pub(super) fn options<T: Default + Serialize + DeserializeOwned>(json: &str) -> Result<T, Error> {
    if json == "{}" {
        return Ok(T::default());
    }
    let mut read = None;
    let read_from = &mut |given: &Value| T::deserialize(given).map(|options| read = Some(options));
    check_options(json, &json!(T::default()), read_from).map(|()| read.unwrap_or_default())
}

/// All that is the same for every request, so that it is compiled once.
fn check_options(
    json: &str,
    known: &Value,
    read: &mut dyn FnMut(&Value) -> serde_json::Result<()>,
) -> Result<(), Error> {
    let given: Value = json.parse().map_err(|error| Error::Type(format!("options: {error}")))?;
    let Value::Object(all) = &given else {
        return Err(Error::Type(is_not("options", "an object", &given)));
    };

    if let Some(name) = all.keys().find(|name| known.get(name).is_none()) {
        let known: Vec<_> = known.as_object().iter().flat_map(|all| all.keys().cloned()).collect();
        return Err(Error::Type(format!("unknown option {name:?}: use {}", known.join(", "))));
    }
    read(&given).map_err(|error| {
        // serde cannot tell the place inside a flattened struct, but each option can stand alone.
        let alone = |(name, value): (&String, _)| {
            Some(refusal(name, value, &read(&json!({ name: value })).err()?))
        };
        all.iter().find_map(alone).unwrap_or_else(|| Error::Type(error.to_string()))
    })
}

fn refusal(name: &str, given: &Value, error: &serde_json::Error) -> Error {
    let why = error.to_string().replace('`', "\"");
    let wanted = why.rsplit("expected ").next().unwrap_or_default();
    // Whole numbers that are too large to carry come as floats.
    let is_float =
        given.is_f64() && given.as_f64().is_some_and(|number| number.abs() < 2_f64.powi(53));
    let kind = match why.starts_with("invalid type") {
        true => Error::Type,
        false if is_float && wanted.starts_with("a whole") => Error::Fraction,
        false => Error::Range,
    };
    kind(is_not(name, wanted, given))
}

fn is_not(name: &str, wanted: &str, given: &Value) -> String {
    let given = if given.is_null() { "empty".to_owned() } else { given.to_string() };
    let end = given.char_indices().nth(40).map_or(given.len(), |(end, _)| end);
    format!(
        "{name} must be {wanted}, not {}{}",
        &given[..end],
        if end < given.len() { "…" } else { "" }
    )
}

/// The name of a level that is an object. A list of a million bare boards pays only for a glance at each.
fn name_in(json: &str) -> String {
    #[derive(Deserialize)]
    struct Name {
        name: String,
    }
    let named = (json.starts_with('{') && json.contains("\"name\"")).then_some(json);
    let found = named.and_then(|json| serde_json::from_str::<Name>(json).ok());
    found.map(|it| Label::from(it.name.as_str()).to_string()).unwrap_or_default()
}

/// Reads levels under the rules that a caller has named.
pub(super) struct Reading<P: Puzzle>(pub P::Choices);

impl<P: Puzzle> Reading<P> {
    pub fn one(&self, subject: &Subject) -> Result<P, Error> {
        match subject {
            Subject::Bytes(text) => self.only(text),
            Subject::Json(json) => self.value(json),
        }
    }

    /// The levels of a text or a list, with their names.
    pub fn all(&self, subject: &Subject) -> Result<Vec<(String, P)>, Error> {
        let json = match subject {
            Subject::Bytes(text) => {
                let named = |record: Record<P>| Ok((SheetOptions::name(&record), record.value?));
                return self
                    .0
                    .check_all(P::reader(&ReadOptions::default(), self.0.get()).read(text)?)
                    .into_iter()
                    .map(named)
                    .collect();
            }
            Subject::Json(json) => json,
        };
        let wrong = |_| Error::Type("the puzzles must be a list, a string or bytes".into());
        let items =
            serde_json::from_str::<Vec<&RawValue>>(json).map_err(wrong)?.into_iter().enumerate();
        items
            .map(|(index, item)| {
                let level = self.value(item.get()).map_err(|error| error.of_item(index))?;
                Ok((name_in(item.get()), level))
            })
            .collect()
    }

    /// A level in strict JSON, as a value or as its text.
    pub fn json(&self, subject: &Subject) -> Result<P, Error> {
        let text = match subject {
            Subject::Bytes(text) => String::from_utf8_lossy(text),
            Subject::Json(json) => json.into(),
        };
        match text.trim_start_matches('\u{FEFF}').trim() {
            json if json.starts_with(['[', '{']) => self.strict(json),
            other => Err(Error::Type(is_not(
                "level",
                "an object, a list, or the JSON of one",
                &other.into(),
            ))),
        }
    }

    fn strict(&self, json: &str) -> Result<P, Error> {
        let level = P::from_json(json, self.0.get())?;
        Ok(self.0.check(level.rules(), 1).map(|()| level)?)
    }

    pub fn value(&self, json: &str) -> Result<P, Error> {
        if json.starts_with(['[', '{']) {
            return self.strict(json);
        }
        match json.parse().unwrap_or_default() {
            Value::String(text) => self.only(text.as_bytes()),
            other => Err(Error::Type(is_not("board", "a level, a list or a string", &other))),
        }
    }

    fn only(&self, text: &[u8]) -> Result<P, Error> {
        Ok(self.0.only(&ReadOptions::default(), text)?)
    }
}
