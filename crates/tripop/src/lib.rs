#![doc = include_str!("../README.md")]

pub mod chain;
pub mod grid;

mod bits;
mod campaign;
mod color;
mod draw;
mod episode;
mod error;
mod legend;
mod limits;
mod puzzle;
mod random;
mod sampling;
mod save;
mod seen;
mod sheet;
mod sort;
mod status;
mod text;

pub use color::Color;
pub use draw::counted;
pub use episode::{Choice, Episode};
pub use error::{GenerateError, ParseError, PlayError};
pub use legend::Legend;
pub use limits::Limits;
pub use puzzle::{AnyGame, AnyLevel};
pub use random::Random;
pub use sampling::shares_differ;
pub use sheet::{Sheet, SheetError};
pub use status::Status;
pub use text::{Decoder, Label, ReadOptions, Reader, Record};
