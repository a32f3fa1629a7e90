//! The par after each move of one board with an unlimited hand, from one table for all the moves.
//!
//! Join the board's ends to a ring. Groups that do not cross on the board do not cross on the ring,
//! from whichever ball it is read. Read from the ball that a move inserts, all the rest is an arc of
//! the board as it was, so the plain bound after the move takes one more step on a table of arcs.
//! `docs/chain-algorithm.md` proves that a split which passes [`Ring::is_playable`] meets it.

mod shapes;
mod table;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::Color;
use crate::chain::solver::ledger::Count;
use crate::chain::{Event, Move, rules};
use crate::limits::{Meter, Stopped};
use shapes::{FROM_THIRD, SHAPES, STRAIGHT_SHAPES, TAILS, Tail};
use table::{Arc, Table};

/// The colors of the balls before and after an arc, unless it ends with the board.
type Walls = [Option<Color>; 2];

pub(super) struct Ring<'a> {
    table: Table<'a>,
    playable: RefCell<FxHashMap<(Arc, Walls), bool>>,
    meter: &'a Meter<'a>,
}

/// The memory of an entry of `playable`, with the room that a growing map has to spare.
const ENTRY: usize = 4 * size_of::<((Arc, Walls), bool)>();

impl<'a> Ring<'a> {
    /// For a board that holds no run. `meter` then keeps its bytes.
    pub fn new(balls: &'a [Color], meter: &'a Meter<'a>) -> Result<Self, Stopped> {
        Ok(Self { table: Table::new(balls, meter)?, playable: RefCell::default(), meter })
    }

    /// A lower bound on the par after `action`, which has its lowest index, and whether it is the par.
    pub fn after(&self, action: Move) -> Result<(usize, bool), Stopped> {
        let (balls, mut color) = (self.table.balls, action.color);
        let index = action.index.expect("a free hand has no use for misses");
        let mut rest = Arc { start: index, end: index, is_around: true };
        if rules::pops(balls, action) {
            // What pops is one stretch, so the others are an arc. It is read from its first ball.
            let (mut left, mut end) = (balls.to_vec(), index);
            rules::shoot(&mut left, action, |event| {
                if let Event::Popped { index, .. } = event {
                    end = index;
                }
            });
            let Some(&first) = left.get(end) else {
                let rest = Arc::straight(0, end);
                return Ok((
                    self.table.value(None, rest) as usize,
                    self.is_playable(rest, [None; 2])?,
                ));
            };
            (color, rest) =
                (first, Arc { start: end + 1 + balls.len() - left.len(), end, is_around: true });
        }
        self.meter.spend(4 * balls.len())?;
        let prices =
            SHAPES.map(|(tail, price)| price.saturating_add(self.least(color, tail, rest)));
        let bound = prices.into_iter().fold(Count::NEVER, i16::min);
        // The table takes the ball before the first member to lie apart from it.
        let is_second = rest.end > 0 && balls[rest.end - 1] == color;
        for (shape, price) in SHAPES.into_iter().zip(prices) {
            if price == bound
                && !(is_second && shape == FROM_THIRD)
                && self.goes_on(color, shape.0, rest, Some(color), bound - shape.1)?
            {
                return Ok((bound as usize, true));
            }
        }
        Ok((bound as usize, false))
    }

    /// As [`Table::value`], for a member that need not be a ball of the board.
    fn least(&self, color: Color, tail: Tail, arc: Arc) -> i16 {
        let Some((step, next)) = tail.map(|tail| TAILS[tail]) else {
            return self.table.value(None, arc);
        };
        let sum = |[gap, rest]: [Arc; 2]| {
            self.table.value(None, gap).saturating_add(self.table.value(next, rest))
        };
        self.table.leaps(color, step, arc).map(sum).fold(Count::NEVER, i16::min)
    }

    /// Whether a group of `color` can go on with `tail` through `arc` at this price, which is the
    /// least, so that all that it leaves of the arc is playable.
    fn goes_on(
        &self,
        color: Color,
        tail: Tail,
        arc: Arc,
        right: Option<Color>,
        price: i16,
    ) -> Result<bool, Stopped> {
        let Some((step, next)) = tail.map(|tail| TAILS[tail]) else {
            return self.is_playable(arc, [Some(color), right]);
        };
        for [gap, rest] in self.table.leaps(color, step, arc) {
            let left = self.table.value(next, rest);
            if self.table.value(None, gap).saturating_add(left) == price
                && self.is_playable(gap, [Some(color); 2])?
                && self.goes_on(color, next, rest, right, left)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the arc has a split at its bound in which no group has the color of a wall.
    fn is_playable(&self, arc: Arc, walls: Walls) -> Result<bool, Stopped> {
        if arc.start == arc.end && !arc.is_around {
            return Ok(true);
        } else if let Some(&known) = self.playable.borrow().get(&(arc, walls)) {
            return Ok(known);
        }
        self.meter.spend(4 * self.table.balls.len())?;
        self.meter.keep(ENTRY)?;
        let found = self.ends_with_the_board(arc, walls)? || self.has_last_group(arc, walls)?;
        self.playable.borrow_mut().insert((arc, walls), found);
        Ok(found)
    }

    /// The same, for a split with no group around the board's end.
    fn ends_with_the_board(&self, arc: Arc, [left, right]: Walls) -> Result<bool, Stopped> {
        let [after, before] =
            [Arc::straight(arc.start, self.table.balls.len()), Arc::straight(0, arc.end)];
        let value = |arc| self.table.value(None, arc);
        Ok(arc.is_around
            && value(after) + value(before) == value(arc)
            && self.is_playable(after, [left, None])?
            && self.is_playable(before, [None, right])?)
    }

    /// The same, by the group that pops last in a straight arc, or that encloses the walls of another.
    fn has_last_group(&self, arc: Arc, walls @ [left, right]: Walls) -> Result<bool, Stopped> {
        let (straight, around) = SHAPES.split_at(STRAIGHT_SHAPES);
        let (shapes, last) =
            if arc.is_around { (around, self.table.balls.len()) } else { (straight, arc.end) };
        let value = |tail, arc| self.table.value(tail, arc);
        for (at, &color) in (arc.start..).zip(&self.table.balls[arc.start..last]) {
            let (before, rest) = (Arc::straight(arc.start, at), Arc { start: at + 1, ..arc });
            let budget = value(None, arc) - value(None, before);
            if walls.contains(&Some(color)) || value(None, Arc { start: at, ..arc }) != budget {
                continue;
            }
            for &(tail, price) in
                shapes.iter().filter(|&&(tail, price)| value(tail, rest) == budget - price)
            {
                if self.is_playable(before, [left, Some(color)])?
                    && self.goes_on(color, tail, rest, right, budget - price)?
                {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
