//! The exact search behind a plan: depth first, in the order that breaks ties, on a stack of its own.

use rustc_hash::FxHashMap;

use crate::grid::cascade::{Cascade, Halt, Position};
use crate::grid::ranking::Ranking;
use crate::grid::scan::{Scan, Scratch};
use crate::grid::{Move, RatedMove, Score};
use crate::limits::{Meter, Stopped};

/// Some moves, and the game's count of removed cells after them.
pub(super) struct Sequence {
    pub(super) removed: u64,
    pub(super) moves: Vec<Move>,
}

/// A position on the path, and how far its moves have been tried.
struct Frame {
    position: Position,
    /// The most that the game's count can reach from here.
    ceiling: u64,
    /// The next band to take legal moves from; a large board has too many to list at once.
    band: usize,
    moves: Vec<RatedMove>,
    tried: usize,
}

impl Frame {
    fn bytes(&self) -> usize {
        self.position.bytes() + self.moves.capacity() * size_of::<RatedMove>()
    }
}

pub(super) struct Search<'a> {
    cascade: Cascade,
    meter: &'a Meter<'a>,
    scratch: Scratch,
    /// The fewest moves in which each position has been reached and searched.
    reached: FxHashMap<Position, usize>,
    /// A quarter of the memory. When it is full, `reached` takes no more, which costs only time.
    table_bytes: usize,
}

impl<'a> Search<'a> {
    pub(super) fn new(cascade: Cascade, meter: &'a Meter<'a>, memory: usize) -> Self {
        Self {
            cascade,
            meter,
            scratch: Scratch::default(),
            reached: FxHashMap::default(),
            table_bytes: memory / 4,
        }
    }

    pub(super) fn play(&mut self, position: &mut Position, action: Move) -> Result<(), Halt> {
        self.cascade.play(position, action, self.meter, None)
    }

    /// A copy of a position, if there is room for it and for the two that any search needs.
    pub(super) fn copy(&self, position: &Position) -> Result<Position, Stopped> {
        self.meter.hold(3 * position.bytes())?;
        Ok(position.clone())
    }

    /// The best plan of up to `depth` moves from `start`, or the best so far and why it halted.
    /// The caller holds `behind` moves that led there.
    pub(super) fn best(
        &mut self,
        start: &Position,
        depth: usize,
        behind: usize,
    ) -> (Sequence, Result<(), Halt>) {
        let mut best = Sequence { removed: start.removed, moves: Vec::new() };
        self.reached.clear();
        // Those moves are in a vector with room to spare, and may be in the caller's best plan too.
        let held = 2 * start.bytes() + behind.saturating_mul(4 * size_of::<Move>());
        let outcome = if depth == 0 { Ok(()) } else { self.improve(start, depth, held, &mut best) };
        (best, outcome)
    }

    fn improve(
        &mut self,
        start: &Position,
        depth: usize,
        mut held: usize,
        best: &mut Sequence,
    ) -> Result<(), Halt> {
        let (mut path, mut next) = (vec![self.frame(start)], start.clone());
        held += path[0].bytes();
        loop {
            let length = path.len();
            let Some(frame) = path.last_mut() else { return Ok(()) };
            // Every plan still to come is later in order than the best, so it loses a full tie.
            let beats = |removed, best: &Sequence| {
                removed > best.removed || (removed == best.removed && length < best.moves.len())
            };
            held -= frame.bytes();
            if !beats(frame.ceiling, best) || !self.advance(frame)? {
                path.pop();
                continue;
            }
            held += frame.bytes();
            self.meter.hold(held + self.reached.len() * start.bytes())?;

            next.copy_from(&frame.position);
            self.play(&mut next, frame.moves[frame.tried - 1].action)?;
            if beats(next.removed, best) {
                let moves = path.iter().map(|frame| frame.moves[frame.tried - 1].action).collect();
                *best = Sequence { removed: next.removed, moves };
                self.meter.spend(length)?;
            }
            if length < depth && self.is_news(&next, length) {
                path.push(self.frame(&next));
                held += path[length].bytes();
            }
        }
    }

    fn frame(&self, position: &Position) -> Frame {
        let ceiling = if self.cascade.is_endless() {
            u64::MAX
        } else {
            let can_pop = position.board.census().map(|(_, pieces)| pieces).filter(|&n| n >= 3);
            position.removed + u64::from(can_pop.sum::<u32>())
        };
        Frame { position: position.clone(), ceiling, band: 0, moves: Vec::new(), tried: 0 }
    }

    /// Steps to the frame's next legal move, if it has one.
    fn advance(&mut self, frame: &mut Frame) -> Result<bool, Stopped> {
        if frame.tried == frame.moves.len() {
            let scan = Scan::new(&frame.position.board, Score::Pieces);
            let mut legal = Ranking::new(usize::MAX);
            while legal.legal_moves == 0 {
                let Some(lines) = scan.band(frame.band) else { return Ok(false) };
                scan.rank_lines(lines, &mut legal, &mut self.scratch, self.meter)?;
                frame.band += 1;
            }
            (frame.moves, frame.tried) = (legal.into_unsorted(), 0);
        }
        frame.tried += 1;
        Ok(true)
    }

    /// Whether a position needs a search. It does not if an earlier path reached it in no more
    /// moves: whatever follows here does as well after that path, and wins the tie.
    fn is_news(&mut self, position: &Position, moves: usize) -> bool {
        if let Some(fewest) = self.reached.get_mut(position) {
            let is_shorter = moves < *fewest;
            *fewest = moves.min(*fewest);
            return is_shorter;
        }
        if (self.reached.len() + 1) * position.bytes() <= self.table_bytes {
            self.reached.insert(position.clone(), moves);
        }
        true
    }
}
