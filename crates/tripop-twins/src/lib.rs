//! The puzzles' rules, written as they read and with no thought for speed. Tests and the benchmark
//! hold every fast path against these twins, which share no code with tripop.
//!
//! Moves, groups and events serialize as tripop's do, which is how the two are compared.

#![allow(missing_docs, reason = "each item is the twin of tripop's item of that name")]

mod board;
pub mod chain;
mod game;
pub mod mistaken;
mod patch;

pub use board::{Axis, Board, Group, Move, Rules};
pub use game::{Event, Fall, Game, Piece, Refusal};
pub use patch::Patch;
