//! What a real level has beside colored pieces: other things in its cells, and layers on them.

use serde::Serialize;

use super::{BLANK, Board};
use crate::Color;

/// A colored piece that is yet to be dealt.
pub(crate) const UNDEALT: u8 = b'?';
pub(crate) const RAINBOW: u8 = b'*';
/// It never matches, and breaks beside a match.
pub(crate) const ROCK: u8 = b'%';
/// It never matches or breaks, and must reach an exit.
pub(crate) const CARGO: u8 = b'@';
pub(crate) const EMPTY: u8 = b'_';
/// No cell. A wall stops a fall, and pieces fall through a gap.
pub(crate) const WALL: u8 = b'#';
pub(crate) const GAP: u8 = b'~';

/// All that a board may hold beside colors and blanks.
pub(crate) const SYMBOLS: [u8; 7] = [UNDEALT, RAINBOW, ROCK, CARGO, EMPTY, WALL, GAP];

/// What a special piece hits when it fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Special {
    /// Its row. The layer `specials` has it as `-`.
    Row,
    /// Its column: `|`.
    Column,
    /// The 3x3 around it: `o`.
    Bomb,
    /// Every piece of the commonest color. It has no color, and the board has it as `*`.
    Rainbow,
}

impl Special {
    /// Its character in the layer `specials`.
    pub(crate) fn symbol(self) -> Option<char> {
        [Some('-'), Some('|'), Some('o'), None][self as usize]
    }
}

/// Something that hits wear down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Layer {
    /// A crate fills an empty cell, and stops a fall.
    Crates,
    /// A lock holds its piece in place.
    Locks,
    /// Ice lies under a cell.
    Ice,
}

impl Layer {
    /// In the order in which they take a hit.
    pub(crate) const ALL: [Self; 3] = [Self::Crates, Self::Locks, Self::Ice];

    pub(crate) fn name(self) -> &'static str {
        ["crates", "locks", "ice"][self as usize]
    }
}

/// What one cell has beside its character.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Marks {
    /// It goes where the cell's piece goes.
    pub special: Option<Special>,
    /// How many there are of each [`Layer`].
    pub layers: [u8; 3],
    pub is_exit: bool,
}

/// Cells are named by their place in reading order.
impl Board {
    /// The most rows, and the most columns, of a level with more than colored pieces and blanks.
    pub const MAX_REAL_SIDE: usize = 64;

    /// Whether it is only colored pieces and blanks, in a level with no goals and no specials.
    pub fn is_bare(&self) -> bool {
        self.marks.is_none()
    }

    /// The character of a cell as a level file has it, or `None` off the board.
    pub fn symbol(&self, row: usize, column: usize) -> Option<char> {
        self.cell_at(row, column).map(|at| self.bytes()[at].into())
    }

    /// The special piece in a cell, if it holds one.
    pub fn special(&self, row: usize, column: usize) -> Option<Special> {
        self.marks(self.cell_at(row, column)?).special
    }

    /// How many layers of this kind a cell has.
    pub fn layers(&self, layer: Layer, row: usize, column: usize) -> u8 {
        self.cell_at(row, column).map_or(0, |at| self.depth(layer, at))
    }

    /// Whether cargo leaves at this cell.
    pub fn is_exit(&self, row: usize, column: usize) -> bool {
        self.cell_at(row, column).is_some_and(|at| self.marks(at).is_exit)
    }

    pub(crate) fn cell_at(&self, row: usize, column: usize) -> Option<usize> {
        (row < self.rows() && column < self.columns()).then(|| row * self.columns() + column)
    }

    pub(crate) fn place(&self, at: usize) -> [usize; 2] {
        [at / self.columns(), at % self.columns()]
    }

    pub(crate) fn cells(&self) -> std::ops::Range<usize> {
        0..self.bytes().len()
    }

    /// The cells above, below and beside one.
    pub(crate) fn neighbors(&self, at: usize) -> impl Iterator<Item = usize> {
        let [row, column] = self.place(at);
        let all = [
            (row.wrapping_sub(1), column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
            (row + 1, column),
        ];
        all.into_iter().filter_map(|(row, column)| self.cell_at(row, column))
    }

    pub(crate) fn marks(&self, at: usize) -> Marks {
        self.marks.as_ref().map_or_else(Marks::default, |marks| marks[at])
    }

    /// The marks of all cells. A bare board gets its first: a rainbow's, and the usual exits.
    pub(crate) fn marks_mut(&mut self) -> &mut [Marks] {
        let first = |at| {
            let special = (self.bytes()[at] == RAINBOW).then_some(Special::Rainbow);
            Marks { special, layers: [0; 3], is_exit: self.is_lowest(at) }
        };
        let new = self.is_bare().then(|| self.cells().map(first).collect());
        self.marks.get_or_insert_with(|| new.unwrap_or_default())
    }

    /// Whether it is the lowest cell of its column.
    pub(crate) fn is_lowest(&self, at: usize) -> bool {
        self.is_cell(at)
            && !(at..self.bytes().len())
                .step_by(self.columns())
                .skip(1)
                .any(|below| self.is_cell(below))
    }

    pub(crate) fn depth(&self, layer: Layer, at: usize) -> u8 {
        self.marks(at).layers[layer as usize]
    }

    pub(crate) fn color(&self, at: usize) -> Option<Color> {
        Color::from_ascii(self.bytes()[at])
    }

    pub(crate) fn is_cell(&self, at: usize) -> bool {
        !matches!(self.bytes()[at], WALL | GAP)
    }

    pub(crate) fn is_piece(&self, at: usize) -> bool {
        self.is_cell(at) && self.bytes()[at] != EMPTY
    }

    /// Whether it holds a piece that can move.
    pub(crate) fn is_free(&self, at: usize) -> bool {
        self.is_piece(at) && self.depth(Layer::Locks, at) == 0
    }

    /// Whether a piece can move into it.
    pub(crate) fn is_vacant(&self, at: usize) -> bool {
        self.bytes()[at] == EMPTY && self.depth(Layer::Crates, at) == 0
    }

    /// Puts a piece in a cell, or leaves it [`EMPTY`].
    pub(crate) fn put(&mut self, at: usize, piece: u8, special: Option<Special>) {
        self.bytes_mut()[at] = piece;
        self.marks.iter_mut().for_each(|marks| marks[at].special = special);
    }

    /// Exchanges what two cells hold.
    #[inline]
    pub(crate) fn exchange(&mut self, one: usize, other: usize) {
        self.bytes_mut().swap(one, other);
        if let Some(marks) = &mut self.marks {
            (marks[one].special, marks[other].special) = (marks[other].special, marks[one].special);
        }
    }
}

pub(crate) fn byte_of(piece: Option<Color>) -> u8 {
    piece.map_or(BLANK, |color| color.to_char() as u8)
}
