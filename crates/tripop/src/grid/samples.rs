//! Boards for the unit tests.

use super::Board;
use crate::random::Random;

/// A board of any kind: few colors or many, with blanks or without, scattered or in long runs.
pub(super) fn any_board(random: &mut Random, rows: usize, columns: usize) -> Board {
    let all = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let pieces =
        random.pick(&["A", "A.", "0Z", "AAAB", "AB.", "ABC", "ABCDEF", "ABCDEFGH....", all]);
    let stickiness = random.pick(&[0, 0, 0, 30, 45]);
    let mut cells = Vec::new();
    for at in 0..rows * columns {
        cells.push(match random.below(100) {
            roll if roll < stickiness && at > 0 => cells[at - 1],
            roll if roll < 2 * stickiness && at >= columns => cells[at - columns],
            _ => random.pick(pieces.as_bytes()),
        });
    }
    let mut board = Board::from_bytes(rows, columns, cells);
    if random.chance(40) {
        for (row, column) in
            board.groups().iter().flat_map(|group| group.cells().skip(2).step_by(3))
        {
            board.bytes_mut()[row * columns + column] = b'.';
        }
    }
    board
}
