//! Families of test cases, and the order in which their cases are dealt.

use std::collections::{HashSet, VecDeque};

use tripop::internal::Random;

use super::Problem;

/// Puzzles that aim at one mistake.
pub struct Family<P: Problem> {
    /// It stands in reports and in the file names of a pack.
    pub name: &'static str,
    /// One try at a member. Seeds are stored, so it may depend on the rules and on exact answers,
    /// but not on which solution the solver picks.
    pub draw: fn(&mut Draw<P::Sizes>) -> Option<P>,
}

/// What a family draws with.
pub struct Draw<Sizes> {
    pub random: Random,
    /// How many turns the family has had. It steps through its variants by this and not by chance,
    /// so that every seed covers them all.
    pub turn: usize,
    pub sizes: Sizes,
}

/// A puzzle, and the family that it came from.
pub struct Case<P> {
    pub family: &'static str,
    pub puzzle: P,
}

/// Cases that never repeat. The families take turns, hardest first, until all have run dry.
pub struct Cases<P: Problem> {
    waiting: VecDeque<(&'static Family<P>, Draw<P::Sizes>)>,
    dealt: HashSet<P>,
}

impl<P: Problem> Cases<P> {
    /// Enough that a variant with one member in 300 tries misses one turn in 20,000.
    const TRIES_A_TURN: usize = 3000;

    /// Small sizes rule out some variants of a family. It is dry once this many in a row fail.
    const TURNS_UNTIL_DRY: usize = 4;

    pub fn new(seed: u64, sizes: P::Sizes) -> Self {
        let draws = (0..).map(|stream| Draw { random: Random::new(seed, stream), turn: 0, sizes });
        Self { waiting: P::FAMILIES.iter().zip(draws).collect(), dealt: HashSet::new() }
    }
}

impl<P: Problem> Iterator for Cases<P> {
    type Item = Case<P>;

    fn next(&mut self) -> Option<Case<P>> {
        loop {
            let (family, mut draw) = self.waiting.pop_front()?;
            for _ in 0..Self::TURNS_UNTIL_DRY {
                let mut tries = (0..Self::TRIES_A_TURN).filter_map(|_| (family.draw)(&mut draw));
                let found = tries.find(|puzzle| self.dealt.insert(puzzle.clone()));
                draw.turn += 1;
                if let Some(puzzle) = found {
                    self.waiting.push_back((family, draw));
                    return Some(Case { family: family.name, puzzle });
                }
            }
        }
    }
}
