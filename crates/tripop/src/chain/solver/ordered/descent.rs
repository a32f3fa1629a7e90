//! The depth-first search for a solution of a given number of moves.

use rustc_hash::FxHashSet;

use super::allowance::Allowance;
use super::promise::promise;
use super::sieve::Sieve;
use crate::Color;
use crate::chain::solver::Bracket;
use crate::chain::solver::ladder::narrow;
use crate::chain::{Move, Order, Rules, Stock, rules};
use crate::color::ColorSet;
use crate::limits::{Meter, Stopped};
use crate::random::mix;
use crate::sort;

/// How many visits below a position may fail before the free hand's bounds are asked about it.
/// They are tighter than the sieve, and take about as long as this many visits.
const DOUBT: usize = 30;

/// A position, and the number of moves that are to clear it.
#[derive(PartialEq, Eq, Hash)]
struct Task {
    balls: Vec<Color>,
    /// The balls that the moves can reach.
    queue: Vec<Color>,
    moves: usize,
}

impl Task {
    fn bytes(&self) -> usize {
        // A growing table holds up to four slots an entry.
        self.balls.capacity() + self.queue.capacity() + 4 * size_of::<Self>()
    }
}

/// A task on the search's path.
struct Fork {
    task: Task,
    /// The moves that have not failed yet. The last is the one being tried.
    actions: Vec<Move>,
    /// How many visits had failed when it was reached.
    failures: usize,
    /// The memory that is kept for it.
    bytes: usize,
}

pub(super) enum Finding {
    Cleared(Vec<Move>),
    /// No solution has exactly that many moves.
    Refuted,
    OutOfPatience,
}

pub(super) struct Descent<'a> {
    balls: &'a [Color],
    queue: &'a [Color],
    rules: Rules,
    meter: &'a Meter<'a>,
    sieve: Sieve<'a>,
    path: Vec<Fork>,
    refuted: FxHashSet<Task>,
    /// The memory that `refuted` takes.
    bytes: usize,
    /// How many runs have lost patience. Each one after them breaks ties in another way.
    restarts: u64,
    /// Whether a run stands at the start. No move makes one.
    has_run: bool,
}

impl<'a> Descent<'a> {
    /// A search from a board whose runs stand.
    pub fn new(balls: &'a [Color], queue: &'a [Color], rules: Rules, meter: &'a Meter<'a>) -> Self {
        let sieve = Sieve::new(balls.iter().chain(queue).copied().collect(), meter);
        let (path, refuted) = Default::default();
        Self {
            balls,
            queue,
            rules,
            meter,
            sieve,
            path,
            refuted,
            bytes: 0,
            restarts: 0,
            has_run: rules::has_run(balls),
        }
    }

    /// Looks for a solution of exactly `moves` moves, until `patience` visits have failed. It may
    /// come upon a shorter one.
    pub fn run(&mut self, moves: usize, patience: usize) -> Result<Finding, Stopped> {
        let queue = self.rules.order.reachable(self.queue, moves).to_vec();
        let mut task = Task { balls: self.balls.to_vec(), queue, moves };
        // The free hand's bounds have let the first `vetted` tasks of the path pass.
        let (mut failures, mut vetted) = (0, 0);
        self.cut_path(0);
        while failures < patience {
            if task.balls.is_empty() {
                let moves = self.path.iter().filter_map(|fork| fork.actions.last());
                return Ok(Finding::Cleared(moves.copied().collect()));
            }
            self.enter(task, failures)?;
            if let Some(fork) = self.path.get(vetted).filter(|it| failures - it.failures > DOUBT) {
                if self.defeats_a_free_hand(&fork.task) {
                    self.cut_path(vetted + 1);
                    self.path[vetted].actions.clear();
                }
                vetted += 1;
            }
            let depth = self.path.len();
            let Some(next) = self.next_task()? else { return Ok(Finding::Refuted) };
            (task, vetted) = (next, vetted.min(self.path.len()));
            failures += depth - self.path.len();
        }
        self.restarts += 1;
        Ok(Finding::OutOfPatience)
    }

    fn enter(&mut self, task: Task, failures: usize) -> Result<(), Stopped> {
        let actions = self.actions(&task)?;
        let bytes = task.bytes() + actions.capacity() * size_of::<Move>();
        self.meter.keep(bytes)?;
        self.path.push(Fork { task, actions, failures, bytes });
        Ok(())
    }

    /// Goes back to the last move that is not known to fail, and makes it.
    fn next_task(&mut self) -> Result<Option<Task>, Stopped> {
        while let Some(fork) = self.path.last_mut() {
            if let Some(&action) = fork.actions.last() {
                let Task { balls, queue, moves } = &fork.task;
                self.meter.spend(300 + balls.len() + queue.len())?;
                let (balls, queue) = rules::after_turn(balls, queue, self.rules.order, action);
                let next = Task { balls, queue, moves: moves - 1 };
                if !self.refuted.contains(&next) {
                    return Ok(Some(next));
                }
            } else if let Some(Fork { task, bytes, .. }) = self.path.pop() {
                self.meter.release(bytes);
                // No move leads back to the start.
                if !self.path.is_empty() {
                    self.remember(task);
                }
            }
            self.path.last_mut().and_then(|fork| fork.actions.pop());
        }
        Ok(None)
    }

    /// The moves that no bound rules out, the most promising last.
    fn actions(&mut self, task: &Task) -> Result<Vec<Move>, Stopped> {
        let Task { balls, queue, moves } = task;
        self.meter.spend(300 + 4 * (balls.len() + queue.len()))?;
        let runs = balls.chunk_by(Color::eq).take_while(|_| self.has_run);
        let standing: ColorSet =
            runs.filter(|run| run.len() >= rules::RUN).map(|run| run[0]).collect();
        if *moves == 0 || !self.admits(balls, standing, queue, *moves)? {
            return Ok(Vec::new());
        }
        let (order, mut actions) = (self.rules.order, Vec::new());
        let gaps = match standing != ColorSet::EMPTY {
            true => vec![order.colors(queue); balls.len() + 1],
            false => self.sieve.gaps()?,
        };
        for color in order.colors(queue).iter() {
            let open = (0..gaps.len()).filter(|&index| gaps[index].contains(color));
            let lowest = |index| rules::lowest(balls, Move::new(color, index));
            actions.extend(open.map(lowest).chain(self.rules.misses.then_some(Move::miss(color))));
        }
        actions.dedup();
        sort::stable(&mut actions, |&action| {
            let parts = [action.index.map_or(0, |index| index + 1), action.color.index(), *moves];
            let tie = parts.iter().fold(self.restarts, |tie, &part| mix(tie) ^ part as u64);
            (promise(balls, action), action.color == queue[0], mix(tie))
        });
        Ok(actions)
    }

    /// Whether the sieve lets the position pass. If so, it is set to the balls that can be inserted.
    fn admits(
        &mut self,
        balls: &[Color],
        standing: ColorSet,
        queue: &[Color],
        moves: usize,
    ) -> Result<bool, Stopped> {
        let Some(allowance) = Allowance::new(balls, standing, queue, moves, self.rules.misses)
        else {
            return Ok(false);
        };
        if !self.sieve.admits(balls, &allowance)? {
            return Ok(false);
        }
        // Unless a swap can shoot it sooner, the last ball ends the game or is never shot.
        let (earlier, last) = (&queue[..queue.len() - 1], queue[queue.len() - 1]);
        Ok(self.rules.order == Order::Swap && queue.len() == moves
            || standing != ColorSet::EMPTY
            || allowance.last_can_end && self.sieve.can_end_with(last)?
            || self.admits(balls, standing, earlier, moves)?)
    }

    fn defeats_a_free_hand(&self, task: &Task) -> bool {
        let (hand, mut bracket) = (Stock::of(&task.queue), Bracket::up_to(task.moves));
        // The search can do without these tables, and learns of a stop at its next step.
        let _ = narrow(&task.balls, &hand, &mut bracket, self.meter);
        bracket.is_closed() && bracket.best.is_none()
    }

    /// The set may have half of the memory, and starts over when that is full: forgetting costs
    /// only time.
    fn remember(&mut self, task: Task) {
        if self.meter.hold(self.bytes + 2 * task.bytes()).is_err() {
            self.forget();
        }
        if self.meter.keep(task.bytes()).is_ok() {
            self.bytes += task.bytes();
            self.refuted.insert(task);
        }
    }

    fn forget(&mut self) {
        self.refuted = FxHashSet::default();
        self.meter.release(std::mem::take(&mut self.bytes));
    }

    fn cut_path(&mut self, length: usize) {
        self.meter.release(self.path.drain(length..).map(|fork| fork.bytes).sum());
    }
}

impl Drop for Descent<'_> {
    fn drop(&mut self) {
        self.cut_path(0);
        self.forget();
    }
}
