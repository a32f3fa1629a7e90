//! A board's layers in JSON: rows of characters, shaped like the board.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::{Board, EMPTY, Layer, Marks, RAINBOW, Special, UNDEALT};
use crate::draw::counted;

/// A string for each row, with a character for each cell. `.` is nothing.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Rows(Vec<String>);

/// The layers of a board. One that is bare is left out.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Overlay {
    /// On a colored piece: `-` clears its row, `|` its column, and `o` the 3x3 around it.
    #[serde(skip_serializing_if = "Option::is_none")]
    specials: Option<Rows>,
    /// 1 to 9 layers on an empty cell. A crate never moves, and stops a fall.
    #[serde(skip_serializing_if = "Option::is_none")]
    crates: Option<Rows>,
    /// 1 to 9 layers on a piece. It still matches, but never moves, and stops a fall.
    #[serde(skip_serializing_if = "Option::is_none")]
    locks: Option<Rows>,
    /// 1 to 9 layers under any cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    ice: Option<Rows>,
    /// `v` where cargo leaves. By default that is the lowest cell of each column.
    #[serde(skip_serializing_if = "Option::is_none")]
    exits: Option<Rows>,
}

/// A field, and what is wrong with it.
type Flaw = (&'static str, String);

impl Overlay {
    pub const NAMES: [&str; 5] = ["specials", "crates", "locks", "ice", "exits"];

    pub fn of(board: &Board) -> Self {
        let Some(marks) = &board.marks else { return Self::default() };
        let rows = |symbol: &dyn Fn(&Marks) -> Option<char>| {
            let row = |row: &[Marks]| row.iter().map(|cell| symbol(cell).unwrap_or('.')).collect();
            (
                Rows(marks.chunks(board.columns()).map(row).collect()),
                marks.iter().any(|cell| symbol(cell).is_some()),
            )
        };
        let used = |(rows, is_used): (Rows, bool)| is_used.then_some(rows);
        let [crates, locks, ice] = Layer::ALL.map(|layer| {
            rows(&|cell| {
                char::from_digit(cell.layers[layer as usize].into(), 10).filter(|&it| it != '0')
            })
        });
        let has_own_exits = board.cells().any(|at| marks[at].is_exit != board.is_lowest(at));
        Self {
            specials: used(rows(&|cell| cell.special?.symbol())),
            crates: used(crates),
            locks: used(locks),
            ice: used(ice),
            exits: has_own_exits.then(|| rows(&|cell| cell.is_exit.then_some('v')).0),
        }
    }

    /// The same, with a layer of nothing if it has none: that keeps `board` from being read as bare.
    pub fn or_bare(mut self, board: &Board) -> Self {
        if self.is_empty() {
            self.ice = Some(Rows(vec![".".repeat(board.columns()); board.rows()]));
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        self.fields().next().is_none()
    }

    fn fields(&self) -> impl Iterator<Item = (&'static str, &Rows)> {
        let all = [&self.specials, &self.crates, &self.locks, &self.ice, &self.exits];
        Self::NAMES.into_iter().zip(all).filter_map(|(name, rows)| Some((name, rows.as_ref()?)))
    }

    /// Lays them on `board`. Special pieces need the rule that `has_specials`.
    pub fn apply(&self, board: &mut Board, has_specials: bool) -> Result<(), Flaw> {
        let (height, width) = (board.rows(), board.columns());
        let flaw = |name, at: usize, why: &str| {
            (name, format!("{name}, row {}, column {}: {why}", at / width + 1, at % width + 1))
        };
        board.marks_mut();
        for (name, Rows(rows)) in self.fields() {
            if let Some((row, cells)) =
                (0..).zip(rows.iter().map(|row| row.chars().count())).find(|it| it.1 != width)
            {
                let (column, cells) = (cells.min(width) + 1, counted(cells, "cell"));
                return Err((
                    name,
                    format!(
                        "{name}, row {}, column {column}: this row has {cells}, and the board's have {width}",
                        row + 1
                    ),
                ));
            } else if rows.len() != height {
                return Err(flaw(
                    name,
                    rows.len().min(height) * width,
                    &format!("it has {}, and the board has {height}", counted(rows.len(), "row")),
                ));
            }
            for (at, symbol) in rows.iter().flat_map(|row| row.chars()).enumerate() {
                board.marks_mut()[at] =
                    marked(board, at, name, symbol).map_err(|why| flaw(name, at, &why))?;
            }
        }
        let special = board.cells().find(|&at| board.marks(at).special.is_some() && !has_specials);
        let why = r#"a special piece needs the rules {"move": "swap", "specials": true}"#;
        special.map_or(Ok(()), |at| {
            Err(flaw(if board.bytes()[at] == RAINBOW { "board" } else { "specials" }, at, why))
        })
    }
}

/// The marks of a cell that has `symbol` in the layer `name`.
fn marked(board: &Board, at: usize, name: &str, symbol: char) -> Result<Marks, String> {
    let (mut marks, under) = (board.marks(at), char::from(board.bytes()[at]));
    let layer = Layer::ALL.into_iter().find(|layer| layer.name() == name);
    let special = [Special::Row, Special::Column, Special::Bomb]
        .into_iter()
        .find(|it| it.symbol() == Some(symbol.to_ascii_lowercase()));
    marks.is_exit &= name != "exits";
    let (fits, needs) = match (name, layer.zip(symbol.to_digit(10))) {
        _ if symbol == '.' || symbol == '0' => return Ok(marks),
        (_, Some((layer, depth))) => {
            marks.layers[layer as usize] = depth as u8;
            match layer {
                Layer::Crates => (board.bytes()[at] == EMPTY, "a crate needs an empty cell, _"),
                Layer::Locks => (board.is_piece(at), "a lock needs a piece"),
                Layer::Ice => (board.is_cell(at), "ice needs a cell, and a wall or a gap is none"),
            }
        }
        ("specials", _) if special.is_some() => {
            marks.special = special;
            (
                board.color(at).is_some() || board.bytes()[at] == UNDEALT,
                "a special needs a colored piece",
            )
        }
        ("exits", _) if symbol.eq_ignore_ascii_case(&'v') => {
            marks.is_exit = true;
            (board.is_cell(at), "an exit needs a cell, and a wall or a gap is none")
        }
        _ => {
            let known = if layer.is_some() {
                "1 to 9"
            } else if name == "exits" {
                "v"
            } else {
                "-, | or o"
            };
            return Err(format!("{symbol:?} means nothing here: use {known}, and . for nothing"));
        }
    };
    if fits { Ok(marks) } else { Err(format!("{needs}, but the board has '{under}' there")) }
}

/// A row may also be a list of its cells.
impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        let cell = |cell: &Value| match cell {
            Value::Null => Some('.'),
            Value::String(text) => text.parse().ok(),
            _ => char::from_digit(cell.as_u64()?.try_into().ok()?, 10),
        };
        let row = |row: &Value| {
            row.as_str().map(str::to_owned).or_else(|| row.as_array()?.iter().map(cell).collect())
        };
        let rows =
            Value::deserialize(value)?.as_array().and_then(|rows| rows.iter().map(row).collect());
        rows.map(Self).ok_or_else(|| {
            D::Error::custom("expected rows like the board's, with one character for each cell")
        })
    }
}
