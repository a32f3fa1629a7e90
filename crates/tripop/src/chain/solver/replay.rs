//! Turning a plan of insertions into moves, on the real rules. This is what proves a par.

use crate::Color;
use crate::chain::{Event, Move, rules};

/// Where a ball lies in the row of all balls that are ever on the board.
pub(super) type Spot = u32;

/// The place of the starting board's ball `index`, with room for inserted ones on either side.
pub(super) fn place_of(index: usize) -> Spot {
    (index as Spot + 1) << 19
}

/// One ball from the hand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Insertion {
    pub color: Color,
    pub place: Spot,
    pub role: Role,
}

/// When a ball goes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// It keeps balls apart, and goes in as early as it can without popping anything.
    Wall,
    /// It goes in at its turn in the plan, most often to set a pop off.
    Trigger,
    /// The same, but before all other triggers: it helps to clear a hole, or then fills it.
    Opening,
}

/// The moves that carry out `plan`, if they leave the board empty.
pub(super) fn replay(balls: &[Color], plan: &[Insertion]) -> Option<Vec<Move>> {
    let room = balls.len() + plan.len();
    let mut row = Row {
        balls: Vec::with_capacity(room),
        places: Vec::with_capacity(room),
        moves: Vec::with_capacity(plan.len()),
    };
    row.balls.extend_from_slice(balls);
    row.places.extend((0..balls.len()).map(place_of));

    let with = |role| plan.iter().filter(move |ball| ball.role == role);
    let mut walls: Vec<Insertion> = with(Role::Wall).copied().collect();
    for trigger in with(Role::Opening).chain(with(Role::Trigger)) {
        while let Some(quiet) =
            walls.iter().position(|wall| !rules::pops(&row.balls, row.action(wall)))
        {
            row.insert(&walls.remove(quiet));
        }
        row.insert(trigger);
    }
    walls.iter().for_each(|wall| row.insert(wall));
    row.balls.is_empty().then_some(row.moves)
}

/// The board in play, with the place of each ball.
struct Row {
    balls: Vec<Color>,
    places: Vec<Spot>,
    moves: Vec<Move>,
}

impl Row {
    fn action(&self, ball: &Insertion) -> Move {
        Move::new(ball.color, self.places.iter().filter(|&&place| place < ball.place).count())
    }

    fn insert(&mut self, ball: &Insertion) {
        if self.balls.is_empty() {
            return;
        }
        let action = self.action(ball);
        self.moves.push(rules::lowest(&self.balls, action));
        rules::shoot(&mut self.balls, action, |event| match event {
            Event::Inserted { index, .. } => self.places.insert(index, ball.place),
            Event::Popped { index, count, .. } => drop(self.places.drain(index..index + count)),
            Event::Missed { .. } => {}
        });
    }
}
