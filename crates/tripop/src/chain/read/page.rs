//! Chains outside a table: `BOARD HAND`, and the ways in which a problem page prints them.

use super::cells::{Cell, words};
use super::parts::{Parts, Terms};
use super::written::too_long;
use crate::chain::{Board, Level};
use crate::text::{
    Fault, Key, Place, Records, TextLine, are_colors, is_color_name, is_digits, is_language,
    is_separator, strangers, strip_word,
};

const ONE_LINE: &str = "write BOARD HAND, with \"\" for an empty one and * for an unlimited hand";
const TWO_LINES: &str = "quoted lines come in pairs, a board and then its hand";

/// What a line of a problem page may start with, in English and in Chinese: a puzzle's heading,
/// that of a line that is none, and that of a paragraph.
const INPUT: [&str; 2] = ["Input", "输入"];
const REMARKS: [&str; 6] = ["Output", "Expected", "Examples", "Example", "输出", "示例"];
const PROSE: [&str; 3] = ["Explanation", "Constraints", "解释"];

/// What follows the heading, if `text` starts with one of `headings`.
fn after<'a>(headings: &[&str], text: &'a str) -> Option<&'a str> {
    headings.iter().find_map(|word| {
        let rest = strip_word(text, word)?;
        let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c.is_ascii_digit());
        // With no colon, only its mixed case tells a heading from a board.
        let alone = rest.is_empty() && text.starts_with(word);
        if alone { Some(rest) } else { rest.strip_prefix([':', '：']) }
    })
}

/// A puzzle whose other half may be on a later line.
struct Half {
    parts: Parts,
    line: u64,
    end: Place,
    /// What to say if that never comes, or `None` if it has passed a limit and has its record.
    advice: Option<&'static str>,
}

#[derive(Default)]
pub(super) struct Page {
    terms: Terms,
    half: Option<Half>,
    /// The part that a line such as `hand =` has announced.
    announced: Option<Key>,
    /// Inside a paragraph of prose, whether that has begun.
    pub(super) prose: Option<bool>,
    /// A first line that may be a header or a count, until the next shows whether it is like the rest.
    first: Option<(u64, String, Result<Level, Fault>)>,
    /// Whether the first line could be an id and a board.
    has_ids: bool,
}

impl Page {
    pub(super) fn new(terms: Terms) -> Self {
        Self { terms, ..Self::default() }
    }

    /// Whether the lines so far have no bearing on the next.
    pub(super) fn is_idle(&self) -> bool {
        self.half.is_none()
            && self.announced.is_none()
            && self.prose.is_none()
            && self.first.is_none()
            && !self.has_ids
    }

    pub(super) fn line(&mut self, line: TextLine, out: &mut Records<Level>) {
        let text = line.text.trim();
        if let Some(rest) = after(&PROSE, text) {
            return self.prose = Some(!rest.is_empty());
        } else if after(&REMARKS, text).is_some() {
            // Below a bare `Output` stands the answer.
            return self.prose = text.chars().all(char::is_alphabetic).then_some(false);
        }
        let input = after(&INPUT, line.text.trim_start());
        let cells = words(input.unwrap_or(line.text));
        self.prose = self.prose.and((input.is_none() && !resumes(&cells)).then_some(true));
        let named = cells.first().and_then(part_named);
        // `"RRB",` is a row of a spreadsheet that lacks its hand, not half of a pair.
        let alone = !text.split('#').next().unwrap_or_default().contains(is_separator);
        let is_half =
            |cell: Cell| self.announced.is_some() || alone && (cell.quoted || cell.text == "*");
        match cells[..] {
            _ if self.prose.is_some() || cells.is_empty() => {}
            [_] if named.is_some() => self.announced = named,
            [cell] if !cell.is_name && is_half(cell) => self.half(self.announced, line, cell, out),
            [_, cell] if named.is_some() && !cell.is_name => self.half(named, line, cell, out),
            _ => self.puzzle(line, &cells, out),
        }
    }

    /// Reads a line that has a whole puzzle, or should.
    fn puzzle(&mut self, line: TextLine, cells: &[Cell], out: &mut Records<Level>) {
        let texts: Vec<_> = cells.iter().map(|cell| cell.text).collect();
        let (text, is_first) = (texts.concat(), out.count == 0 && self.first.is_none());
        if let Some((number, first, level)) = &mut self.first {
            let is_count = is_digits(first)
                && (!is_digits(&text) || first.len() < texts[0].len().max(texts.len()));
            if is_count || !is_digits(first) && strangers(first.as_bytes(), text.as_bytes()) > 3 {
                let advice =
                    "remove it, or write a first line that names the columns board and hand";
                *level = Err(Place::start_of(*number).fault(format!(
                    "this line could be a puzzle, or a header or a count: {advice}"
                )));
            }
        }
        self.close(out);
        let mut parts = self.apart(line, cells, &texts).unwrap_or_else(|| self.whole(line, cells));
        if let [id, board] = texts[..]
            && self.terms.unlimited
            && board != "*"
            && !cells[0].is_name
            && !is_color_name(id)
        {
            let is_id = (id.len() < board.len() || id.contains(char::is_numeric))
                && strangers(board.as_bytes(), id.as_bytes()) > 0;
            let are_balls = [id, board].iter().all(|it| is_digits(it) && it.len() < 3);
            self.has_ids |= is_id && is_first && !are_balls;
            if are_balls || is_id && (self.has_ids || is_digits(id) && !is_digits(board)) {
                let other = if are_balls { "two balls" } else { "an id and a board" };
                let advice =
                    "write the board alone and in quotes, or add a header such as id,board";
                parts.fail(
                    line.place(id)
                        .fault(format!("this could be a board and a hand, or {other}: {advice}")),
                );
            }
        }
        let level = parts.build(line.end(), ONE_LINE);
        let is_heading = texts.len() < 3
            && texts.iter().all(|it| is_language(it) || is_digits(it) && it.len() < 4);
        match is_first && is_heading && level.is_ok() {
            true => self.first = Some((line.number, text, level)),
            false => _ = out.push(line.number, level),
        }
    }

    /// A line whose balls stand apart: a board alone, or a board, one mark and a hand.
    fn apart(&self, line: TextLine, cells: &[Cell], texts: &[&str]) -> Option<Parts> {
        let is_bare = cells.iter().all(|cell| !cell.quoted && !cell.is_name);
        let balls = texts.strip_suffix(&["*"]).unwrap_or(texts);
        let is_several = balls.len() > 2
            || balls.len() == 2 && (is_color_name(balls[0]) || balls.len() < texts.len());
        (is_bare && is_several).then_some(())?;
        let offset = |cell: &str| cell.as_ptr().addr() - line.text.as_ptr().addr();
        let span = |words: &[&str]| {
            &line.text
                [offset(words[0])..offset(words[words.len() - 1]) + words[words.len() - 1].len()]
        };
        let mut marks = (1..texts.len())
            .filter(|&at| span(&texts[at - 1..=at]).contains(|it| is_separator(it) || it == '\t'));
        let cut = match (marks.next(), marks.next()) {
            _ if balls.len() < texts.len() => balls.len(),
            (Some(only), None) if texts.len() > 2 => only,
            _ => self.terms.unlimited.then_some(texts.len())?,
        };
        (cut > 1 && are_colors(&texts[..cut]) || is_color_name(texts[0])).then_some(())?;
        let mut parts = Parts::new(self.terms);
        for (part, words) in
            Key::PARTS.into_iter().zip([&texts[..cut], &texts[cut..]]).filter(|it| !it.1.is_empty())
        {
            parts.fill(part, line, Cell { text: span(words), ..Cell::default() });
        }
        Some(parts)
    }

    /// A line that has both parts, or should.
    fn whole(&self, line: TextLine, cells: &[Cell]) -> Parts {
        let (mut parts, mut named) = (Parts::new(self.terms), None);
        for &cell in cells {
            let at = line.place(cell.text);
            let next = Key::PARTS.into_iter().find(|&part| !parts.has(part));
            match named.take().or(next) {
                _ if cell.is_name && cell.text.eq_ignore_ascii_case("output") => break,
                _ if part_named(&cell).is_some() => named = part_named(&cell),
                _ if cell.is_name => parts.fail(at.fault(
                    "only board and hand can be named: write board = \"RRB\", hand = \"RB\"",
                )),
                Some(part) => parts.fill(part, line, cell),
                None if cell.text.len() > Board::MAX_BALLS => {
                    parts.fail(too_long(Key::Hand, at.right(Board::MAX_BALLS)));
                }
                // A spreadsheet that quotes every cell also quotes its empty columns.
                None if cell.text.is_empty() => {}
                None => parts.fail(at.fault(
                    "more than a board and a hand: write each with no spaces in it or in quotes, \
                     or name the columns in a header such as board,hand,par",
                )),
            }
        }
        parts
    }

    /// A line that has only a board or only a hand.
    fn half(&mut self, named: Option<Key>, line: TextLine, cell: Cell, out: &mut Records<Level>) {
        self.first.take().map(|(line, _, level)| out.push(line, level));
        let part = named.unwrap_or(if self.half.is_some() { Key::Hand } else { Key::Board });
        if self.half.as_ref().is_some_and(|half| half.parts.has(part)) {
            self.close(out);
        }
        let (first, advice) = (self.half.is_none(), named.and(Some(ONE_LINE)).or(Some(TWO_LINES)));
        let parts = Parts::new(self.terms);
        let half =
            self.half.get_or_insert(Half { parts, line: line.number, end: line.end(), advice });
        half.parts.fill(part, line, cell);
        if !first && named.is_none() && self.terms.unlimited && cell.text != "*" {
            half.parts.fail(line.place(cell.text).fault(
                "with an unlimited hand this could be a hand or the next board: \
                 write each puzzle on one line, or each board with no quotes",
            ));
        }
        self.announced = None;
        if !first {
            self.close(out);
        } else if let Some(fault) = half.parts.fault.take_if(|fault| fault.past_limit) {
            out.push(half.line, Err(fault));
            half.advice = None;
        }
    }

    /// Gives up waiting for the other half.
    pub(super) fn close(&mut self, out: &mut Records<Level>) {
        self.announced = None;
        self.first.take().map(|(line, _, level)| out.push(line, level));
        if let Some(Half { mut parts, line, end, advice: Some(advice) }) = self.half.take() {
            out.push(line, parts.build(end, advice));
        }
    }
}

fn part_named(cell: &Cell) -> Option<Key> {
    Some(Key::named(cell.text)).filter(|field| cell.is_name && field.is_part())
}

/// Whether a line in a paragraph of prose is meant as a puzzle.
fn resumes(cells: &[Cell]) -> bool {
    match cells {
        [name, ..] if name.is_name => part_named(name).is_some(),
        [board] => board.quoted,
        [board, hand] if !hand.is_name => {
            let texts = [board.text, hand.text];
            Parts::pair(texts, Default::default()).is_ok()
                || !texts.iter().any(|it| it.contains(char::is_lowercase))
        }
        _ => false,
    }
}
