//! The lower bounds, each tighter and slower than the last: `plain`, `parted`, `walled` and `timed`.

pub(super) mod outside;
mod palette;
pub(super) mod parted;
pub(super) mod plain;
pub(super) mod stretch;
pub(super) mod timed;
pub(super) mod walled;

use crate::Color;
use crate::chain::solver::ledger::Ledger;
use stretch::{Ordinal, Stretch};

/// A finished interval program.
pub(in crate::chain::solver) trait Bound<L: Ledger> {
    /// Whether the bound on an inserted member covers that ball itself.
    const COUNTS_MEMBER: bool = true;

    /// A lower bound on clearing a stretch that is not empty.
    fn clearing(&self, stretch: Stretch) -> &L::Value;

    /// A lower bound on the rest of a stretch, from a member of its last group on. That member is
    /// the ball `rest.start`, or is inserted before it, as `rest.left` tells. `None` is no bound.
    fn member(&self, ordinal: Ordinal, color: Color, rest: Stretch) -> Option<&L::Value>;
}
