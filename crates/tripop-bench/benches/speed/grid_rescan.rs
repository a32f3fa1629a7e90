//! The baseline for the other rules: make each move in place, scan the whole board, and take the
//! move back. It allocates nothing for a move.

use tripop::grid::{Axis, Level, Match, Motion, Move, Rules};

const BLANK: u8 = b'.';

/// A level as the baseline takes it, so that reading it is not timed.
pub struct Rescan {
    rules: Rules,
    rows: usize,
    columns: usize,
    cells: Vec<u8>,
    line: Vec<u8>,
    seen: Vec<bool>,
    stack: Vec<(usize, usize)>,
}

impl Rescan {
    pub fn new(level: &Level) -> Self {
        let cells: Vec<u8> = level.to_string().lines().skip(1).flat_map(str::bytes).collect();
        let (rules, rows, columns) = (level.rules(), level.board().rows(), level.board().columns());
        let seen = vec![false; cells.len()];
        Self { rules, rows, columns, cells, line: Vec::new(), seen, stack: Vec::new() }
    }

    /// The number of legal moves, the most pieces and the best move.
    pub fn solve(&mut self) -> (u64, u64, Option<Move>) {
        let (mut legal, mut most, mut best) = (0, 0, None);
        for (axis, lines, length, [line_step, step]) in self.axes() {
            for index in 0..lines {
                let first = index * line_step;
                self.line.clear();
                self.line.extend(self.cells[first..].iter().step_by(step).take(length));
                for z in 1..length {
                    let (pieces, action) = if self.rules.motion == Motion::Swap {
                        let cell = first + z * step;
                        self.cells.swap(cell - step, cell);
                        let pieces = self.pieces();
                        self.cells.swap(cell - step, cell);
                        (pieces, Move::numbered(Motion::Swap, axis, index, z))
                    } else {
                        self.put_line(first, step, z);
                        (self.pieces(), Move::new(axis, index, z))
                    };
                    legal += u64::from(pieces > 0);
                    if pieces > most {
                        (most, best) = (pieces, Some(action));
                    }
                }
                self.put_line(first, step, 0);
            }
        }
        (legal, most, best)
    }

    /// Each axis, its number of lines, their length, and the steps between lines and along one.
    fn axes(&self) -> [(Axis, usize, usize, [usize; 2]); 2] {
        let Self { rows, columns, .. } = *self;
        [(Axis::Row, rows, columns, [columns, 1]), (Axis::Column, columns, rows, [1, columns])]
    }

    fn put_line(&mut self, first: usize, step: usize, shift: usize) {
        let (head, tail) = self.line.split_at(self.line.len() - shift);
        for (at, &piece) in tail.iter().chain(head).enumerate() {
            self.cells[first + at * step] = piece;
        }
    }

    fn pieces(&mut self) -> u64 {
        if self.rules.matching == Match::Connected { self.in_patches() } else { self.in_lines() }
    }

    fn in_lines(&self) -> u64 {
        let mut pieces = 0;
        for (_, lines, length, [line_step, step]) in self.axes() {
            for line in 0..lines {
                let (mut last, mut run) = (BLANK, 0);
                for at in 0..length {
                    let piece = self.cells[line * line_step + at * step];
                    run = if piece == last { run + 1 } else { 1 };
                    if run >= 3 && piece != BLANK {
                        pieces += if run == 3 { 3 } else { 1 };
                    }
                    last = piece;
                }
            }
        }
        pieces
    }

    fn in_patches(&mut self) -> u64 {
        let Self { rows, columns, ref cells, ref mut seen, ref mut stack, .. } = *self;
        let mut pieces = 0;
        seen.fill(false);
        for row in 0..rows {
            for column in 0..columns {
                let (color, mut size) = (cells[row * columns + column], 0);
                if color == BLANK || std::mem::replace(&mut seen[row * columns + column], true) {
                    continue;
                }
                stack.push((row, column));
                while let Some((row, column)) = stack.pop() {
                    size += 1;
                    let mut visit = |row: usize, column: usize| {
                        if row < rows && column < columns {
                            let at = row * columns + column;
                            if cells[at] == color && !std::mem::replace(&mut seen[at], true) {
                                stack.push((row, column));
                            }
                        }
                    };
                    visit(row.wrapping_sub(1), column);
                    visit(row, column.wrapping_sub(1));
                    visit(row, column + 1);
                    visit(row + 1, column);
                }
                pieces += if size >= 3 { size } else { 0 };
            }
        }
        pieces
    }
}
