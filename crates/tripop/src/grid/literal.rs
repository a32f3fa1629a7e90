//! The rules, written as they read and with no thought for speed. Tests and the benchmark hold
//! every fast path against these twins.

use super::cascade::MAX_ROUNDS;
use super::refill::Streams;
use super::{Axis, Board, Event, Fall, Group, Move, Piece, RatedMove, Refill, Score};
use crate::{Color, PlayError};

/// The twin of [`Board::groups`].
pub fn groups(board: &Board) -> Vec<Group> {
    let mut groups = Vec::new();
    for axis in Axis::BOTH {
        let (lines, length) = board.shape(axis);
        for line in 0..lines {
            let piece = |at| board.bytes()[board.offset(axis, line, at)];
            let mut start = 0;
            while start < length {
                let run = (start..length).take_while(|&at| piece(at) == piece(start)).count();
                if let (3.., Some(color)) = (run, Color::from_ascii(piece(start))) {
                    let (row, column) =
                        if axis == Axis::Row { (line, start) } else { (start, line) };
                    groups.push(Group { color, axis, row, column, length: run });
                }
                start += run;
            }
        }
    }
    groups
}

/// Every legal move, best first, by a scan of the whole board after each rotation.
pub fn moves(board: &Board, score: Score) -> Vec<RatedMove> {
    let rate = |action| {
        let after = board.rotated(action).ok()?;
        let pieces = match score {
            Score::Pieces => groups(&after).iter().map(|group| group.length).sum(),
            Score::Cells => grouped(&after).into_iter().filter(|&is_in| is_in).count(),
        };
        (pieces > 0).then_some(RatedMove { action, pieces: pieces as u64 })
    };
    let mut moves: Vec<RatedMove> = board.rotations().filter_map(rate).collect();
    moves.sort_by_key(RatedMove::rank);
    moves
}

/// For each cell, whether it is in a group.
fn grouped(board: &Board) -> Vec<bool> {
    let mut grouped = vec![false; board.bytes().len()];
    for (row, column) in groups(board).iter().flat_map(Group::cells) {
        grouped[row * board.columns() + column] = true;
    }
    grouped
}

/// The twin of [`Game`](super::Game).
#[derive(Clone, Debug)]
pub struct LiteralGame {
    /// The board now.
    pub board: Board,
    /// The cells removed so far.
    pub removed: u64,
    streams: Streams,
    drawn: Vec<u64>,
}

impl LiteralGame {
    /// The twin of [`Game::new`](super::Game::new).
    pub fn new(board: &Board, refill: Refill) -> Self {
        let (streams, drawn) = (Streams::new(board, refill), vec![0; board.columns()]);
        Self { board: board.clone(), removed: 0, streams, drawn }
    }

    /// The twin of [`Game::play`](super::Game::play): the game after a move, and what happened.
    pub fn after(&self, action: Move) -> Result<(Self, Vec<Event>), PlayError> {
        let mut game = Self { board: self.board.rotated(action)?, ..self.clone() };
        let mut events = vec![Event::Rotated { action }];
        for round in 0.. {
            match (round, groups(&game.board).is_empty()) {
                (0, true) => return Err(action.leaves_no_group()),
                (_, true) => break,
                (MAX_ROUNDS, false) if self.streams.is_endless() => {
                    return Err(PlayError::EndlessCascade);
                }
                (_, false) => game.pop(&mut events),
            }
        }
        Ok((game, events))
    }

    fn pop(&mut self, events: &mut Vec<Event>) {
        let (rows, columns) = (self.board.rows(), self.board.columns());
        let gone = grouped(&self.board);
        let cells = gone.iter().filter(|&&is_gone| is_gone).count() as u64;
        self.removed += cells;
        events.push(Event::Popped { groups: groups(&self.board), cells });
        let (mut falls, mut pieces) = (Vec::new(), Vec::new());
        for column in 0..columns {
            let mut kept = (0..rows).rev().filter(|&row| !gone[row * columns + column]);
            for row in (0..rows).rev() {
                self.board.bytes_mut()[row * columns + column] = if let Some(from) = kept.next() {
                    falls.extend((from != row).then_some(Fall { column, from, to: row }));
                    self.board.bytes()[from * columns + column]
                } else {
                    let byte = self.streams.piece(column, self.drawn[column]);
                    self.drawn[column] += 1;
                    pieces.push(Piece { row, column, color: Color::from_ascii(byte) });
                    byte
                };
            }
        }
        events.extend((!falls.is_empty()).then_some(Event::Fell { falls }));
        events.push(Event::Refilled { pieces });
    }

    /// The twin of [`plan`](super::plan()): the cells that the best plan removes, and its moves.
    pub fn plan(&self, depth: usize) -> Result<(u64, Vec<Move>), PlayError> {
        let mut best = (0, Vec::new());
        for action in self.board.rotations().filter(|_| depth > 0) {
            let next = match self.after(action) {
                Err(PlayError::Illegal(_)) => continue,
                played => played?.0,
            };
            let (rest, mut moves) = next.plan(depth - 1)?;
            let removed = next.removed - self.removed + rest;
            moves.insert(0, action);
            if removed > best.0 || (removed == best.0 && moves.len() < best.1.len()) {
                best = (removed, moves);
            }
        }
        Ok(best)
    }
}
