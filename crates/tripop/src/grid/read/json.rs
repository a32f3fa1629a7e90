//! A grid in JSON: an array of rows, each a string or an array of cells; or all its cells in a row.

use super::rows::{Rows, too_large};
use crate::grid::model::Setup;
use crate::grid::{Board, Level, Rules};
use crate::text::{Builder, Fault, Fields, Key, Origin, Place, Value, characters, width};

const FORM: &str = r#"a grid in JSON is ["DBAD", "AADA"], bare or as the field "board""#;

#[derive(Clone, Default)]
pub(super) struct JsonBoard {
    rules: Rules,
    /// The board as rows, and the first fault of that reading.
    rows: Option<Rows>,
    fault: Option<Fault>,
    /// The board as cells, a line each, for as long as it may be flat.
    flat: Option<String>,
    is_nested: bool,
}

impl JsonBoard {
    pub fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    fn row(rows: &mut Rows, row: Value) -> Result<(), Fault> {
        if let Some(text) = row.text() {
            return rows.push_row(&text, row.inside());
        }
        let why = "a row is a string or a list of cells, and a flat board needs the fields rows and columns";
        for cell in row.items().ok_or_else(|| row.at.fault(why))? {
            let word = cell.word();
            rows.push(
                &word.ok_or_else(|| cell.at.fault(r#"a cell is a color, or "." for a blank"#))?,
                true,
                cell.at,
            )?;
        }
        rows.end_row(row.end())
    }

    /// The flat board, if `fields` give its size.
    fn unfold(&self, fields: &Fields, at: Place) -> Option<Result<Rows, Fault>> {
        let side = |names: &[&str]| {
            usize::try_from(names.iter().find_map(|name| fields.get(name)?.as_u64())?).ok()
        };
        let (rows, columns) = (side(&["rows", "height"])?, side(&["columns", "cols", "width"])?);
        let mut cells: Vec<_> = self.flat.as_ref()?.lines().collect();
        let is_apart = cells.len() > 1;
        if !is_apart {
            cells = characters(cells.first()?).collect();
        }
        let mut board = Rows { is_level: true, ..Rows::sized(rows, columns) };
        (Some(cells.len()) == rows.checked_mul(columns)).then(|| {
            cells.iter().try_for_each(|cell| board.flow(cell, is_apart, at)).map(|()| board)
        })
    }
}

impl Builder for JsonBoard {
    type Puzzle = Level;
    const LONGEST: usize = Board::MAX_SIDE;

    fn too_long(field: Key, at: Place) -> Option<Fault> {
        (field == Key::Row).then(|| too_large("the row", at))
    }

    fn field(&mut self, key: Key, value: Value, origin: Origin) -> Result<(), Fault> {
        let at = value.at;
        match (key, &mut self.rows) {
            (Key::Board, Some(_)) => return Err(at.fault("a second board: a puzzle has one")),
            (Key::Board, None) => {
                (self.rows, self.flat) = (
                    Some(Rows { is_level: origin == Origin::Object, ..Rows::default() }),
                    Some(value.text().unwrap_or_default().into()),
                );
                let why = format!(
                    "this is not an array of rows: {FORM}; a flat board needs the fields rows and columns"
                );
                self.fault = value.items().is_none().then(|| at.fault(why));
            }
            (Key::Row, Some(rows)) => {
                let word = value.word();
                self.is_nested |= word.is_none();
                let flat = self.flat.take().zip(word).filter(|(flat, word)| {
                    flat.len() < 1 << 17 && word.len() < 64 && !word.contains('\n')
                });
                self.flat = flat.map(|(flat, word)| flat + &word + "\n");
                if self.fault.is_none()
                    && let Err(mut fault) = Self::row(rows, value)
                {
                    if rows.is_level && !fault.past_limit {
                        fault.error.message.insert_str(
                            0,
                            &format!("board, row {}, column {}: ", rows.count + 1, rows.in_row + 1),
                        );
                    }
                    self.fault = Some(fault);
                }
            }
            _ => {}
        }
        self.fault.take_if(|fault| fault.past_limit || self.flat.is_none()).map_or(Ok(()), Err)
    }

    fn finish(&mut self, start: Place, fields: Fields, origin: Origin) -> Result<Level, Fault> {
        let rows =
            self.rows.take().ok_or_else(|| start.fault(format!("the board is missing: {FORM}")))?;
        let is_column = rows.count > 1
            && self.flat.as_ref().is_some_and(|flat| flat.lines().all(|cell| width(cell) == 1));
        let mut rows = match (self.unfold(&fields, start), self.fault.take()) {
            (Some(flat), _) => flat?,
            (_, Some(fault)) => return Err(fault),
            // Levels and saves are written with a string for each row, whatever their width.
            _ if is_column
                && !self.is_nested
                && (origin == Origin::Array
                    || ["rows", "height", "width"].iter().any(|it| fields.get(it).is_some())) =>
            {
                let advice = "put brackets around each row, or give the right rows and columns";
                return Err(start.fault(format!(
                    "these cells could be one column, one row or a flat board: {advice}"
                )));
            }
            _ => rows.weigh_words(start).map(|()| rows)?,
        };
        let level = Setup::level(rows.build(self.rules, start)?, fields)?;
        level.check_deal().map(|()| level).map_err(|error| start.fault(error.message))
    }
}
