//! The `tripop` binary, as a user runs it.

mod batches;
mod check;
mod command;
#[cfg(unix)]
mod docs;
mod explain;
mod families;
#[cfg(unix)]
mod files;
mod inputs;
#[cfg(unix)]
mod leetcode;
mod levels;
mod limits;
mod pack;
#[cfg(unix)]
mod playtests;
mod rules;
mod runner;
mod sandbox;
#[cfg(unix)]
mod stored;
mod stress;
mod validate;
mod verbs;
mod whole;
