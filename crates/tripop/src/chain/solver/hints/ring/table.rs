//! The bound of every arc with an unlimited hand: the plain one, or on a row with slots the parted one.

use fearless_simd::{Level, dispatch};

use super::shapes::{SHAPES, STRAIGHT_SHAPES, Step, TAILS, Tail};
use crate::Color;
use crate::chain::solver::bounds::parted::row::Place;
use crate::chain::solver::ledger::{Count, LANES, Vectors};
use crate::color::ColorSet;
use crate::limits::{Meter, Stopped};

/// The places from `start` up to `end`: within the board, or around its end and on from its first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Arc {
    pub start: usize,
    pub end: usize,
    pub is_around: bool,
}

impl Arc {
    pub fn straight(start: usize, end: usize) -> Self {
        Self { start, end, is_around: false }
    }
}

/// A ball that may be at a place: the board's own, or one that is inserted into a slot.
#[derive(Clone, Copy)]
pub(super) struct Member {
    pub at: u16,
    pub color: Color,
    /// What it takes from the hand.
    pub price: i16,
    /// Its number among all members, from 1.
    line: u16,
}

impl Member {
    /// The place after it.
    #[inline(always)]
    pub fn after(self) -> usize {
        usize::from(self.at) + 1
    }
}

type Block = [i16; LANES];

/// The values of the arcs after a member, for one block of ends: for each tail of that member; and
/// last, in the row of a place's first member, of the arc alone.
#[derive(Clone)]
#[repr(align(64))]
struct Row([Block; TAILS.len() + 1]);

const ALONE: usize = TAILS.len();

pub(super) struct Table {
    pub places: Vec<Place>,
    /// All members, from the left.
    members: Vec<Member>,
    of_color: [Vec<Member>; Color::COUNT],
    /// For each start, and one more, the line of the first member at the place before it.
    lines: Vec<usize>,
    /// By how many rows an arc around the end lies after the straight one with its start.
    shift: usize,
    rows_a_block: usize,
    /// For each block of ends: the lines of straight arcs up to its last end, and then those of the
    /// other arcs from its first.
    rows: Vec<Row>,
}

impl Table {
    /// A table that is not filled yet, for a hand of `colors`. Slots need two of those.
    pub fn new(places: Vec<Place>, colors: ColorSet) -> Self {
        let (mut members, mut lines) = (Vec::new(), vec![0, 1]);
        for (at, &place) in (0..).zip(&places) {
            let (colors, price) = match place {
                Place::Ball(color) => (ColorSet::default().with(color), 0),
                Place::Slot(pair) => (colors.without(pair), 1),
            };
            let numbered = colors.iter().zip(1 + members.len() as u16..);
            members.extend(numbered.map(|(color, line)| Member { at, color, price, line }));
            lines.push(1 + members.len());
        }
        let mut of_color = [const { Vec::new() }; Color::COUNT];
        members.iter().for_each(|&member| of_color[member.color.index()].push(member));
        let widths =
            (0..lines.len()).map(|at| lines[(at + LANES).min(lines.len() - 1)] - lines[at]);
        let shift = widths.max().unwrap_or_default();
        let rows_a_block = 1 + members.len() + shift;
        Self { places, members, of_color, lines, shift, rows_a_block, rows: Vec::new() }
    }

    /// The memory that it takes when it is filled.
    pub fn bytes(&self) -> usize {
        (self.places.len() / LANES + 1) * self.rows_a_block * size_of::<Row>()
    }

    pub fn fill(&mut self, meter: &Meter) -> Result<(), Stopped> {
        self.rows = vec![Row([[Count::NEVER; LANES]; ALONE + 1]); self.bytes() / size_of::<Row>()];
        dispatch!(Level::new(), vectors => {
            self.fill_arcs::<false>(vectors, meter)?;
            self.fill_arcs::<true>(vectors, meter)
        })
    }

    #[inline(always)]
    fn fill_arcs<const IS_AROUND: bool>(
        &mut self,
        vectors: impl Vectors,
        meter: &Meter,
    ) -> Result<(), Stopped> {
        let length = self.places.len();
        for end in (0..=length).step_by(LANES) {
            let starts = if IS_AROUND { end..length + 1 } else { 0..(length + 1).min(end + LANES) };
            for start in starts.rev() {
                let arc = Arc { start, end, is_around: IS_AROUND };
                self.sum_alone(vectors, arc);
                for line in self.lines[start].max(1)..self.lines[start + 1] {
                    self.sum_tails(vectors, self.members[line - 1], arc);
                    meter.spend(2 * length)?;
                }
            }
        }
        Ok(())
    }

    /// Fills in the arcs from one start. `arc` ends first in their block, and those from later
    /// starts are known.
    #[inline(always)]
    fn sum_alone(&mut self, vectors: impl Vectors, arc @ Arc { start, end, is_around }: Arc) {
        let mut sums = [Count::NEVER; LANES];
        if start < self.last_member(arc) {
            let rest = Arc { start: start + 1, ..arc };
            for &member in self.members(start, start + 1) {
                for &(tail, price) in
                    &SHAPES[..if is_around { SHAPES.len() } else { STRAIGHT_SHAPES }]
                {
                    vectors.add(&mut sums, price + member.price, self.block(member, tail, rest));
                }
            }
        } else if is_around {
            sums = *self.alone(Arc::straight(0, end));
        }
        if !is_around && start >= end {
            sums[start - end] = 0;
        }
        let row = self.row(self.lines[start], arc);
        self.rows[row].0[ALONE] = sums;
    }

    /// The same for each tail of a member before them.
    #[inline(always)]
    fn sum_tails(
        &mut self,
        vectors: impl Vectors,
        member: Member,
        arc @ Arc { start, end, is_around }: Arc,
    ) {
        let (color, mut sums) = (member.color, [[Count::NEVER; LANES]; TAILS.len()]);
        // Spelled out, so that the sums stay in registers.
        macro_rules! leap {
            ($next:expr, $gap:expr, $rest:expr, $($tail:literal)*) => {{
                let prices = [self.crossing(Step::Any, $gap, $next), self.crossing(Step::Apart, $gap, $next)];
                let (tails, alone) = (&self.rows[self.row($next.line.into(), $rest)].0, self.alone($rest));
                $(
                    let (step, tail) = TAILS[$tail];
                    let price = prices[usize::from(step == Step::Apart)];
                    vectors.add(&mut sums[$tail], price, tail.map_or(alone, |tail| &tails[tail]));
                )*
            }};
        }
        for &next in self.partners(color, start, self.last_member(arc)) {
            let (gap, rest) =
                (Arc::straight(start, next.at.into()), Arc { start: next.after(), ..arc });
            if is_around {
                leap!(next, gap, rest, 0 3 4 5 8 10 11)
            } else {
                leap!(next, gap, rest, 0 1 2 3 4 5)
            }
        }
        for &next in
            self.partners(color, 0, if is_around { (start - 1).min(end + LANES - 1) } else { 0 })
        {
            leap!(next, Arc { end: next.at.into(), ..arc }, Arc::straight(next.after(), end), 6 7 9);
        }
        let row = self.row(member.line.into(), arc);
        self.rows[row].0[..TAILS.len()].copy_from_slice(&sums);
    }

    /// Before which place the members lie that an arc of this block reaches without going around.
    #[inline(always)]
    fn last_member(&self, Arc { end, is_around, .. }: Arc) -> usize {
        if is_around { self.places.len() } else { self.places.len().min(end + LANES - 1) }
    }

    #[inline(always)]
    fn row(&self, line: usize, Arc { end, is_around, .. }: Arc) -> usize {
        end / LANES * self.rows_a_block + line + usize::from(is_around) * self.shift
    }

    #[inline(always)]
    fn alone(&self, arc: Arc) -> &Block {
        &self.rows[self.row(self.lines[arc.start], arc)].0[ALONE]
    }

    #[inline(always)]
    fn block(&self, member: Member, tail: Tail, arc: Arc) -> &Block {
        tail.map_or(self.alone(arc), |tail| &self.rows[self.row(member.line.into(), arc)].0[tail])
    }

    /// The least that `arc` takes.
    #[inline(always)]
    pub fn value(&self, arc: Arc) -> i16 {
        self.alone(arc)[arc.end % LANES]
    }

    /// The least that `arc` takes, if `member` lies just before it and has this `tail`.
    #[inline(always)]
    pub fn value_after(&self, member: Member, tail: Tail, arc: Arc) -> i16 {
        self.block(member, tail, arc)[arc.end % LANES]
    }

    /// The same for each tail that begins a shape, and for a member of `color` that need not have a place.
    pub fn values_after(&self, color: Color, arc: Arc) -> [i16; TAILS.len()] {
        let mut least = [Count::NEVER; TAILS.len()];
        macro_rules! leap {
            ($step:expr, $($tail:literal)*) => {
                for (gap, next, rest) in self.leaps(color, $step, arc) {
                    let prices = [self.crossing(Step::Any, gap, next), self.crossing(Step::Apart, gap, next)];
                    $(
                        let (step, tail) = TAILS[$tail];
                        let price = prices[usize::from(step == Step::Apart)];
                        least[$tail] = least[$tail].min(price.saturating_add(self.value_after(next, tail, rest)));
                    )*
                }
            };
        }
        leap!(Step::Any, 0 4 5 8 10 11);
        leap!(Step::Around, 6 7 9);
        least
    }

    /// Whether a step to `next` finds nothing in `gap`: no place, or a slot that it can pass over.
    #[inline(always)]
    pub fn is_empty(&self, step: Step, gap: Arc, next: Member) -> bool {
        let is_slot = || step == Step::Any && self.places[gap.start] == Place::Slot(next.color);
        !gap.is_around && (gap.start == gap.end || gap.start + 1 == gap.end && is_slot())
    }

    /// The least that a step over `gap` takes, with the member that it reaches.
    #[inline(always)]
    pub fn crossing(&self, step: Step, gap: Arc, next: Member) -> i16 {
        match self.is_empty(step, gap, next) {
            true if step == Step::Apart => Count::NEVER,
            true => next.price,
            false => self.value(gap).saturating_add(next.price),
        }
    }

    /// The members at the places `start..end`.
    #[inline(always)]
    pub fn members(&self, start: usize, end: usize) -> &[Member] {
        &self.members[self.lines[start + 1] - 1..self.lines[end + 1] - 1]
    }

    /// Those of them that have this color.
    #[inline(always)]
    fn partners(&self, color: Color, start: usize, end: usize) -> &[Member] {
        let all = &self.of_color[color.index()];
        let later = &all[all.partition_point(|member| member.after() <= start)..];
        &later[..later.partition_point(|member| member.after() <= end)]
    }

    /// Each way for a member of `color` before `arc` to take the first step of a tail: the gap, the
    /// next member, and the arc after that.
    #[inline(always)]
    pub fn leaps(
        &self,
        color: Color,
        step: Step,
        arc: Arc,
    ) -> impl Iterator<Item = (Arc, Member, Arc)> + use<'_> {
        let is_around = step == Step::Around;
        let (first, last) = match is_around {
            true => (0, arc.end),
            false => (arc.start, if arc.is_around { self.places.len() } else { arc.end }),
        };
        self.partners(color, first, last).iter().map(move |&next| {
            let rest = Arc { start: next.after(), is_around: arc.is_around && !is_around, ..arc };
            (Arc { end: next.at.into(), is_around, ..arc }, next, rest)
        })
    }
}
