//! A move: how it is written, and what it does before anything pops.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::{Area, Axis, Board, Event, Motion};
use crate::{ParseError, PlayError};

/// A move, which rearranges the pieces of one line.
///
/// Moves sort in the order that breaks ties: rows first, then by line, then by shift or cell. As
/// text, lines and cells count from 1.
///
/// ```
/// use tripop::grid::{Axis, Move};
///
/// assert_eq!("r2+1".parse(), Ok(Move::new(Axis::Row, 1, 1)));
/// assert_eq!(Move::Swap { axis: Axis::Column, index: 2, cell: 0 }.to_string(), "c3x1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Move {
    /// A row rotates to the right or a column down, and its pieces wrap around.
    Rotation {
        /// Whether it is a row or a column.
        axis: Axis,
        /// Which one, from 0.
        index: usize,
        /// By how many cells: from 1 to one less than the line's length.
        shift: usize,
    },
    /// Two neighbors change places.
    Swap {
        /// Whether the two lie in a row or in a column.
        axis: Axis,
        /// Which one, from 0.
        index: usize,
        /// The left or upper of the two, from 0.
        cell: usize,
    },
}

impl Move {
    /// The move that rotates line `index`, counted from 0, by `shift`.
    pub const fn new(axis: Axis, index: usize, shift: usize) -> Self {
        Self::Rotation { axis, index, shift }
    }

    /// The move of line `index` whose text ends in `number`: a shift, or a cell from 1. A line has
    /// one for each number from 1 to one less than its length.
    #[inline]
    pub const fn numbered(motion: Motion, axis: Axis, index: usize, number: usize) -> Self {
        match motion {
            Motion::Rotate => Self::Rotation { axis, index, shift: number },
            Motion::Swap => Self::Swap { axis, index, cell: number.wrapping_sub(1) },
        }
    }

    /// The reverse of [`numbered`](Self::numbered).
    #[inline]
    pub const fn parts(self) -> (Motion, Axis, usize, usize) {
        match self {
            Self::Rotation { axis, index, shift } => (Motion::Rotate, axis, index, shift),
            Self::Swap { axis, index, cell } => (Motion::Swap, axis, index, cell.wrapping_add(1)),
        }
    }

    /// How many moves a board of this size has, legal or not.
    pub(crate) fn count(rows: usize, columns: usize) -> usize {
        rows * (columns - 1) + columns * (rows - 1)
    }

    /// Whether the board and the rules have this move, legal or not.
    #[inline(always)]
    pub(crate) fn check(self, wanted: Motion, board: &Board) -> Result<(), PlayError> {
        let (motion, axis, index, number) = self.parts();
        let (lines, length) = board.shape(axis);
        let is_there = motion == wanted && index < lines && (1..length).contains(&number);
        if is_there { Ok(()) } else { Err(self.missing(wanted, lines, length)) }
    }

    #[cold]
    fn missing(self, wanted: Motion, lines: usize, length: usize) -> PlayError {
        let (motion, axis, index, _) = self.parts();
        let (name, last) = (axis.name(), Self::numbered(motion, axis, index, length - 1));
        self.illegal(&match (motion, length) {
            _ if motion != wanted => {
                format!("under these rules a move is a {}: {}", wanted.noun(), wanted.example())
            }
            _ if index >= lines => format!("the last {name} is {}{lines}", axis.letter()),
            (Motion::Rotate, 1) => format!("a {name} of one piece cannot rotate"),
            (Motion::Rotate, _) => {
                format!("a {name} of {length} pieces rotates by 1 to {}", length - 1)
            }
            (Motion::Swap, 1) => format!("a {name} of one piece has nothing to swap"),
            (Motion::Swap, _) => {
                format!("it goes past the edge; the last swap in this {name} of {length} is {last}")
            }
        })
    }

    /// The error that refuses it.
    #[cold]
    pub(crate) fn illegal(self, why: &str) -> PlayError {
        PlayError::Illegal(format!("{self} cannot be played: {why}"))
    }

    /// Makes a move that the board has.
    pub(crate) fn apply(self, board: &mut Board) {
        let (rows, columns) = (board.rows(), board.columns());
        match self {
            Self::Swap { axis, index, cell } => {
                board.exchange(board.offset(axis, index, cell), board.offset(axis, index, cell + 1))
            }
            Self::Rotation { axis: Axis::Row, index, shift } if board.is_bare() => {
                board.bytes_mut()[index * columns..][..columns].rotate_right(shift);
            }
            // Three reversals rotate in place.
            Self::Rotation { axis, index, shift } => {
                let length = if axis == Axis::Row { columns } else { rows };
                for (start, end) in [(0, length), (0, shift), (shift, length)] {
                    for (first, last) in (start..(start + end) / 2).zip((start..end).rev()) {
                        board.exchange(
                            board.offset(axis, index, first),
                            board.offset(axis, index, last),
                        );
                    }
                }
            }
        }
    }

    /// The move that takes it back.
    pub(crate) fn reverse(self, board: &Board) -> Self {
        let Self::Rotation { axis, index, shift } = self else { return self };
        Self::new(axis, index, board.shape(axis).1 - shift)
    }

    /// The two cells of a swap: the upper or left one first.
    pub(crate) fn swapped(self, board: &Board) -> Option<[usize; 2]> {
        let Self::Swap { axis, index, cell } = self else { return None };
        Some([cell, cell + 1].map(|place| board.offset(axis, index, place)))
    }

    /// The cells that it changes.
    pub(crate) fn area(self, board: &Board) -> Area {
        match self {
            Self::Rotation { axis, index, .. } => {
                Area::in_line(axis, index, 0..board.shape(axis).1)
            }
            Self::Swap { axis, index, cell } => Area::in_line(axis, index, cell..cell + 2),
        }
    }

    /// What it does, as the rest of a sentence that starts with "It".
    pub(crate) fn in_words(self) -> String {
        let (motion, axis, index, number) = self.parts();
        let (line, way) =
            (format!("{} {}", axis.name(), index + 1), ["right", "down"][axis as usize]);
        match motion {
            Motion::Rotate => format!("rotates {line} {way} by {number}"),
            Motion::Swap => format!("swaps cells {number} and {} of {line}", number + 1),
        }
    }

    /// The first event of the move.
    pub(crate) fn event(self) -> Event {
        match self {
            Self::Rotation { axis, index, shift } => Event::Rotated { axis, index, shift },
            Self::Swap { axis, index, cell } => Event::Swapped { axis, index, cell },
        }
    }
}

impl Motion {
    pub(crate) fn noun(self) -> &'static str {
        ["rotation", "swap"][self as usize]
    }

    /// How such moves are written.
    fn example(self) -> &'static str {
        match self {
            Self::Rotate => "r2+1 rotates row 2 right by 1, and c3+2 column 3 down by 2",
            Self::Swap => "r2x3 swaps cells 3 and 4 of row 2, and c3x1 cells 1 and 2 of column 3",
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (motion, axis, index, number) = self.parts();
        let (letter, line, sign) = (axis.letter(), index as u128 + 1, ['+', 'x'][motion as usize]);
        match f.width() {
            Some(_) => f.pad(&format!("{letter}{line}{sign}{number}")),
            None => write!(f, "{letter}{line}{sign}{number}"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let error = |at: usize, why: &str| {
            let [rotation, swap] = [Motion::Rotate, Motion::Swap].map(Motion::example);
            ParseError::new(
                1,
                at as u64 + 1,
                format!("{why}: {rotation}; where moves are swaps, {swap}"),
            )
        };
        let number = |digits: &str, at: usize, what: &str| {
            let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit());
            let number = digits.parse::<usize>().ok().filter(|&number| is_plain && number > 0);
            number.ok_or_else(|| error(at, &format!("a move's {what} is a number from 1")))
        };
        let axis = match text.bytes().next() {
            Some(b'r' | b'R') => Axis::Row,
            Some(b'c' | b'C') => Axis::Column,
            _ => return Err(error(0, "a move starts with r or c")),
        };
        let Some((line, last)) = text[1..].split_once(['+', 'x', 'X']) else {
            return Err(error(1, "a move has a + or an x after its line"));
        };
        let (motion, what) = if text[1 + line.len()..].starts_with('+') {
            (Motion::Rotate, "shift")
        } else {
            (Motion::Swap, "cell")
        };
        Ok(Self::numbered(
            motion,
            axis,
            number(line, 1, axis.name())? - 1,
            number(last, line.len() + 2, what)?,
        ))
    }
}
