//! The least that the rest of the board costs, around each stretch.
//!
//! This runs the plain program backward: where that one asks what a part needs, this one asks what
//! everything else needs. The difference to what the hand holds caps the part, which is what keeps
//! Pareto fronts small.

use fearless_simd::{Level, dispatch};

use super::plain::{Plain, spacers};
use super::stretch::Ordinal;
use crate::Color;
use crate::chain::Stock;
use crate::chain::solver::ledger::{Count, Ledger};
use crate::limits::{Meter, Stopped};

/// For each stretch, the plain bound on the other balls, when no group has members on both sides.
pub(in crate::chain::solver) struct Outside {
    costs: Vec<i16>,
}

impl Outside {
    /// Three ordinals forward, twice over, three backward, and the result.
    pub const BYTES_A_STRETCH: usize = 10 * size_of::<i16>();

    pub fn new(
        balls: &[Color],
        hand: &Stock,
        count: &Count,
        meter: &Meter,
    ) -> Result<Self, Stopped> {
        let inside = Plain::new(balls, hand, count, meter)?;
        dispatch!(Level::new(), _ => Self::around(&inside, balls, hand, count, meter))
    }

    #[inline(always)]
    fn around(
        inside: &Plain<Count>,
        balls: &[Color],
        hand: &Stock,
        count: &Count,
        meter: &Meter,
    ) -> Result<Self, Stopped> {
        let length = balls.len();
        let row = |at: usize| {
            (1..=length).map(|end| *inside.value(Ordinal::ALL[at % 3], at / 3, end)).collect()
        };
        let inside: Vec<Vec<i16>> = (0..=3 * length).map(row).collect();
        // In both, the row of a last member is the first row of the next ball.
        let mut rows = vec![vec![Count::NEVER; length]; 3 * length + 1];
        let at = |ordinal: Ordinal, start: usize| 3 * start + ordinal as usize;
        rows[0][length - 1] = 0;

        for (start, &color) in balls.iter().enumerate() {
            let (done, later) = rows.split_at_mut(at(Ordinal::First, start + 1));
            for ordinal in Ordinal::OPEN {
                let around = &done[at(ordinal, start)];
                // The member is followed by `next_stage` at the ball `next`, for `spend`.
                let mut lead = |next_stage: Ordinal, next: usize, spend: i16| {
                    let target = &mut later[at(next_stage, next) - at(Ordinal::First, start + 1)];
                    for (into, cost) in target[next..].iter_mut().zip(&around[next..]) {
                        count.add(into, spend, cost, ());
                    }
                };
                if let Some(spend) = count.price(color, ordinal.missing()) {
                    lead(Ordinal::Last, start, spend);
                }
                let next_stage = Ordinal::ALL[ordinal as usize + 1];
                let partners = || (start + 1..length).filter(|&next| balls[next] == color);
                for next in partners() {
                    if next == start + 1 && ordinal == Ordinal::Second {
                        lead(Ordinal::Last, next, 0);
                        spacers(hand, count, color)
                            .for_each(|(_, spend)| lead(next_stage, next, spend));
                    } else {
                        lead(next_stage, next, inside[at(Ordinal::First, start + 1)][next - 1]);
                    }
                }
                for next in partners() {
                    let cost = least_sum(&around[next..], &inside[at(next_stage, next)][next..]);
                    count.add(&mut later[0][next - 1], 0, &cost, ());
                    meter.spend(length)?;
                }
            }
        }

        // So far a stretch runs to the end of a gap. Any other has whole groups after it.
        let mut costs = vec![0; (length + 1) * (length + 1)];
        for start in 0..length {
            let around = &rows[at(Ordinal::First, start)];
            for end in start + 1..=length {
                let after = &inside[at(Ordinal::First, end)];
                costs[start * (length + 1) + end] =
                    least_sum(&around[end - 1..], &after[end - 1..]);
            }
            meter.spend(length * length / 8)?;
        }
        Ok(Self { costs })
    }

    /// The costs for each start from 0 to the length, and in it each end likewise. An empty stretch
    /// has 0, and one whose outside cannot be cleared more than any hand holds.
    pub fn costs(&self) -> impl Iterator<Item = usize> {
        self.costs.iter().map(|&cost| cost as usize)
    }
}

#[inline(always)]
fn least_sum(these: &[i16], those: &[i16]) -> i16 {
    these.iter().zip(those).fold(Count::NEVER, |least, (a, b)| least.min(a.saturating_add(*b)))
}
