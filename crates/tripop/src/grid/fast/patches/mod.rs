//! Scores moves by connected groups.
//!
//! A piece is in a patch of three or more if it has two neighbors of its color, or touches one of
//! its color that has. So however far a patch reaches, and whether a move splits it or joins it to
//! another, only cells within two steps of the move can come into a group or drop out of one.

mod arms;
mod contact;
mod long;
mod rotate;
mod short;

pub(super) use long::Workbench;
pub(super) use rotate::rank;
