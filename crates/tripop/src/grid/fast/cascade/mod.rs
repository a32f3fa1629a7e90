//! A move on a bare board, and all that follows from it.
//!
//! | file | plays |
//! |---|---|
//! | `rounds` | a move on any board, with its events or without |
//! | `small` | a move on a board of up to 8x8, with no events |
//! | `side_by_side` | many moves from one such board, for their scores alone |

mod rounds;
mod side_by_side;
mod small;
#[cfg(test)]
mod tests;
mod word;

pub(crate) use rounds::Cascade;
pub(crate) use side_by_side::{RAN_DRY, SideBySide};
