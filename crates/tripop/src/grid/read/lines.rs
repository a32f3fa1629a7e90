//! Tells size lines from rows, and so finds where each board starts and ends.

use super::draft::Draft;
use super::json::JsonBoard;
use super::sheet::Sheet;
use super::words::{Word, Words};
use crate::grid::Board;
use crate::text::{Fault, Lines, Place, Records, is_markup, is_ruling};

const EACH_NEEDS_A_SIZE: &str = "where there are several boards, each needs its M N line";

#[derive(Debug)]
enum State {
    /// Nothing has been read: the one place where a board needs no size line.
    Start,
    Between,
    Reading(Sheet),
    /// Passing over the rest of a bad board.
    Skipping {
        /// See [`Sheet::pairs_due`].
        pairs_due: usize,
        sized: bool,
    },
}

/// What the current line has turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// It has had no word but the numbers that are held.
    Unknown,
    Cells,
    Rule,
}

#[derive(Debug)]
pub(super) struct GridLines {
    words: Words,
    boards: Boards,
}

#[derive(Debug)]
struct Boards {
    line_by_line: bool,
    state: State,
    kind: Kind,
    /// Up to two numbers that may be a size.
    numbers: Vec<Word>,
}

impl GridLines {
    pub(super) fn new(line_by_line: bool) -> Self {
        let (state, kind, numbers) = (State::Start, Kind::Unknown, Vec::new());
        Self { words: Words::default(), boards: Boards { line_by_line, state, kind, numbers } }
    }
}

impl Lines for GridLines {
    type Builder = JsonBoard;
    type Puzzle = Board;

    const EXAMPLE: &'static str = "a line M N, then M rows of N colors";

    #[inline]
    fn plain_line(&mut self, text: &str, line: u64, out: &mut Records<Board>) -> Option<usize> {
        let State::Reading(sheet) = &mut self.boards.state else { return None };
        let length = sheet.plain_row(text.as_bytes(), line)?;
        self.boards.answer_if_due(Place::start_of(line), out);
        Some(length)
    }

    fn text(&mut self, text: &str, at: Place, out: &mut Records<Board>) {
        self.words.push(text, at, |word| self.boards.word(word, out));
    }

    fn end_line(&mut self, at: Place, out: &mut Records<Board>) {
        let blank = self.words.end_line(|word| self.boards.word(word, out));
        self.boards.end_line(at, blank, out);
    }

    fn yields_to(&self, bracket: char) -> bool {
        let rows_due = match &self.boards.state {
            State::Reading(sheet) => sheet.is_sized() && !sheet.draft.is_full(),
            State::Skipping { sized, .. } => *sized,
            State::Start | State::Between => false,
        };
        bracket == '{' || !rows_due
    }

    fn close(&mut self, at: Place, last: bool, out: &mut Records<Board>) {
        self.boards.close(at, last, out);
    }
}

impl Boards {
    /// Returns whether the rest of the line matters.
    fn word(&mut self, word: &Word, out: &mut Records<Board>) -> bool {
        if word.text.starts_with("//") {
            return false;
        }
        if self.kind == Kind::Unknown {
            if self.numbers.len() < 2 && word.is_number() {
                self.numbers.push(word.clone());
                return true;
            }
            if self.numbers.is_empty() && is_markup(&word.text) {
                return false;
            }
            if self.numbers.is_empty() && is_rule(word) {
                self.kind = Kind::Rule;
                if word.gap.marks > 0 {
                    self.with_sheet(out, |sheet| sheet.markdown_rule());
                }
            } else {
                self.settle_numbers(Some(word), out);
            }
        }
        if self.kind == Kind::Rule && !is_ruling(&word.text) {
            let message = "a line of dashes cannot hold cells: write . for a blank piece";
            self.with_sheet(out, |_| Err(word.at.fault(message)));
            if matches!(self.state, State::Start | State::Between) {
                self.fail(word.at.fault(message), out);
            }
        } else if self.kind != Kind::Rule {
            self.cells(word, out);
            // Another board may follow on the same line.
            let full = matches!(&self.state, State::Reading(sheet) if sheet.draft.is_full());
            self.kind = if full { Kind::Unknown } else { Kind::Cells };
        }
        !matches!(self.state, State::Skipping { .. })
    }

    /// Takes the numbers that are held as a size or as cells, now that the `next` word is known.
    fn settle_numbers(&mut self, next: Option<&Word>, out: &mut Records<Board>) {
        let mut numbers = std::mem::take(&mut self.numbers);
        match &numbers[..] {
            [rows, columns] if self.is_size(rows, columns, next) => {
                self.close(rows.at, false, out);
                match Sheet::sized(rows, columns) {
                    Ok(sheet) => self.state = State::Reading(sheet),
                    Err(fault) => self.fail(fault, out),
                }
            }
            _ => numbers.iter().for_each(|number| self.cells(number, out)),
        }
        numbers.clear();
        self.numbers = numbers;
    }

    /// Digits are colors too, so two numbers may be the start of a row.
    fn is_size(&self, first: &Word, second: &Word, next: Option<&Word>) -> bool {
        let digits = first.is_cell() && second.is_cell();
        let (pairs_due, width) = match &self.state {
            State::Reading(sheet) if !sheet.draft.is_full() => {
                (Some(sheet.pairs_due()), sheet.draft.columns)
            }
            State::Skipping { pairs_due, .. } => (Some(*pairs_due), None),
            _ => (None, None),
        };
        match next {
            Some(next) if next.is_cell() && next.gap.separators() > 0 => false,
            _ if !digits => [first, second].iter().any(|word| Some(word.text.len()) != width),
            None => pairs_due.is_none_or(|due| due == 0),
            Some(next) if next.is_cell() => {
                pairs_due.is_none() && next.text.starts_with(char::is_alphabetic)
            }
            Some(_) => true,
        }
    }

    fn cells(&mut self, word: &Word, out: &mut Records<Board>) {
        if let State::Reading(sheet) = &self.state
            && sheet.draft.is_full()
        {
            if sheet.ends_on(word.at.line) || sheet.is_like_a_row(word) {
                return self.fail(sheet.too_many_rows(word.at), out);
            }
            self.close(word.at, false, out);
        }
        match self.state {
            State::Start => self.state = State::Reading(Sheet::new(word.at.line, Draft::default())),
            State::Between => {
                let message = format!("this is outside any board: {EACH_NEEDS_A_SIZE}");
                self.fail(word.at.fault(message), out);
            }
            State::Reading(_) | State::Skipping { .. } => {}
        }
        self.with_sheet(out, |sheet| sheet.word(word));
    }

    fn end_line(&mut self, at: Place, blank: bool, out: &mut Records<Board>) {
        if !self.numbers.is_empty() {
            self.settle_numbers(None, out);
            self.kind = Kind::Cells;
        }
        self.with_sheet(out, Sheet::end_row);
        match &mut self.state {
            State::Reading(sheet) if blank && sheet.draft.is_full() => self.close(at, false, out),
            State::Reading(sheet) if blank => sheet.blank_line(),
            State::Skipping { pairs_due, .. } if self.kind == Kind::Cells => {
                *pairs_due = pairs_due.saturating_sub(1);
            }
            _ => self.answer_if_due(at, out),
        }
        self.kind = Kind::Unknown;
    }

    /// Gives out a full board, unless it may wait to see whether a row too many follows.
    #[inline]
    fn answer_if_due(&mut self, at: Place, out: &mut Records<Board>) {
        if self.line_by_line && matches!(&self.state, State::Reading(s) if s.draft.is_full()) {
            self.close(at, false, out);
        }
    }

    fn with_sheet(
        &mut self,
        out: &mut Records<Board>,
        step: impl FnOnce(&mut Sheet) -> Result<(), Fault>,
    ) {
        if let State::Reading(sheet) = &mut self.state
            && let Err(fault) = step(sheet)
        {
            self.fail(fault, out);
        }
    }

    fn fail(&mut self, fault: Fault, out: &mut Records<Board>) {
        let (line, pairs_due, sized) = match &self.state {
            State::Reading(sheet) if sheet.ends_on(sheet.line) && sheet.is_sized() => {
                (sheet.line, 0, true)
            }
            State::Reading(sheet) => (sheet.line, sheet.pairs_due(), sheet.is_sized()),
            _ => (fault.error.line, 0, false),
        };
        out.push(line, Err(fault));
        self.state = State::Skipping { pairs_due, sized };
    }

    /// Ends the current board, before what starts at `at` or at the `last` of the input.
    fn close(&mut self, at: Place, last: bool, out: &mut Records<Board>) {
        if let State::Reading(sheet) = std::mem::replace(&mut self.state, State::Between) {
            let line = sheet.line;
            let lacks_size = || {
                let message = format!("another board starts on line {}", at.line);
                Place::start_of(line).fault(format!("{message}: {EACH_NEEDS_A_SIZE}"))
            };
            let board = if last || sheet.is_sized() { sheet.build(at) } else { Err(lacks_size()) };
            out.push(line, board);
        }
    }
}

/// Whether a line that starts with `word` is drawn across a table. A lone `-` may be meant as a
/// blank, and its row must not vanish.
fn is_rule(word: &Word) -> bool {
    is_ruling(&word.text)
        && match word.gap.marks {
            0 => word.text.starts_with("+-") || word.text.starts_with("+="),
            _ => !word.is_cell() || !word.gap.spaces,
        }
}
