//! The events of a move on a bare board of any size: groups vanish, pieces fall, the top refills, and again.

use crate::Color;
use crate::grid::model::{Halt, MAX_ROUNDS, Position, Streams};
use crate::grid::{Event, Fall, Group, Match, Piece, fast};
use crate::limits::{Meter, Stopped};

/// A cell between a pop and the refill.
const HOLE: u8 = b'_';

/// Plays rounds until the board holds no group, and adds what happens to `events`. `meter` then
/// keeps their bytes.
pub(crate) fn cascade(
    position: &mut Position,
    matching: Match,
    streams: &Streams,
    events: &mut Vec<Event>,
    meter: &Meter,
) -> Result<(), Halt> {
    for round in 0.. {
        meter.spend(100 + position.board.bytes().len() / 8)?;
        let groups = fast::groups(&position.board, matching, meter)?;
        if groups.is_empty() {
            break;
        } else if round == MAX_ROUNDS && streams.is_endless() {
            return Err(Halt::Endless);
        }
        let depths = pop(position, &groups);
        let (mut falls, mut pieces) = (meter.list(32)?, meter.list(16)?);
        for (column, &depth) in depths.iter().enumerate().filter(|&(_, &depth)| depth > 0) {
            meter.spend(4 * depth)?;
            let open = fall(position, column, depth, &mut falls, meter)?;
            refill(position, column, open, streams, &mut pieces, meter)?;
        }
        position.removed += pieces.len() as u64;
        meter.push(events, Event::Popped { groups, cells: pieces.len() as u64 })?;
        if !falls.is_empty() {
            meter.push(events, Event::Fell { falls })?;
        }
        meter.push(events, Event::Refilled { pieces })?;
    }
    Ok(())
}

/// Takes the groups away. Gives for each column the rows from the top to its lowest hole.
fn pop(Position { board, .. }: &mut Position, groups: &[Group]) -> Vec<usize> {
    let (width, mut depths) = (board.columns(), vec![0; board.columns()]);
    groups.iter().flat_map(Group::cells).for_each(|(row, column)| {
        board.bytes_mut()[row * width + column] = HOLE;
        depths[column] = depths[column].max(row + 1);
    });
    depths
}

/// Drops the pieces in the top `depth` rows of a column. Gives how many rows that leaves open.
fn fall(
    Position { board, .. }: &mut Position,
    column: usize,
    depth: usize,
    falls: &mut Vec<Fall>,
    meter: &Meter,
) -> Result<usize, Stopped> {
    let (width, cells, mut open) = (board.columns(), board.bytes_mut(), depth);
    for from in (0..depth).rev() {
        if cells[from * width + column] != HOLE {
            open -= 1;
            cells[open * width + column] = cells[from * width + column];
            meter.push(falls, Fall { column, from, to: open })?;
        }
    }
    Ok(open)
}

/// Fills the `open` rows of a column from its stream, the lowest first.
fn refill(
    Position { board, drawn, .. }: &mut Position,
    column: usize,
    open: usize,
    streams: &Streams,
    pieces: &mut Vec<Piece>,
    meter: &Meter,
) -> Result<(), Stopped> {
    let width = board.columns();
    for row in (0..open).rev() {
        let turn = drawn.get_mut(column).map_or(0, |count| std::mem::replace(count, *count + 1));
        let piece = streams.piece(column, turn);
        board.bytes_mut()[row * width + column] = piece;
        meter.push(pieces, Piece { row, column, color: Color::from_ascii(piece) })?;
    }
    Ok(())
}
