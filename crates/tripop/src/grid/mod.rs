//! The grid: rotate a line or swap two neighbors to match the most pieces.
//!
//! A [`Level`] is a board with its [`Rules`], its refill and its limit. A bare [`Board`] has the
//! contest's rules.

// Each of these uses only those above it.
mod model;

mod fast;

mod draw;
mod read;

mod engine;

mod generate;
mod players;

mod environment;
mod verbs;

#[cfg(test)]
mod samples;

pub use engine::Game;
pub use environment::Environment;
pub use generate::{GenerateOptions, Generator, generate};
pub use model::{
    AsLevel, Axis, Board, Event, Fall, Group, Level, Match, Motion, Move, Piece, Rules, Score,
};
pub use players::{Player, RateOptions, Rating, Scores};
pub use read::{Reader, read};
pub use verbs::{
    Explanation, Moves, Plan, Playback, RatedMove, Solution, Stage, explain, moves, plan, solve,
};
