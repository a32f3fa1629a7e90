//! How a search ended.

use serde::Serialize;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// The answer is exact.
    Solved,
    /// It is proved that no sequence of moves clears the chain.
    Impossible,
    /// The [`Limits`](crate::Limits) ended the search first.
    Unknown,
}
