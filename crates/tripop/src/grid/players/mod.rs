//! Models of players, and the games that they play.

pub(super) mod engines;
mod games;
mod picking;

pub(super) use games::{Outcome, Series, Tally, reached};
pub use picking::Player;
