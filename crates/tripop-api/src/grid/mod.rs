//! The grid's requests.

mod generate;
mod playtest;
mod start;
mod verbs;

use serde::{Deserialize, Serialize};
use tripop::grid::{Axis, Game, Level, Match, Motion, Move, Rules};
use tripop::{AnyLevel, ParseError};

pub use generate::Generate;
pub(crate) use playtest::ReportOptions;
pub use playtest::{Baseline, Rate, Rated, Tune};
pub(crate) use start::{GameOptions, Refill};
pub use verbs::{Explain, Moves, Plan, Play, Solve, contest_move};

use crate::puzzle::{Puzzle, RuleOptions, one_of};

/// The rules of a grid, as far as they are named.
#[derive(Clone, Copy, Debug, Default, clap::Args, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Choices {
    /// What a move does: rotate a line, or swap two neighbors [default: rotate]
    #[arg(long = "move", value_name = "MOVE", help_heading = "Rules")]
    #[arg(value_parser = one_of::<Motion>(&["rotate", "swap"]))]
    #[serde(rename = "move")]
    motion: Option<Motion>,
    /// What a group is: a straight line, or a connected patch of any shape [default: lines]
    #[arg(long = "match", value_name = "MATCH", help_heading = "Rules")]
    #[arg(value_parser = one_of::<Match>(&["lines", "connected"]))]
    #[serde(rename = "match")]
    matching: Option<Match>,
}

impl RuleOptions for Choices {
    type Rules = Rules;

    fn over(self, mut rules: Rules) -> Rules {
        (rules.motion, rules.matching) =
            (self.motion.unwrap_or(rules.motion), self.matching.unwrap_or(rules.matching));
        rules
    }
}

/// A board, and all else that decides its game.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Named<'a> {
    /// What sheets and reports call it. `read` gives its name, or else its id.
    #[serde(default, skip_serializing_if = "str::is_empty")]
    name: &'a str,
    #[serde(flatten)]
    level: &'a Level,
}

impl Puzzle for Level {
    type Choices = Choices;

    /// A bare board is its rows.
    fn listed<'a>(&'a self, name: &'a str) -> impl Serialize {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Listed<B, L> {
            Rows(B),
            Level(L),
        }
        match self.is_bare() {
            true => Listed::Rows(self.board()),
            false => Listed::Level(Named { name, level: self }),
        }
    }

    /// As a hand drags it, a line may also rotate back, as in `r2-1`, or not at all.
    fn read_move(game: &Game, text: &str) -> Result<Move, ParseError> {
        let forward = text.replacen('-', "+", 1);
        let still = forward.strip_suffix("+0").map(|line| format!("{line}+1"));
        let mut action = still.as_ref().unwrap_or(&forward).parse()?;
        if let Move::Rotation { axis, shift, .. } = &mut action {
            let length =
                if *axis == Axis::Row { game.board().columns() } else { game.board().rows() };
            if still.is_some() {
                *shift = 0;
            } else if text.contains('-') && *shift < length {
                *shift = length - *shift;
            }
        }
        Ok(action)
    }
}
