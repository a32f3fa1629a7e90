//! The plain bound of every arc, with an unlimited hand.

use fearless_simd::{Level, dispatch};

use super::shapes::{SHAPES, STRAIGHT_SHAPES, Step, TAILS, Tail};
use crate::Color;
use crate::chain::solver::ledger::{Count, LANES, Vectors};
use crate::limits::{Meter, Stopped};

/// The balls from `start` up to `end`: within the board, or around its end and on from its first.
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

type Block = [i16; LANES];

/// The values of an arc's start for one block of ends: for each tail, if the ball before the arc
/// is a member with that tail; and last, of the arc alone.
#[derive(Clone)]
#[repr(align(64))]
struct Row([Block; TAILS.len() + 1]);

const ALONE: usize = TAILS.len();

pub(super) struct Table<'a> {
    pub balls: &'a [Color],
    /// For each color, the places of its balls.
    places: [Vec<u16>; Color::COUNT],
    /// For each block of ends: the starts of straight arcs up to its last end, and then those of
    /// the other arcs from its first.
    rows: Vec<Row>,
}

impl<'a> Table<'a> {
    /// `meter` then keeps its bytes.
    pub fn new(balls: &'a [Color], meter: &Meter) -> Result<Self, Stopped> {
        let rows = (balls.len() / LANES + 1) * (balls.len() + 1 + LANES);
        meter.keep(rows * size_of::<Row>())?;
        let mut places = [const { Vec::new() }; Color::COUNT];
        (0..).zip(balls).for_each(|(at, ball)| places[ball.index()].push(at));
        let mut table =
            Self { balls, places, rows: vec![Row([[Count::NEVER; LANES]; ALONE + 1]); rows] };
        dispatch!(Level::new(), vectors => {
        table.fill::<false>(vectors, meter)?;
        table.fill::<true>(vectors, meter)
        })?;
        Ok(table)
    }

    #[inline(always)]
    fn fill<const IS_AROUND: bool>(
        &mut self,
        vectors: impl Vectors,
        meter: &Meter,
    ) -> Result<(), Stopped> {
        let length = self.balls.len();
        for end in (0..=length).step_by(LANES) {
            let starts = if IS_AROUND { end..length + 1 } else { 0..(length + 1).min(end + LANES) };
            for start in starts.rev() {
                let arc = Arc { start, end, is_around: IS_AROUND };
                self.sum_alone(vectors, arc);
                if start > 0 {
                    self.sum_tails(vectors, arc);
                }
                meter.spend(2 * length)?;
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
            let rest = &self.rows[self.row(Arc { start: start + 1, ..arc })].0;
            for &(tail, price) in &SHAPES[..if is_around { SHAPES.len() } else { STRAIGHT_SHAPES }]
            {
                vectors.add(&mut sums, price, &rest[tail.unwrap_or(ALONE)]);
            }
        } else if is_around {
            sums = self.rows[self.row(Arc::straight(0, end))].0[ALONE];
        }
        let row = self.row(arc);
        self.rows[row].0[ALONE] = sums;
        if !is_around && start >= end {
            self.rows[row].0[ALONE][start - end] = 0;
        }
    }

    /// The same for each tail of the ball before them.
    #[inline(always)]
    fn sum_tails(&mut self, vectors: impl Vectors, arc @ Arc { start, end, is_around }: Arc) {
        let (color, mut sums) = (self.balls[start - 1], [[Count::NEVER; LANES]; TAILS.len()]);
        // Spelled out, so that the sums stay in registers.
        macro_rules! leap {
            ($gap:expr, $rest:expr, $($tail:literal)*) => {{
                let (gap, rest) = (self.value(None, $gap), &self.rows[self.row($rest)].0);
                $(
                    let (step, next) = TAILS[$tail];
                    let price = if step == Step::Apart && $gap.end == start { Count::NEVER } else { gap };
                    vectors.add(&mut sums[$tail], price, &rest[next.unwrap_or(ALONE)]);
                )*
            }};
        }
        for next in self.partners(color, start, self.last_member(arc)) {
            let (gap, rest) = (Arc::straight(start, next), Arc { start: next + 1, ..arc });
            if is_around {
                leap!(gap, rest, 0 3 4 5 8 10 11)
            } else {
                leap!(gap, rest, 0 1 2 3 4 5)
            }
        }
        for next in
            self.partners(color, 0, if is_around { (start - 1).min(end + LANES - 1) } else { 0 })
        {
            leap!(Arc { end: next, ..arc }, Arc::straight(next + 1, end), 6 7 9);
        }
        let row = self.row(arc);
        self.rows[row].0[..TAILS.len()].copy_from_slice(&sums);
    }

    /// Before which ball the members lie that an arc of this block reaches without going around.
    #[inline(always)]
    fn last_member(&self, Arc { end, is_around, .. }: Arc) -> usize {
        if is_around { self.balls.len() } else { self.balls.len().min(end + LANES - 1) }
    }

    #[inline(always)]
    fn row(&self, Arc { start, end, is_around }: Arc) -> usize {
        end / LANES * (self.balls.len() + 1 + LANES) + start + usize::from(is_around) * LANES
    }

    /// The least that `arc` takes, if the ball before it is a member with this `tail`.
    #[inline(always)]
    pub fn value(&self, tail: Tail, arc: Arc) -> i16 {
        self.rows[self.row(arc)].0[tail.unwrap_or(ALONE)][arc.end % LANES]
    }

    /// The places of the balls of `color` in `start..end`.
    #[inline(always)]
    pub fn partners(
        &self,
        color: Color,
        start: usize,
        end: usize,
    ) -> impl Iterator<Item = usize> + use<'_> {
        let places = &self.places[color.index()];
        let later = &places[places.partition_point(|&at| usize::from(at) < start)..];
        later.iter().map(|&at| usize::from(at)).take_while(move |&at| at < end)
    }

    /// Each way for a member of `color` before `arc` to take the first step of a tail: the gap, and
    /// the arc after the next member.
    #[inline(always)]
    pub fn leaps(
        &self,
        color: Color,
        step: Step,
        arc: Arc,
    ) -> impl Iterator<Item = [Arc; 2]> + use<'_> {
        let is_around = step == Step::Around;
        let (first, last) = match step {
            Step::Around => (0, arc.end),
            _ => (
                arc.start + usize::from(step == Step::Apart),
                if arc.is_around { self.balls.len() } else { arc.end },
            ),
        };
        self.partners(color, first, last).map(move |next| {
            [
                Arc { end: next, is_around, ..arc },
                Arc { start: next + 1, is_around: arc.is_around && !is_around, ..arc },
            ]
        })
    }
}
