//! One request and one reply for each of tripop's verbs, with its defaults, checks, limits and errors.
//!
//! A request is a struct whose fields are the verb's options. The command reads it with clap, and
//! the packages with serde, through [`package`]. This crate serves those three shells alone and may
//! change in any version: Rust programs use `tripop` itself.

pub mod chain;
pub mod grid;
pub mod package;

mod budget;
mod either;
mod error;
mod maker;
mod puzzle;
mod sheet;
mod values;
mod verb;
mod words;

pub use budget::{Budget, Clock};
pub use error::Error;
pub use maker::{Campaign, Maker, Series};
pub use puzzle::{Puzzle, RuleOptions};
pub use sheet::SheetOptions;
pub use values::{Count, MoveList, Seconds, Seed, Whole};
pub use verb::{Entry, Labels, Layout, Reply, Request, Sink, Verb};
pub use words::{cause, spell};
