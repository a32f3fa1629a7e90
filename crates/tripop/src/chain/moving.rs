//! A move, and what it does to the board.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::{Color, ParseError};

/// One ball shot from the hand. As text, `R@2` inserts R with two balls to its left, and `R@-` is a
/// miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Move {
    /// The ball's color.
    pub color: Color,
    /// How many balls lie to its left, on the board as it stands after all earlier pops. A miss has
    /// none.
    pub index: Option<usize>,
}

impl Move {
    /// Inserts `color` with `index` balls to its left.
    pub const fn new(color: Color, index: usize) -> Self {
        Self { color, index: Some(index) }
    }

    /// Shoots a ball of this color away.
    pub const fn miss(color: Color) -> Self {
        Self { color, index: None }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let index = self.index.map_or("-".to_owned(), |index| index.to_string());
        f.pad(&format!("{}@{index}", self.color))
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let error = |column, cause: &str| {
            let form = "write a color, @ and the number of balls to its left, like R@2";
            ParseError::new(1, column, format!("{cause}: {form}"))
        };
        let (color, index) = text.trim().split_once('@').ok_or_else(|| error(1, "not a move"))?;
        let color = color.parse().map_err(|_| error(1, "the move does not start with a color"))?;
        if index == "-" {
            return Ok(Self::miss(color));
        } else if index.is_empty() || !index.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(error(3, "the move does not end with a number"));
        }
        Ok(Self::new(color, index.parse().map_err(|_| error(3, "the number is too large"))?))
    }
}

/// One thing that happens to the board. Each index counts on the board as the events before left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Event {
    /// A ball went from the hand to the board.
    #[non_exhaustive]
    Inserted {
        /// Its color.
        color: Color,
        /// How many balls lie to its left.
        index: usize,
    },
    /// A run vanished, and the two sides closed up.
    #[non_exhaustive]
    Popped {
        /// Its color.
        color: Color,
        /// How many balls lay to its left.
        index: usize,
        /// Its length.
        count: usize,
    },
    /// A ball was shot away, and the board stayed as it was.
    #[non_exhaustive]
    Missed {
        /// Its color.
        color: Color,
    },
}

impl Event {
    /// Does to `balls` what the event tells.
    pub(crate) fn apply(&self, balls: &mut Vec<Color>) {
        match *self {
            Self::Inserted { color, index } => balls.insert(index, color),
            Self::Popped { index, count, .. } => drop(balls.drain(index..index + count)),
            Self::Missed { .. } => {}
        }
    }
}
