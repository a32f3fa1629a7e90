//! What else a board with no size line may be meant as, and what is said about that.

use super::rows::Rows;
use crate::grid::Level;
use crate::text::{Fault, Place, Records, strangers};

pub(super) const WALL: &str =
    "starts with #, which is no piece, and was taken for a comment: in a row, write . for a blank";
pub(super) const TWO_BOARDS: &str =
    "was passed over, but may part two boards: put an M N line above each board";
const FLAT: &str = "was read as one row, but may be a whole board: put an M N line above it";
const COLUMN_LABELS: &str =
    "was read as a row, but may be column numbers or names: remove it, or put an M N line above it";
const ROW_LABELS: &str = "starts a first column that was read as cells, but may be row numbers \
    or names: remove it, or put an M N line above the board";
const TITLE: &str = "was read as a row, but may be a title: put # before it, or an M N line above";
pub(super) const NO_TITLE: &str = "was taken for a title or a count, but may be a board of one row: \
    put # before it, or an M N line above it";

const NAMES_OR_CELLS: &str = "this row could be cells or the names of the columns: \
    remove it if it is names, or put an M N line above it if it is cells";
const ROW_OR_BOARD: &str =
    "this line could be one row, or a size and its cells: put the size on a line of its own";
const ROW_OR_SIZE: &str =
    "this line could be a row or the size: a size is written M N, with a space";

/// Refuses or notes a board that starts on `line`, if its first row or column may be no part of it.
/// `spaced` tells whether the cells of its first row, and of its last, stand apart.
pub(super) fn weigh_edges(
    rows: &Rows,
    spaced: [bool; 2],
    line: u64,
    out: &mut Records<Level>,
) -> Result<(), Fault> {
    let (first, rest) = rows.cells.split_at(rows.last_row().len());
    let (width, height, side) = (first.len(), rows.count, |digit: &u8| usize::from(digit - b'0'));
    let refusal = match first {
        [m @ b'1'..=b'9', n @ b'1'..=b'9', ..] if spaced[1] && height == 1 => {
            (side(m) * side(n) + 2 == width).then_some(ROW_OR_BOARD)
        }
        [m @ b'1'..=b'9', b'x' | b'X', b'3'] => (side(m) + 1 == height).then_some(ROW_OR_SIZE),
        [b'0' | b'1', _, _, ..] if height > 1 && !has_digit(rest) => {
            counts_up(first).then_some(NAMES_OR_CELLS)
        }
        _ => None,
    };
    refusal.map_or(Ok(()), |why| Err(Place::start_of(line).fault(why)))?;
    let edge: Vec<u8> = rows.cells.iter().step_by(width).copied().collect();
    let (is_table, odd) = (height > 1 && spaced[1], strangers(first, rest));
    let doubts = [
        (FLAT, height == 1 && (2..width / 2).any(|rows| width % rows == 0)),
        (COLUMN_LABELS, is_table && counts_up(first) && (width > 2 || odd > 1)),
        (
            ROW_LABELS,
            is_table
                && counts_up(&edge)
                && (height > 2 || has_digit(&edge) && !has_digit(&first[1..])),
        ),
        (TITLE, !spaced[0] && (is_table || height > 2 && odd > 2.max(width / 2))),
    ];
    doubts.into_iter().filter(|doubt| doubt.1).for_each(|(doubt, _)| out.note(line, doubt));
    Ok(())
}

/// Whether `rows` are one short number, as the number of boards is.
pub(super) fn is_count(rows: &Rows) -> bool {
    rows.promised.is_none()
        && rows.count == 1
        && rows.cells.len() < 4
        && rows.cells.iter().all(u8::is_ascii_digit)
}

/// Refuses a first row that Markdown's `rule` below it may mark as the names of the columns.
pub(super) fn markdown_rule(rows: &Rows, line: u64, rule: &str) -> Result<(), Fault> {
    let is_header = rows.promised.is_none() && rows.count == 1 && counts_up(rows.last_row());
    if is_header && !rule.trim_start().starts_with('+') {
        Err(Place::start_of(line).fault(NAMES_OR_CELLS))
    } else {
        Ok(())
    }
}

pub(super) fn has_digit(cells: &[u8]) -> bool {
    cells.iter().any(u8::is_ascii_digit)
}

/// Whether `row` is `012…`, `123…` or `ABC…`.
fn counts_up(row: &[u8]) -> bool {
    matches!(row, [b'0' | b'1' | b'A' | b'a', ..]) && row.windows(2).all(|two| two[1] == two[0] + 1)
}
