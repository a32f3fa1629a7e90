//! A small board's pieces, moved and grouped by the true rules or by mistaken ones.

use tripop::Color;
use tripop::grid::{Axis, Board, Match, Motion, Move};

/// A row and a column, from 0.
pub type Cell = [usize; 2];

/// A rotation or a swap.
#[derive(Clone, Copy, PartialEq)]
pub struct Turn {
    pub axis: Axis,
    /// Which line, from 0.
    pub index: usize,
    /// As in an answer: the shift, or the first cell of a swap, from 1.
    pub z: usize,
}

impl From<Move> for Turn {
    fn from(action: Move) -> Self {
        let (_, axis, index, z) = action.parts();
        Self { axis, index, z }
    }
}

impl Turn {
    /// The cell at a place in its line.
    pub fn cell(self, at: usize) -> Cell {
        if self.axis == Axis::Row { [self.index, at] } else { [at, self.index] }
    }
}

#[derive(Clone, PartialEq)]
pub struct Layout {
    sides: [usize; 2],
    pieces: Vec<Option<Color>>,
}

impl Layout {
    pub fn of(board: &Board) -> Self {
        let sides @ [rows, columns] = [board.rows(), board.columns()];
        let pieces = (0..rows * columns).map(|at| board.get(at / columns, at % columns));
        Self { sides, pieces: pieces.collect() }
    }

    /// How many lines lie along `axis`, and how long each is.
    pub fn shape(&self, axis: Axis) -> (usize, usize) {
        let [rows, columns] = self.sides;
        if axis == Axis::Row { (rows, columns) } else { (columns, rows) }
    }

    pub fn get(&self, cell: Cell) -> Option<Color> {
        self.pieces[self.offset(cell)]
    }

    fn offset(&self, [row, column]: Cell) -> usize {
        row * self.sides[1] + column
    }

    /// A swap whose `z` is the line's length exchanges its two ends, which the rules do not allow.
    pub fn after(&self, turn: Turn, motion: Motion) -> Self {
        let (mut after, length) = (self.clone(), self.shape(turn.axis).1);
        let place = |at: usize| self.offset(turn.cell(at % length));
        match motion {
            Motion::Swap => after.pieces.swap(place(turn.z - 1), place(turn.z)),
            _ => {
                (0..length).for_each(|at| after.pieces[place(at + turn.z)] = self.pieces[place(at)])
            }
        }
        after
    }

    /// The true groups, each as its cells.
    pub fn groups(&self, matching: Match) -> Vec<Vec<Cell>> {
        match matching {
            Match::Connected => self.joined(&[[0, 1], [1, 0]]),
            _ => [self.joined(&[[0, 1]]), self.joined(&[[1, 0]])].concat(),
        }
    }

    /// The sets of three or more of one color that `steps` join, forth or back.
    pub fn joined(&self, steps: &[[isize; 2]]) -> Vec<Vec<Cell>> {
        let neighbor = |cell: Cell, step: [isize; 2]| {
            let moved = |side: usize| {
                cell[side].checked_add_signed(step[side]).filter(|&at| at < self.sides[side])
            };
            Some([moved(0)?, moved(1)?])
        };
        let (mut left, mut groups, mut group) = (self.pieces.clone(), Vec::new(), Vec::new());
        for start in 0..left.len() {
            let Some(color) = left[start].take() else { continue };
            group.clear();
            group.push([start / self.sides[1], start % self.sides[1]]);
            let mut next = 0;
            while let Some(&cell) = group.get(next) {
                let around = steps.iter().flat_map(|&step| [step, step.map(|by| -by)]);
                let around = around.filter_map(|step| neighbor(cell, step));
                group
                    .extend(around.filter(|&to| {
                        left[self.offset(to)].take_if(|own| *own == color).is_some()
                    }));
                next += 1;
            }
            if group.len() >= 3 {
                group.sort_unstable();
                groups.push(group.clone());
            }
        }
        groups
    }
}
