//! The fast side. It uses the model alone, and tests hold it to the literal rules.
//!
//! `bits` plays real levels. On bare boards, `triples` finds groups, `kernel` scores every move
//! without making any, and `cascade` makes moves.
//!
//! A large `dispatch!` must be reached through a function that is neither generic nor `#[inline]`. Otherwise every
//! crate that uses the library compiles that kernel again, for each kind of vector.

mod arm;
pub(super) mod bits;
pub(super) mod cascade;
mod changes;
mod copy;
pub(super) mod cover;
mod groups;
mod joining;
mod kernel;
mod lanes;
mod patches;
pub(super) mod ranking;
mod rotations;
mod slab;
mod slots;
pub(super) mod survey;
mod swaps;
#[cfg(test)]
mod tests;
mod tile;
mod triples;
mod view;

pub(super) use groups::{cover, groups, has_group};
pub(super) use kernel::{Scan, Scratch, Strip};
