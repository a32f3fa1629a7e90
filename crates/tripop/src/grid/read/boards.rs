//! Tells size lines from rows, and so finds where each board starts and ends.

use super::doubts::{is_count, markdown_rule};
use super::heads::{cells_in_comment, column_labels, is_labelled_row, is_list, is_rule, title};
use super::layout::TextBoard;
use super::rows::Rows;
use super::words::{Word, Words};
use crate::grid::{Board, Level, Rules};
use crate::text::{Fault, LineReader, Place, Records};

type Grids = Records<Level>;

const OUTSIDE: &str = "this is outside any board: each of several boards needs its M N line";

#[derive(Default)]
enum Phase {
    /// Nothing has been read: the one place where a board needs no size line.
    #[default]
    Start,
    Between,
    Reading(TextBoard),
    /// Passing over the rest of a bad board: its [`TextBoard::pairs_due`], and whether it had a size.
    Skipping(usize, bool),
}

#[derive(Default)]
pub(super) struct Boards {
    line_by_line: bool,
    rules: Rules,
    phase: Phase,
    /// Whether each row starts with a label.
    labelled: bool,
    /// A first line that may be so many column labels, until the next shows whether it is.
    labels: Option<(Place, String, usize)>,
    /// A title's number of characters, and its fault if it should be a row after all.
    title: Option<(usize, Fault)>,
    words: Words,
    /// Up to two numbers that may be a size, and whether the line has had cells instead.
    numbers: Vec<Word>,
    in_cells: bool,
    /// The board's first comments: the line of each, and its cells if it looks like a row.
    comments: Vec<(u64, Option<usize>)>,
}

impl Boards {
    pub(super) fn new(line_by_line: bool, rules: Rules) -> Self {
        Self { line_by_line, rules, ..Self::default() }
    }

    /// Looks at the `head` of a line, and returns whether its words are to be read.
    fn start_line(&mut self, head: &str, at: Place, out: &mut Grids) -> bool {
        // Labels are settled by the next line, unless that is the rule below an empty corner.
        let is_corner = |text: &str| is_rule(head) && text.replace(' ', "").starts_with("||");
        if let Some((_, _, count)) = self.labels.as_ref().filter(|held| !is_corner(&held.1)) {
            self.labelled = is_labelled_row(head, *count);
            self.settle_labels(out);
        }
        let is_first = matches!(self.phase, Phase::Start) && !self.labelled;
        let is_idle = match &self.phase {
            Phase::Reading(board) => board.rows.is_full() || is_count(&board.rows),
            phase => !matches!(phase, Phase::Skipping(..)),
        };
        if !is_first && head.starts_with(char::is_numeric) {
            return true;
        } else if is_rule(head) || is_idle && self.title.is_some() && head.starts_with("===") {
            self.with_board(out, |board| markdown_rule(&board.rows, board.line, head));
        } else if head.trim_start().starts_with(['#', '/']) && self.comments.len() < 100 {
            self.comments.push((at.line, cells_in_comment(head)));
            return true;
        } else if is_first && let Some(count) = column_labels(head) {
            self.labels = Some((at, head.to_owned(), count));
        } else if is_idle && let Some(title) = title(head, at) {
            self.title.get_or_insert(title);
        } else {
            self.words.is_list = is_list(head);
            return true;
        }
        false
    }

    /// The fast path between boards: takes the line that `text` starts with, if it is only `M N`.
    fn plain_size(&mut self, text: &str, line: u64, out: &mut Grids) -> Option<usize> {
        let length = text.bytes().take(12).position(|byte| byte == b'\n')?;
        let side = |it: &str| {
            it.parse().ok().filter(|n| (1..=Board::MAX_SIDE).contains(n) && !it.starts_with('+'))
        };
        let (rows, columns) = text[..length].split_once(' ')?;
        let board = TextBoard::new(line, Rows::sized(side(rows)?, side(columns)?));
        self.close(Place::start_of(line), false, out);
        self.phase = Phase::Reading(board);
        Some(length)
    }

    /// Reads the line that is held, unless it has turned out to be labels.
    fn settle_labels(&mut self, out: &mut Grids) {
        if let Some((at, text, _)) = self.labels.take().filter(|_| !self.labelled) {
            self.read(&text, at, out);
            self.end_line(at.past(&text), out);
        }
    }

    fn read(&mut self, text: &str, at: Place, out: &mut Grids) {
        let mut words = std::mem::take(&mut self.words);
        words.push(text, at, &mut |word, before| self.word(word, before, out));
        self.words = words;
    }

    /// Returns whether the rest of the line matters.
    fn word(&mut self, word: &Word, before: usize, out: &mut Grids) -> bool {
        if self.labelled && before == 0 {
            self.in_cells = true;
            return true;
        } else if !self.in_cells && self.numbers.len() < 2 && word.is_number() {
            self.numbers.push(word.clone());
            return true;
        }
        self.settle_numbers(Some(word), out);
        self.cells(word, out);
        // Another board may follow on the same line.
        self.in_cells = !matches!(&self.phase, Phase::Reading(board) if board.rows.is_full());
        !matches!(self.phase, Phase::Skipping(..))
    }

    /// Takes the numbers that are held as a size or as cells, now that the `next` word is known.
    #[inline]
    fn settle_numbers(&mut self, next: Option<&Word>, out: &mut Grids) {
        let mut numbers = std::mem::take(&mut self.numbers);
        match &numbers[..] {
            [rows, columns] if self.is_size(rows, columns, next) => {
                self.close(rows.at, false, out);
                match TextBoard::sized(rows, columns) {
                    Ok(board) => self.phase = Phase::Reading(board),
                    Err(fault) => self.fail(fault, out),
                }
            }
            numbers => numbers.iter().for_each(|number| self.cells(number, out)),
        }
        numbers.clear();
        self.numbers = numbers;
    }

    /// Digits are colors too, so two numbers may be the start of a row.
    fn is_size(&self, first: &Word, second: &Word, next: Option<&Word>) -> bool {
        let (pairs_due, width) = match &self.phase {
            Phase::Reading(board) if !board.rows.is_full() => {
                (Some(board.pairs_due()), board.rows.promised.and(board.rows.columns))
            }
            Phase::Skipping(pairs_due, _) => (Some(*pairs_due), None),
            _ => (None, None),
        };
        let digits = first.is_cell() && second.is_cell();
        let [rows, columns] = [first, second].map(|side| side.text.parse().unwrap_or(0_usize));
        let in_bare_rows = matches!(self.phase, Phase::Skipping(_, false));
        // `10 11 10` is no size and first row, but cells of two digits.
        let misfits = |next: &Word| match next.text.len() {
            1 => in_bare_rows && columns > 1,
            length if length == columns || length == rows.saturating_mul(columns) => false,
            length => length == 2 || in_bare_rows,
        };
        match next {
            Some(next) if next.is_cell() && next.separators() > 0 => false,
            Some(next) if next.is_number() && !(digits && next.is_cell()) && misfits(next) => false,
            _ if !digits => [first, second].iter().any(|word| Some(word.text.len()) != width),
            None => pairs_due.is_none_or(|due| due == 0) && !(in_bare_rows && rows * columns == 0),
            Some(next) if next.is_cell() => {
                pairs_due.is_none() && next.text.starts_with(char::is_alphabetic)
            }
            Some(_) => true,
        }
    }

    fn cells(&mut self, word: &Word, out: &mut Grids) {
        if let Phase::Reading(board) = &self.phase
            && board.rows.is_full()
        {
            match board.overrun(word) {
                Some(fault) => self.fail(fault, out),
                None => self.close(word.at, false, out),
            }
        }
        if matches!(&self.phase, Phase::Reading(board) if board.is_title_above(word, out)) {
            self.phase = Phase::Start;
        }
        match self.phase {
            Phase::Start => {
                self.phase = Phase::Reading(TextBoard::new(word.at.line, Rows::default()))
            }
            Phase::Between => self.fail(word.at.fault(OUTSIDE), out),
            _ => {}
        }
        self.with_board(out, |board| board.word(word));
    }

    fn with_board(
        &mut self,
        out: &mut Grids,
        step: impl FnOnce(&mut TextBoard) -> Result<(), Fault>,
    ) {
        if let Phase::Reading(board) = &mut self.phase
            && let Err(fault) = step(board)
        {
            self.fail(fault, out);
        }
    }

    fn fail(&mut self, fault: Fault, out: &mut Grids) {
        let (line, pairs_due, sized) = match &self.phase {
            Phase::Reading(it) if it.last_line() == it.line && it.is_sized() => {
                (it.line, 0, it.rows.count + it.rows.in_row > 0)
            }
            Phase::Reading(board) => (board.line, board.pairs_due(), board.is_sized()),
            _ => (fault.error.line, 0, false),
        };
        out.push(line, Err(fault));
        (self.phase, self.labelled) = (Phase::Skipping(pairs_due, sized), false);
    }
}

impl LineReader<Level> for Boards {
    const EXAMPLE: &'static str = "a line M N, then M rows of N colors";

    #[inline]
    fn plain_line(&mut self, text: &str, line: u64, out: &mut Grids) -> Option<usize> {
        let board = match &mut self.phase {
            Phase::Reading(board) if !board.rows.is_full() => board,
            Phase::Reading(_) | Phase::Between => return self.plain_size(text, line, out),
            _ => return None,
        };
        let length = (!self.labelled).then(|| board.plain_row(text.as_bytes(), line))??;
        if self.line_by_line && board.rows.is_full() {
            self.close(Place::start_of(line), false, out);
        }
        Some(length)
    }

    fn json_in<'a>(&self, head: &'a str) -> Option<&'a str> {
        // NumPy and its like show an array as a call: `array([[4, 2], [1, 1]])`.
        let line = head.trim_start();
        let call = line.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '.');
        let json = call.strip_prefix('(').unwrap_or(line);
        let rows_are_due = match &self.phase {
            Phase::Reading(board) => board.is_sized() && !board.rows.is_full(),
            phase => matches!(phase, Phase::Skipping(_, true)),
        };
        (line.starts_with('{') || json.starts_with('[') && !is_list(head) && !rows_are_due)
            .then_some(json)
    }

    fn text(&mut self, text: &str, at: Place, out: &mut Grids) {
        if at.column == 1 {
            self.words.skipping = !self.start_line(text, at, out);
        }
        self.read(text, at, out);
    }

    fn end_line(&mut self, at: Place, out: &mut Grids) {
        self.read(" ", at, out);
        let words = std::mem::take(&mut self.words);
        let had_cells = std::mem::take(&mut self.in_cells) || !self.numbers.is_empty();
        self.settle_numbers(None, out);
        self.with_board(out, |board| board.end_row(words.word.separators()));
        let blank = words.count <= self.labelled.into() && !words.skipping;
        let is_due = blank || self.line_by_line;
        match &mut self.phase {
            Phase::Reading(board) if board.rows.is_full() && is_due => self.close(at, false, out),
            Phase::Reading(board) if blank => board.interrupted = !board.is_sized(),
            Phase::Skipping(due, _) if had_cells => *due = due.saturating_sub(1),
            _ => {}
        }
    }

    fn close(&mut self, at: Place, last: bool, out: &mut Grids) {
        self.settle_labels(out);
        let (comments, title) = (std::mem::take(&mut self.comments), self.title.take());
        self.labelled = false;
        match (std::mem::replace(&mut self.phase, Phase::Between), title) {
            (Phase::Start, Some((_, fault))) if last => _ = out.push(fault.error.line, Err(fault)),
            (Phase::Reading(board), Some((length, fault))) if board.could_start_with(length) => {
                out.push(fault.error.line, Err(fault));
            }
            (Phase::Reading(board), _) => board.report(at, last, &comments, self.rules, out),
            _ => {}
        }
    }
}
