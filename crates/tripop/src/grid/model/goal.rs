//! What a level asks for.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::{Board, CARGO, Layer, ROCK};
use crate::{Color, ParseError};

/// Something that a level counts down. As text it is its name in a level file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Pieces of this color removed.
    Color(Color),
    /// Rocks broken.
    Rocks,
    /// Cargo brought to an exit.
    Cargo,
    /// Cells freed of their last layer of this kind.
    Layer(Layer),
    /// Pieces of any kind removed.
    Removed,
}

/// How much of a goal is left. A game counts `All` on its board as it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Amount {
    Count(u32),
    All,
}

pub(crate) type Goals = BTreeMap<Goal, Amount>;

impl Goal {
    /// How much a cell has of it: 0 for nothing, and else the least hits that it takes. Cargo counts
    /// its rows to the floor.
    pub(crate) fn hits(self, board: &Board, at: usize) -> u32 {
        match self {
            Self::Color(color) => (board.color(at) == Some(color)).into(),
            Self::Rocks => (board.bytes()[at] == ROCK).into(),
            Self::Cargo if board.bytes()[at] == CARGO => (board.rows() - board.place(at)[0]) as u32,
            Self::Cargo => 0,
            Self::Layer(layer) => board.depth(layer, at).into(),
            Self::Removed => board.is_piece(at).into(),
        }
    }

    /// How many cells have any of it, and their [`hits`](Self::hits) together.
    pub(crate) fn stock(self, board: &Board) -> [u32; 2] {
        let hits = board.cells().map(|at| self.hits(board, at));
        hits.fold([0, 0], |[cells, all], hits| [cells + hits.min(1), all + hits])
    }

    /// About how many hits it takes to do what is `left`, in sixteenths, given the stock.
    #[inline]
    pub(crate) fn work(left: u32, [cells, hits]: [u32; 2]) -> i64 {
        let (left, cells, hits) = (i64::from(left), i64::from(cells), i64::from(hits));
        if left < cells { 16 * hits * left / cells } else { 16 * (hits + left - cells) }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Color(color) => color.fmt(f),
            Self::Rocks => f.write_str("rocks"),
            Self::Cargo => f.write_str("cargo"),
            Self::Layer(layer) => f.write_str(layer.name()),
            Self::Removed => f.write_str("removed"),
        }
    }
}

impl FromStr for Goal {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut named = [Self::Rocks, Self::Cargo, Self::Removed]
            .into_iter()
            .chain(Layer::ALL.map(Self::Layer));
        let why = || {
            format!(
                "there is no goal {text:?}: use a color's letter, rocks, cargo, crates, locks, ice or removed"
            )
        };
        let goal = named.find(|goal| goal.to_string().eq_ignore_ascii_case(text.trim()));
        goal.or(text.trim().parse().ok().map(Self::Color))
            .ok_or_else(|| ParseError::new(1, 1, why()))
    }
}

impl Serialize for Goal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Goal {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        String::deserialize(value)?
            .parse()
            .map_err(|error: ParseError| D::Error::custom(error.message))
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Count(count) => count.serialize(serializer),
            Self::All => serializer.serialize_str("all"),
        }
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        let given = Value::deserialize(value)?;
        let all =
            given.as_str().is_some_and(|it| it.eq_ignore_ascii_case("all")).then_some(Self::All);
        let count = given.as_f64().filter(|it| (0.0..=1e9).contains(it) && it.fract() == 0.0);
        let why =
            || format!("a goal is \"all\" or a whole number from 0 to 1,000,000,000, not {given}");
        all.or(count.map(|it| Self::Count(it as u32))).ok_or_else(|| D::Error::custom(why()))
    }
}

/// The JSON Schema of [`Goals`].
#[cfg(feature = "schema")]
pub(super) fn schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
    let amount =
        serde_json::json!({"anyOf": [{"type": "integer", "minimum": 0}, {"const": "all"}]});
    let named = ["rocks", "cargo", "crates", "locks", "ice", "removed"].map(|name| (name, &amount));
    let names = "^([0-9A-Za-z]|rocks|cargo|crates|locks|ice|removed)$";
    let named = BTreeMap::from(named);
    schemars::json_schema!({"type": "object", "properties": named, "additionalProperties": amount, "propertyNames": {"pattern": names}})
}
