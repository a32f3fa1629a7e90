//! What the two readers share: bytes become text, text becomes lines or JSON, and those become
//! [`Record`]s.
//!
//! Everything here is pushed its input and holds a bounded amount of it. The records never depend
//! on where the input was cut into pieces.

mod decode;
mod fault;
mod fields;
mod json;
mod label;
mod record;
mod stream;
mod symbols;
mod words;

pub use decode::Decoder;
pub(crate) use fault::{Fault, Place};
pub(crate) use fields::Fields;
pub(crate) use json::{Builder, Origin, Value, from_json};
pub(crate) use label::Key;
pub use label::Label;
pub use record::Record;
pub(crate) use record::Records;
pub(crate) use stream::LineReader;
pub use stream::{ReadOptions, Reader};
pub(crate) use symbols::*;
pub(crate) use words::*;
