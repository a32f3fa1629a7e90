//! Reads chains in every form in which people bring them.

mod cells;
mod lines;
mod page;
mod parts;
mod table;
mod written;

use std::str::FromStr;

use lines::ChainLines;
use parts::{Parts, Terms};

use super::{Board, Hand, Level, Rules};
use crate::text::{self, Fault};
use crate::{ParseError, ReadOptions, Record};

/// Reads `BOARD HAND` lines, LeetCode's forms, tables with a header, and JSON.
pub type Reader = crate::Reader<Level>;

pub(super) fn from_json(json: &str, rules: Rules) -> Result<Level, Fault> {
    text::from_json(json, Parts::new(Terms { unlimited: false, rules }))
}

/// Reads every chain of a whole input, in any form that [`Reader`] takes.
///
/// ```
/// let records = tripop::chain::read("hand,board\nWRBRW,WWRRBBWW\nRB,WR?BBW\n")?;
/// assert_eq!(records[0].value, "WWRRBBWW WRBRW".parse());
/// assert_eq!(records[1].value.as_ref().unwrap_err().column, 6);
/// # Ok::<(), tripop::ParseError>(())
/// ```
///
/// # Errors
/// If the input holds no puzzle, good or bad.
pub fn read(input: impl AsRef<[u8]>) -> Result<Vec<Record<Level>>, ParseError> {
    Reader::new(&ReadOptions::default()).read(input.as_ref())
}

impl Level {
    /// The level whose board and hand are written so; the hand may be `*`.
    ///
    /// # Errors
    /// If either is no row of colors or is too long, if they mix upper and lower case, or if an
    /// unlimited hand is to have an order. The column counts from the start of the one that the
    /// message names.
    pub fn parse(board: &str, hand: &str, rules: Rules) -> Result<Self, ParseError> {
        Ok(Parts::pair([board, hand], rules)?)
    }

    /// A reader that gives `rules` to each level, as far as its JSON names none of its own.
    pub fn reader(options: &ReadOptions, rules: Rules) -> Reader {
        let terms = Terms { unlimited: options.unlimited, rules };
        Reader::of(ChainLines::new(terms), Parts::new(terms), !options.line_by_line)
    }
}

/// Exactly one level, in any form that [`Reader`] takes.
impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Record::only(read(text)?)
    }
}

/// A row of colors, all in one case.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Level::parse(text, "", Rules::default())?.board)
    }
}

/// Colors, all in one case, or `*`.
impl FromStr for Hand {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Level::parse("", text, Rules::default())?.hand)
    }
}
