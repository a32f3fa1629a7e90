//! Growing a level of an exact par under an order: each move that is taken back returns its ball
//! to the front of the queue.

use super::options::{GenerateOptions, quiet_moves};
use super::plant::Sprout;
use super::workshop::Workshop;
use crate::Color;
use crate::chain::solver::{Bracket, ordered};
use crate::chain::{Level, Order, Stock};
use crate::limits::Stopped;

/// Up to this par, a level may owe its par to any effect of the order. Past it, trying the orders
/// can take seconds, so the balls that fewer moves reach must be too few even for a free hand.
const SHORT_GAME: usize = 8;

/// How often one move may fail to be taken back before the try is lost.
const RETRIES: usize = 16;

/// A position with its queue, and what is still to be taken back before it is a level.
#[derive(Clone)]
struct Shoot {
    sprout: Sprout,
    queue: Vec<Color>,
    /// How many moves have been taken back.
    moves: usize,
    /// How many of the others are misses.
    misses: usize,
    /// How many moves from the end a free hand must have saved one, or 0 for never. It then saves
    /// that move in the whole game. The step often fails, so it comes while a try is still cheap.
    saving: usize,
}

impl Workshop<'_> {
    /// One try at a level, in which every move taken back must raise the ordered par by one.
    /// If `telling`, a free hand must need fewer moves.
    pub(super) fn plant_queue(&mut self, telling: bool) -> Result<Option<Level>, Stopped> {
        let par = self.options.par;
        let Some(mut shoot) = self.shoot(telling) else { return Ok(None) };
        let mut retries = RETRIES;
        while shoot.moves < par {
            if retries == 0 || !self.take_check()? {
                return Ok(None);
            }
            let mut grown = shoot.clone();
            if self.take_back(&mut grown).is_some() && self.keeps_par(&grown)? {
                (shoot, retries) = (grown, RETRIES);
            } else {
                retries -= 1;
            }
        }
        let Shoot { sprout, queue, .. } = shoot;
        let whole = self.is_colorful(&sprout.balls, sprout.groups) && sprout.replays();
        Ok(whole.then(|| self.level(sprout.balls, sprout.hand, queue)))
    }

    /// The end of a game, with the spare balls left over. `None` if the balls cannot add up.
    fn shoot(&mut self, telling: bool) -> Option<Shoot> {
        let (par, mut misses) = (self.options.par, 0);
        if self.rules.misses && telling {
            let choices = par / 2 + 1;
            misses = 1 + self.random.below(choices).min(self.random.below(choices));
        }
        let insertions = par.checked_sub(misses)?;
        let adds_up = !quiet_moves(&self.options, insertions).is_empty();
        let sprout = adds_up.then(|| self.sprout(insertions))?;
        let mut queue: Vec<Color> = sprout.hand.balls().collect();
        self.random.shuffle(&mut queue);
        let saving = if telling { self.random.between(2, par.min(6)) } else { 0 };
        Some(Shoot { sprout, queue, moves: 0, misses, saving })
    }

    fn take_back(&mut self, shoot: &mut Shoot) -> Option<()> {
        let Shoot { sprout, queue, moves, misses, saving } = shoot;
        // A miss is a move that a free hand saves, and is never the last of a game.
        let odds = if *moves + 1 == *saving { 1 } else { self.options.par - *moves };
        let color = if *moves > 0 && self.random.below(odds) < *misses {
            let color = self.random.pick(&self.palette);
            sprout.hand.put(color);
            *misses -= 1;
            color
        } else {
            sprout.take_back(self.random)?
        };
        let is_second =
            self.rules.order == Order::Swap && !queue.is_empty() && self.random.below(2) == 0;
        queue.insert(usize::from(is_second), color);
        *moves += 1;
        Some(())
    }

    /// Whether no shorter solution has crept in under the order, while one has for a free hand if
    /// its `saving` is due.
    fn keeps_par(&mut self, shoot: &Shoot) -> Result<bool, Stopped> {
        let (Shoot { sprout, queue, moves, saving, .. }, rules) = (shoot, self.rules);
        if saving == moves && !self.solves_within(&sprout.balls, &sprout.hand, moves - 1)? {
            return Ok(false);
        }
        let is_shorter = if self.options.par > SHORT_GAME {
            let reached = Stock::of(rules.order.reachable(queue, moves - 1));
            self.solves_within(&sprout.balls, &reached, moves - 1)?
        } else {
            let fewer = Bracket::up_to(moves - 1);
            let fewer = ordered::settle(&sprout.balls, queue, rules, fewer, &self.meter);
            fewer.is_closed().then_some(fewer.best.is_some()).ok_or(Stopped)?
        };
        Ok(!is_shorter
            && self.keeps_trap(sprout, *moves)?
            && self.is_promising((&sprout.balls, &sprout.hand, queue), *moves)?)
    }
}

/// Whether to look for levels in which a free hand needs fewer moves.
pub(super) fn can_be_telling(options: &GenerateOptions, order: Order) -> bool {
    match (order, options.spare) {
        (Order::Any, _) => false,
        // One move less than the par then reaches every ball.
        (Order::Swap, 0) => (3..=SHORT_GAME).contains(&options.par),
        _ => options.par > 1,
    }
}
