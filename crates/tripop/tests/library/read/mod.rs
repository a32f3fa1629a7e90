//! The two readers: each form, each ambiguity, and round trips.

mod chain_forms;
mod cuts;
mod decoding;
mod doubts;
mod grid_forms;
mod round_trip;
mod words;

use std::fmt::Display;

use tripop::{ParseError, Record};

/// Checks what a reader gave against `expected`: puzzles apart by ` / `, with their lines apart by
/// spaces; an error is `!LINE:COLUMN` and a part of its message.
fn assert_gives<T: Display>(text: &str, read: Result<Vec<Record<T>>, ParseError>, expected: &str) {
    let values: Vec<_> = match read {
        Ok(records) => records.into_iter().map(|record| record.value).collect(),
        Err(error) => vec![Err(error)],
    };
    let show = |value: &Result<T, ParseError>| match value {
        Ok(puzzle) => puzzle.to_string().replace('\n', " "),
        Err(error) => format!("!{}:{} {}", error.line, error.column, error.message),
    };
    let found: Vec<String> = values.iter().map(show).collect();
    let fits = |(found, wanted): (&String, &str)| match wanted.split_once(' ') {
        Some((place, cause)) if place.starts_with('!') => {
            found.starts_with(&format!("{place} ")) && found.contains(cause)
        }
        _ => found == wanted,
    };
    let wanted: Vec<&str> = expected.split(" / ").collect();
    let same = found.len() == wanted.len() && found.iter().zip(wanted).all(fits);
    assert!(same, "{:?}\n  gave {found:#?}\n  and not {expected}", text.get(..300).unwrap_or(text));
}
