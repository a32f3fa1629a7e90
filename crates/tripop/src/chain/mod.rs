//! The chain: clear a row of balls with the fewest from a hand.

mod analysis;
mod completing;
pub(crate) mod draw;
mod explain;
mod game;
mod generate;
#[cfg(test)]
mod literal;
mod moves;
pub(crate) mod playback;
mod puzzle;
mod read;
mod rules;
mod solve;
pub(crate) mod solver;
#[cfg(test)]
mod tests;

pub use analysis::{Moves, RatedMove, moves};
pub use explain::{Explanation, Step, explain};
pub use game::{Event, Game};
pub use generate::{GenerateOptions, Generator, generate};
pub use moves::Move;
pub use puzzle::{Board, Hand, Puzzle};
pub use read::{Reader, read};
pub use solve::{Solution, solve};
