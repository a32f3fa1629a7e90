//! What the saved games of both puzzles share: a JSON object that names its version and its puzzle.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::ParseError;

/// Users store saves. A change to either format needs a new version, and a way to read the old.
const LATEST: u64 = 2;

/// No count in a save is higher, so that play can go on from it and JavaScript can read it.
pub(crate) const MOST: u64 = 1 << 47;

#[derive(Serialize, Deserialize)]
struct Header {
    version: u64,
    puzzle: String,
}

pub(crate) fn write(version: u64, puzzle: &str, fields: impl Serialize) -> String {
    #[derive(Serialize)]
    struct Saved<T> {
        #[serde(flatten)]
        header: Header,
        #[serde(flatten)]
        fields: T,
    }
    let header = Header { version, puzzle: puzzle.to_owned() };
    serde_json::to_string(&Saved { header, fields }).expect("a game has a JSON form")
}

pub(crate) fn read<T: DeserializeOwned>(wanted: &str, text: &str) -> Result<T, ParseError> {
    let Header { version, puzzle } = parse(text)?;
    check(version, &puzzle, wanted).map_err(|why| ParseError::new(1, 1, why))?;
    parse(text)
}

/// Why a save with this header is not one of the `wanted` puzzle, if it is not.
pub(crate) fn check(version: u64, puzzle: &str, wanted: &str) -> Result<(), String> {
    let latest = if wanted == "grid" { LATEST } else { 1 };
    match version {
        _ if puzzle != wanted => Err(format!("this saved game is no {wanted}")),
        0 => Err("no saved game has version 0".to_owned()),
        _ if version <= latest => Ok(()),
        _ => Err(format!(
            "the saved game has version {version}, which this tripop is too old for: upgrade it"
        )),
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, ParseError> {
    serde_json::from_str(text).map_err(|error| {
        let cause: String =
            error.to_string().chars().filter(|it| !it.is_control()).take(200).collect();
        let (line, column) = (error.line().max(1) as u64, error.column().max(1) as u64);
        ParseError { line, column, ..damaged(cause.split(" at line").next().unwrap_or_default()) }
    })
}

pub(crate) fn damaged(cause: &str) -> ParseError {
    ParseError::new(1, 1, format!("the saved game is damaged: {cause}"))
}
