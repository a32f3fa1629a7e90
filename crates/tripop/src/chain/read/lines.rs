//! Gathers each line, and decides whether it is a header, a row of a table or a statement.

use super::Line;
use super::draft::{self, Draft};
use super::statement::Statements;
use super::table::Table;
use crate::chain::{Board, Puzzle};
use crate::text::{Lines, Place, Records, is_markup, is_ruling, is_separator};

/// The most bytes in a line that is not JSON. Only the other columns of a table can need so many.
const LONGEST_LINE: usize = 100_000;

/// The most lines that one quoted cell may span before its quote counts as a stray one.
const TALLEST_ROW: usize = 100;

#[derive(Debug)]
pub(super) struct ChainLines {
    unlimited: bool,
    /// The current line so far.
    text: String,
    /// How many letters and digits `text` ends with.
    word: usize,
    /// Whether the current line has had its verdict already.
    skipping: bool,
    statements: Statements,
    table: Option<Table>,
    /// The first line and the text of a row that a quoted cell carries over a line end.
    tall_row: Option<(u64, String)>,
}

impl ChainLines {
    pub(super) fn new(unlimited: bool) -> Self {
        Self {
            unlimited,
            text: String::new(),
            word: 0,
            skipping: false,
            statements: Statements::new(unlimited),
            table: None,
            tall_row: None,
        }
    }

    /// Gives the verdict on the current line, whole or not, and passes over the rest of it.
    fn judge(&mut self, number: u64, out: &mut Records<Puzzle>) {
        let text = std::mem::take(&mut self.text);
        self.line(Line { text: &text, number }, out);
        (self.text, self.skipping) = (text, true);
    }

    /// Whether the word that the line so far ends with is of any use but as a puzzle.
    fn may_be_long(&self) -> bool {
        self.tall_row.is_some()
            || self.table.as_ref().is_some_and(|t| !t.ends_in_puzzle(&t.split(&self.text)))
    }

    fn refuse_line(&mut self, number: u64, out: &mut Records<Puzzle>) {
        self.skipping = true;
        if !self.is_comment(&self.text) {
            self.settle(out);
            let at = Place::start_of(number).past(&self.text);
            let message = "the line passes the limit of 100,000 bytes: \
                           a board and a hand have a limit of 1,000 balls each";
            out.push(number, Err(at.past_limit(message)));
        }
    }

    fn is_comment(&self, text: &str) -> bool {
        let text = text.trim_start();
        let Some(rest) = text.strip_prefix('#') else { return is_markup(text) };
        // A first column of row numbers is headed `#`, and may hold `#1`.
        let numbered = self.table.as_ref().is_some_and(Table::starts_with_text);
        !(numbered && rest.starts_with(|symbol: char| symbol.is_ascii_digit()))
    }

    fn line(&mut self, line: Line, out: &mut Records<Puzzle>) {
        if let Some((number, above)) = self.tall_row.take() {
            return self.join(number, above + "\n" + line.text, out);
        }
        let trimmed = line.text.trim_start();
        let numbers_rows =
            trimmed.strip_prefix('#').is_some_and(|r| r.starts_with([',', ';', '\t']));
        let is_comment = self.is_comment(line.text);
        let is_header = (numbers_rows || !is_comment) && self.header(line, out);
        if is_header || is_comment {
            return;
        }
        if is_ruling(trimmed) || trimmed.chars().all(|c| c.is_whitespace() || is_separator(c)) {
            return self.statements.blank_line();
        }
        let Some(table) = &self.table else {
            return self.statements.line(line, out);
        };
        if table.goes_on(&table.split(line.text)) {
            self.tall_row = Some((line.number, line.text.to_owned()));
        } else {
            self.row(line, out);
        }
    }

    /// Takes `line` as a header, if it is one.
    fn header(&mut self, line: Line, out: &mut Records<Puzzle>) -> bool {
        let Some(table) = Table::headed_by(line, self.unlimited) else { return false };
        // Prose, and a name under a header, may well mention a board and a hand.
        let is_cell = self.table.as_ref().is_some_and(|above| above.delimits(line.text));
        if table.is_words() && (is_cell || self.statements.in_prose()) {
            return false;
        }
        // At the top, `board,par` heads a table that lacks its hands; `BOARD RB` is a puzzle.
        let shouts = table.is_words() && !line.text.contains(char::is_lowercase);
        let leads = !out.any_good() && !self.table.as_ref().is_some_and(Table::is_usable);
        let is_partial_header = leads && !shouts && !line.text.contains('=');
        if !table.names_both() && !is_partial_header {
            return false;
        }
        self.statements.close(out);
        out.drop_title();
        if table.names_both() && !table.is_words() {
            out.release();
        }
        self.table = Some(table);
        true
    }

    fn row(&self, line: Line, out: &mut Records<Puzzle>) {
        let Some(table) = &self.table else { return };
        let cells = table.split(line.text);
        if !cells.is_blank() {
            let (puzzle, labels) = table.read(line, &cells);
            if puzzle.is_ok() {
                out.release();
            }
            out.push_labeled(line.number, puzzle, labels);
        }
    }

    /// Goes on with a row of several lines.
    fn join(&mut self, number: u64, text: String, out: &mut Records<Puzzle>) {
        let Some(table) = &self.table else { return };
        let cells = table.split(&text);
        let fits = text.len() < LONGEST_LINE && text.matches('\n').count() < TALLEST_ROW;
        if cells.is_well_quoted() {
            self.row(Line { text: &text, number }, out);
        } else if table.goes_on(&cells) && fits {
            self.tall_row = Some((number, text));
        } else {
            self.unjoin(number, &text, out);
        }
    }

    /// A quote that never closes costs only its own row: the lines that it took in are read again.
    fn unjoin(&mut self, number: u64, text: &str, out: &mut Records<Puzzle>) {
        for (text, below) in text.split('\n').zip(0..) {
            let line = Line { text, number: number + below };
            if below == 0 { self.row(line, out) } else { self.line(line, out) }
        }
    }

    /// Ends whatever waits for another line.
    fn settle(&mut self, out: &mut Records<Puzzle>) {
        while let Some((number, text)) = self.tall_row.take() {
            self.unjoin(number, &text, out);
        }
        self.statements.close(out);
    }
}

impl Lines for ChainLines {
    type Builder = Draft;
    type Puzzle = Puzzle;

    const EXAMPLE: &'static str = "a board and a hand, such as WWRRBBWW WRBRW";

    #[inline]
    fn plain_line(&mut self, text: &str, line: u64, out: &mut Records<Puzzle>) -> Option<usize> {
        let length = memchr::memchr(b'\n', text.as_bytes()).filter(|&n| n <= LONGEST_LINE)?;
        let text = &text.as_bytes()[..length];
        let puzzle = match &self.table {
            None if self.statements.is_idle() => {
                let gap =
                    text.iter().position(|byte| matches!(byte, b' ' | b'\t' | b',' | b';'))?;
                draft::plain(&text[..gap], &text[gap + 1..], self.unlimited)?
            }
            Some(table) if self.tall_row.is_none() => {
                let puzzle = table.plain_row(text)?;
                out.release();
                puzzle
            }
            _ => return None,
        };
        out.push(line, Ok(puzzle));
        Some(length)
    }

    fn text(&mut self, text: &str, at: Place, out: &mut Records<Puzzle>) {
        for symbol in text.chars() {
            if self.skipping {
                return;
            }
            self.text.push(symbol);
            self.word = if symbol.is_ascii_alphanumeric() { self.word + 1 } else { 0 };
            if self.word == Board::MAX_BALLS + 1 && !self.may_be_long() {
                self.judge(at.line, out);
            } else if self.text.len() > LONGEST_LINE {
                self.refuse_line(at.line, out);
            }
        }
    }

    fn end_line(&mut self, at: Place, out: &mut Records<Puzzle>) {
        if !self.skipping {
            self.judge(at.line, out);
        }
        self.text.clear();
        (self.word, self.skipping) = (0, false);
    }

    fn yields_to(&self, _: char) -> bool {
        self.tall_row.is_none() && !self.table.as_ref().is_some_and(Table::starts_with_text)
    }

    fn close(&mut self, _: Place, _: bool, out: &mut Records<Puzzle>) {
        self.settle(out);
    }
}
