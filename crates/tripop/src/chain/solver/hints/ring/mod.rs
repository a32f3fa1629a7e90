//! The par after each move of one board with an unlimited hand, from one table for all the moves.
//!
//! Join the board's ends to a ring. Groups that do not cross on the board do not cross on the ring,
//! from whichever ball it is read. Read from the ball that a move inserts, all the rest is an arc of
//! the board as it was, so the bound after the move takes one more step on a table of arcs.
//! `docs/chain-algorithm.md` proves that a split which passes [`Ring::is_playable`] meets it.

mod shapes;
mod table;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::Color;
use crate::chain::solver::bounds::parted::row::Place;
use crate::chain::solver::ledger::Count;
use crate::chain::{Event, Move, rules};
use crate::color::ColorSet;
use crate::limits::{Meter, Stopped};
use shapes::{FROM_THIRD, SHAPES, STRAIGHT_SHAPES, TAILS, Tail};
use table::{Arc, Member, Table};

/// The colors of the balls before and after an arc, unless it ends with the board.
type Walls = [Option<Color>; 2];

pub(super) struct Ring<'a> {
    balls: &'a [Color],
    /// For each gap of the board, the number of places before it and through it.
    edges: Vec<[usize; 2]>,
    table: Table,
    playable: RefCell<FxHashMap<(Arc, Walls), bool>>,
    meter: &'a Meter<'a>,
}

/// The memory of an entry of `playable`, with the room that a growing map has to spare.
const ENTRY: usize = 4 * size_of::<((Arc, Walls), bool)>();

impl<'a> Ring<'a> {
    /// For a board that holds no run, and a hand of `colors`. With `slots` its bound is the parted
    /// one, and else the plain one. It may have half of the memory.
    pub fn new(
        balls: &'a [Color],
        colors: ColorSet,
        slots: bool,
        meter: &'a Meter<'a>,
    ) -> Result<Self, Stopped> {
        let (mut places, mut edges) = (Vec::new(), Vec::new());
        for gap in 0..=balls.len() {
            let (before, next) = (places.len(), balls.get(gap).copied());
            let pair = next.filter(|color| balls[..gap].last() == Some(color));
            let can_part = |&pair: &Color| slots && colors.without(pair) != ColorSet::default();
            places.extend(pair.filter(can_part).map(Place::Slot));
            edges.push([before, places.len()]);
            places.extend(next.map(Place::Ball));
        }
        let table = Table::new(places, colors);
        meter.hold(2 * table.bytes()).and_then(|()| meter.keep(table.bytes()))?;
        let mut ring = Self { balls, edges, table, playable: RefCell::default(), meter };
        ring.table.fill(meter).map(|()| ring)
    }

    fn bytes(&self) -> usize {
        self.table.bytes() + ENTRY * self.playable.borrow().len()
    }

    /// A lower bound on the par after `action`, which has its lowest index, and whether it is the par.
    pub fn after(&self, action: Move) -> Result<(usize, bool), Stopped> {
        let (balls, mut color) = (self.balls, action.color);
        let index = action.index.expect("a free hand has no use for misses");
        // The ball takes the slot of its gap, if that has one.
        let [end, start] = self.edges[index];
        let mut rest = Arc { start, end, is_around: true };
        if rules::pops(balls, action) {
            // What pops is one stretch, so the others are an arc. It is read from its first ball.
            let (mut left, mut seam) = (balls.to_vec(), index);
            rules::shoot(&mut left, action, |event| {
                if let Event::Popped { index, .. } = event {
                    seam = index;
                }
            });
            let ([end, _], [_, start]) =
                (self.edges[seam], self.edges[seam + balls.len() - left.len()]);
            let Some(&first) = left.get(seam) else {
                let rest = Arc::straight(0, end);
                return Ok((self.table.value(rest) as usize, self.is_playable(rest, [None; 2])?));
            };
            (color, rest) = (first, Arc { start: start + 1, end, is_around: true });
        }
        self.meter.spend(4 * self.table.places.len())?;
        let tails = self.table.values_after(color, rest);
        let least = |tail: Tail| tail.map_or(self.table.value(rest), |tail| tails[tail]);
        let prices = SHAPES.map(|(tail, price)| price.saturating_add(least(tail)));
        let bound = prices.into_iter().fold(Count::NEVER, i16::min);
        // The table takes the ball before the first member to lie apart from it.
        let is_second = self.table.places[..rest.end].last() == Some(&Place::Ball(color));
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
        let table = &self.table;
        let Some((step, tail)) = tail.map(|tail| TAILS[tail]) else {
            return self.is_playable(arc, [Some(color), right]);
        };
        for (gap, next, rest) in table.leaps(color, step, arc) {
            let left = table.value_after(next, tail, rest);
            if table.crossing(step, gap, next).saturating_add(left) == price
                && (table.is_empty(step, gap, next) || self.is_playable(gap, [Some(color); 2])?)
                && self.goes_on(color, tail, rest, right, left)?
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
        self.meter.spend(4 * self.table.places.len())?;
        let found = self.ends_with_the_board(arc, walls)? || self.has_last_group(arc, walls)?;
        self.meter.hold(self.bytes()).and_then(|()| self.meter.keep(ENTRY))?;
        self.playable.borrow_mut().insert((arc, walls), found);
        Ok(found)
    }

    /// The same, for a split with no group around the board's end.
    fn ends_with_the_board(&self, arc: Arc, [left, right]: Walls) -> Result<bool, Stopped> {
        let [after, before] =
            [Arc::straight(arc.start, self.table.places.len()), Arc::straight(0, arc.end)];
        let value = |arc| self.table.value(arc);
        Ok(arc.is_around
            && value(after) + value(before) == value(arc)
            && self.is_playable(after, [left, None])?
            && self.is_playable(before, [None, right])?)
    }

    /// The same, by the group that pops last in a straight arc, or that encloses the walls of another.
    fn has_last_group(&self, arc: Arc, walls @ [left, right]: Walls) -> Result<bool, Stopped> {
        let (straight, around) = SHAPES.split_at(STRAIGHT_SHAPES);
        let (shapes, last) =
            if arc.is_around { (around, self.table.places.len()) } else { (straight, arc.end) };
        let table = &self.table;
        for &member @ Member { color, .. } in table.members(arc.start, last) {
            let before = Arc::straight(arc.start, member.at.into());
            let (rest, budget) =
                (Arc { start: member.after(), ..arc }, table.value(arc) - table.value(before));
            if walls.contains(&Some(color))
                || table.value(Arc { start: before.end, ..arc }) != budget
            {
                continue;
            }
            for &(tail, price) in shapes {
                let price = budget - price - member.price;
                if table.value_after(member, tail, rest) == price
                    && self.is_playable(before, [left, Some(color)])?
                    && self.goes_on(color, tail, rest, right, price)?
                {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

impl Drop for Ring<'_> {
    fn drop(&mut self) {
        self.meter.release(self.bytes());
    }
}
