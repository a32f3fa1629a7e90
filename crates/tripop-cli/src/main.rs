//! The `tripop` command.

fn main() {}
