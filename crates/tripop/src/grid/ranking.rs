//! The best few of a stream of moves.

use super::RatedMove;

/// Counts legal moves and keeps the best `top` of them.
///
/// Moves are offered in the order that breaks ties, so one that only equals the [`bar`](Self::bar)
/// has lost. Most lines hold no move above it, and cost no offer at all.
#[derive(Debug)]
pub(super) struct Ranking {
    pub(super) legal_moves: u64,
    top: usize,
    bar: u64,
    /// Where `top` is 1. It is apart from `kept` so that solving allocates nothing.
    best: Option<RatedMove>,
    /// Up to twice `top` moves, in no order.
    kept: Vec<RatedMove>,
}

impl Ranking {
    /// What a kept move costs on a 64-bit machine, with the room that `kept` has to spare.
    const BYTES_PER_MOVE: usize = 64;

    pub(super) fn new(top: usize) -> Self {
        let bar = if top == 0 { u64::MAX } else { 0 };
        Self { legal_moves: 0, top, bar, best: None, kept: Vec::new() }
    }

    /// The score that a move must pass to be worth an offer.
    #[inline]
    pub(super) fn bar(&self) -> u64 {
        self.bar
    }

    /// Takes note that a move of this score is about to be offered.
    #[inline]
    pub(super) fn expect(&mut self, pieces: u64) {
        if self.top == 1 {
            self.bar = self.bar.max(pieces.saturating_sub(1));
        }
    }

    /// Takes a move that passes the bar.
    #[inline]
    pub(super) fn offer(&mut self, rated: RatedMove) {
        if self.top == 1 {
            (self.best, self.bar) = (Some(rated), rated.pieces);
            return;
        }
        self.kept.push(rated);
        if self.kept.len() / 2 >= self.top {
            self.bar = self.kept.select_nth_unstable_by_key(self.top - 1, RatedMove::rank).1.pieces;
            self.kept.truncate(self.top);
        }
    }

    /// The memory that it needs, which does not depend on the order in which moves came.
    pub(super) fn bytes(&self) -> usize {
        let moves = self.legal_moves.min(self.top as u64) as usize;
        if self.top == 1 { 0 } else { moves.saturating_mul(Self::BYTES_PER_MOVE) }
    }

    /// The best move, where `top` is 1.
    pub(super) fn best(&self) -> Option<RatedMove> {
        self.best
    }

    /// The best `top` moves, best first.
    pub(super) fn into_sorted(self) -> Vec<RatedMove> {
        let top = self.top;
        let mut moves = self.into_unsorted();
        moves.sort_unstable_by_key(RatedMove::rank);
        moves.truncate(top);
        moves
    }

    /// The moves that it holds. Where `top` dropped none, they are in the order of their offers.
    pub(super) fn into_unsorted(mut self) -> Vec<RatedMove> {
        self.kept.extend(self.best);
        self.kept
    }
}

#[cfg(feature = "parallel")]
impl Ranking {
    /// An empty ranking for a part of the moves. These may come before those seen so far, so a
    /// score that equals the bar here passes it there.
    pub(super) fn fork(&self) -> Self {
        Self { bar: self.bar.saturating_sub(1), ..Self::new(self.top) }
    }

    /// Takes in what a [`fork`](Self::fork) found.
    pub(super) fn join(&mut self, part: Self) {
        self.legal_moves += part.legal_moves;
        for rated in part.into_unsorted() {
            if self.best.is_none_or(|best| rated.rank() < best.rank()) {
                self.offer(rated);
            }
        }
    }
}
