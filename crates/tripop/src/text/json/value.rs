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

    /// Whether it has [`Self::plain`].
    const HAS_PLAIN: bool = false;

    /// The fast path: the puzzle, if its board and its hand have nothing unusual.
    fn plain(&self, _: [Option<&str>; 2]) -> Option<Self::Puzzle> {
        None
    }

    /// The fault of a value past [`Self::LONGEST`], if the puzzle has a use for `key`.
    fn too_long(key: Key, at: Place) -> Option<Fault>;

    /// Takes the board or the hand. A board that is an array comes empty, and then row by row.
    fn field(&mut self, key: Key, value: Value) -> Result<(), Fault>;

    fn finish(
        &mut self,
        start: Place,
        fields: Fields,
        out: &mut Out<Self>,
    ) -> Result<Self::Puzzle, Fault>;
}

pub(super) type Out<B> = Records<<B as Builder>::Puzzle>;

/// A fragment of strict JSON, or a part of one.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    pub(super) json: &'a str,
    /// From its first on: the offset of each token in its fragment, and its place.
    pub(super) tokens: &'a [(usize, Place)],
}

impl<'a> Value<'a> {
    /// Where the token stands that holds this byte of it.
    fn place(self, byte: usize) -> Place {
        self.tokens[self.tokens.partition_point(|it| it.0 <= self.tokens[0].0 + byte) - 1].1
    }

    pub(crate) fn start(self) -> Place {
        self.tokens[0].1
    }

    pub(crate) fn end(self) -> Place {
        self.place(self.json.len() - 1)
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
        let item = move |(n, it): (usize, &'a RawValue)| Self {
            json: it.get(),
            tokens: &self.tokens[n..],
        };
        Some((1..).step_by(2).zip(items).map(item))
    }

    pub(super) fn check(self) -> Result<(), Fault> {
        let Err(error) = serde_json::from_str::<IgnoredAny>(self.json) else { return Ok(()) };
        let why = error.to_string().replace('`', "'");
        let why = why.split(" at line").next().unwrap_or_default();
        Err(self.place(error.column().saturating_sub(1)).fault(format!("bad JSON: {why}")))
    }
}
