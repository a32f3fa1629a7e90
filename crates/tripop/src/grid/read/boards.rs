//! Gathers each line, and finds where each board starts and ends.

use super::layout::{TextBoard, size_in};
use super::line::{Line, counts_up, is_list};
use super::rows::Rows;
use crate::grid::{Board, Level, Rules};
use crate::text::{
    Fault, LineReader, Place, Records, are_colors, is_gap, is_quote, is_ruling, strip_word,
};

type Grids = Records<Level>;

/// A longer line is taken in parts.
const LONG: usize = 1 << 20;

/// The most lines that are kept as possible titles, and as comments.
const KEPT: usize = 100;

#[derive(Default)]
pub(super) struct Boards {
    line_by_line: bool,
    rules: Rules,
    /// The current line so far: its text, the length of its last word, and how many words it has.
    text: String,
    run: usize,
    words: usize,
    /// Whether the rest of the current line is of no use.
    is_skipping: bool,
    /// At the start, the one place where a board needs no size line: the lines that may be its
    /// title or its labels, until a row shows whether they are.
    held: Option<Vec<(u64, String)>>,
    board: Option<TextBoard>,
    comments: Vec<(u64, String)>,
    /// Whether a Markdown rule stands below the first row.
    is_ruled: bool,
}

impl Boards {
    pub fn new(line_by_line: bool, rules: Rules) -> Self {
        Self { line_by_line, rules, held: Some(Vec::new()), ..Self::default() }
    }

    fn open(&self) -> Option<&TextBoard> {
        self.board.as_ref().filter(|board| !board.rows.is_full())
    }

    /// Takes the current line, or as much as there is if it `is_cut`.
    fn flush(&mut self, number: u64, is_cut: bool, out: &mut Grids) {
        let mut text = std::mem::take(&mut self.text);
        let line = Line::new(&text, number);
        let kept = || (number, text.clone());
        if line.is_comment() || line.is_blank() {
            if line.is_comment() && (self.held.is_some() || self.open().is_some()) {
                self.comments.truncate(KEPT - 1);
                self.comments.push(kept());
            }
            self.held
                .iter_mut()
                .filter(|held| (1..KEPT).contains(&held.len()))
                .for_each(|held| held.push((number, String::new())));
            self.pause(number, line.is_blank(), out);
        } else if line.is_rule()
            || self.open().is_none() && text.starts_with("===") && is_ruling(&text)
        {
            let labels = self
                .held
                .iter()
                .flatten()
                .last()
                .and_then(|(number, text)| Line::new(text, *number).labels());
            let is_second =
                labels.is_some() || self.board.as_ref().is_some_and(|board| board.rows.count == 1);
            self.is_ruled |= is_second && !text.contains('+');
        } else if let Some(held) =
            self.held.as_mut().filter(|held| !is_cut && may_join(held, &line))
        {
            held.push(kept());
        } else {
            self.settle(Some(&line), false, out);
            self.take(&line, is_cut, out);
        }
        self.is_skipping =
            is_cut && (line.is_comment() || self.board.as_ref().is_some_and(|it| it.has_failed));
        text.clear();
        (self.text, self.run, self.words) = (text, 0, 0);
    }

    fn pause(&mut self, number: u64, is_blank: bool, out: &mut Grids) {
        match &mut self.board {
            Some(board) if board.rows.is_full() && is_blank => {
                self.close(Place::start_of(number), false, out)
            }
            Some(board) if board.rows.promised.is_none() => {
                board.pause = board.pause.or(Some(number))
            }
            _ => {}
        }
    }

    /// Drops the titles among the lines that are held, and reads the others, now that the `next`
    /// line is known or the `last` has been.
    fn settle(&mut self, next: Option<&Line>, last: bool, out: &mut Grids) {
        let Some(held) = self.held.take() else { return };
        let lines: Vec<_> = held.iter().map(|(number, text)| Line::new(text, *number)).collect();
        let above = lines.iter().rfind(|line| !line.is_blank());
        let labels = above.and_then(Line::labels).zip(next);
        let is_labelled = labels
            .is_some_and(|(count, row)| row.cells.len() == count + 1 && counts_up(&row.cells[..1]));
        let body = next
            .filter(|line| size_in(line, &line.cells, None).is_none())
            .or(above.filter(|_| last));
        let is_heading = |line: &&Line| match body {
            _ if line.is_blank() || is_labelled => true,
            Some(body) => line.is_title() && line.stands_above(body),
            None => line.labels().is_none(),
        };
        let rest: Vec<_> = lines.iter().skip_while(is_heading).collect();
        if let Some(first) = rest
            .first()
            .copied()
            .or(next)
            .filter(|it| is_labelled || size_in(it, &it.cells, None).is_none())
        {
            self.board.insert(TextBoard::new(first.whole.number, Rows::default())).is_labelled =
                is_labelled;
        }
        for line in rest {
            if line.is_blank() {
                self.pause(line.whole.number, true, out)
            } else {
                self.take(line, false, out)
            }
        }
    }

    /// Reads a line of sizes and cells. One board may follow another on it.
    fn take(&mut self, line: &Line, is_cut: bool, out: &mut Grids) {
        let (mut words, number) = (&line.cells[..], line.whole.number);
        while let Some(first) = words.first() {
            let is_row = self.open().is_some_and(|open| open.is_labelled || open.line == number)
                || is_list(line.whole.text);
            let is_full = self.board.is_some() && self.open().is_none();
            let size = size_in(line, words, self.open()).filter(|_| !is_row);
            let taken = match (size, &mut self.board) {
                (Some((sides, rest)), _) => {
                    self.close(line.whole.place(first), false, out);
                    TextBoard::sized(line, sides)
                        .map(|board| self.board = Some(board))
                        .map(|()| rest)
                }
                (_, Some(board)) if board.has_failed || !is_full => board.take(line, words, is_cut),
                (_, board) => match board.as_ref().and_then(|full| full.overrun(line, words)) {
                    Some(fault) => Err(fault),
                    None => {
                        self.close(line.whole.place(first), false, out);
                        let why =
                            "this is outside any board: each of several boards needs its M N line";
                        if line.is_title() {
                            Ok(&[][..])
                        } else {
                            Err(line.whole.place(first).fault(why))
                        }
                    }
                },
            };
            words = taken.unwrap_or_else(|fault| self.fail(fault, line, out));
        }
        if self.line_by_line
            && self.open().is_none()
            && !is_cut
            && self.board.as_ref().is_some_and(|it| !it.has_failed)
        {
            self.close(Place::start_of(number), false, out);
        }
    }

    /// Gives out the error of the board in hand, whose other lines are then passed over.
    fn fail(&mut self, fault: Fault, line: &Line, out: &mut Grids) -> &'static [&'static str] {
        let board =
            self.board.get_or_insert_with(|| TextBoard::new(line.whole.number, Rows::sized(0, 0)));
        let wall = board
            .weigh_comments(&self.comments)
            .err()
            .filter(|it| it.error.line == fault.error.line);
        out.push(board.line, Err(wall.unwrap_or(fault)));
        (board.has_failed, board.is_labelled, board.rows.cells, board.rows.in_row) =
            (true, false, Vec::new(), 0);
        let _ = board.take(line, &line.cells, false);
        if board.line == line.whole.number {
            board.rows.count = board.rows.promised.unwrap_or_default();
        }
        &[]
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
        self.board = Some(board);
        Some(length)
    }
}

/// Whether `line` may stand above a board, below the lines that are `held`.
fn may_join(held: &[(u64, String)], line: &Line) -> bool {
    let above = || held.iter().map(|(number, text)| Line::new(text, *number));
    let is_heading = line.is_title()
        || line.labels().is_some()
        || line.is_count() && !above().any(|it| it.is_count());
    is_heading && held.len() < KEPT && above().all(|it| it.labels().is_none())
}

impl LineReader<Level> for Boards {
    const EXAMPLE: &'static str = "a line M N, then M rows of N colors";

    #[inline]
    fn plain_line(&mut self, text: &str, line: u64, out: &mut Grids) -> Option<usize> {
        let Some(board) = self.board.as_mut().filter(|board| !board.rows.is_full()) else {
            return self.held.is_none().then(|| self.plain_size(text, line, out))?;
        };
        let length = board.plain_row(text.as_bytes(), line)?;
        if self.line_by_line && board.rows.is_full() {
            self.close(Place::start_of(line), false, out);
        }
        Some(length)
    }

    fn json_in<'a>(&self, head: &'a str) -> Option<&'a str> {
        // Code and problem pages name an array, and NumPy shows it as a call: `board = array([[4]])`.
        let line = head.trim_start();
        let is_name =
            |name: &str| name.chars().all(|it| it.is_alphanumeric() || " _:[]<>".contains(it));
        let named = line
            .split_once('=')
            .filter(|(name, _)| is_name(name) && name.starts_with(char::is_alphabetic));
        let value = named
            .map(|it| it.1)
            .or(strip_word(line, "board:"))
            .or(strip_word(line, "input:"))
            .unwrap_or(line)
            .trim_start();
        let json = value
            .trim_start_matches(|it: char| it.is_ascii_lowercase() || it == '.')
            .strip_prefix('(')
            .unwrap_or(value);
        // A list of cells is one row, and a list of rows a whole board.
        let is_row = is_list(head) && {
            let cells = Line::new(head, 1).cells;
            let are_digits = head.contains(is_quote)
                && cells.iter().any(|cell| cell.len() > 2 && cell.parse::<u64>().is_ok());
            let are_rows = head.contains(is_quote)
                && cells.iter().all(|cell| cell.len() == 2 && cell.is_ascii())
                || are_digits;
            self.open().is_some_and(|open| open.list.is_some())
                || (cells.len() > 1 || !head.contains(is_quote))
                    && !cells.is_empty()
                    && !are_rows
                    && (are_colors(&cells) || !head.contains(is_quote))
        };
        let are_rows_due = self.open().is_some_and(|open| open.rows.promised.is_some());
        (json.starts_with('{') || json.starts_with('[') && !is_row && !are_rows_due).then_some(json)
    }

    fn text(&mut self, text: &str, at: Place, out: &mut Grids) {
        for symbol in text.chars() {
            if self.is_skipping {
                return;
            }
            self.text.push(symbol);
            let is_gap = !symbol.is_ascii_alphanumeric() && (is_gap(symbol) || symbol == '[');
            self.words += usize::from(is_gap && self.run > 0);
            self.run = if is_gap { 0 } else { self.run + 1 };
            let most = Board::MAX_SIDE
                + usize::from(
                    self.open().is_some_and(|open| open.is_labelled)
                        || self.held.iter().any(|it| !it.is_empty()),
                );
            if self.run > Board::MAX_SIDE || is_gap && (self.words > most || self.text.len() > LONG)
            {
                self.flush(at.line, true, out);
            }
        }
    }

    fn end_line(&mut self, at: Place, out: &mut Grids) {
        if !std::mem::take(&mut self.is_skipping) {
            self.flush(at.line, false, out);
        }
    }

    fn close(&mut self, at: Place, last: bool, out: &mut Grids) {
        self.settle(None, last, out);
        if let Some(board) = self.board.take() {
            let line = board.line;
            board
                .build(at, last, (&self.comments, self.is_ruled), self.rules)
                .map(|level| out.push(line, level));
        }
        self.comments.clear();
    }
}
