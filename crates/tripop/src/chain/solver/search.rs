//! The complete search: every color in every gap, cut only by proved bounds.

use rustc_hash::FxHashMap;

use super::Bracket;
use crate::Color;
use crate::chain::{Move, Stock, rules};
use crate::limits::{Meter, Stopped};

/// Closes `bracket` by iterative deepening. `narrow` tells what is known of each position met.
pub(super) fn close(
    balls: &[Color],
    hand: &Stock,
    bracket: &mut Bracket,
    meter: &Meter,
    narrow: impl Fn(&[Color], &Stock, &mut Bracket) -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    let mut search = Deepening { meter, narrow, refuted: FxHashMap::default(), bytes: 0 };
    let mut deepen = || {
        while !bracket.is_closed() {
            match search.branch(balls, hand, bracket.lower)? {
                Some(moves) => bracket.offer(moves),
                None => bracket.lower += 1,
            }
        }
        Ok(())
    };
    let outcome = deepen();
    search.forget();
    outcome
}

struct Deepening<'a, N> {
    meter: &'a Meter<'a>,
    narrow: N,
    /// For each position, the most moves that are known not to be enough.
    refuted: FxHashMap<(Vec<Color>, Stock), usize>,
    bytes: usize,
}

impl<N: Fn(&[Color], &Stock, &mut Bracket) -> Result<(), Stopped>> Deepening<'_, N> {
    /// A solution of at most `depth` moves, for a board that is not empty.
    fn branch(
        &mut self,
        balls: &[Color],
        hand: &Stock,
        depth: usize,
    ) -> Result<Option<Vec<Move>>, Stopped> {
        if depth == 0 {
            return Ok(None);
        }
        for action in rules::insertions(balls, hand.colors()) {
            if let Some(mut moves) = self.visit(rules::after(balls, hand, action), depth - 1)? {
                moves.insert(0, action);
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    fn visit(
        &mut self,
        position: (Vec<Color>, Stock),
        depth: usize,
    ) -> Result<Option<Vec<Move>>, Stopped> {
        let (balls, hand) = &position;
        self.meter.spend(1000)?;
        if balls.is_empty() {
            return Ok(Some(Vec::new()));
        }
        if self.refuted.get(&position).is_some_and(|&refuted| refuted >= depth) {
            return Ok(None);
        }
        let mut bracket = Bracket::up_to(depth);
        while let Err(stopped) = (self.narrow)(balls, hand, &mut bracket) {
            // The tables may only lack the memory that the refuted positions take.
            if self.bytes == 0 {
                return Err(stopped);
            }
            self.forget();
        }
        if bracket.best.is_none() && !bracket.is_closed() {
            bracket.best = self.branch(balls, hand, depth)?;
        }
        if bracket.best.is_none() {
            // A growing table holds up to four slots an entry. It may have half of the memory, and
            // starts over when that is full: forgetting costs only time.
            let bytes = balls.capacity() + 4 * size_of::<((Vec<Color>, Stock), usize)>();
            if self.meter.hold(self.bytes + 2 * bytes).is_err() {
                self.forget();
            }
            self.meter.keep(bytes)?;
            self.bytes += bytes;
            self.refuted.insert(position, depth);
        }
        Ok(bracket.best)
    }

    fn forget(&mut self) {
        self.refuted = FxHashMap::default();
        self.meter.release(std::mem::take(&mut self.bytes));
    }
}
