//! A grid in JSON: an array of rows, each a string or an array of cells.

use super::draft::{Draft, too_large};
use crate::grid::Board;
use crate::text::{Builder, Fault, Part, Place, Token};

const FORM: &str = r#"a grid in JSON is ["DBAD", "AADA"], bare or as the field "board""#;

#[derive(Clone, Debug, Default)]
pub(super) struct JsonBoard {
    draft: Draft,
    /// 1 inside the board, 2 inside a row.
    depth: u8,
    seen: bool,
}

impl Builder for JsonBoard {
    type Puzzle = Board;

    const LONGEST: usize = Board::MAX_SIDE;

    fn token(&mut self, part: Part, token: Token, at: Place) -> Result<(), Fault> {
        match (self.depth, token) {
            _ if part != Part::Board => {}
            (0, _) if self.seen => return Err(at.fault("a second board: a puzzle has one")),
            (0 | 1, Token::Open('[')) => (self.depth, self.seen) = (self.depth + 1, true),
            (1, Token::Close(_)) => self.depth = 0,
            (2, Token::Close(_)) => {
                self.draft.end_row(at)?;
                self.depth = 1;
            }
            (_, Token::Long(_)) => return Err(too_large("the row", at.right(1 + Self::LONGEST))),
            (1, Token::Text(row)) => self.draft.push_row(row, at.right(1))?,
            (2, Token::Text(cell)) if cell.chars().count() == 1 => {
                self.draft.push(cell, at.right(1))?;
            }
            (2, Token::Bare(cell)) if cell.len() == 1 => self.draft.push(cell, at)?,
            (2, _) => {
                return Err(at.fault(r#"a cell is one letter, one digit, or "." for a blank"#));
            }
            _ => return Err(at.fault(format!("this is not an array of rows: {FORM}"))),
        }
        Ok(())
    }

    fn finish(&mut self, start: Place) -> Result<Board, Fault> {
        if !self.seen {
            return Err(start.fault(format!("the board is missing: {FORM}")));
        }
        self.draft.build(start)
    }
}
