//! A game as text, and back.

use serde::Serialize;
use serde::de::IgnoredAny;

use crate::grid::model::Mechanics;
use crate::grid::{Board, Game, Level, Rules};
use crate::save::{self, damaged};
use crate::{AnyLevel, Legend, ParseError};

#[derive(Serialize)]
struct Save<'a> {
    board: &'a Board,
    rules: Rules,
    /// Text, since JavaScript would round so large a number. None where blanks fall in.
    seed: Option<String>,
    palette: String,
    drawn: &'a [u64],
    removed: u64,
    moves_made: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    move_limit: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stars: Option<[u64; 3]>,
    #[serde(skip_serializing_if = "Legend::is_empty")]
    legend: &'a Legend,
    #[serde(flatten)]
    mechanics: Mechanics,
}

impl Game {
    /// The game as one line of JSON, which [`load`](Self::load) resumes in any later version. It is
    /// a level too, so every reader takes it.
    pub fn save(&self) -> String {
        let level = &self.level;
        let save = Save {
            board: level.board(),
            rules: level.rules,
            seed: level.seed().map(|seed| seed.to_string()),
            palette: level.palette().map(|color| color.to_char()).collect(),
            drawn: &level.position.drawn,
            removed: self.removed(),
            moves_made: level.moves_made,
            move_limit: level.terms().move_limit,
            stars: level.stars(),
            legend: level.legend(),
            mechanics: Mechanics::of(level),
        };
        save::write(if level.fits_version_1() { 1 } else { 2 }, "grid", save)
    }

    /// Resumes what [`save`](Self::save) gave.
    ///
    /// # Errors
    /// If it is damaged, is a chain's, or comes from a later version.
    pub fn load(text: &str) -> Result<Self, ParseError> {
        /// It tells a save from a level that has a version of its own.
        #[derive(serde::Deserialize)]
        struct Counted {
            #[serde(rename = "moves_made")]
            _moves_made: IgnoredAny,
        }
        save::read::<Counted>("grid", text)?;
        let level = Level::from_json(text.trim(), Rules::default());
        Ok(Self::new(&level.map_err(|error| damaged(&error.message))?))
    }
}
