//! How a search ended.

use serde::Serialize;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// The answer is exact.
    Solved,
    /// It is proved that no sequence of moves clears the chain.
    Impossible,
    /// A time or memory limit ended the search first.
    Unknown,
}
