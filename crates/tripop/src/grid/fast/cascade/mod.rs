//! A move and all that follows from it, with no events.
//!
//! | file | plays |
//! |---|---|
//! | `rounds` | a move on any board |
//! | `small` | a move on a board of up to 8x8 |
//! | `side_by_side` | many moves from one such board, for their scores alone |

pub(crate) mod events;
mod rounds;
mod side_by_side;
mod small;
#[cfg(test)]
mod tests;
mod word;

pub(crate) use rounds::Cascade;
pub(crate) use side_by_side::{RAN_DRY, SideBySide};
