//! The `tripop` binary, as a user runs it.

mod batches;
mod command;
#[cfg(unix)]
mod files;
mod inputs;
mod limits;
mod verbs;
