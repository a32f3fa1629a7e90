//! The requests that both puzzles have, each around the options of a puzzle's own `solve`.

use serde::{Deserialize, Serialize};

use crate::values::Count;

/// A best answer step by step, or why there is none.
#[derive(Clone, Debug, Default, clap::Args, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Explain<S: clap::Args + Default> {
    /// Draw the question alone, with no answer
    #[arg(long)]
    pub(crate) question: bool,
    #[command(flatten)]
    #[serde(flatten)]
    pub(crate) solve: S,
}

/// Every move with its value, the best first.
#[derive(Clone, Debug, Default, clap::Args, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Moves<S: clap::Args + Default> {
    /// Keep only the first N moves; 1 gives a hint
    #[arg(long, value_name = "N")]
    pub(crate) top: Option<Count>,
    #[command(flatten)]
    #[serde(flatten)]
    pub(crate) solve: S,
}
