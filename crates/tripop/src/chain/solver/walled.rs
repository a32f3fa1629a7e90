//! The walled bound: the plain one, with the neighbors of each group taken into account.
//!
//! Take the group that pops last in a stretch. By then it touches the ball on either side, its
//! *walls*, so its color differs from each wall that was on the board from the start. An inserted
//! wall may come later, and forbids nothing. The group's members, from the board or the hand, cut
//! the stretch into smaller ones and are their walls. Every solution splits this way, so none
//! spends less than the best such split.

use super::ledger::Ledger;
use super::plain::spacers;
use super::stretch::{Origin, Stage, Stretch, Table};
use crate::Color;
use crate::chain::Hand;
use crate::color::ColorSet;
use crate::limits::{Meter, Stopped};

/// One value for each stage of a member and each origin of the right wall. The same gap can lie
/// before any of them, so one vector operation adds it to all.
type Lanes<V> = [V; 8];

fn lane(stage: Stage, right: Origin) -> usize {
    2 * stage as usize + right as usize
}

pub(super) struct Walled<'a, L: Ledger> {
    balls: &'a [Color],
    hand: &'a Hand,
    ledger: &'a L,
    /// The colors that a group can have.
    colors: ColorSet,
    /// Each color's rank among those, and their number.
    ranks: [u8; Color::COUNT],
    width: usize,
    /// For each start, then each end from it on, then each left and right wall: clearing that.
    stretches: Vec<Vec<[[L::Value; 2]; 2]>>,
    /// For each end, then each ball before it: clearing up to the end, from that ball as a member.
    originals: Vec<Vec<Lanes<L::Value>>>,
    /// The same for a member that is inserted, for each place and then each color.
    inserted: Vec<Vec<Lanes<L::Value>>>,
    /// For the stretch being filled, each left wall and then each color: clearing it, if the next
    /// member has balls of the stretch on its left and, itself included, on its right.
    within: [Vec<Lanes<L::Value>>; 2],
    caps: [Vec<Lanes<L::Cap>>; 2],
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
        let mut ranks = [0; Color::COUNT];
        let width = colors.iter().zip(0..).map(|(color, rank)| ranks[color.index()] = rank).count();
        let values = (8 * width + 12) * (balls.len() + 2).pow(2) / 2;
        let bytes = values.saturating_mul(size_of::<L::Value>());
        meter.hold(bytes)?;

        let blank = |count: usize| vec![std::array::from_fn(|_| ledger.none()); count];
        let walled = |value: L::Value| std::array::from_fn(|_| [value.clone(), value.clone()]);
        let mut table = Self {
            balls,
            hand,
            ledger,
            colors,
            ranks,
            width,
            stretches: Vec::new(),
            originals: Vec::new(),
            inserted: Vec::new(),
            within: [blank(width), blank(width)],
            caps: std::array::from_fn(|_| vec![Lanes::default(); width]),
        };
        for end in 0..=balls.len() {
            table.stretches.push(vec![walled(ledger.none()); balls.len() - end + 1]);
            table.stretches[end][0] = walled(ledger.free());
            table.originals.push(blank(end));
            table.inserted.push(blank((end + 1) * width));
            for start in (0..=end).rev() {
                table.fill(start, end);
                meter.spend(2 * width * (end - start + 64))?;
            }
            ledger.check(bytes)?;
        }
        Ok(table)
    }

    /// Computes every value of the balls `start..end`, from those of shorter stretches.
    fn fill(&mut self, start: usize, end: usize) {
        if !self.fill_caps(start, end) {
            return;
        }
        self.fill_within(start, end);
        // Inserted walls come first, since a group of inserted balls gives any stretch such walls.
        for right in [Origin::Hand, Origin::Board] {
            let open = Stretch { start, end, left: Origin::Hand, right };
            let shut = Stretch { left: Origin::Board, ..open };
            let colors = self.colors_within(open);
            if start < end {
                self.fill_inserted(colors, open, Self::add_parted);
                self.fill_stretch(open);
                self.fill_stretch(shut);
            }
            // Only now is the value known that a group needs to have the whole stretch in one gap.
            self.fill_inserted(colors, open, Self::add_whole);

            if let Some(&color) = self.balls[..start].last().filter(|&&ball| colors.contains(ball))
            {
                for stage in Stage::ALL {
                    let (mut value, cap) =
                        (self.ledger.none(), self.ledger.cap(stage, color, start - 1, end));
                    self.add_parted(&mut value, stage, color, shut, cap);
                    self.add_whole(&mut value, stage, color, shut, cap);
                    self.originals[end][start - 1][lane(stage, right)] = value;
                }
            }
        }
    }

    /// Gives each value of `within` the cap of the value that it will go into; false if no
    /// solution holds any of those.
    fn fill_caps(&mut self, start: usize, end: usize) -> bool {
        let (ledger, mut any) = (self.ledger, false);
        for (rank, color) in self.colors.iter().enumerate() {
            let is_wall = self.balls[..start].last() == Some(&color);
            let whole = ledger.cap(Stage::First, color, start, end);
            for (next, stage) in Stage::ALL.into_iter().zip([
                None,
                Some(Stage::First),
                Some(Stage::Second),
                Some(Stage::Third),
            ]) {
                let inserted = stage.map_or(whole, |stage| ledger.cap(stage, color, start, end));
                let original = match stage {
                    None if !is_wall => whole,
                    Some(stage) if is_wall => ledger.cap(stage, color, start - 1, end),
                    _ => L::Cap::default(),
                };
                for (left, cap) in [(Origin::Hand, inserted), (Origin::Board, original)] {
                    self.caps[left as usize][rank][lane(next, Origin::Board)..][..2].fill(cap);
                    any |= ledger.admits(cap);
                }
            }
        }
        any
    }

    /// The inner loop: each gap from `start` on, with each member that can follow it.
    fn fill_within(&mut self, start: usize, end: usize) {
        let Self { ledger, width, .. } = *self;
        let gaps = &self.stretches[start];
        for left in Origin::BOTH {
            let (within, caps) =
                (&mut self.within[left as usize][..width], &self.caps[left as usize][..width]);
            within.as_flattened_mut().fill(ledger.none());
            for at in start + 1..end {
                let gap = &gaps[at - start][left as usize];
                let rank = usize::from(self.ranks[self.balls[at].index()]);
                for spend in ledger.spends(&gap[Origin::Board as usize]) {
                    add_lanes(
                        ledger,
                        &mut within[rank],
                        spend,
                        &self.originals[end][at],
                        &caps[rank],
                    );
                }
                for spend in ledger.spends(&gap[Origin::Hand as usize]) {
                    let members = &self.inserted[end][at * width..][..width];
                    for rank in 0..width {
                        add_lanes(ledger, &mut within[rank], spend, &members[rank], &caps[rank]);
                    }
                }
            }
        }
    }

    fn fill_stretch(&mut self, stretch: Stretch) {
        let Stretch { start, end, left, right } = stretch;
        let (ledger, mut value) = (self.ledger, self.ledger.none());
        let cap = ledger.cap(Stage::First, self.balls[start], start, end);
        let wrapped = self.clearing(Stretch { left: Origin::Hand, right: Origin::Hand, ..stretch });
        for color in self.colors_within(stretch).iter() {
            ledger.add(
                &mut value,
                L::Spend::default(),
                self.within(Stage::First, color, stretch),
                cap,
            );
            self.add_touching(&mut value, L::Spend::default(), Stage::First, color, stretch, cap);
            if let Some(wrapper) = ledger.price(color, 3) {
                ledger.add(&mut value, wrapper, wrapped, cap);
            }
        }
        self.stretches[start][end - start][left as usize][right as usize] = value;
    }

    /// Adds to the members that are inserted at the start of `rest` the ways that `add` finds.
    #[inline]
    fn fill_inserted(
        &mut self,
        colors: ColorSet,
        rest: Stretch,
        add: impl Fn(&Self, &mut L::Value, Stage, Color, Stretch, L::Cap),
    ) {
        let ledger = self.ledger;
        for color in colors.iter() {
            let Some(ball) = ledger.price(color, 1) else { continue };
            let place = rest.start * self.width + self.rank(color);
            for stage in Stage::ALL.into_iter().rev() {
                let (mut after, cap) =
                    (ledger.none(), ledger.cap(stage, color, rest.start, rest.end));
                add(self, &mut after, stage, color, rest, cap);
                ledger.add(
                    &mut self.inserted[rest.end][place][lane(stage, rest.right)],
                    ball,
                    &after,
                    cap,
                );
            }
        }
    }

    /// After a member at `stage`: the ways to clear `rest` with the next member before its end.
    #[inline(always)]
    fn add_parted(
        &self,
        value: &mut L::Value,
        stage: Stage,
        color: Color,
        rest: Stretch,
        cap: L::Cap,
    ) {
        let Some(next) = stage.next() else { return };
        let nothing = L::Spend::default();
        self.ledger.add(value, nothing, self.within(next, color, rest), cap);
        if next == Stage::Third {
            self.add_touching(value, nothing, Stage::Last, color, rest, cap);
            for (_, spacer) in spacers(self.hand, self.ledger, color) {
                self.add_touching(value, spacer, next, color, rest, cap);
            }
        } else {
            self.add_touching(value, nothing, next, color, rest, cap);
        }
    }

    /// After a member at `stage`: the ways to clear `rest` as one gap, with any further members
    /// inserted at its end.
    #[inline(always)]
    fn add_whole(
        &self,
        value: &mut L::Value,
        stage: Stage,
        color: Color,
        rest: Stretch,
        cap: L::Cap,
    ) {
        if stage.missing() == 0 {
            self.ledger.add(value, L::Spend::default(), self.clearing(rest), cap);
        }
        if let Some(others) =
            stage.next().and_then(|_| self.ledger.price(color, stage.missing().max(1)))
        {
            self.ledger.add(
                value,
                others,
                self.clearing(Stretch { right: Origin::Hand, ..rest }),
                cap,
            );
        }
    }

    /// Adds `spend` and each member at `stage` that lies at the very start of `rest`.
    #[inline(always)]
    fn add_touching(
        &self,
        value: &mut L::Value,
        spend: L::Spend,
        stage: Stage,
        color: Color,
        rest: Stretch,
        cap: L::Cap,
    ) {
        let original = rest.start < rest.end && self.balls[rest.start] == color;
        if original {
            self.ledger.add(
                value,
                spend,
                self.value(stage, color, Stretch { left: Origin::Board, ..rest }),
                cap,
            );
        }
        self.ledger.add(
            value,
            spend,
            self.value(stage, color, Stretch { left: Origin::Hand, ..rest }),
            cap,
        );
    }

    /// The colors that the last group of `stretch` may have.
    #[inline]
    fn colors_within(&self, stretch: Stretch) -> ColorSet {
        let left = self.balls[..stretch.start].last().filter(|_| stretch.left == Origin::Board);
        let right = self.balls.get(stretch.end).filter(|_| stretch.right == Origin::Board);
        left.into_iter().chain(right).fold(self.colors, |colors, &wall| colors.without(wall))
    }

    #[inline(always)]
    fn rank(&self, color: Color) -> usize {
        self.ranks[color.index()].into()
    }

    #[inline(always)]
    fn within(&self, stage: Stage, color: Color, rest: Stretch) -> &L::Value {
        &self.within[rest.left as usize][self.rank(color)][lane(stage, rest.right)]
    }

    /// As [`Table::member`].
    #[inline(always)]
    fn value(&self, stage: Stage, color: Color, rest: Stretch) -> &L::Value {
        let lanes = match rest.left {
            Origin::Board => &self.originals[rest.end][rest.start],
            Origin::Hand => &self.inserted[rest.end][rest.start * self.width + self.rank(color)],
        };
        &lanes[lane(stage, rest.right)]
    }
}

#[inline(always)]
fn add_lanes<L: Ledger>(
    ledger: &L,
    into: &mut Lanes<L::Value>,
    spend: L::Spend,
    values: &Lanes<L::Value>,
    caps: &Lanes<L::Cap>,
) {
    for lane in 0..into.len() {
        ledger.add(&mut into[lane], spend, &values[lane], caps[lane]);
    }
}

impl<L: Ledger> Table<L> for Walled<'_, L> {
    #[inline(always)]
    fn clearing(&self, Stretch { start, end, left, right }: Stretch) -> &L::Value {
        &self.stretches[start][end - start][left as usize][right as usize]
    }

    fn member(&self, stage: Stage, color: Color, rest: Stretch) -> Option<&L::Value> {
        Some(self.value(stage, color, rest))
    }
}
