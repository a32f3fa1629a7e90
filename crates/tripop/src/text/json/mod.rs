//! Puzzles in JSON: one a line, spread over many lines, or in one long array.
//!
//! `serde_json` parses them. It cannot be pushed its input, nor take up again after an error, so a
//! framer hands it one field at a time, and a grid's board row by row.

mod fragment;
mod framer;
mod plain;
mod value;

pub(super) use framer::Framer;
pub(crate) use value::{Builder, Origin, Value};

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::{Fault, Fields, Key, Place};

/// The puzzle of one value of strict JSON that a program gave. The line of a fault is a grid's row.
pub(crate) fn from_json<B: Builder>(json: &str, mut builder: B) -> Result<B::Puzzle, Fault> {
    let (at, mut fields, is_bare) = (Place::default(), Fields::default(), !json.starts_with('{'));
    let object = || {
        serde_json::from_str::<BTreeMap<String, &RawValue>>(json)
            .map_err(|error| at.fault(format!("bad JSON: {error}")))
    };
    let all = if is_bare {
        vec![("board".into(), json)]
    } else {
        object()?.into_iter().map(|(name, it)| (name, it.get())).collect()
    };
    let origin = if is_bare { Origin::List } else { Origin::Object };
    for (name, json) in all {
        let (key, value) = (Key::named(&name), Value { json, at, tokens: &[] });
        match (key == Key::Board).then(|| value.items()).flatten() {
            Some(rows) => {
                builder.field(key, Value { json: "[]", ..value }, origin)?;
                let at = |line| Place::start_of(if B::IS_PAIR { 1 } else { line });
                rows.zip(1..).try_for_each(|(row, line)| {
                    builder.field(Key::Row, Value { at: at(line), ..row }, origin)
                })?;
            }
            None if key.is_part() => builder.field(key, value, origin)?,
            None => fields.push(&name, json, at)?,
        }
    }
    builder.finish(at, fields, origin)
}
