//! A call from Python or JavaScript: the verb's name comes with its puzzle and its options as JSON,
//! and the reply goes out as the command's JSON.

mod arguments;
mod call;
mod environments;
#[cfg(feature = "schema")]
mod schema;
mod worker;

pub use arguments::{LONGEST, Subject};
pub use call::Call;
pub use environments::Environments;
#[cfg(feature = "schema")]
pub use schema::{level_schema, schemas};
