//! Runs one search on as many threads as pay, and as the memory has room for.

use crate::grid::Board;
use crate::grid::model::Halt;
#[cfg(feature = "parallel")]
use crate::grid::{Move, fast::ranking::Ranking, model::Position};
use crate::limits::Meter;

/// One thread's part, under a meter of its own.
type Work<'a> = dyn Fn(&Meter) -> Result<(), Halt> + Sync + 'a;

pub(super) struct Team<'a> {
    pub threads: usize,
    meter: &'a Meter<'a>,
}

#[cfg(not(feature = "parallel"))]
impl<'a> Team<'a> {
    pub(super) fn new(_: &Board, _: usize, _: f64, meter: &'a Meter<'a>) -> Self {
        Self { threads: 1, meter }
    }

    pub(super) fn run(&self, work: &Work) -> Result<(), Halt> {
        work(self.meter)
    }
}

#[cfg(feature = "parallel")]
impl<'a> Team<'a> {
    /// The moves times the cells of a search that takes about as long as waking a thread.
    const LEAST_WORK: f64 = 500_000.0;

    /// For a search of about `tree` moves. A thread is added only if each has room for the longest
    /// path, so that the number of threads changes no answer.
    pub(super) fn new(board: &Board, depth: usize, tree: f64, meter: &'a Meter<'a>) -> Self {
        if tree * (board.bytes().len() as f64) < Self::LEAST_WORK {
            return Self { threads: 1, meter };
        }
        let moves = Move::count(board.rows(), board.columns());
        // A node has a position and its listed moves, and small lists have room to spare.
        let listed = (moves + 32).saturating_mul(Ranking::<Move>::BYTES_PER_MOVE);
        let node = listed.saturating_add(Position::bytes(board));
        let paths = meter.room() / node.saturating_mul(depth.saturating_add(2));
        Self { threads: paths.clamp(1, rayon::current_num_threads()), meter }
    }

    /// An endless cascade on any thread is the outcome, whatever stopped the others.
    pub(super) fn run(&self, work: &Work) -> Result<(), Halt> {
        use rayon::prelude::*;
        if self.threads == 1 {
            return work(self.meter);
        }
        let limits = self.meter.limits().clone().with_memory(self.meter.room() / self.threads);
        let parts = (0..self.threads).into_par_iter().with_max_len(1);
        parts.filter_map(|_| work(&limits.meter()).err()).min().map_or(Ok(()), Err)
    }
}
