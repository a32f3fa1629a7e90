//! The plain bound: split the board into nested groups, and ignore what their neighbors are.
//!
//! The balls that pop together in a solution form groups that do not cross. Leave out the inserted
//! balls, and each group is one to four of the board's. It took two balls from the hand if it is
//! one, and one if it is two. If it is four, something lay between its halves: some of the board,
//! or three inserted balls of another color. So no solution spends less than the best such split.

use super::ledger::Ledger;
use super::stretch::{Origin, Stage, Stretch, Table};
use crate::Color;
use crate::chain::Hand;
use crate::limits::{Meter, Stopped};

/// Rows are padded to whole blocks of this many values, which compile to a few vector operations.
const BLOCK: usize = 16;

/// For each ball and each of the first three stages, a row over all ends: the value of the balls
/// from that one up to the end, if it is that member of its group. The first stage is thus the
/// value of a whole stretch, and the last stage is the first stage of the next ball.
pub(super) struct Plain<L: Ledger> {
    /// The value for the end `end` is at place `end - 1` of its row.
    values: Vec<L::Value>,
    width: usize,
}

impl<L: Ledger> Plain<L> {
    pub fn new(balls: &[Color], hand: &Hand, ledger: &L, meter: &Meter) -> Result<Self, Stopped> {
        let width = balls.len().next_multiple_of(BLOCK);
        let size = (3 * balls.len() + 1) * width;
        let bytes = size * size_of::<L::Value>();
        meter.hold(bytes)?;
        let mut values = vec![ledger.none(); size];
        let mut caps = vec![L::Cap::default(); 3 * width];

        for (start, &color) in balls.iter().enumerate().rev() {
            let (rows, later) = values[3 * start * width..].split_at_mut(3 * width);
            later[start] = ledger.free();
            let row = |ball: usize, stage: Stage| {
                &later[(3 * (ball - start - 1) + stage as usize) * width..][..width]
            };
            for (stage, caps) in Stage::ALL.into_iter().zip(caps.chunks_mut(width)) {
                for end in start + 1..=balls.len() {
                    caps[end - 1] = ledger.cap(stage, color, start, end);
                }
            }
            let mut add = |stage: Stage, spend: L::Spend, from: usize, source: &[L::Value]| {
                let target = &mut rows[stage as usize * width..][..width];
                add_row(ledger, target, spend, source, from, &caps[stage as usize * width..]);
            };

            let after = row(start + 1, Stage::First);
            for stage in [Stage::First, Stage::Second, Stage::Third] {
                if let Some(spend) = ledger.price(color, stage.missing()) {
                    add(stage, spend, start, after);
                }
            }
            for next in (start + 1..balls.len()).filter(|&next| balls[next] == color) {
                for spend in ledger.spends(&after[next - 1]) {
                    let (third, last) = (row(next, Stage::Third), row(next + 1, Stage::First));
                    add(Stage::First, spend, next, row(next, Stage::Second));
                    add(Stage::Second, spend, next, if next == start + 1 { last } else { third });
                    add(Stage::Third, spend, next, last);
                    meter.spend(width)?;
                }
            }
            if balls.get(start + 1) == Some(&color) {
                for (_, spend) in spacers(hand, ledger, color) {
                    add(Stage::Second, spend, start + 1, row(start + 1, Stage::Third));
                }
            }
            ledger.check(bytes)?;
        }
        Ok(Self { values, width })
    }

    /// The values of the balls from `start` on as a member at `stage`, for the ends from 1 up.
    pub fn row(&self, stage: Stage, start: usize) -> &[L::Value] {
        &self.values[(3 * start + stage as usize) * self.width..][..self.width]
    }
}

/// The triples of inserted balls that can keep two halves of a group of `color` apart.
pub(super) fn spacers<L: Ledger>(
    hand: &Hand,
    ledger: &L,
    color: Color,
) -> impl Iterator<Item = (Color, L::Spend)> {
    hand.colors()
        .without(color)
        .iter()
        .filter_map(|spacer| Some((spacer, ledger.price(spacer, 3)?)))
}

/// Adds `source`, raised by `spend`, to `target`. The places before `from` hold nothing to add.
#[inline(always)]
fn add_row<L: Ledger>(
    ledger: &L,
    target: &mut [L::Value],
    spend: L::Spend,
    source: &[L::Value],
    from: usize,
    caps: &[L::Cap],
) {
    let (target, source) = (target.as_chunks_mut::<BLOCK>().0, source.as_chunks::<BLOCK>().0);
    let caps = caps.as_chunks::<BLOCK>().0;
    for block in from / BLOCK..target.len() {
        for place in 0..BLOCK {
            let cap = caps[block][place];
            ledger.add(&mut target[block][place], spend, &source[block][place], cap);
        }
    }
}

impl<L: Ledger> Table<L> for Plain<L> {
    #[inline]
    fn clearing(&self, stretch: Stretch) -> &L::Value {
        &self.row(Stage::First, stretch.start)[stretch.end - 1]
    }

    #[inline]
    fn member(&self, stage: Stage, _: Color, rest: Stretch) -> Option<&L::Value> {
        (rest.left == Origin::Board).then(|| &self.row(stage, rest.start)[rest.end - 1])
    }
}
