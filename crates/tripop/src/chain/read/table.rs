//! Chains in a table whose header names the columns.

use super::cells::{BLANKS, Cell, split};
use super::parts::{Parts, Terms};
use crate::chain::{Board, Level, Rules};
use crate::text::{Fault, Fields, Key, Label, Records, TextLine};

const RULES: [&str; 4] = ["order", "misses", "runs", "rules"];

/// What a header says about the rows below it.
pub(super) struct Header {
    pub(super) line: u64,
    pub(super) delimiter: char,
    /// The columns up to the last that has a name.
    columns: Vec<Key>,
    /// The columns that name a rule.
    rules: Vec<(usize, &'static str)>,
    terms: Terms,
}

impl Header {
    /// The header that `line` is, if one of its cells is `board` or `hand`.
    pub(super) fn new(line: TextLine, terms: Terms) -> Option<Self> {
        let lower = line.text.to_ascii_lowercase();
        Key::PARTS.iter().find(|part| lower.contains(part.name()))?;
        // `board = "RRB", hand = "B"` has the same words between its blanks.
        let blanks = (!lower.contains(['=', ':'])).then_some(BLANKS);
        let marks = ['\t', ';', ',', '|'].into_iter().filter(|&mark| lower.contains(mark));
        let headers = marks.chain(blanks).map(|delimiter| {
            let cells = split(&lower, delimiter, true);
            let width = cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |n| n + 1);
            let name = |cell: &Cell| Key::named(cell.text.trim_matches([' ', '*', '`', '\'']));
            let columns = cells[..width].iter().map(name).collect();
            let rule = |(column, cell): (usize, &Cell)| {
                Some((column, Fields::meaning(cell.text).filter(|name| RULES.contains(name))?))
            };
            Self {
                line: line.number,
                delimiter,
                columns,
                rules: cells.iter().enumerate().filter_map(rule).collect(),
                terms,
            }
        });
        headers.rev().max_by_key(Self::parts).filter(|header| header.parts() > 0)
    }

    /// How many of the board and the hand it names.
    pub(super) fn parts(&self) -> usize {
        Key::PARTS.iter().filter(|part| self.columns.contains(part)).count()
    }

    /// The part that each row lacks, if any.
    pub(super) fn missing(&self) -> Option<Key> {
        let needed = &Key::PARTS[..if self.terms.unlimited { 1 } else { 2 }];
        needed.iter().copied().find(|part| !self.columns.contains(part))
    }

    pub(super) fn holds_part(&self, column: usize) -> bool {
        self.columns.get(column).is_some_and(|field| field.is_part())
    }

    /// Whether a row needs all its cells to show which are the board and the hand.
    fn is_short(&self, row: &[Cell]) -> bool {
        let is_led =
            self.delimiter != BLANKS && (0..self.parts()).all(|column| self.holds_part(column));
        row.len() < self.columns.len() && !is_led
    }

    pub(super) fn split<'a>(&self, text: &'a str) -> Vec<Cell<'a>> {
        let row = split(text, self.delimiter, true);
        // The `#` of `Level # 3,RB,R` starts no comment.
        let in_text = self.delimiter != BLANKS && !self.holds_part(row.len().saturating_sub(1));
        if in_text && self.is_short(&row) { split(text, self.delimiter, false) } else { row }
    }

    /// Whether `row` ends inside the quotes of a cell that may hold a line break.
    pub(super) fn goes_on(&self, row: &[Cell]) -> bool {
        row.iter().all(|cell| cell.stray.is_none())
            && row.last().is_some_and(|cell| cell.unclosed && !self.holds_part(row.len() - 1))
    }

    /// Whether `line` has a good cell for each column, and is no header.
    pub(super) fn fits(&self, line: TextLine) -> bool {
        let row = self.split(line.text);
        let is_good = |part| {
            self.cell(&row, part)
                .is_none_or(|it| Parts::pair(["", it.text], Rules::default()).is_ok())
        };
        self.misfit(line, &row).is_none()
            && Key::PARTS.into_iter().all(is_good)
            && Self::new(line, self.terms).is_none_or(|it| it.parts() < 2)
    }

    /// Gives out the record of any line but the header's own.
    pub(super) fn read(&self, line: TextLine, out: &mut Records<Level>) {
        let row = self.split(line.text);
        // A spreadsheet saves its empty rows, but `"",""` is a puzzle.
        let is_empty = row.iter().all(|cell| cell.text.is_empty());
        if line.number == self.line || is_empty && row.iter().filter(|it| it.quoted).count() != 2 {
            return;
        }
        let mut parts = Parts::new(self.terms);
        // A row that is cut at the limit lacks its last cells, but the limit is the cause.
        let is_cut = row.last().is_some_and(|last| last.text.len() > Board::MAX_BALLS);
        let mut misfit = self.misfit(line, &row);
        parts.fault = misfit.take_if(|_| !is_cut);
        for part in Key::PARTS {
            if let Some(cell) = self.cell(&row, part) {
                let text = cell.text.split(" #").next().unwrap_or(cell.text);
                parts.fill(part, line, Cell { text, ..cell });
            }
        }
        parts.fault = parts.fault.or(misfit);
        match self.rules_of(line, &row) {
            Ok(rules) => parts.terms.rules = rules,
            Err(fault) => parts.fail(fault),
        }
        let labels = [Key::Id, Key::Name].map(|field| {
            let cell = self.cell(&row, field).filter(|it| !it.text.is_empty() && !it.unclosed)?;
            let text = if cell.quoted { &cell.text.replace("\"\"", "\"") } else { cell.text };
            Label::from_text(text, line.place(cell.text)).map_err(|fault| parts.fail(fault)).ok()
        });
        let record =
            out.push(line.number, parts.build(line.end(), "an empty one still needs its cell"));
        [record.id, record.name] = labels;
        if record.value.is_ok() {
            out.release();
        }
    }

    /// The rules of a row. A number under `order` or `runs` is no rule, but a place or a count.
    fn rules_of(&self, line: TextLine, row: &[Cell]) -> Result<Rules, Fault> {
        let mut fields = Fields::default();
        for (text, name) in
            self.rules.iter().filter_map(|&(column, name)| Some((row.get(column)?.text, name)))
        {
            let json = match (name, text.to_lowercase().as_str()) {
                ("misses", "1" | "yes") => "true".to_owned(),
                ("misses", "0" | "no") => "false".to_owned(),
                _ if text.is_empty() || name != "misses" && text.parse::<f64>().is_ok() => continue,
                _ => serde_json::json!(text).to_string(),
            };
            fields.push(name, &json, line.place(text))?;
        }
        let rules = fields.rules(self.terms.rules)?;
        fields.refuse_the_rest([usize::MAX; 2], &[]).map(|()| rules)
    }

    fn cell<'a>(&self, row: &[Cell<'a>], field: Key) -> Option<Cell<'a>> {
        row.get(self.columns.iter().position(|&column| column == field)?).copied()
    }

    /// Why the cells of `row` cannot be trusted to be the ones that the header names.
    fn misfit(&self, line: TextLine, row: &[Cell]) -> Option<Fault> {
        let (header, width, count) = (self.line, self.columns.len(), row.len());
        let extra = row.iter().skip(width).find(|cell| !cell.text.is_empty());
        let is_void = |part| self.cell(row, part).is_none_or(|it| it.text.is_empty() && !it.quoted);
        let (at, message) = if let Some(part) = self.missing().map(Key::name) {
            (
                line.text,
                format!("the {part} is missing: the header on line {header} names no such column"),
            )
        } else if let Some(part) = self.repeated().map(Key::name) {
            (line.text, format!("the header on line {header} names two {part} columns: keep one"))
        } else if let Some(stray) = row.iter().find_map(|cell| cell.stray) {
            (stray, "text after a closing quote: a quote inside a cell is written \"\"".to_owned())
        } else if row.last().is_some_and(|cell| cell.unclosed) {
            let offset = row[count - 1].text.as_ptr().addr() - line.text.as_ptr().addr();
            (&line.text[offset - 1..], "this quote is never closed".to_owned())
        } else if extra.is_some() || self.is_short(row) {
            let message = format!(
                "the header on line {header} has {width} cells and this row has {count}: \
                 give each column a cell, \"\" for an empty one, and in quotes if it holds a separator"
            );
            (extra.map_or(&line.text[line.text.len()..], |cell| cell.text), message)
        } else if Key::PARTS.into_iter().all(is_void) {
            (
                line.text,
                "this row has no board and no hand: an empty puzzle is written \"\"".to_owned(),
            )
        } else {
            return None;
        };
        Some(line.place(at).fault(message))
    }

    fn repeated(&self) -> Option<Key> {
        let count = |part| self.columns.iter().filter(|&&column| column == part).count();
        Key::PARTS.into_iter().find(|&part| count(part) > 1)
    }

    /// The fast path: the puzzle of a row that needs no trimming, has no quotes and no labels.
    #[inline]
    pub(super) fn plain_row(&self, row: &[u8]) -> Option<Level> {
        let mut cells = row.split(|&byte| char::from(byte) == self.delimiter);
        let (mut board, mut hand) = (None, None);
        for column in &self.columns {
            match (column, cells.next()?) {
                (Key::Board, cell) if board.is_none() => board = Some(cell),
                (Key::Hand, cell) if hand.is_none() => hand = Some(cell),
                (Key::Other, cell @ [_, ..])
                    if cell.iter().all(|it| matches!(it, b'0'..=b'9' | b'-')) => {}
                _ => return None,
            }
        }
        (cells.next().is_none() && self.rules.is_empty())
            .then(|| self.terms.plain(board?, hand?))?
    }
}
