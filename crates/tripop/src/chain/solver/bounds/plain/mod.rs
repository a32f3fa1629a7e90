//! The plain bound: split the board into nested groups, and ignore what their neighbors are.
//!
//! The balls that pop together in a solution form groups that do not cross. Leave out the inserted
//! balls, and each group is one to four of the board's. It took two balls from the hand if it is
//! one, and one if it is two. If it is four, something lay between its halves: some of the board,
//! or three inserted balls of another color. So no solution spends less than the best such split.

mod leaps;

use std::ops::Range;

use self::leaps::Leaps;
use super::Bound;
use super::stretch::{Ordinal, Origin, Stretch};
use crate::Color;
use crate::chain::Stock;
use crate::chain::solver::ledger::{LANES, Ledger, Line, Vectors, with_vectors};
use crate::limits::{Meter, Stopped};

/// For each ball and each of the first three ordinals, a row over all ends: the value of the balls
/// from that one up to the end, if it is that member of its group. The first ordinal is thus the
/// value of a whole stretch, and the last ordinal is the first ordinal of the next ball.
///
/// Ends are worked on in blocks of `BLOCK`, whose values stay in vector registers.
pub(in crate::chain::solver) struct Plain<L: Ledger, const BLOCK: usize = LANES> {
    /// For each block of ends, the three ordinals of each ball up to its last end. The end `end` is
    /// at place `end - 1`.
    blocks: Vec<Line<L, BLOCK>>,
    leaps: Leaps<L::Value>,
}

impl<L: Ledger, const BLOCK: usize> Default for Plain<L, BLOCK> {
    fn default() -> Self {
        Self { blocks: Vec::new(), leaps: Leaps::default() }
    }
}

impl<L: Ledger> Plain<L> {
    pub fn new(balls: &[Color], hand: &Stock, ledger: &L, meter: &Meter) -> Result<Self, Stopped> {
        let mut table = Self::default();
        table.refill(balls, hand, ledger, meter).map(|()| table)
    }
}

impl<L: Ledger, const BLOCK: usize> Plain<L, BLOCK> {
    /// Where the rows of a block of ends begin.
    #[inline(always)]
    fn first_row(block: usize) -> usize {
        BLOCK / 2 * block * (block + 1) + block
    }

    /// Makes this the table of another board. The stretches in the part with which both boards
    /// begin keep their values, so `ledger` must be the same, and have no caps.
    pub fn refill(
        &mut self,
        balls: &[Color],
        hand: &Stock,
        ledger: &L,
        meter: &Meter,
    ) -> Result<(), Stopped> {
        // The last block is always filled anew, since it holds the row of the empty rest.
        let kept = self.leaps.shared(balls).min(balls.len().saturating_sub(1)) / BLOCK;
        let last_row = Self::first_row(balls.len().saturating_sub(1) / BLOCK) + balls.len();
        let rows = self.blocks.len().max(last_row + 1);
        let leaps = self.leaps.relink(balls, kept * BLOCK, balls.len() <= BLOCK);
        let bytes = rows * size_of::<Line<L, BLOCK>>() + leaps;
        let outcome = meter.hold(bytes).and_then(|()| {
            self.leaps.grow(ledger.none());
            self.blocks.reserve_exact(rows - self.blocks.len());
            self.blocks.resize_with(rows, || Line::blank(ledger));
            self.blocks[last_row] = Line::blank(ledger);
            with_vectors!(L, vectors => self.fill(vectors, balls, kept, hand, ledger, meter))
        });
        outcome.inspect_err(|Stopped| *self = Self::default())
    }

    #[inline(always)]
    fn fill<S: Vectors>(
        &mut self,
        vectors: S,
        balls: &[Color],
        kept: usize,
        hand: &Stock,
        ledger: &L,
        meter: &Meter,
    ) -> Result<(), Stopped> {
        let (length, bytes, blocks) = (balls.len(), self.bytes(), &mut self.blocks[..]);
        for block in kept..length.div_ceil(BLOCK) {
            let last_end = length.min((block + 1) * BLOCK);
            for start in (0..last_end).rev() {
                if start >= block * BLOCK {
                    blocks[Self::first_row(block) + start + 1][0][start % BLOCK] = ledger.free();
                }
                let color = balls[start];
                let rows = &blocks[Self::first_row(block)..];
                let mut sums =
                    Sums::new(vectors, ledger, color, start, block * BLOCK + 1..length + 1);
                for ordinal in Ordinal::OPEN {
                    if let Some(spend) = ledger.price(color, ordinal.missing()) {
                        sums.add(ordinal, spend, &rows[start + 1][0]);
                    }
                }
                let touches = start + 1 < last_end && balls[start + 1] == color;
                if touches {
                    let ([_, second, third], last) = (&*rows[start + 1], &rows[start + 2][0]);
                    sums.add_each(L::Spend::default(), [second, last, last]);
                    for (_, spend) in spacers(hand, ledger, color) {
                        sums.add(Ordinal::Second, spend, third);
                    }
                }
                let gap = |next: usize| {
                    &blocks[Self::first_row((next - 1) / BLOCK) + start + 1][0][(next - 1) % BLOCK]
                };
                let mut work = BLOCK / 4;
                if length <= BLOCK {
                    for next in self.leaps.partners(start + usize::from(touches), length) {
                        sums.add_leap(rows, next, gap(next));
                    }
                } else {
                    let leaps = self.leaps.up_to(start, last_end, |next| gap(next).clone());
                    for (next, gap) in &leaps[touches.into()..] {
                        sums.add_leap(rows, usize::from(*next), gap);
                    }
                    work = leaps.len() + 4;
                }
                blocks[Self::first_row(block) + start] = sums.values;
                meter.spend(L::SLOWNESS * work * 2)?;
                ledger.check(bytes)?;
            }
        }
        Ok(())
    }

    /// The memory that the table's own cells take.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.blocks[..]) + self.leaps.bytes()
    }

    /// The value of the balls `start..end`, if the first is a member at `ordinal`.
    #[inline]
    pub fn value(&self, ordinal: Ordinal, start: usize, end: usize) -> &L::Value {
        let row = Self::first_row((end - 1) / BLOCK) + start + ordinal as usize / 3;
        &self.blocks[row][ordinal as usize % 3][(end - 1) % BLOCK]
    }
}

/// The values of one ball for one block of ends, while they are added up.
struct Sums<'a, S, L: Ledger, const BLOCK: usize> {
    vectors: S,
    ledger: &'a L,
    values: Line<L, BLOCK>,
    caps: [[L::Cap; BLOCK]; 3],
}

impl<'a, S: Vectors, L: Ledger, const BLOCK: usize> Sums<'a, S, L, BLOCK> {
    #[inline(always)]
    fn new(vectors: S, ledger: &'a L, color: Color, start: usize, ends: Range<usize>) -> Self {
        let mut caps = [[L::Cap::default(); BLOCK]; 3];
        for (ordinal, caps) in Ordinal::OPEN.into_iter().zip(&mut caps) {
            for (cap, end) in caps.iter_mut().zip(ends.clone()) {
                *cap = ledger.cap(ordinal, color, start, end);
            }
        }
        Self { vectors, ledger, values: Line::blank(ledger), caps }
    }

    /// The group goes on at the ball `next`, after a gap of this value.
    #[inline(always)]
    fn add_leap(&mut self, rows: &[Line<L, BLOCK>], next: usize, gap: &L::Value) {
        let (last, [_, second, third]) = (&rows[next + 1][0], &*rows[next]);
        for spend in self.ledger.spends(gap) {
            self.add_each(spend, [second, third, last]);
        }
    }

    #[inline(always)]
    fn add_each(&mut self, spend: L::Spend, values: [&[L::Value; BLOCK]; 3]) {
        self.values.add(self.vectors, self.ledger, spend, values, &self.caps);
    }

    #[inline(always)]
    fn add(&mut self, ordinal: Ordinal, spend: L::Spend, values: &[L::Value; BLOCK]) {
        self.ledger.add_lanes(
            self.vectors,
            &mut self.values[ordinal as usize],
            spend,
            values,
            &self.caps[ordinal as usize],
        );
    }
}

/// The triples of inserted balls that can keep two halves of a group of `color` apart.
pub(in crate::chain::solver) fn spacers<L: Ledger>(
    hand: &Stock,
    ledger: &L,
    color: Color,
) -> impl Iterator<Item = (Color, L::Spend)> {
    hand.colors()
        .without(color)
        .iter()
        .filter_map(|spacer| Some((spacer, ledger.price(spacer, 3)?)))
}

impl<L: Ledger, const BLOCK: usize> Bound<L> for Plain<L, BLOCK> {
    #[inline]
    fn clearing(&self, stretch: Stretch) -> &L::Value {
        self.value(Ordinal::First, stretch.start, stretch.end)
    }

    #[inline]
    fn member(&self, ordinal: Ordinal, _: Color, rest: Stretch) -> Option<&L::Value> {
        (rest.left == Origin::Board).then(|| self.value(ordinal, rest.start, rest.end))
    }
}
