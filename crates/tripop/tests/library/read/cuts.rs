//! What must hold for any bytes at all. The fuzz targets use this file too.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use tripop::{ParseError, ReadOptions, Record, chain, grid};

pub type Records<T> = Result<Vec<Record<T>>, ParseError>;

pub fn options(line_by_line: bool, unlimited: bool) -> ReadOptions {
    let mut options = ReadOptions::default();
    (options.line_by_line, options.unlimited) = (line_by_line, unlimited);
    options
}

/// Reads chains, however the bytes are cut.
pub fn chains(bytes: &[u8], options: &ReadOptions) -> Records<chain::Puzzle> {
    read(bytes, || chain::Reader::new(options), chain::Reader::push, chain::Reader::finish)
}

/// Reads grids, however the bytes are cut.
pub fn grids(bytes: &[u8], options: &ReadOptions) -> Records<grid::Level> {
    read(bytes, || grid::Reader::new(options), grid::Reader::push, grid::Reader::finish)
}

/// A byte at a time, no line is ever whole, so this also holds the fast paths to the slow ones.
fn read<R, T: Debug + Display + PartialEq + FromStr>(
    bytes: &[u8],
    new: impl Fn() -> R,
    push: fn(&mut R, &[u8]) -> Vec<Record<T>>,
    finish: fn(R) -> Records<T>,
) -> Records<T> {
    let in_steps = |step: usize| {
        let mut reader = new();
        let mut records: Vec<_> =
            bytes.chunks(step).flat_map(|piece| push(&mut reader, piece)).collect();
        records.extend(finish(reader)?);
        Ok(records)
    };
    let whole: Records<T> = in_steps(usize::MAX);
    for step in [1, 2 + bytes.len() % 23] {
        assert_eq!(in_steps(step), whole, "in steps of {step}");
    }
    for record in whole.iter().flatten() {
        let labels = record.id.iter().chain(&record.name);
        let mut shown: String = labels.map(|label| format!("{label}{}", label.as_json())).collect();

        match &record.value {
            Err(error) => shown += &error.message,
            // A header is never a puzzle, not even this one.
            Ok(puzzle) if ["BOARD", "HAND"].iter().any(|w| puzzle.to_string().contains(w)) => {}
            // Only JSON holds a real level.
            Ok(puzzle) if puzzle.to_string().contains(['#', '~', '_', '%', '@', '?']) => {}
            // Its text has the letters that stand for its words, and none of its other fields.
            Ok(puzzle) => assert_eq!(
                puzzle.to_string().parse().ok().map(|it: T| it.to_string()),
                Some(puzzle.to_string())
            ),
        }
        assert!(!shown.contains(char::is_control), "{shown:?}");
    }
    whole
}
