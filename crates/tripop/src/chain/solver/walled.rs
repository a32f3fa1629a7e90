//! The walled bound: the plain one, with the neighbors of each group taken into account.
//!
//! Take the group that pops last in a stretch. By then it touches the ball on either side, its
//! *walls*, so its color differs from each wall that was on the board from the start. An inserted
//! wall may come later, and forbids nothing. The group's members, from the board or the hand, cut
//! the stretch into smaller ones and are their walls. Every solution splits this way, so none
//! spends less than the best such split.

use std::ops::Range;

use super::ledger::Ledger;
use super::plain::spacers;
use super::stretch::{Origin, Stage, Stretch, Table};
use crate::Color;
use crate::chain::Hand;
use crate::color::ColorSet;
use crate::limits::{Meter, Stopped};

pub(super) struct Walled<'a, L: Ledger> {
    balls: &'a [Color],
    hand: &'a Hand,
    ledger: &'a L,
    /// The colors that a group can have.
    colors: ColorSet,
    /// Each color's place among those.
    ranks: [u8; Color::COUNT],
    /// For each start and pair of walls, a row over the ends from that start on.
    stretches: Vec<[Vec<L::Value>; 4]>,
    /// For each end and each kind of member, a row over the starts up to that end.
    members: Vec<Vec<L::Value>>,
}

impl<'a, L: Ledger> Walled<'a, L> {
    pub fn new(
        balls: &'a [Color],
        hand: &'a Hand,
        ledger: &'a L,
        meter: &Meter,
    ) -> Result<Self, Stopped> {
        let wrappers = hand.colors().iter().filter(|&color| hand.count(color) >= 3);
        let colors: ColorSet = balls.iter().copied().chain(wrappers).collect();
        let kinds = colors.iter().count() * 16;
        let bytes =
            ((kinds + 4) * (balls.len() + 2).pow(2) / 2).saturating_mul(size_of::<L::Value>());
        meter.hold(bytes)?;

        let mut ranks = [0; Color::COUNT];
        colors.iter().zip(0..).for_each(|(color, rank)| ranks[color.index()] = rank);
        let mut table =
            Self { balls, hand, ledger, colors, ranks, stretches: Vec::new(), members: Vec::new() };
        for end in 0..=balls.len() {
            table.stretches.push(std::array::from_fn(|_| {
                let mut row = vec![ledger.none(); balls.len() - end + 1];
                row[0] = ledger.free();
                row
            }));
            table.members.push(vec![ledger.none(); kinds * (end + 1)]);
            for start in (0..=end).rev() {
                table.fill(start, end);
                meter.spend(kinds * (end - start + 16))?;
            }
            ledger.check(bytes)?;
        }
        Ok(table)
    }

    /// Computes every value of the balls `start..end`, from those of shorter stretches.
    fn fill(&mut self, start: usize, end: usize) {
        // Inserted walls come first, since a group of inserted balls gives any stretch such walls.
        for right in [Origin::Hand, Origin::Board] {
            let inserted = Stretch { start, end, left: Origin::Hand, right };
            let original = Stretch { left: Origin::Board, ..inserted };
            let colors = self.colors_within(inserted);
            self.fill_inserted(colors, inserted, start);
            if start < end {
                self.fill_stretch(inserted);
                self.fill_stretch(original);
            }
            // Again, for the groups that have this whole stretch, only now known, in one gap.
            self.fill_inserted(colors, inserted, end);
            if let Some(&color) =
                self.balls[..start].last().filter(|&&color| colors.contains(color))
            {
                let rest = Stretch { start: start - 1, ..original };
                for stage in Stage::ALL {
                    if let Some(cap) = self.ledger.cap(stage, color, rest.start, end) {
                        *self.member_mut(stage, color, rest) =
                            self.after(stage, color, original, start, cap);
                    }
                }
            }
        }
    }

    /// The colors that the last group of `stretch` may have.
    fn colors_within(&self, stretch: Stretch) -> ColorSet {
        let left = self.balls[..stretch.start].last().filter(|_| stretch.left == Origin::Board);
        let right = self.balls.get(stretch.end).filter(|_| stretch.right == Origin::Board);
        left.into_iter().chain(right).fold(self.colors, |colors, &wall| colors.without(wall))
    }

    fn fill_stretch(&mut self, stretch: Stretch) {
        let Stretch { start, end, .. } = stretch;
        let (ledger, mut value) = (self.ledger, self.ledger.none());
        let Some(cap) = ledger.cap(Stage::First, self.balls[start], start, end) else { return };
        let wrapped = self.clearing(Stretch { left: Origin::Hand, right: Origin::Hand, ..stretch });
        for color in self.colors_within(stretch).iter() {
            self.add_members(&mut value, Stage::First, color, stretch, start..end + 1, cap);
            if let Some(wrapper) = ledger.price(color, 3) {
                ledger.add(&mut value, wrapper, wrapped, cap);
            }
        }
        self.stretches[start][walls(stretch.left, stretch.right)][end - start] = value;
    }

    /// Adds the members that are inserted at the start of `rest`, with the next at `from` or later.
    fn fill_inserted(&mut self, colors: ColorSet, rest: Stretch, from: usize) {
        let ledger = self.ledger;
        for color in colors.iter() {
            let Some(ball) = ledger.price(color, 1) else { continue };
            for stage in Stage::ALL.into_iter().rev() {
                if let Some(cap) = ledger.cap(stage, color, rest.start, rest.end) {
                    let after = self.after(stage, color, rest, from, cap);
                    ledger.add(self.member_mut(stage, color, rest), ball, &after, cap);
                }
            }
        }
    }

    /// The value of `rest` after a member at `stage`, with the next one, if any, at `from` or later.
    fn after(
        &self,
        stage: Stage,
        color: Color,
        rest: Stretch,
        mut from: usize,
        cap: L::Cap,
    ) -> L::Value {
        let (ledger, mut value) = (self.ledger, self.ledger.none());
        if stage.missing() == 0 {
            ledger.add(&mut value, L::Spend::default(), self.clearing(rest), cap);
        }
        if stage == Stage::Second && from == rest.start {
            self.add_members(&mut value, Stage::Last, color, rest, from..from + 1, cap);
            for (_, spacer) in spacers(self.hand, ledger, color) {
                for left in Origin::BOTH {
                    let third =
                        &self.member_row(Stage::Third, color, Stretch { left, ..rest })[from];
                    ledger.add(&mut value, spacer, third, cap);
                }
            }
            from += 1;
        }
        if let Some(next) = stage.next() {
            self.add_members(&mut value, next, color, rest, from..rest.end + 1, cap);
        }
        value
    }

    /// Adds each way to clear `stretch` up to one of `places`, and have a member at `stage` there.
    #[inline]
    fn add_members(
        &self,
        value: &mut L::Value,
        stage: Stage,
        color: Color,
        stretch: Stretch,
        places: Range<usize>,
        cap: L::Cap,
    ) {
        for origin in Origin::BOTH {
            let gaps = &self.stretches[stretch.start][walls(stretch.left, origin)]
                [places.start - stretch.start..];
            let members =
                &self.member_row(stage, color, Stretch { left: origin, ..stretch })[places.clone()];
            for (gap, member) in gaps.iter().zip(members) {
                if !self.ledger.is_none(member) {
                    self.ledger
                        .spends(gap)
                        .for_each(|spend| self.ledger.add(value, spend, member, cap));
                }
            }
        }
    }

    #[inline]
    fn row_start(&self, stage: Stage, color: Color, rest: Stretch) -> usize {
        ((usize::from(self.ranks[color.index()]) * 4 + stage as usize) * 4
            + walls(rest.left, rest.right))
            * (rest.end + 1)
    }

    #[inline]
    fn member_row(&self, stage: Stage, color: Color, rest: Stretch) -> &[L::Value] {
        &self.members[rest.end][self.row_start(stage, color, rest)..]
    }

    fn member_mut(&mut self, stage: Stage, color: Color, rest: Stretch) -> &mut L::Value {
        let place = self.row_start(stage, color, rest) + rest.start;
        &mut self.members[rest.end][place]
    }
}

fn walls(left: Origin, right: Origin) -> usize {
    2 * left as usize + right as usize
}

impl<L: Ledger> Table<L> for Walled<'_, L> {
    fn clearing(&self, stretch: Stretch) -> &L::Value {
        &self.stretches[stretch.start][walls(stretch.left, stretch.right)]
            [stretch.end - stretch.start]
    }

    fn member(&self, stage: Stage, color: Color, rest: Stretch) -> Option<&L::Value> {
        Some(&self.member_row(stage, color, rest)[rest.start])
    }
}
