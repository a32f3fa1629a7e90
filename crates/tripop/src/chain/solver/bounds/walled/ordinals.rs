//! How the values of one member lie side by side.

use crate::chain::solver::bounds::stretch::Ordinal;

/// One value for each origin of the right wall.
pub(super) type Sides<V> = [V; 2];

/// Those for each ordinal of a member. The same gap can lie before any of them, so one vector
/// operation adds it to all.
pub(super) type Ordinals<V> = [V; 8];

#[inline(always)]
pub(super) fn sides<V>(lanes: &Ordinals<V>, ordinal: Ordinal) -> &Sides<V> {
    &lanes.as_chunks().0[ordinal as usize]
}
