//! Carries JavaScript's arguments to the requests of `tripop-api`, and their replies back as JSON.

use std::collections::BTreeMap;

use serde_json::json;
use tripop::Color;
use tripop_api::Error;
use tripop_api::package::{Call, LONGEST, Subject};
use wasm_bindgen::prelude::*;

/// The subject is its `bytes`, or else its `json`. Gives the reply as JSON, or throws the name and the fields of an error as JSON.
#[wasm_bindgen]
pub fn call(
    verb: &str,
    bytes: Option<Vec<u8>>,
    json: String,
    options: &str,
) -> Result<String, String> {
    let call = Call::new(verb, bytes.map_or(Subject::Json(json), Subject::Bytes), options);
    let answer = call.and_then(|call| call.run(|| false)).map_err(failure)?;

    Ok(String::from_utf8(answer).expect("JSON is text"))
}

fn failure(error: Error) -> String {
    let message = error.to_string();
    let fields = match error {
        Error::Type(_) => json!({"name": "TypeError", "message": message}),
        Error::Range(_) | Error::Fraction(_) => json!({"name": "RangeError", "message": message}),
        Error::Parse { line, column, .. } => {
            json!({"name": "ParseError", "message": message, "line": line, "column": column})
        }
        Error::Play(_) | Error::Stopped => json!({"name": "PlayError", "message": message}),
        Error::Generate { puzzles, .. } => {
            let (message, puzzles) = (json!(message), String::from_utf8_lossy(&puzzles));
            return format!(
                r#"{{"name": "GenerateError", "message": {message}, "puzzles": {puzzles}}}"#
            );
        }
    };
    fields.to_string()
}

/// The most rows of a board, and cells of a row.
#[wasm_bindgen]
pub fn longest() -> usize {
    LONGEST
}

/// Each color's fill and ink, as JSON.
#[wasm_bindgen]
pub fn palette() -> String {
    let css = |[red, green, blue]: [u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
    let colors = ('0'..='Z').filter_map(|symbol| Color::try_from(symbol).ok());
    let looks = colors.map(|color| (color, [color.rgb(), color.ink()].map(css)));
    json!(looks.collect::<BTreeMap<_, _>>()).to_string()
}
