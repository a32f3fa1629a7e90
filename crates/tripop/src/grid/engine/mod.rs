//! The rules of the grid. A move is legal if the board then holds a group. `round` tells what
//! follows from there, and a `game` is one move after another.

mod game;
mod mover;
mod reshuffle;
mod round;
mod save;

pub use game::Game;
pub(super) use mover::{Mover, Options};
