//! The plain bound in every count at once, for one board after another in the same memory.

use super::counts::{Counts, LANES};
use crate::Color;
use crate::chain::rules::{RUN, has_run};
use crate::chain::solver::bounds::stretch::Ordinal;
use crate::color::ColorSet;
use crate::limits::{Meter, Stopped};

/// A *part* is the balls `start..end`, where the first is a member of its group at some ordinal. As
/// in `plain`, the first ordinal is a whole stretch, and the last is the first of the next ball. A
/// piece of a standing run counts as two members, its first ball and its last.
pub(super) struct Needs<const N: usize = LANES> {
    units: [Counts<N>; Color::COUNT],
    /// The board that the table is for.
    pub balls: Vec<Color>,
    /// For each ball, the next one of its color, or the length.
    partners: Vec<usize>,
    /// The least that each part takes, in each count by itself.
    pub parts: Vec<Counts<N>>,
}

impl<const N: usize> Needs<N> {
    /// The three inserted balls that part the halves of a group of four.
    pub const SPACER: Counts<N> = Counts::in_all(RUN);

    /// An empty table, for boards and queues of `colors`.
    pub fn new(colors: ColorSet) -> Self {
        let (balls, partners, parts) = Default::default();
        Self { units: Counts::units(colors), balls, partners, parts }
    }

    /// How many parts a board of `length` balls has room for.
    pub fn size(length: usize) -> usize {
        (3 * length + 1) * (length + 1)
    }

    /// The number of a part. Its own parts all have higher ones.
    #[inline(always)]
    pub fn part(&self, ordinal: Ordinal, start: usize, end: usize) -> usize {
        (3 * start + ordinal as usize) * (self.balls.len() + 1) + end
    }

    /// The ordinal, start and end of a part.
    #[inline(always)]
    pub fn locate(&self, part: usize) -> (Ordinal, usize, usize) {
        let width = self.balls.len() as u32 + 1;
        let (row, end) = ((part as u32 / width) as usize, (part as u32 % width) as usize);
        (Ordinal::OPEN[row % 3], row / 3, end)
    }

    #[inline(always)]
    pub fn price(&self, color: Color, count: usize) -> Counts<N> {
        self.units[color.index()].times(count)
    }

    /// The balls after `start` and before `end` that have its color.
    #[inline(always)]
    pub fn partners(&self, start: usize, end: usize) -> impl Iterator<Item = usize> {
        let mut next = start;
        std::iter::from_fn(move || {
            next = self.partners[next];
            (next < end).then_some(next)
        })
    }

    /// Makes this the table of `balls`. `parts` must be long enough.
    pub fn fill(&mut self, balls: &[Color], meter: &Meter) -> Result<(), Stopped> {
        let (length, width) = (balls.len(), balls.len() + 1);
        self.balls.clear();
        self.partners.resize(length, 0);
        self.parts[3 * length * width + length] = Counts::default();
        let mut first_of = [length; Color::COUNT];
        // Over the later balls of the standing run in hand, the least that follows if one ends a first
        // half, and if one ends the group.
        let mut in_run = vec![[Counts::NEVER; 2]; if has_run(balls) { width } else { 0 }];
        for (start, &color) in balls.iter().enumerate().rev() {
            self.partners[start] = std::mem::replace(&mut first_of[color.index()], start);
            let (two, one) = (self.price(color, 2), self.price(color, 1));
            let (first, later) = self.parts[3 * start * width..].split_at_mut(width);
            let (second, later) = later.split_at_mut(width);
            let (third, later) = later.split_at_mut(width);
            let rest = &later[..width];
            first[start] = Counts::default();
            for end in start + 1..width {
                (first[end], second[end], third[end]) =
                    (two + rest[end], one + rest[end], rest[end]);
            }
            let is_same = |step| balls.get(start.wrapping_add_signed(step)) == Some(&color);
            let stands =
                !in_run.is_empty() && (-2..=0).any(|first| (first..first + 3).all(is_same));
            let mut next = self.partners[start];
            while next < length {
                let row = |ordinal: Ordinal| {
                    &later[(3 * (next - start - 1) + ordinal as usize) * width..][..width]
                };
                let (as_second, as_third, as_last) =
                    (row(Ordinal::Second), row(Ordinal::Third), row(Ordinal::Last));
                let gap = rest[next];
                if next > start + 1 {
                    for end in next + 1..width {
                        first[end] = first[end].least(gap + as_second[end]);
                        second[end] = second[end].least(gap + as_third[end]);
                        third[end] = third[end].least(gap + as_last[end]);
                    }
                } else {
                    for end in next + 1..width {
                        second[end] = second[end].least(Self::SPACER + as_third[end]);
                        // A pair is a run with one later ball.
                        if !stands {
                            first[end] = first[end].least(as_second[end]);
                            second[end] = second[end].least(as_last[end]);
                            third[end] = third[end].least(as_last[end]);
                        }
                    }
                }
                next = self.partners[next];
            }
            for end in (start + 1..width).take_while(|_| stands) {
                let [half, all] = if is_same(1) { in_run[end] } else { [Counts::NEVER; 2] };
                in_run[end] = [half.least(second[end]), all.least(rest[end])];
                first[end] = first[end].least(half);
                second[end] = second[end].least(all);
                third[end] = third[end].least(all);
            }
            meter.spend((length - start).pow(2) / 2)?;
        }
        self.balls.extend_from_slice(balls);
        Ok(())
    }
}
