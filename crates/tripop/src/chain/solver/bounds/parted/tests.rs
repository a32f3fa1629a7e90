//! The parted table against a twin that tries every next member, and so knows nothing of chunks.

use std::collections::HashMap;

use proptest::prelude::*;

use super::Parted;
use super::row::{Place, Slotted};
use crate::Color;
use crate::chain::samples::{puzzles, seeded};
use crate::chain::solver::bounds::Bound;
use crate::chain::solver::bounds::stretch::Stretch;
use crate::chain::solver::ledger::Count;
use crate::chain::{Hand, Puzzle};
use crate::limits::Meter;

struct Twin {
    places: Vec<Place>,
    colors: Vec<Color>,
    known: HashMap<(usize, usize, Color, usize), usize>,
}

impl Twin {
    const NEVER: usize = 9999;

    fn clearing(&mut self, start: usize, end: usize) -> usize {
        let firsts = self.colors.clone().into_iter().take_while(|_| start < end);
        firsts.map(|color| self.member(start, end, color, 1)).min().unwrap_or(0)
    }

    /// The balls that clear `at..end`, if the place `at` holds the member `number` of a group.
    fn member(&mut self, at: usize, end: usize, color: Color, number: usize) -> usize {
        let own = match self.places[at] {
            Place::Ball(ball) if ball == color && number <= 4 => 0,
            Place::Slot(pair) if pair != color && number <= 4 => 1,
            _ => return Self::NEVER,
        };
        if let Some(&known) = self.known.get(&(at, end, color, number)) {
            return known;
        }
        let mut least = 3_usize.saturating_sub(number) + self.clearing(at + 1, end);
        for next in at + 1..end {
            least =
                least.min(self.clearing(at + 1, next) + self.member(next, end, color, number + 1));
        }
        if at + 2 < end && self.places[at + 1] == Place::Slot(color) {
            let number = if number == 2 { 4 } else { number + 1 };
            least = least.min(self.member(at + 2, end, color, number));
        }
        self.known.insert((at, end, color, number), own + least);
        own + least
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// The table is first that of a board which begins alike.
    #[test]
    fn chunks_lose_no_split(puzzle in puzzles(70, 0), shared in 0..70_usize) {
        let puzzle = Puzzle::new(puzzle.board, Hand::unlimited());
        let (balls, hand, meter) = (puzzle.board().balls(), &puzzle.hand().stock(), Meter::unlimited());
        let (count, mut table) = (Count::new(hand), Parted::default());
        table.refill(&balls[..shared.min(balls.len())], hand, &count, &meter).unwrap();
        table.refill(balls, hand, &count, &meter).unwrap();

        let (row, colors) = (Slotted::new(balls), puzzle.hand().stock().colors().iter().collect());
        let mut twin = Twin { places: row.places.clone(), colors, known: HashMap::new() };
        for start in 0..balls.len() {
            let stretch = Stretch { start, ..Stretch::whole(balls.len()) };
            let (start, end) = row.span(stretch);
            let expected = twin.clearing(start, end);
            let value = *table.clearing(stretch) as usize;
            prop_assert_eq!(value.min(Twin::NEVER), expected.min(Twin::NEVER));
        }
    }
}
