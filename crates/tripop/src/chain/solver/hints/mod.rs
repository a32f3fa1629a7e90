//! Settling the position after each move of one board, with tables that carry over.
//!
//! A move changes no stretch before it, so the tables of one move keep those values for the next.
//! A move in the left half is settled in a mirror, where the longer part comes first.

mod ring;

use ring::Ring;

use super::ladder::{Carried, settle_after};
use super::{Bracket, ordered};
use crate::chain::{Level, Move, Stock, rules};
use crate::limits::{Meter, Stopped};

pub(in crate::chain) struct Successors<'a> {
    level: &'a Level,
    hand: Stock,
    meter: &'a Meter<'a>,
    /// Between two moves, its memory is kept.
    carried: Carried,
    /// For how many more moves the ring is put off, unless it has been tried.
    delay: Option<usize>,
    /// The ring, and the memory that it keeps.
    ring: Option<(Ring<'a>, usize)>,
}

/// A ring costs about as much as this many moves do one by one, and a hint often needs fewer.
const RING_IN_MOVES: usize = 16;

impl<'a> Successors<'a> {
    /// For a level whose board holds no run. The caller wants to list so many moves, and may ask
    /// about more.
    pub fn new(level: &'a Level, wanted: usize, meter: &'a Meter<'a>) -> Self {
        let delay = level.hand.is_unlimited().then(|| RING_IN_MOVES.saturating_sub(wanted));
        Self {
            level,
            hand: level.hand.stock(),
            meter,
            carried: Carried::default(),
            delay,
            ring: None,
        }
    }

    /// Closes `bracket` for what `action` leaves. Only its numbers are of use then, and not its moves.
    pub fn settle(&mut self, action: Move, mut bracket: Bracket) -> Bracket {
        let (Level { board, hand, rules, .. }, meter) = (self.level, self.meter);
        if rules.is_ordered() {
            let (balls, queue) = rules::after_turn(&board.0, &hand.balls, rules.order, action);
            return ordered::settle(&balls, &queue, *rules, bracket, meter);
        }
        self.ask_the_ring(action, &mut bracket);
        if bracket.is_closed() {
            return bracket;
        }
        let (mut balls, hand) = rules::after(&board.0, &self.hand, action);
        if action.index < Some(board.0.len().div_ceil(2)) {
            balls.reverse();
        }
        meter.release(self.carried.bytes());
        bracket = settle_after(&mut self.carried, &balls, &hand, bracket, meter);
        if meter.keep(self.carried.bytes()).is_err() {
            self.carried = Carried::default();
        }
        bracket
    }

    /// The ring may have half of the memory. Where it needs more, the moves go on without it.
    fn ask_the_ring(&mut self, action: Move, bracket: &mut Bracket) {
        let (meter, room) = (self.meter, self.meter.room());
        if self.delay == Some(0) {
            self.ring = Ring::new(&self.level.board.0, meter).ok().map(|ring| (ring, 0));
        }
        self.delay = self.delay.and_then(|moves| moves.checked_sub(1));
        let found = self.ring.as_ref().map(|(ring, _)| ring.after(action));
        if let Some((_, bytes)) = &mut self.ring {
            *bytes += room - meter.room();
            if found == Some(Err(Stopped)) || *bytes > meter.room() {
                meter.release(*bytes);
                self.ring = None;
            }
        }
        if let Some(Ok((bound, is_met))) = found {
            bracket.raise(bound);
            if is_met {
                bracket.vouch(bound);
            }
        }
    }
}
