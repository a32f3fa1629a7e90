//! The library's functions, as `js/src` calls them. That code checks types and ranges and is the
//! public interface; this one passes text in and JSON out.

mod chain;
mod clock;
mod grid;
mod reply;

use std::collections::BTreeMap;

use tripop::Color;
use tripop::internal::Swatch;
use wasm_bindgen::prelude::*;

use reply::{Reply, json};

/// Each color's fill and ink, which the playground takes when it is built.
#[wasm_bindgen]
pub fn palette() -> Reply {
    let colors = ('0'..='Z').filter_map(|symbol| Color::try_from(symbol).ok());
    let look = |Swatch { fill, ink }| [fill.to_string(), ink.to_string()];
    json(&colors.map(|color| (color, look(Swatch::of(color)))).collect::<BTreeMap<_, _>>())
}
