//! The rounds of a cascade, on a board of any size.

use std::mem::{replace, take};
use std::ops::Range;

use fearless_simd::{Level as Vectors, dispatch};

use super::small;
use crate::Color;
use crate::grid::fast::cover::Cover;
use crate::grid::fast::groups::{cover, groups};
use crate::grid::fast::tile::is_a_tile;
use crate::grid::model::{Halt, MAX_ROUNDS, Position, Streams};
use crate::grid::{Board, Event, Fall, Match, Move, Piece};
use crate::limits::{Meter, Stopped};

/// Plays moves, with one game's refill and way to match.
#[derive(Clone, Debug)]
pub(crate) struct Cascade {
    pub streams: Streams,
    pub(super) matching: Match,
    pub(super) vectors: Vectors,
    /// The cells that vanish in this round.
    holes: Cover,
    /// For each column, how many rows there are from the top to its lowest hole. All 0
    /// between rounds.
    depths: Vec<usize>,
}

impl Cascade {
    pub fn new(streams: Streams, matching: Match) -> Self {
        Self {
            streams,
            matching,
            vectors: Vectors::new(),
            holes: Cover::default(),
            depths: Vec::new(),
        }
    }

    /// The memory that it takes on `board`.
    pub fn bytes(board: &Board) -> usize {
        board.bytes().len() / 8 + 8 * board.columns()
    }

    /// Whether a move on `board` is made in full or not at all.
    #[inline]
    pub fn is_atomic(board: &Board) -> bool {
        is_a_tile(board)
    }

    /// Makes a move that the board has. One that is not legal removes nothing. Such a move, or a
    /// halt, spoils the position unless [`Self::is_atomic`].
    #[inline(always)]
    pub fn play(
        &mut self,
        position: &mut Position,
        action: Move,
        meter: &Meter,
    ) -> Result<(), Halt> {
        if Self::is_atomic(&position.board) {
            return self.play_tile(position, action, meter);
        }
        action.apply(&mut position.board);
        self.run(position, meter, |this, position, columns| {
            this.settle(position, columns, meter, |_| Ok(()), |_| Ok(()))
        })
    }

    fn play_tile(&self, position: &mut Position, action: Move, meter: &Meter) -> Result<(), Halt> {
        dispatch!(self.vectors, simd => small::play(simd, self, position, action, meter))
    }

    /// Makes a move on a position that it may spoil, and adds its rounds to `events`. `meter` then
    /// keeps their bytes.
    pub fn tell(
        &mut self,
        position: &mut Position,
        action: Move,
        events: &mut Vec<Event>,
        meter: &Meter,
    ) -> Result<(), Halt> {
        action.apply(&mut position.board);
        self.run(position, meter, |this, position, columns| {
            let groups = groups(&position.board, this.matching, meter)?;
            let (mut falls, mut pieces) = (meter.list(32)?, meter.list(16)?);
            let fell = |fall| meter.push(&mut falls, fall);
            this.settle(position, columns, meter, fell, |piece| meter.push(&mut pieces, piece))?;
            meter.push(events, Event::Popped { groups, cells: pieces.len() as u64 })?;
            if !falls.is_empty() {
                meter.push(events, Event::Fell { falls })?;
            }
            meter.push(events, Event::Refilled { pieces })
        })
    }

    /// Finds the holes of each round, and has `close` close them in the columns that have any.
    fn run(
        &mut self,
        position: &mut Position,
        meter: &Meter,
        mut close: impl FnMut(&mut Self, &mut Position, Range<usize>) -> Result<(), Stopped>,
    ) -> Result<(), Halt> {
        let (area, width) = (position.board.bytes().len(), position.board.columns());
        let mut end = area;
        self.depths.resize(width, 0);
        for round in 0.. {
            meter.spend(100 + area / 8)?;
            self.holes.clear();
            if !cover(&position.board, self.matching, end, &mut self.holes, meter)? {
                break;
            } else if round == MAX_ROUNDS && self.streams.is_endless() {
                return Err(Halt::Endless);
            }
            let mut columns = Range { start: usize::MAX, end: 0 };
            let measured = self.holes.for_each(meter, |hole| {
                let column = hole % width;
                self.depths[column] = hole / width + 1;
                columns = columns.start.min(column)..columns.end.max(column + 1);
                // A new triple has a cell that changed, and none did past the last hole.
                end = hole + 1;
            });
            measured
                .and_then(|()| close(self, position, columns))
                .inspect_err(|_| self.depths.clear())?;
        }
        Ok(())
    }

    /// Closes the holes of these columns, each from its lowest up, and refills their tops.
    #[inline]
    fn settle(
        &mut self,
        Position { board, drawn, removed }: &mut Position,
        columns: Range<usize>,
        meter: &Meter,
        mut fell: impl FnMut(Fall) -> Result<(), Stopped>,
        mut entered: impl FnMut(Piece) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let (width, cells) = (board.columns(), board.bytes_mut());
        for column in columns {
            // The rows from the top that are still to fill.
            let mut open = take(&mut self.depths[column]);
            meter.spend(4 * open)?;
            // The last of those rows is a hole.
            for from in (0..open.saturating_sub(1)).rev() {
                if !self.holes.contains(from * width + column) {
                    open -= 1;
                    cells[open * width + column] = cells[from * width + column];
                    fell(Fall { column, from, to: open })?;
                }
            }
            let turn =
                drawn.get_mut(column).map_or(0, |count| replace(count, *count + open as u64));
            for (row, turn) in (0..open).rev().zip(turn..) {
                let piece = self.streams.piece(column, turn);
                cells[row * width + column] = piece;
                entered(Piece { row, column, color: Color::from_ascii(piece) })?;
            }
            *removed += open as u64;
        }
        Ok(())
    }
}
