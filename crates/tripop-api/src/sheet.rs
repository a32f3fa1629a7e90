//! `sheet`, for either puzzle.

use serde::{Deserialize, Serialize};
use tripop::Record;

/// A worksheet with an answer key.
#[derive(Clone, Debug, clap::Args, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct SheetOptions {
    /// The heading of the first page
    #[arg(long, value_name = "TEXT", default_value_t = Self::default().title)]
    title: String,
    /// A name for each puzzle, in place of its own
    #[arg(skip)]
    pub(crate) names: Option<Vec<String>>,
}

impl Default for SheetOptions {
    fn default() -> Self {
        Self { title: "Worksheet".to_owned(), names: None }
    }
}

impl SheetOptions {
    /// What a person is told of a puzzle whose search a limit has ended.
    pub const UNKNOWN: &str = "the answer key says that its answer is unknown";

    /// The sheet, with no puzzle yet.
    pub fn blank(&self) -> tripop::Sheet {
        tripop::Sheet::new(&self.title)
    }

    /// What a puzzle is called on it: its name, or else its id.
    pub fn name<P>(record: &Record<P>) -> String {
        record.name.as_ref().or(record.id.as_ref()).map(ToString::to_string).unwrap_or_default()
    }
}
