//! The value of a field, and what makes a puzzle of such values.

use std::borrow::Cow;

use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use crate::text::fault::{Fault, Place};
use crate::text::fields::Fields;
use crate::text::label::Key;
use crate::text::record::Records;

/// Builds one puzzle from the values of its fields.
pub(crate) trait Builder: Clone + Default {
    type Puzzle;

    /// The most characters in a chain's board or hand, or in a grid's row.
    const LONGEST: usize;

    /// Whether a puzzle is a pair of parts. It then has [`Self::plain`], and an array of arrays is a list.
    const IS_PAIR: bool = false;

    /// The fast path: the puzzle, if its board and its hand have nothing unusual.
    fn plain(&self, _: [Option<&str>; 2]) -> Option<Self::Puzzle> {
        None
    }

    /// The fault of a value past [`Self::LONGEST`], if the puzzle has a use for `key`.
    fn too_long(key: Key, at: Place) -> Option<Fault>;

    /// Takes the board or the hand. A board that is an array comes empty, and then row by row.
    fn field(&mut self, key: Key, value: Value, origin: Origin) -> Result<(), Fault>;

    fn finish(
        &mut self,
        start: Place,
        fields: Fields,
        origin: Origin,
    ) -> Result<Self::Puzzle, Fault>;
}

/// How a puzzle came.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Origin {
    #[default]
    Object,
    /// As a bare array in a text.
    Array,
    /// As a program's list, whose items are what the documentation says.
    List,
}

pub(super) type Out<B> = Records<<B as Builder>::Puzzle>;

/// A fragment of strict JSON, or a part of one.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    pub(super) json: &'a str,
    pub(crate) at: Place,
    /// From its first on: the offset of each token in its fragment, and its place. A value that a
    /// program gave has none, and each of its items or characters is a column.
    pub(super) tokens: &'a [(usize, Place)],
}

impl<'a> Value<'a> {
    /// Where the token stands that holds this byte of it.
    fn place(self, byte: usize) -> Place {
        let before = self.tokens.partition_point(|it| it.0 <= self.tokens[0].0 + byte);
        before.checked_sub(1).map_or(self.at, |token| self.tokens[token].1)
    }

    /// Where the text of a string starts.
    pub(crate) fn inside(self) -> Place {
        self.at.right(self.tokens.len().min(1))
    }

    pub(crate) fn end(self) -> Place {
        self.place(self.json.len() - 1)
    }

    /// The text of a string or of a number, and `.` for null.
    pub(crate) fn word(self) -> Option<Cow<'a, str>> {
        let is_number = self.json.starts_with(|it: char| it.is_ascii_digit() || it == '-');
        self.text()
            .or(is_number.then(|| self.json.into()))
            .or((self.json == "null").then(|| ".".into()))
    }

    /// The text of a string.
    pub(crate) fn text(self) -> Option<Cow<'a, str>> {
        let inside = self.json.strip_prefix('"')?.strip_suffix('"')?;
        let is_plain = !inside.bytes().any(|byte| matches!(byte, b'"' | b'\\'));
        if is_plain { Some(inside.into()) } else { serde_json::from_str(self.json).ok() }
    }

    /// The values in an array. Their places are right as long as each is one token.
    pub(crate) fn items(self) -> Option<impl Iterator<Item = Self>> {
        let items: Vec<&RawValue> = serde_json::from_str(self.json).ok()?;
        Some(items.into_iter().enumerate().map(move |(index, item)| {
            let tokens = self.tokens.get(2 * index + 1..).unwrap_or_default();
            Self {
                json: item.get(),
                at: tokens.first().map_or(self.at.right(index), |token| token.1),
                tokens,
            }
        }))
    }

    pub(super) fn check(self) -> Result<(), Fault> {
        let Err(error) = serde_json::from_str::<IgnoredAny>(self.json) else { return Ok(()) };
        let why = error.to_string().replace('`', "'");
        let why = why.split(" at line").next().unwrap_or_default();
        Err(self.place(error.column().saturating_sub(1)).fault(format!("bad JSON: {why}")))
    }
}
