//! A grid in JSON: an array of rows, each a string or an array of cells.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::rows::{Rows, too_large};
use crate::grid::model::Setup;
use crate::grid::{Board, Level, Rules};
use crate::text::{Builder, Fault, Fields, Key, Place, Records, Value, parts_of};

const FORM: &str = r#"a grid in JSON is ["DBAD", "AADA"], bare or as the field "board""#;
const CELL: &str = r#"a cell is one letter, one digit, or "." for a blank"#;

#[derive(Clone, Default)]
pub(super) struct JsonBoard {
    rows: Option<Rows>,
    /// Whether a row has been an array, and so plainly a row.
    nested: bool,
    rules: Rules,
}

impl JsonBoard {
    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }
}

impl Builder for JsonBoard {
    type Puzzle = Level;

    const LONGEST: usize = Board::MAX_SIDE;

    fn too_long(field: Key, at: Place) -> Option<Fault> {
        (field == Key::Row).then(|| too_large("the row", at))
    }

    fn field(&mut self, key: Key, value: Value) -> Result<(), Fault> {
        let at = value.start();
        let items = || {
            value.items().ok_or_else(|| at.fault(format!("this is not an array of rows: {FORM}")))
        };
        match (key, &mut self.rows) {
            (Key::Board, Some(_)) => Err(at.fault("a second board: a puzzle has one")),
            (Key::Board, None) => items().map(|_| self.rows = Some(Rows::default())),
            (Key::Row, Some(rows)) => {
                if let Some(text) = value.text() {
                    return rows.push_row(&text, at.right(1));
                }
                for cell in items()? {
                    let (text, at) =
                        (cell.text().filter(|it| it.chars().count() == 1), cell.start());
                    rows.push(&text.ok_or_else(|| at.fault(CELL))?, at)?;
                }
                self.nested = true;
                rows.end_row(value.end())
            }

            _ => Ok(()),
        }
    }

    fn finish(
        &mut self,
        start: Place,
        fields: Fields,
        out: &mut Records<Level>,
    ) -> Result<Level, Fault> {
        let missing = || start.fault(format!("the board is missing: {FORM}"));
        let board = self.rows.as_mut().ok_or_else(missing)?.build(start)?;
        if board.columns() == 1 && board.rows() > 1 && !self.nested {
            let doubt = "was read as a board of one column, but may be a row: \
                         put brackets around each row, and around all the rows of a board";
            out.note(start.line, doubt);
        }
        Setup::level(board, self.rules, fields)
    }
}

/// See [`AnyLevel::from_json`](crate::AnyLevel::from_json).
pub(crate) fn from_json(json: &str, rules: Rules) -> Result<Level, Fault> {
    let ([board, _], fields) = if json.starts_with('{') {
        parts_of(json)?
    } else {
        ([Some(json), None], Fields::default())
    };
    let (start, mut rows) = (Place::default(), Rows::default());
    let board = board.ok_or_else(|| start.fault(format!("the board is missing: {FORM}")))?;
    let items = |json| serde_json::from_str::<Vec<&RawValue>>(json).ok();
    let all = items(board)
        .ok_or_else(|| start.fault(format!("the board is not an array of rows: {FORM}")))?;
    for (row, at) in all.into_iter().map(RawValue::get).zip((1..).map(Place::start_of)) {
        if let Ok(text) = serde_json::from_str::<Cow<str>>(row) {
            rows.push_row(&text, at)?;
            continue;
        }
        let cells = items(row).ok_or_else(|| at.fault("a row is a string or a list of cells"))?;
        for (column, cell) in cells.iter().map(|cell| cell.get()).enumerate() {
            let symbol = if cell == "null" { "." } else { cell.trim_matches('"') };
            let is_one = symbol.chars().count() == 1;
            rows.push(
                is_one.then_some(symbol).ok_or_else(|| at.right(column).fault(CELL))?,
                at.right(column),
            )?;
        }
        rows.end_row(at.right(cells.len()))?;
    }
    Setup::level(rows.build(start)?, rules, fields)
}
