//! The exact search behind a plan: depth first, in the order that breaks ties, on a stack of its own.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::reached::Reached;
use super::sequence::{Merit, Sequence};
use super::team::Team;
use crate::grid::engine::{Mover, Options};
use crate::grid::fast::ranking::Rated;
use crate::grid::model::{Halt, Position};
use crate::grid::{Game, Move};
use crate::limits::{Meter, Stopped};

/// How many positions a thread searches before it looks at what the others have found.
const BETWEEN_LOOKS: usize = 256;

/// Makes `best` the best plan of up to `depth` moves. About `tree` moves will be played for that.
pub(super) fn prove(
    game: &Game,
    depth: usize,
    tree: f64,
    meter: &Meter,
    best: &mut Sequence,
) -> Result<(), Halt> {
    let table_bytes = if depth > 1 { meter.room() / 4 } else { 0 };
    meter.keep(table_bytes)?;
    let team = Team::new(game.board(), depth, tree, meter);
    let shared = Shared {
        reached: Reached::new(&game.level.position, table_bytes, team.threads),
        best: Mutex::new(best),
        claimed: AtomicUsize::new(0),
        is_over: AtomicBool::new(false),
    };
    team.run(&|meter| {
        let outcome = || Search::new(game, &shared, meter)?.run(depth);
        outcome().inspect_err(|_| shared.is_over.store(true, Relaxed))
    })
}

/// What the threads of a search have in common.
struct Shared<'a> {
    reached: Reached,
    best: Mutex<&'a mut Sequence>,
    /// How many of the first moves have been taken, each by one thread.
    claimed: AtomicUsize,
    /// Whether a thread has halted.
    is_over: AtomicBool,
}

impl<'a> Shared<'a> {
    fn best(&self) -> MutexGuard<'_, &'a mut Sequence> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A position on the path, and how far its moves have been tried.
struct Node {
    position: Position,
    /// The most that the game's count can reach from here.
    ceiling: u64,
    options: Options,
    tried: usize,
}

/// One thread's part of a search.
struct Search<'a, 'b> {
    mover: Mover<'a>,
    shared: &'a Shared<'b>,
    /// Nodes past the end of the path stay, to be used again.
    nodes: Vec<Node>,
    /// What a plan must pass. This thread finds its plans in order, so one that ties has lost.
    bar: Merit,
}

impl<'a, 'b> Search<'a, 'b> {
    fn new(game: &'a Game, shared: &'a Shared<'b>, meter: &'a Meter<'a>) -> Result<Self, Stopped> {
        let (mover, bar) = (Mover::new(game, meter)?, shared.best().bar());
        let mut search = Self { mover, shared, nodes: Vec::new(), bar };
        search.grow()?;
        search.nodes[0].ceiling = search.mover.ceiling(&game.level.position, bar.0)?;
        Ok(search)
    }

    /// Adds a node for a longer path.
    fn grow(&mut self) -> Result<(), Stopped> {
        let (meter, position) = (self.mover.meter, self.mover.start()?);
        // This thread's plan, and the best of all, may each be a move longer now.
        meter.keep(2 * Sequence::bytes(1))?;
        let node = Node { position, ceiling: u64::MAX, options: Options::new(), tried: 0 };
        meter.push(&mut self.nodes, node)
    }

    fn run(&mut self, depth: usize) -> Result<(), Halt> {
        // The length of the plans that the path's last node makes.
        let (mut length, mut first_moves, mut searched) = (1, 0, 0);
        while length > 0 {
            if self.shared.is_over.load(Relaxed) {
                return Err(Halt::Stopped);
            } else if length == self.nodes.len() {
                self.grow()?;
            }
            let [node, next, ..] = &mut self.nodes[length - 1..] else { unreachable!() };
            let mut is_open = (node.ceiling, Reverse(length)) > self.bar;
            if is_open && node.tried == node.options.moves.len() {
                (is_open, node.tried) = (self.mover.list(&node.position, &mut node.options)?, 0);
            }
            if !is_open {
                length -= 1;
                continue;
            } else if length == depth {
                self.finish(length)?;
                continue;
            }
            let action = node.options.moves[node.tried].action;
            node.tried += 1;
            if length == 1 {
                // Every thread walks the first moves, and takes those that it reaches first.
                first_moves += 1;
                if self.shared.claimed.fetch_max(first_moves, Relaxed) >= first_moves {
                    continue;
                }
            }
            self.mover.play(&node.position, action, &mut next.position)?;
            if !self.shared.reached.is_news(&next.position, (length, first_moves)) {
                continue;
            }
            (next.ceiling, next.tried) = (self.mover.ceiling(&next.position, self.bar.0)?, 0);
            next.options.rewind();
            let pieces = next.position.removed;
            self.offer(length, Rated { action, pieces })?;
            (length, searched) = (length + 1, (searched + 1) % BETWEEN_LOOKS);
            if searched == 0 {
                self.bar = self.bar.max(self.shared.best().bar());
            }
        }
        Ok(())
    }

    /// Tries the listed moves as the last of a plan, for which no position need be kept.
    fn finish(&mut self, length: usize) -> Result<(), Halt> {
        let [node, next, ..] = &mut self.nodes[length - 1..] else { unreachable!() };
        let outcome = self.mover.weigh(&node.position, &mut node.options, &mut next.position);
        node.tried = node.options.moves.len();
        if let Some(&best) = node.options.moves.iter().min_by_key(|rated| Reverse(rated.pieces)) {
            self.offer(length, best)?;
        }
        outcome
    }

    /// Offers the plan that follows the path and ends in `last`.
    fn offer(&mut self, length: usize, last: Rated<Move>) -> Result<(), Stopped> {
        if (last.pieces, Reverse(length)) <= self.bar {
            return Ok(());
        }
        self.bar = (last.pieces, Reverse(length));
        let path = self.nodes[..length - 1].iter().map(|node| &node.options.moves[node.tried - 1]);
        let moves = path.chain([&last]).map(|rated| rated.action).collect();
        self.shared.best().improve(Sequence { removed: last.pieces, moves });
        self.mover.meter.spend(length)
    }
}
