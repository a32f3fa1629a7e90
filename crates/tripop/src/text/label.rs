//! What a JSON field or a table's column may hold.

use std::fmt::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::fault::{Fault, Place};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Key {
    Board,
    Hand,
    Id,
    Name,
    /// A row of a board in JSON.
    Row,
    #[default]
    Other,
}

impl Key {
    pub(crate) const PARTS: [Self; 2] = [Self::Board, Self::Hand];

    pub(crate) const fn name(self) -> &'static str {
        ["board", "hand", "id", "name", "row", "field"][self as usize]
    }

    #[inline]
    pub(crate) fn named(name: &str) -> Self {
        let known = [Self::Board, Self::Hand, Self::Id, Self::Name];
        let exact = known.into_iter().find(|field| name == field.name());
        let loose = || known.into_iter().find(|it| name.trim().eq_ignore_ascii_case(it.name()));
        exact.or_else(loose).unwrap_or(Self::Other)
    }

    pub(crate) fn is_part(self) -> bool {
        Self::PARTS.contains(&self)
    }
}

/// The `id` or the `name` of a puzzle: a table's cell, or any JSON value.
///
/// `serde_json` writes it as it came, so the number `7` and the string `"7"` stay apart.
/// It displays as plain text, with control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Label(pub(super) String);

impl Label {
    /// The most characters in a label.
    pub(super) const LONGEST: usize = 1000;

    pub(super) fn too_long(at: Place) -> Fault {
        at.past_limit("the id or name passes the limit of 1,000 characters")
    }

    pub(crate) fn from_text(text: &str, at: Place) -> Result<Self, Fault> {
        if text.chars().count() > Self::LONGEST { Err(Self::too_long(at)) } else { Ok(text.into()) }
    }

    /// The label as JSON.
    pub fn as_json(&self) -> &str {
        &self.0
    }
}

/// Adds to a JSON string. Every control character is escaped, not only those that JSON demands.
#[inline]
pub(super) fn push_escaped(json: &mut String, symbol: char) {
    match symbol {
        '"' | '\\' => json.extend(['\\', symbol]),
        _ if symbol.is_control() => *json += &format!("\\u{:04x}", u32::from(symbol)),
        _ => json.push(symbol),
    }
}

impl From<&str> for Label {
    fn from(text: &str) -> Self {
        let mut json = String::from('"');
        text.chars().for_each(|symbol| push_escaped(&mut json, symbol));
        Self(json + "\"")
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Ok(text) = serde_json::from_str::<String>(&self.0) else { return f.write_str(&self.0) };
        text.chars().try_for_each(|symbol| match symbol.is_control() {
            true => symbol.escape_default().fmt(f),
            false => f.write_char(symbol),
        })
    }
}

impl Serialize for Label {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json: &RawValue = serde_json::from_str(&self.0).map_err(serde::ser::Error::custom)?;
        json.serialize(serializer)
    }
}
