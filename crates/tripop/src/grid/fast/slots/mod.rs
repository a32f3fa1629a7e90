//! Scores every rotation of a board without making any.
//!
//! A rotation changes one line. Each place of that line has up to two [slots](slot): colors that
//! would finish a group across the line there, each with a weight. Take a shift's *sum* to be the
//! weights of the slots that it fills, less what the seam cuts from the line's own groups. All
//! else on the board is the same for every shift, shift 0 included, so
//!
//! ```text
//! score(shift) = score of the board as it stands + sum(shift) - sum(0)
//! ```
//!
//! Three kernels find the sums: [`small`] takes all lines and shifts of a tile at a time, [`short`] a
//! vector of lines, and [`long`] a vector of one line's shifts. The last two count in *turns* to the
//! left, since place `p` then holds piece `p + turn`.

mod aligned;
mod band;
mod by_bits;
mod by_bytes;
mod counter;
mod line_slots;
mod long;
mod packed;
mod rotate;
mod short;
mod slot;
mod small;
mod sums;

pub(super) use long::Scratch;
pub(super) use rotate::{rank, strip};
