//! The options that lead from a level to the one that a request is about.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use tripop::grid::{Game, Level, Move};
use tripop::{AnyLevel, Color, Limits};

use crate::error::Error;
use crate::values::{MoveList, Seed};

/// The option of the verbs that run cascades.
#[derive(Clone, Debug, Default, clap::Args, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(crate) struct Refill {
    /// Refill the columns with colors drawn from this seed, in place of the level's own seed or of blanks
    #[arg(long, value_name = "S")]
    pub seed: Option<Seed>,
}

impl Refill {
    pub(super) fn apply<'a>(
        &self,
        level: Cow<'a, Level>,
        limits: &Limits,
    ) -> Result<Cow<'a, Level>, Error> {
        let Some(seed) = self.seed else { return Ok(level) };
        check_room(&level, limits).map(|()| Cow::Owned(level.into_owned().with_seed(seed.0)))
    }
}

#[derive(Clone, Debug, Default, clap::Args, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(super) struct After {
    /// Moves already made, such as 'r2+1 c3+2': the answer is for the position that they leave
    #[arg(long, value_name = "MOVES")]
    after: Option<MoveList<Move>>,
    #[command(flatten)]
    #[serde(flatten)]
    refill: Refill,
}

impl After {
    #[inline]
    pub(super) fn apply<'a>(
        &self,
        level: Cow<'a, Level>,
        limits: &Limits,
    ) -> Result<Cow<'a, Level>, Error> {
        let moves = self.after.as_ref().map_or(Ok(&[][..]), MoveList::get)?;
        let level = self.refill.apply(level, limits)?;
        if moves.is_empty() {
            return Ok(level);
        }
        check_room(&level, limits)?;
        let mut game = Game::from(level.into_owned());
        game.advance(moves, limits)?;
        Ok(Cow::Owned(game.into()))
    }
}

/// A game, an explanation and a playback each start with a copy of the board, whatever their
/// limits, and can do nothing without a second. So none is made unless both fit beside the board.
pub(super) fn check_room(level: &Level, limits: &Limits) -> Result<(), Error> {
    if 3 * level.bytes() <= limits.memory() { Ok(()) } else { Err(Error::Stopped) }
}

/// What a package's game starts with, beside its rules.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(crate) struct GameOptions {
    #[serde(flatten)]
    refill: Refill,
    /// The colors that fall in, such as "RYBGWP", if the level names none. With no seed, that is 0
    palette: Option<String>,
}

impl GameOptions {
    pub(crate) fn apply(&self, mut level: Level) -> Result<Level, Error> {
        if let Some(palette) = &self.palette {
            let colors = palette.chars().map(Color::try_from).collect::<Result<Vec<_>, _>>();
            let wrong =
                || Error::Range("palette must be one color or more, as in \"RYBGWP\"".into());
            let own: String = level.palette().map(Color::to_char).collect();
            level = level
                .with_palette(colors.ok().filter(|colors| !colors.is_empty()).ok_or_else(wrong)?);
            if !own.is_empty() && !level.palette().map(Color::to_char).eq(own.chars()) {
                return Err(Error::Range(format!(
                    "palette is {palette:?}, but the level's is {own:?}: leave it out"
                )));
            }
        }
        if self.palette.is_some() {
            level.check_deal()?;
        }
        Ok(self.refill.seed.into_iter().fold(level, |level, seed| level.with_seed(seed.0)))
    }
}
