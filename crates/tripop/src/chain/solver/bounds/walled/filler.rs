//! The recurrence of the walled bound.
//!
//! A member's value covers its own ball, if that is inserted, and all from there to the end of the
//! stretch: a gap and the next member's value, or, if the group may end, one last gap. A stretch's
//! value is a gap and the value of a first member whose color the walls allow.

use std::array;

use super::ordinals::{Ordinals, Sides, sides};
use crate::Color;
use crate::chain::Stock;
use crate::chain::solver::bounds::palette::Palette;
use crate::chain::solver::bounds::plain::spacers;
use crate::chain::solver::bounds::stretch::{Ordinal, Origin};
use crate::chain::solver::ledger::{Baseline, Ledger};

const BOARD: usize = Origin::Board as usize;
const HAND: usize = Origin::Hand as usize;

/// Computes the values of one stretch after another, each from those of shorter ones.
pub(super) struct Filler<'a, L: Ledger> {
    balls: &'a [Color],
    hand: &'a Stock,
    ledger: &'a L,
    palette: &'a Palette,
    colors: &'a [Color],
    /// For each left wall and color: clearing the stretch, by the ordinal of the next member.
    within: [Vec<Ordinals<L::Value>>; 2],
    /// The caps of the values that those go into.
    caps: [Vec<Ordinals<L::Cap>>; 2],
}

impl<'a, L: Ledger> Filler<'a, L> {
    pub fn new(balls: &'a [Color], hand: &'a Stock, ledger: &'a L, palette: &'a Palette) -> Self {
        let colors = palette.colors();
        let within = array::from_fn(|_| vec![array::from_fn(|_| ledger.none()); colors.len()]);
        let caps = array::from_fn(|_| vec![Ordinals::default(); colors.len()]);
        Self { balls, hand, ledger, palette, colors, within, caps }
    }

    /// `gaps` are the stretches from `start` on, and `members` those for `end`.
    pub fn fill(
        &mut self,
        start: usize,
        end: usize,
        gaps: &mut [[Sides<L::Value>; 2]],
        members: &mut [Ordinals<L::Value>],
    ) {
        if !self.fill_caps(start, end) {
            return;
        }
        let (ledger, width) = (self.ledger, self.colors.len());
        self.add_inner_members(start, end, gaps, members);
        let (before, here) = members.split_at_mut(start * (width + 1));
        let (inserted, original) = here.split_at_mut(width);
        let (left, first, right) =
            (self.balls[..start].last(), self.balls[start..end].first(), self.balls.get(end));

        // A member that is inserted at the start follows an empty gap. Its value lacks, for now,
        // the ways in which all of the stretch is one gap, since that is what is being computed.
        if start < end {
            for (rank, color) in self.insertable() {
                let original = (first == Some(&color)).then_some(&original[0]);
                for ordinal in Ordinal::OPEN.into_iter().rev() {
                    let after =
                        self.parted(HAND, rank, ordinal, &inserted[rank], original, (start, end));
                    self.insert(&mut inserted[rank], ordinal, color, &after, (start, end));
                }
            }
            // Inserted walls go first: a group of inserted balls gives any stretch such walls.
            for wall in [HAND, BOARD] {
                let cap = [ledger.cap(Ordinal::First, self.balls[start], start, end); 2];
                let mut value = [ledger.none(), ledger.none()];
                let allowed = || {
                    self.colors
                        .iter()
                        .enumerate()
                        .filter(|&(_, color)| wall == HAND || left != Some(color))
                };
                for (rank, color) in allowed() {
                    let touching = [
                        Some(&self.within[wall][rank]),
                        Some(&inserted[rank]),
                        (first == Some(color)).then_some(&original[0]),
                    ];
                    for lanes in touching.into_iter().flatten() {
                        ledger.add_lanes(
                            Baseline,
                            &mut value,
                            L::Spend::default(),
                            sides(lanes, Ordinal::First),
                            &cap,
                        );
                    }
                }
                let wrapped =
                    if wall == HAND { &value[HAND] } else { &gaps[end - start][HAND][HAND] }
                        .clone();
                for (&color, wrapper) in
                    allowed().filter_map(|(_, color)| Some((color, ledger.price(*color, 3)?)))
                {
                    ledger.add(&mut value[HAND], wrapper, &wrapped, cap[0]);
                    if right != Some(&color) {
                        ledger.add(&mut value[BOARD], wrapper, &wrapped, cap[0]);
                    }
                }
                gaps[end - start][wall] = value;
            }
        }

        let can_clear = ledger.spends(&gaps[end - start][HAND][HAND]).next().is_some();
        for (rank, color) in self.insertable().take_while(|_| can_clear) {
            for ordinal in Ordinal::ALL {
                let mut after = [ledger.none(), ledger.none()];
                self.add_whole(&mut after, ordinal, color, &gaps[end - start][HAND], (start, end));
                self.insert(&mut inserted[rank], ordinal, color, &after, (start, end));
            }
        }
        if let (Some(&color), Some(lanes)) = (left, before.last_mut()) {
            let (rank, original) =
                (self.palette.rank(color).unwrap_or(0), (first == left).then_some(&original[0]));
            for (ordinal, value) in Ordinal::ALL.into_iter().zip(lanes.as_chunks_mut().0) {
                *value =
                    self.parted(BOARD, rank, ordinal, &inserted[rank], original, (start - 1, end));
                self.add_whole(value, ordinal, color, &gaps[end - start][BOARD], (start - 1, end));
            }
        }
    }

    /// The colors that the hand holds, with their ranks.
    #[inline]
    fn insertable(&self) -> impl Iterator<Item = (usize, Color)> {
        self.colors.iter().copied().enumerate().filter(|&(_, color)| self.hand.count(color) > 0)
    }

    /// False if no solution holds any value of this stretch. (A last member's cap is a third's.)
    fn fill_caps(&mut self, start: usize, end: usize) -> bool {
        let (ledger, mut any) = (self.ledger, false);
        for (rank, &color) in self.colors.iter().enumerate() {
            let is_wall = self.balls[..start].last() == Some(&color);
            for lane in 0..8_usize {
                // A first member makes the value of the stretch, and any other that of the one before.
                let ordinal = Ordinal::ALL[(lane / 2).saturating_sub(1)];
                self.caps[HAND][rank][lane] = ledger.cap(ordinal, color, start, end);
                self.caps[BOARD][rank][lane] = match (lane / 2, is_wall) {
                    (0, false) => self.caps[HAND][rank][lane],
                    (1.., true) => ledger.cap(ordinal, color, start - 1, end),
                    _ => L::Cap::default(),
                };
                any |= self.caps.iter().any(|caps| ledger.admits(caps[rank][lane]));
            }
        }
        any
    }

    /// The inner loop: each gap that is a part of the stretch, with each member that can follow it.
    fn add_inner_members(
        &mut self,
        start: usize,
        end: usize,
        gaps: &[[Sides<L::Value>; 2]],
        members: &[Ordinals<L::Value>],
    ) {
        let (ledger, width) = (self.ledger, self.colors.len());
        for wall in [HAND, BOARD] {
            let (within, caps) = (&mut self.within[wall][..width], &self.caps[wall][..width]);
            within.as_flattened_mut().fill(ledger.none());
            let places = members.chunks_exact(width + 1).zip(&self.balls[..end]).skip(start);
            for ((members, ball), gap) in places.zip(gaps).skip(1) {
                let rank = self.palette.rank(*ball).unwrap_or(0);
                for spend in ledger.spends(&gap[wall][BOARD]) {
                    ledger.add_lanes(
                        Baseline,
                        &mut within[rank],
                        spend,
                        &members[width],
                        &caps[rank],
                    );
                }
                for spend in ledger.spends(&gap[wall][HAND]) {
                    for rank in 0..width {
                        ledger.add_lanes(
                            Baseline,
                            &mut within[rank],
                            spend,
                            &members[rank],
                            &caps[rank],
                        );
                    }
                }
            }
        }
    }

    /// After a member at `ordinal`: the ways to clear the stretch with the next member before its
    /// end. `inserted` and `original` are the members that can lie at its very start.
    #[inline(always)]
    fn parted(
        &self,
        wall: usize,
        rank: usize,
        ordinal: Ordinal,
        inserted: &Ordinals<L::Value>,
        original: Option<&Ordinals<L::Value>>,
        (start, end): (usize, usize),
    ) -> Sides<L::Value> {
        let (ledger, color) = (self.ledger, self.colors[rank]);
        let Some(next) = ordinal.next() else { return [ledger.none(), ledger.none()] };
        let (mut value, cap) = (
            sides(&self.within[wall][rank], next).clone(),
            [ledger.cap(ordinal, color, start, end); 2],
        );
        let mut touch = |spend: L::Spend, ordinal: Ordinal| {
            ledger.add_lanes(Baseline, &mut value, spend, sides(inserted, ordinal), &cap);
            original.inspect(|original| {
                ledger.add_lanes(Baseline, &mut value, spend, sides(original, ordinal), &cap)
            });
        };
        if next == Ordinal::Third {
            touch(L::Spend::default(), Ordinal::Last);
            spacers(self.hand, ledger, color).for_each(|(_, spacer)| touch(spacer, next));
        } else {
            touch(L::Spend::default(), next);
        }
        value
    }

    /// After a member at `ordinal`: the ways to clear the stretch as one gap of value `whole`, with
    /// any further members inserted at its end.
    #[inline(always)]
    fn add_whole(
        &self,
        value: &mut Sides<L::Value>,
        ordinal: Ordinal,
        color: Color,
        whole: &Sides<L::Value>,
        (start, end): (usize, usize),
    ) {
        let (ledger, cap) = (self.ledger, self.ledger.cap(ordinal, color, start, end));
        // Every group ends here, so this is the one place where the right wall forbids its color.
        let forbidden = (self.balls.get(end) == Some(&color)).then_some(BOARD);
        for right in [HAND, BOARD].into_iter().filter(|&right| Some(right) != forbidden) {
            if ordinal.missing() == 0 {
                ledger.add(&mut value[right], L::Spend::default(), &whole[right], cap);
            }
            if let Some(others) =
                ordinal.next().and_then(|_| ledger.price(color, ordinal.missing().max(1)))
            {
                ledger.add(&mut value[right], others, &whole[HAND], cap);
            }
        }
    }

    /// Adds to an inserted member at `ordinal` its own ball and what comes `after` it.
    #[inline(always)]
    fn insert(
        &self,
        member: &mut Ordinals<L::Value>,
        ordinal: Ordinal,
        color: Color,
        after: &Sides<L::Value>,
        (start, end): (usize, usize),
    ) {
        if let Some(ball) = self.ledger.price(color, 1) {
            let cap = [self.ledger.cap(ordinal, color, start, end); 2];
            self.ledger.add_lanes(
                Baseline,
                &mut member.as_chunks_mut().0[ordinal as usize],
                ball,
                after,
                &cap,
            );
        }
    }
}
