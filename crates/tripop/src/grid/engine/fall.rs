//! After the hits: pieces drop, new ones come in from the top, and others slide down sideways.

use std::collections::VecDeque;

use super::turn::Turn;
use crate::Color;
use crate::grid::model::{GAP, Streams};
use crate::grid::{Board, Event, Fall, Piece, Slide};
use crate::limits::Stopped;

/// Goes on until nothing moves.
pub(super) fn settle(turn: &mut Turn, streams: &Streams) -> Result<(), Stopped> {
    loop {
        let (mut falls, mut pieces) = (Vec::new(), Vec::new());
        for column in 0..turn.board().columns() {
            for row in drop_column(turn.board(), column, &mut falls) {
                let drawn = turn
                    .level
                    .position
                    .drawn
                    .get_mut(column)
                    .map_or(0, |count| std::mem::replace(count, *count + 1));
                pieces.push(Piece {
                    row,
                    column,
                    color: Color::from_ascii(streams.piece(column, drawn)),
                });
            }
        }
        if !falls.is_empty() {
            turn.tell(Event::Fell { falls })?;
        }
        if !pieces.is_empty() {
            turn.tell(Event::Refilled { pieces })?;
        }
        // From the upper right, or failing that from the upper left.
        match [1, -1].into_iter().map(|side| slides(turn.board(), side)).find(|all| !all.is_empty())
        {
            Some(slides) => turn.tell(Event::Slid { slides })?,
            None => return Ok(()),
        }
    }
}

/// Adds how far each free piece of a column drops. Gives the rows that this leaves open to the top,
/// the lowest first.
fn drop_column(board: &Board, column: usize, falls: &mut Vec<Fall>) -> VecDeque<usize> {
    let mut open = VecDeque::new();
    for row in (0..board.rows()).rev() {
        let at = row * board.columns() + column;
        if board.is_vacant(at) {
            open.push_back(row);
        } else if !board.is_free(at) && board.bytes()[at] != GAP {
            open.clear();
        } else if let Some(to) = board.is_free(at).then(|| open.pop_front()).flatten() {
            falls.push(Fall { column, from: row, to });
            open.push_back(row);
        }
    }
    open
}

/// Each vacant cell takes the free piece that lies a row up and a column to one `side`.
fn slides(board: &Board, side: isize) -> Vec<Slide> {
    let slide = |at: usize| {
        let [below, to] = board.place(at);
        let (row, from) = (below.checked_sub(1)?, to.checked_add_signed(side)?);
        board.is_free(board.cell_at(row, from)?).then_some(Slide { row, from, to })
    };
    board.cells().filter(|&at| board.is_vacant(at)).filter_map(slide).collect()
}
