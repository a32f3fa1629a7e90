//! Which letter stands for which word, in a puzzle whose colors were written as words.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::Color;

/// The words that a level's colors had in its input, such as `red`, `12` or an emoji.
///
/// It prints as `G is green, R is red`, and is an object in JSON. Most levels have an empty one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(with = "BTreeMap<String, String>", inline)
)]
pub struct Legend(Option<Arc<BTreeMap<Color, String>>>);

impl Legend {
    pub(crate) const EMPTY: Self = Self(None);

    pub(crate) fn new(words: BTreeMap<Color, String>) -> Self {
        Self((!words.is_empty()).then(|| Arc::new(words)))
    }

    /// Each color that stands for a word, in sorted order.
    pub fn iter(&self) -> impl Iterator<Item = (Color, &str)> {
        self.0.iter().flat_map(|words| words.iter().map(|(color, word)| (*color, word.as_str())))
    }

    /// Whether every color stands for itself.
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// It as a sentence, unless it is empty.
    pub(crate) fn line(&self) -> Option<String> {
        (!self.is_empty()).then(|| format!("{self}."))
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: Vec<_> = self.iter().map(|(color, word)| format!("{color} is {word}")).collect();
        f.write_str(&pairs.join(", "))
    }
}

impl Serialize for Legend {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
