//! A level in JSON.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::{Board, Goals, Level, Match, Motion, Overlay, Rules, SYMBOLS, UNDEALT};
use crate::color::{ColorSet, colors};
use crate::save::MOST;
use crate::text::{Fault, Fields};
use crate::{Color, Legend};

/// A board, and all else that decides its game.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Written<'a> {
    /// A string for each row. A letter or a digit is a colored piece, `.` a blank, `?` a piece to be dealt, `*` a
    /// rainbow, `%` a rock, `@` cargo, `_` an empty cell, `#` a wall and `~` a gap.
    board: &'a Board,
    /// Only if they are not the contest's.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
    #[serde(flatten)]
    setup: Setup,
    #[serde(flatten)]
    mechanics: Mechanics,
    /// Which word each letter stands for, if the input had words as colors.
    #[serde(skip_serializing_if = "Option::is_none")]
    legend: Option<&'a Legend>,
}

/// The fields of a level beside its board and its rules.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Setup {
    /// It fixes what falls in. Without a seed and a palette, that is blanks.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Seed>,
    /// The colors that fall in, such as "RYBGW". By default they are the board's.
    #[serde(skip_serializing_if = "Option::is_none")]
    palette: Option<String>,
    /// The moves that are allowed.
    #[serde(skip_serializing_if = "Option::is_none")]
    move_limit: Option<u64>,
    /// The cells to remove for one, two and three stars.
    #[serde(skip_serializing_if = "Option::is_none")]
    stars: Option<[u64; 3]>,
    /// In a level that is in play, how many of its moves have been made.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves_made: Option<u64>,
    /// How many cells those have removed.
    #[serde(skip_serializing_if = "Option::is_none")]
    removed_before: Option<u64>,
    /// How many pieces each column has taken from its refill.
    #[serde(skip_serializing_if = "Option::is_none")]
    drawn: Option<Vec<u64>>,
}

/// The fields that only a real level has.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Mechanics {
    /// How often each color is dealt and falls in, beside the others. One that is not named has 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<BTreeMap<String, f64>>"))]
    weights: Option<BTreeMap<Color, Weight>>,
    /// What wins the level: so many pieces removed of a color, of rocks, of cargo or in all, and so many
    /// cells freed of crates, locks or ice. "all" is as many as the board has.
    #[serde(default, skip_serializing_if = "Goals::is_empty")]
    #[cfg_attr(feature = "schema", schemars(schema_with = "super::goal::schema"))]
    goals: Goals,
    #[serde(flatten)]
    overlay: Overlay,
}

/// A positive number, as its bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "f64", try_from = "Value")]
pub(crate) struct Weight(u64);

impl Weight {
    pub fn get(self) -> f64 {
        f64::from_bits(self.0)
    }
}

impl From<Weight> for f64 {
    fn from(weight: Weight) -> Self {
        weight.get()
    }
}

impl TryFrom<Value> for Weight {
    type Error = String;

    fn try_from(given: Value) -> Result<Self, String> {
        let weight =
            given.as_f64().filter(|&it| it > 0.0 && it <= 1e12).map(|it| Self(it.to_bits()));
        weight.ok_or_else(|| format!("a weight is a positive number up to 10^12, not {given}"))
    }
}

impl Mechanics {
    pub fn of(level: &Level) -> Self {
        let (terms, board) = (level.terms(), level.board());
        let (weights, goals) =
            (Some(terms.weights.clone()).filter(|it| !it.is_empty()), terms.goals.clone());
        let is_plain = board.is_bare()
            || level.rules.specials
            || weights.is_some()
            || !goals.is_empty()
            || has_symbols(board);
        Self {
            weights,
            goals,
            overlay: if is_plain { Overlay::of(board) } else { Overlay::of(board).or_bare(board) },
        }
    }

    /// Gives them to a level that has its palette.
    fn apply(self, level: &mut Level, fields: &Fields) -> Result<(), Fault> {
        let (Self { weights, goals, overlay }, rules, board) = (self, level.rules, level.board());
        let weights = weights.unwrap_or_default();
        let is_absent = |color: &&Color| match level.palette().next() {
            Some(_) => !level.terms().palette.contains(**color),
            None => !board.cells().any(|at| board.color(at) == Some(**color)),
        };
        if !rules.specials
            && weights.is_empty()
            && goals.is_empty()
            && overlay.is_empty()
            && !has_symbols(board)
        {
            return Ok(());
        } else if board.rows().max(board.columns()) > Board::MAX_REAL_SIDE {
            return Err(fields.fault("board", "board: a level with goals, layers or more than colored pieces has a limit of 64 rows and columns"));
        } else if rules.specials && (rules.motion, rules.matching) != (Motion::Swap, Match::Lines) {
            return Err(fields
                .fault("rules", r#"rules: specials need "move": "swap" and "match": "lines""#));
        } else if let Some(color) = weights.keys().find(is_absent) {
            return Err(fields.fault("weights", format!("weights: {color} is not in the palette")));
        }
        let is_undealt = board.bytes().contains(&UNDEALT);
        overlay
            .apply(&mut level.position.board, rules.specials)
            .map_err(|(name, why)| fields.fault(name, why))?;
        level.change(|terms| {
            (terms.weights, terms.goals, terms.seed) =
                (weights, goals, terms.seed.or(is_undealt.then_some(0)))
        });
        Ok(())
    }
}

fn has_symbols(board: &Board) -> bool {
    let [a, b, c, d, e, f, g] = SYMBOLS;
    let cells = board.bytes();
    memchr::memchr3(a, b, c, cells)
        .or(memchr::memchr3(d, e, f, cells))
        .or(memchr::memchr(g, cells))
        .is_some()
}

/// A whole number from 0 to 2⁶⁴ − 1. One that JavaScript would round is written as text.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
enum Seed {
    Number(u64),
    Text(
        #[serde(serialize_with = "as_text")]
        #[cfg_attr(feature = "schema", schemars(with = "String"))]
        u64,
    ),
}

fn as_text<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(seed)
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(value)?;
        let seed = value.as_u64().or_else(|| value.as_str()?.parse().ok());
        seed.map(Self::Number)
            .ok_or_else(|| D::Error::custom("expected a whole number from 0 to 2^64 - 1"))
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let terms = self.terms();
        // With neither a refill nor a limit, the past has no bearing on the game.
        let is_in_play = self.has_terms() && self.moves_made > 0;
        let setup = Setup {
            seed: terms
                .seed
                .map(|seed| if seed < 1 << 53 { Seed::Number(seed) } else { Seed::Text(seed) }),
            palette: Some(self.palette().map(|color| color.to_char()).collect())
                .filter(|_| terms.palette != ColorSet::EMPTY),
            move_limit: terms.move_limit,
            stars: terms.stars,
            moves_made: is_in_play.then_some(self.moves_made),
            removed_before: is_in_play.then_some(self.position.removed),
            drawn: self
                .position
                .drawn
                .iter()
                .any(|&count| count > 0)
                .then(|| self.position.drawn.clone()),
        };
        let rules = Some(self.rules).filter(|rules| !rules.is_contest());
        Written {
            board: self.board(),
            rules,
            setup,
            mechanics: Mechanics::of(self),
            legend: Some(&terms.legend).filter(|it| !it.is_empty()),
        }
        .serialize(serializer)
    }
}

impl Setup {
    /// A bare level with the fields beside it, which may be those of a save. It keeps its
    /// rules as far as they name none.
    pub fn level(mut level: Level, mut fields: Fields) -> Result<Level, Fault> {
        let version =
            fields.save_version("grid", &["rules", "seed", "palette", "drawn", "removed"])?;
        level.rules = fields.rules(level.rules)?;
        // A campaign's level has its limit as the depth of its rating too, or only as that.
        fields.rename("depth", "move_limit")?;
        if version.is_some() {
            fields.rename("removed", "removed_before")?;
        }
        // Anything but a list there is someone's own mark, and no target.
        if fields.get("stars").is_some_and(|stars| !stars.is_array()) {
            fields.take("stars");
        }
        let (setup, mechanics): (Self, Mechanics) = (fields.read()?, fields.read()?);
        let honored = [&["move_limit", "weights", "goals"][..], &Overlay::NAMES].concat();
        fields.refuse_the_rest([level.board().rows(), level.board().columns()], &honored)?;

        let palette = colors(&setup.palette.unwrap_or_default());
        let palette: ColorSet =
            palette.map_err(|why| fields.fault("palette", format!("in the palette, {why}")))?;
        let seed = setup.seed.map(|(Seed::Number(seed) | Seed::Text(seed))| seed);
        if version.is_some() && seed.is_none() && palette != ColorSet::EMPTY {
            return Err(fields.fault("palette", "it has a palette and no seed"));
        } else if setup.stars.is_some_and(|stars| !stars.is_sorted()) {
            return Err(fields.fault("stars", "stars must be three scores, the lowest first"));
        }
        level.change(|terms| {
            (terms.seed, terms.palette) =
                (seed.or((palette != ColorSet::EMPTY).then_some(0)), palette);
            (terms.move_limit, terms.stars) = (setup.move_limit, setup.stars);
            terms.legend = fields.legend(&terms.legend);
        });
        mechanics.apply(&mut level, &fields)?;
        level.moves_made = setup.moves_made.unwrap_or(0);
        (level.position.removed, level.position.drawn) =
            (setup.removed_before.unwrap_or(0), setup.drawn.unwrap_or_default());
        match level.adds_up() && (version != Some(1) || level.fits_version_1()) {
            true => Ok(level),
            false => Err(fields.fault("moves_made", "its counts do not add up")),
        }
    }
}

impl Level {
    fn adds_up(&self) -> bool {
        let (drawn, removed) = (&self.position.drawn, self.position.removed);
        (drawn.is_empty() || drawn.len() == self.board().columns() && self.seed().is_some())
            && drawn.iter().chain([&removed, &self.moves_made]).all(|&count| count <= MOST)
            && self.terms().move_limit.is_none_or(|limit| self.moves_made <= limit)
    }

    /// Whether a save of version 1 can hold it: it is bare, it has no limit, and each cell that was removed
    /// was drawn anew, unless blanks fall in.
    pub(crate) fn fits_version_1(&self) -> bool {
        let (terms, drawn, removed) = (self.terms(), &self.position.drawn, self.position.removed);
        let is_refilled = terms.palette == ColorSet::EMPTY
            || !drawn.is_empty() && drawn.iter().sum::<u64>() == removed;
        self.is_bare_game()
            && terms.move_limit.is_none()
            && terms.stars.is_none()
            && self.moves_made <= removed
            && is_refilled
    }
}
