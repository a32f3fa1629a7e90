//! Puzzles in JSON: one a line, spread over many lines, or in one long array.
//!
//! `serde_json` parses them. It cannot be pushed its input, nor take up again after an error, so a
//! framer hands it one field at a time, and a grid's board row by row.

mod fragment;
mod framer;
mod plain;
mod value;

pub(super) use framer::Framer;
pub(crate) use value::{Builder, Value};

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::{Fault, Fields, Key, Place};

/// The board, the hand and the other fields of a level that is one object of strict JSON.
pub(crate) fn parts_of(json: &str) -> Result<([Option<&str>; 2], Fields), Fault> {
    let (at, mut parts, mut fields) = (Place::default(), [None; 2], Fields::default());
    let all: BTreeMap<String, &RawValue> =
        serde_json::from_str(json).map_err(|error| at.fault(format!("bad JSON: {error}")))?;
    for (name, value) in all {
        match Key::named(&name) {
            part if part.is_part() => parts[part as usize] = Some(value.get()),
            _ => fields.push(&name, value.get(), at)?,
        }
    }
    Ok((parts, fields))
}
