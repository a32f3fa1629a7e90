//! Boards made to order. Users store seeds, so every draw and every budget here is fixed for good.

mod climb;
mod fill;
mod fingerprint;
mod generator;
mod options;

pub use generator::{Generator, generate};
pub use options::GenerateOptions;
