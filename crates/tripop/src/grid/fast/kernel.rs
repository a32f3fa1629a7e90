//! Scores moves without making any. Each pair of rules has a kernel for that.

use std::ops::Range;

use fearless_simd::Level as Vectors;

use super::ranking::Ranking;
use super::{groups, patches, slots, swaps, tile};
use crate::grid::{Axis, Board, Match, Motion, Move, Rules, Score};
use crate::limits::{Meter, Stopped};

/// A board, ready to have its moves scored.
pub(crate) struct Scan<'a> {
    pub board: &'a Board,
    pub rules: Rules,
    pub score: Score,
    pub vectors: Vectors,
    /// The score of the board as it stands.
    pub standing: u64,
}

/// Buffers that are kept from strip to strip: a few lines' worth, which no meter counts. They are
/// boxed, so that a small board pays nothing to set them up and drop them.
#[derive(Default)]
pub(crate) struct Scratch {
    pub(super) slots: Option<Box<slots::Scratch>>,
    pub(super) patches: Option<Box<patches::Workbench>>,
    pub(super) cells: Vec<u8>,
}

impl<'a> Scan<'a> {
    #[inline]
    pub fn new(
        board: &'a Board,
        rules: Rules,
        score: Score,
        meter: &Meter,
    ) -> Result<Self, Stopped> {
        let scan = Self { score, ..Self::without_groups(board, rules) };
        Ok(Self {
            standing: groups::score(board, rules.matching, scan.vectors, score, meter)?,
            ..scan
        })
    }

    /// Spares the look at the whole board, for one that is known to hold no group.
    #[inline]
    pub fn without_groups(board: &'a Board, rules: Rules) -> Self {
        Self { board, rules, score: Score::Pieces, vectors: Vectors::new(), standing: 0 }
    }

    /// Every strip, in order.
    #[inline]
    pub fn strips(&self) -> impl Iterator<Item = Strip> {
        (0..).map_while(|number| Strip::of(self.board, self.rules, number))
    }

    /// Counts the legal moves of a strip, and offers in order those that pass the bar. On a board
    /// with a side above 16, any five neighboring lines or fewer are a strip too.
    #[inline]
    pub fn rank(
        &self,
        strip: Strip,
        ranking: &mut Ranking<Move>,
        scratch: &mut Scratch,
        meter: &Meter,
    ) -> Result<(), Stopped> {
        match (self.rules.motion, self.rules.matching) {
            (Motion::Rotate, Match::Lines) => slots::rank(self, strip, ranking, scratch, meter),
            (Motion::Rotate, Match::Connected) => {
                patches::rank(self, strip, ranking, scratch, meter)
            }
            (Motion::Swap, Match::Lines) => swaps::rank_lines(self, strip, ranking, scratch, meter),
            (Motion::Swap, Match::Connected) => {
                swaps::rank_patches(self, strip, ranking, scratch, meter)
            }
        }
    }
}

/// Neighboring lines that are scored together.
#[derive(Clone, Debug)]
pub(crate) struct Strip {
    pub axis: Axis,
    pub indices: Range<usize>,
}

impl Strip {
    /// The strip of this number, from 0. The strips cover all moves in the order that breaks ties.
    #[inline]
    pub fn of(board: &Board, rules: Rules, number: usize) -> Option<Self> {
        if rules.is_contest() { slots::strip(board, number) } else { tile::strip(board, number) }
    }

    /// The strip of this number, where the rows and then the columns are cut into `width` lines each.
    #[inline]
    pub fn nth(board: &Board, mut number: usize, width: usize) -> Option<Self> {
        for axis in Axis::BOTH {
            let (lines, length) = board.shape(axis);
            let strips = if length > 1 { lines.div_ceil(width) } else { 0 };
            if number < strips {
                return Some(Self {
                    axis,
                    indices: number * width..lines.min((number + 1) * width),
                });
            }
            number -= strips;
        }
        None
    }
}
