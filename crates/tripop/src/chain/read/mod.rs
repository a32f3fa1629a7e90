//! Reads chains in every form in which people bring them.

mod draft;
mod lines;
mod statement;
mod table;

use std::fmt;
use std::str::FromStr;

use draft::Draft;
use lines::ChainLines;

use super::{Board, Hand, Puzzle};
use crate::text::{Case, Part, Place, Stream, only};
use crate::{ParseError, ReadOptions, Record};

/// Reads chains from bytes as they arrive, in constant memory.
///
/// It takes `BOARD HAND` lines, LeetCode's forms, tables with a header, and JSON, in UTF-8 or
/// UTF-16. For an input that is all there, [`read`] is shorter.
///
/// ```
/// use tripop::{ReadOptions, chain::Reader};
///
/// let mut options = ReadOptions::default();
/// options.line_by_line = true;
/// let mut reader = Reader::new(&options);
/// assert!(reader.push(b"WWRRBB").is_empty());
/// let records = reader.push(b"WW WRBRW\n");
/// assert_eq!(records[0].value, "WWRRBBWW WRBRW".parse());
/// assert!(reader.finish()?.is_empty());
/// # Ok::<(), tripop::ParseError>(())
/// ```
pub struct Reader(Stream<ChainLines>);

impl Reader {
    /// A reader at the start of its input.
    pub fn new(options: &ReadOptions) -> Self {
        let blank = Draft::new(options.unlimited);
        Self(Stream::new(ChainLines::new(options.unlimited), blank, !options.line_by_line))
    }

    /// Takes the next bytes, cut anywhere, and gives the records that are now complete.
    #[must_use]
    pub fn push(&mut self, bytes: &[u8]) -> Vec<Record<Puzzle>> {
        self.0.push(bytes)
    }

    /// Ends the input, and gives the last records.
    ///
    /// # Errors
    /// If the whole input held no puzzle, good or bad.
    pub fn finish(self) -> Result<Vec<Record<Puzzle>>, ParseError> {
        self.0.finish()
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("chain::Reader").finish_non_exhaustive()
    }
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
pub fn read(input: impl AsRef<[u8]>) -> Result<Vec<Record<Puzzle>>, ParseError> {
    Reader::new(&ReadOptions::default()).0.read(input.as_ref())
}

impl Puzzle {
    /// The puzzle whose board and hand are written so; the hand may be `*`.
    ///
    /// # Errors
    /// If either is no row of colors or is too long, or if they mix upper and lower case. The
    /// column counts from the start of the one that the message names.
    pub fn parse(board: &str, hand: &str) -> Result<Self, ParseError> {
        let (mut case, at) = (Case::default(), Place::default());
        Ok(Self::new(draft::board(board, at, &mut case)?, draft::hand(hand, at, &mut case)?))
    }
}

/// Exactly one puzzle, in any form that [`Reader`] takes.
impl FromStr for Puzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        only(read(text)?)
    }
}

/// A row of colors, all in one case.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(draft::board(text, Place::default(), &mut Case::default())?)
    }
}

/// Colors in any order, all in one case, or `*`.
impl FromStr for Hand {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(draft::hand(text, Place::default(), &mut Case::default())?)
    }
}

/// A stretch of a line that may be the board or the hand.
#[derive(Clone, Copy, Debug)]
struct Field<'a> {
    /// Without its quotes.
    text: &'a str,
    /// Where `text` starts in the line, in bytes.
    offset: usize,
    quoted: bool,
    /// Whether a quote opens it and none closes it.
    unclosed: bool,
}

/// A whole line, or several that quotes join into one row.
#[derive(Clone, Copy, Debug)]
struct Line<'a> {
    text: &'a str,
    number: u64,
}

impl Line<'_> {
    fn place(&self, offset: usize) -> Place {
        Place::start_of(self.number).past(&self.text[..offset])
    }

    fn end(&self) -> Place {
        self.place(self.text.trim_end().len())
    }

    /// Gives `draft` the board or the hand that `field` holds.
    fn fill(&self, draft: &mut Draft, part: Part, field: Field) {
        let at = self.place(field.offset);
        draft.set(part, field.text, at);
        if field.unclosed {
            draft.fail(self.end().fault(format!("the {} has no closing quote", part.name())));
        }
    }
}
