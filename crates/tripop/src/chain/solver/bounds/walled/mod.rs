//! The walled bound: the plain one, with the neighbors of each group taken into account.
//!
//! Take the group that pops last in a stretch. By then it touches the ball on either side, its
//! *walls*, so its color differs from each wall that was on the board from the start. An inserted
//! wall may come later, and forbids nothing. The group's members, from the board or the hand, cut
//! the stretch into smaller ones and are their walls. Every solution splits this way, so none
//! spends less than the best such split.

mod filler;
mod ordinals;

use std::array;

use self::filler::Filler;
use self::ordinals::{Ordinals, Sides, sides};
use super::Bound;
use super::palette::Palette;
use super::stretch::{Ordinal, Origin, Stretch};
use crate::Color;
use crate::chain::Stock;
use crate::chain::solver::ledger::Ledger;
use crate::limits::{Meter, Stopped};

pub(in crate::chain::solver) struct Walled<L: Ledger> {
    palette: Palette,
    bytes: usize,
    /// For each start, then each end from it on, then each left wall: clearing that stretch.
    stretches: Vec<Vec<[Sides<L::Value>; 2]>>,
    /// For each end, then each place up to it, then each color: clearing up to the end, from a
    /// member that is inserted there. After the colors, the same from the ball that lies there.
    members: Vec<Vec<Ordinals<L::Value>>>,
}

impl<L: Ledger> Walled<L> {
    pub fn new(balls: &[Color], hand: &Stock, ledger: &L, meter: &Meter) -> Result<Self, Stopped> {
        let palette = Palette::new(balls, hand);
        let width = palette.colors().len();
        let values = (8 * width + 12) * (balls.len() + 2).pow(2) / 2;
        let bytes = values.saturating_mul(size_of::<L::Value>());
        meter.hold(bytes)?;

        let mut filler = Filler::new(balls, hand, ledger, &palette);
        let (mut stretches, mut by_end) = (Vec::<Vec<_>>::new(), Vec::new());
        for end in 0..=balls.len() {
            let row = |until: usize| {
                let value = || if until == end { ledger.free() } else { ledger.none() };
                array::from_fn(|_| [value(), value()])
            };
            stretches.push((end..=balls.len()).map(row).collect());
            let mut members = vec![array::from_fn(|_| ledger.none()); (end + 1) * (width + 1)];
            for start in (0..=end).rev() {
                filler.fill(start, end, &mut stretches[start][..=end - start], &mut members);
                meter.spend(L::SLOWNESS * 2 * width * (end - start + 64))?;
                ledger.check(bytes)?;
            }
            by_end.push(members);
        }
        Ok(Self { palette, bytes, stretches, members: by_end })
    }

    /// The memory that the table's own cells take.
    pub fn bytes(&self) -> usize {
        self.bytes
    }
}

impl<L: Ledger> Bound<L> for Walled<L> {
    fn clearing(&self, Stretch { start, end, left, right }: Stretch) -> &L::Value {
        &self.stretches[start][end - start][left as usize][right as usize]
    }

    fn member(&self, ordinal: Ordinal, color: Color, rest: Stretch) -> Option<&L::Value> {
        let width = self.palette.colors().len();
        let rank =
            if rest.left == Origin::Hand { self.palette.rank(color).unwrap_or(0) } else { width };
        let lanes = &self.members[rest.end][rest.start * (width + 1) + rank];
        Some(&sides(lanes, ordinal)[rest.right as usize])
    }
}
