//! A move, and its text form.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::{Color, ParseError};

/// The insertion of one ball. As text, `R@2` inserts R with two balls to its left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Move {
    /// The ball's color.
    pub color: Color,
    /// How many balls lie to its left, on the board as it stands after all earlier pops.
    pub index: usize,
}

impl Move {
    /// Inserts `color` with `index` balls to its left.
    pub const fn new(color: Color, index: usize) -> Self {
        Self { color, index }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}@{}", self.color, self.index))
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
        if index.is_empty() || !index.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(error(3, "the move does not end with a number"));
        }
        Ok(Self::new(color, index.parse().map_err(|_| error(3, "the number is too large"))?))
    }
}
