//! A strong plan with no proof: move by move, only the positions that have removed the most go on.

use std::cmp::Reverse;
use std::iter::successors;

use rustc_hash::FxHashSet;

use super::reached::hash;
use super::sequence::Sequence;
use crate::grid::engine::{Mover, Options};
use crate::grid::fast::ranking::{Ranking, Rated};
use crate::grid::model::{Halt, Position};
use crate::grid::{Game, Move};
use crate::limits::Meter;

/// A wider beam is played only if it has at most this part of the moves that a proof will take.
const SHARE: f64 = 1.0 / 64.0;
/// How many times as wide each beam is as the last.
const WIDENING: usize = 4;
/// The moves that are kept for each place in the beam, since some lead to the same position.
const SPARE: usize = 2;
/// The memory for each place, beside its positions: those moves, twice over, and a hash.
const BYTES_PER_PLACE: usize = 2 * SPARE * 48 + 32;

/// A move, after the step of this number.
type Step = (usize, Move);
/// The step before a first move.
const NO_STEP: usize = usize::MAX;

/// Counts of moves.
struct Size {
    /// Those that a beam played.
    played: f64,
    /// Those that an exact search would, if all positions were like the beam's.
    tree: f64,
}

/// Improves `best` with wider and wider beams, until a proof is near or a limit ends one. Returns
/// about how many moves the proof will take.
pub(super) fn widen(
    game: &Game,
    depth: usize,
    meter: &Meter,
    best: &mut Sequence,
) -> Result<f64, Halt> {
    let (room, mut width, mut tree) = (meter.room(), 1, 0.0);
    loop {
        let outcome = sweep(game, depth, width, meter, best);
        meter.release(room - meter.room());
        meter.keep(Sequence::bytes(best.moves.len()))?;
        match outcome {
            Ok(size) if size.played * (WIDENING as f64) < size.tree * SHARE => tree = size.tree,
            Ok(size) => return Ok(size.tree),
            // The proof may still fit, as it needs less memory than a beam.
            Err(Halt::Stopped) => return Ok(tree),
            Err(halt) => return Err(halt),
        }
        width = width.saturating_mul(WIDENING);
    }
}

/// Follows up to `width` positions to `depth`, and improves `best` even if it halts on the way.
/// `meter` keeps the bytes that it took.
fn sweep(
    game: &Game,
    depth: usize,
    width: usize,
    meter: &Meter,
    best: &mut Sequence,
) -> Result<Size, Halt> {
    let places = BYTES_PER_PLACE + 2 * Position::bytes(game.board());
    meter.hold(width.saturating_mul(places))?;
    meter.keep(width.saturating_mul(BYTES_PER_PLACE))?;
    let mover = Mover::new(game, meter)?;
    let (layer, next) = (vec![(NO_STEP, mover.start()?)], vec![(NO_STEP, mover.start()?)]);
    let (options, steps) = (Options::new(), Vec::new());
    let mut beam = Beam { mover, width, layer, alive: 1, next, options, steps, end: None };
    let outcome = beam.run(depth, best);
    if let Some(Rated { action, pieces }) = beam.end {
        let steps = successors(Some(action), |&(before, _)| beam.steps.get(before).copied());
        let mut moves: Vec<_> = steps.map(|(_, action)| action).collect();
        moves.reverse();
        best.improve(Sequence { removed: pieces, moves });
    }
    outcome
}

struct Beam<'a> {
    mover: Mover<'a>,
    width: usize,
    /// The positions after some number of moves, each with the step to it. Past `alive` they are
    /// spare, as are all of `next`.
    layer: Vec<(usize, Position)>,
    alive: usize,
    next: Vec<(usize, Position)>,
    options: Options,
    steps: Vec<Step>,
    /// The last step of the best plan.
    end: Option<Rated<Step>>,
}

impl Beam<'_> {
    fn run(&mut self, depth: usize, best: &Sequence) -> Result<Size, Halt> {
        // How many positions of the whole tree each one of the layer stands for.
        let (mut size, mut weight) = (Size { played: 0.0, tree: 0.0 }, 1.0);
        for length in 1..=depth {
            self.mover.meter.keep(Sequence::bytes(2))?;
            let mut ranking = Ranking::new(SPARE * self.width);
            let outcome = self.rank(&mut ranking);
            let played = ranking.legal_moves as f64;
            size = Size { played: size.played + played, tree: size.tree + played * weight };
            let (moves, sorted) = ranking.into_sorted(self.mover.meter);
            let Some(&Rated { action: (place, action), pieces }) = moves.first() else {
                return outcome.map(|()| size);
            };
            if self.end.is_none_or(|end| pieces > end.pieces) {
                self.end = Some(Rated { action: (self.layer[place].0, action), pieces });
            }
            outcome.and(sorted.map_err(Halt::from))?;
            if length < depth {
                weight *= played / self.descend(&moves, length, best)? as f64;
            }
        }
        Ok(size)
    }

    /// Offers every move of the layer, with the place of its position.
    fn rank(&mut self, ranking: &mut Ranking<(usize, Move)>) -> Result<(), Halt> {
        for (place, (_, position)) in self.layer[..self.alive].iter().enumerate() {
            self.options.rewind();
            while self.mover.list(position, &mut self.options)? {
                let outcome = self.mover.weigh(position, &mut self.options, &mut self.next[0].1);
                ranking.legal_moves += self.options.moves.len() as u64;
                for &Rated { action, pieces } in &self.options.moves {
                    if pieces > ranking.bar() {
                        ranking.offer(Rated { action: (place, action), pieces });
                    }
                }
                outcome?;
            }
        }
        Ok(())
    }

    /// Makes the next layer from the first of these moves that lead to new positions which may
    /// still beat `best`. Returns how many it tried.
    fn descend(
        &mut self,
        moves: &[Rated<(usize, Move)>],
        length: usize,
        best: &Sequence,
    ) -> Result<usize, Halt> {
        let (meter, mut hashes, mut alive) = (self.mover.meter, FxHashSet::default(), 0);
        let mut untried = moves.iter();
        while alive < self.width
            && let Some(&Rated { action: (place, action), .. }) = untried.next()
        {
            if alive == self.next.len() {
                meter.push(&mut self.next, (NO_STEP, self.mover.start()?))?;
            }
            let ((before, from), (step, to)) = (&self.layer[place], &mut self.next[alive]);
            self.mover.play(from, action, to)?;
            meter.spend(100)?;
            let most = (self.mover.ceiling(to, best.removed)?, Reverse(length + 1));
            if most > best.merit() && hashes.insert(hash(to)) {
                (*step, alive) = (self.steps.len(), alive + 1);
                meter.push(&mut self.steps, (*before, action))?;
            }
        }
        std::mem::swap(&mut self.layer, &mut self.next);
        self.alive = alive;
        Ok(moves.len() - untried.len())
    }
}
