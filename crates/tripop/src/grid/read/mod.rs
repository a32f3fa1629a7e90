//! Reads grids in every form in which people bring them.

mod boards;
mod doubts;
mod edit;
mod json;
mod layout;
mod line;
mod rows;

use std::str::FromStr;

use boards::Boards;
pub use edit::with_move_limits;
use json::JsonBoard;
use rows::Rows;

use super::{Board, Level, Rules};
use crate::text::{self, Fault, Place};
use crate::{ParseError, ReadOptions, Record};

/// Reads the contest's format with or without its `M N` line, cells apart as in a spreadsheet or a
/// Markdown table, and JSON.
pub type Reader = crate::Reader<Level>;

impl Level {
    /// A reader that gives `rules` to each level, as far as its JSON names none of its own.
    pub fn reader(options: &ReadOptions, rules: Rules) -> Reader {
        Reader::of(Boards::new(options.line_by_line, rules), JsonBoard::new(rules), false)
    }
}

pub(super) fn from_json(json: &str, rules: Rules) -> Result<Level, Fault> {
    text::from_json(json, JsonBoard::new(rules))
}

/// Reads every grid of a whole input, in any form that [`Reader`] takes.
///
/// ```
/// let records = tripop::grid::read("2 3\nAAB\nBB\n1 3\nABA\n")?;
/// assert_eq!(records[0].value.as_ref().unwrap_err().line, 3);
/// assert_eq!(records[1].value, "ABA".parse());
/// # Ok::<(), tripop::ParseError>(())
/// ```
///
/// # Errors
/// If the input holds no board, good or bad.
pub fn read(input: impl AsRef<[u8]>) -> Result<Vec<Record<Level>>, ParseError> {
    Reader::new(&ReadOptions::default()).read(input.as_ref())
}

impl Board {
    /// The board with these rows, each a character a cell and nothing else.
    ///
    /// # Errors
    /// If there are none, or they differ in length, hold something that is no color and no `.`,
    /// mix upper and lower case, or pass [`Self::MAX_SIDE`]. The error's line is the row.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, ParseError> {
        let mut board = Rows::default();
        for (row, line) in rows.into_iter().zip(1..) {
            board.push_row(row.as_ref(), Place::start_of(line))?;
        }
        Ok(board.build(Rules::default(), Place::default())?.position.board)
    }
}

/// Exactly one level, in any form that [`Reader`] takes.
impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Record::only(read(text)?)
    }
}

/// Exactly one bare board, in any form that [`Reader`] takes.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let level: Level = text.parse()?;
        let why = "this is a whole level, with more than a board: read it as a Level";
        if !level.board().is_bare()
            || level.seed().is_some()
            || level.moves_left().is_some()
            || !level.rules.is_contest()
        {
            Err(ParseError::new(1, 1, why))
        } else {
            Ok(level.position.board)
        }
    }
}
