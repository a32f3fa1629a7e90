//! A move and all that follows from it: groups vanish, pieces fall, the top refills, and again.

use fearless_simd::Level;

use super::group::Cover;
use super::refill::Streams;
use super::{Board, Event, Fall, Move, Piece};
use crate::Color;
use crate::limits::{Meter, Stopped};

/// The most rounds that a seeded cascade may take. With blanks every cascade ends.
pub(super) const MAX_ROUNDS: usize = 1_000;

/// All that a move changes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Position {
    pub(super) board: Board,
    /// How many pieces each column has taken from its stream.
    drawn: Vec<u64>,
    pub(super) removed: u64,
}

impl Position {
    pub(super) fn new(board: &Board) -> Self {
        Self { board: board.clone(), drawn: vec![0; board.columns()], removed: 0 }
    }

    /// Becomes another position of the same game, without allocating.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.board.bytes_mut().copy_from_slice(other.board.bytes());
        self.drawn.copy_from_slice(&other.drawn);
        self.removed = other.removed;
    }

    /// The memory that it takes, with room for what the allocator adds.
    pub(super) fn bytes(&self) -> usize {
        self.board.bytes().len() + 8 * self.drawn.len() + 256
    }
}

/// Why a cascade did not run to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    Endless,
    Stopped,
}

impl From<Stopped> for Halt {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// Plays moves, with one game's refill.
pub(super) struct Cascade<'a> {
    streams: &'a Streams,
    meter: &'a Meter<'a>,
    /// The cells that are vanishing; empty between rounds.
    holes: Cover,
    /// What has happened, if anyone wants to know.
    pub(super) events: Option<Vec<Event>>,
}

impl<'a> Cascade<'a> {
    pub(super) fn new(streams: &'a Streams, meter: &'a Meter<'a>) -> Self {
        Self { streams, meter, holes: Cover::default(), events: None }
    }

    /// Makes a rotation that the board has. If it is not legal, nothing is removed.
    pub(super) fn play(&mut self, position: &mut Position, action: Move) -> Result<(), Halt> {
        position.board.rotate(action);
        let (level, corner) = (Level::new(), position.board.bytes().len() - 1);
        let mut last = corner;
        for round in 0.. {
            self.meter.spend(100 + corner / 8)?;
            // A new triple has a cell that changed, so it starts no later than the last hole did.
            self.holes.add_groups(&position.board, level, last);
            let Some(hole) = self.holes.last_up_to(corner) else { break };
            if round == MAX_ROUNDS && self.streams.is_endless() {
                return Err(Halt::Endless);
            }
            last = hole;
            self.pop(position, last)?;
        }
        Ok(())
    }

    /// One round, given the last hole.
    fn pop(&mut self, position: &mut Position, last: usize) -> Result<(), Stopped> {
        let Some(mut events) = self.events.take() else {
            return self.fill_holes(position, last, |_| (), |_| ());
        };
        let (groups, before) = (position.board.groups(), position.removed);
        let (mut falls, mut pieces) = (Vec::with_capacity(32), Vec::with_capacity(8));
        self.fill_holes(position, last, |fall| falls.push(fall), |piece| pieces.push(piece))?;
        falls.sort_by_key(|fall| fall.column);
        pieces.sort_by_key(|piece| piece.column);
        events.push(Event::Popped { groups, cells: position.removed - before });
        events.extend((!falls.is_empty()).then_some(Event::Fell { falls }));
        events.push(Event::Refilled { pieces });
        self.events = Some(events);
        Ok(())
    }

    /// Settles each column that has a hole, from its lowest hole up.
    #[inline]
    fn fill_holes(
        &mut self,
        Position { board, drawn, removed }: &mut Position,
        mut last: usize,
        mut fell: impl FnMut(Fall),
        mut entered: impl FnMut(Piece),
    ) -> Result<(), Stopped> {
        let columns = board.columns();
        let cells = board.bytes_mut();
        while let Some(hole) = self.holes.last_up_to(last) {
            last = hole;
            let column = hole % columns;
            // The rows from the top that are still to fill.
            let mut open = hole / columns + 1;
            self.meter.spend(4 * open)?;
            for from in (0..open).rev() {
                if !self.holes.remove(from * columns + column) {
                    open -= 1;
                    cells[open * columns + column] = cells[from * columns + column];
                    fell(Fall { column, from, to: open });
                }
            }
            *removed += open as u64;
            for row in (0..open).rev() {
                let piece = self.streams.piece(column, drawn[column]);
                drawn[column] += 1;
                cells[row * columns + column] = piece;
                entered(Piece { row, column, color: Color::from_ascii(piece) });
            }
        }
        Ok(())
    }
}
