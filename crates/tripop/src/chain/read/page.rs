//! Chains outside a table: `BOARD HAND`, and the ways in which a problem page prints them.

use super::cells::{Cell, TextLine, words};
use super::parts::{Parts, Terms, too_long};
use crate::chain::{Board, Level};
use crate::text::{Key, Place, Records, is_separator, is_vowel, strangers, strip_word};

const ONE_LINE: &str = "write BOARD HAND, with \"\" for an empty one and * for an unlimited hand";
const TWO_LINES: &str = "quoted lines come in pairs, a board and then its hand";

/// What a line of a problem page may start with, in English and in Chinese: a puzzle's heading,
/// that of a line that is none, and that of a paragraph.
const INPUT: [&str; 2] = ["Input", "输入"];
const REMARKS: [&str; 5] = ["Output", "Expected", "Example", "输出", "示例"];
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
    /// The input's first line, until the next shows whether it is like the rest.
    first: Option<(u64, String)>,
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
            _ => {
                self.close(out);
                self.doubt(line, &cells, out);
                out.push(line.number, self.whole(line, &cells).build(line.end(), ONE_LINE));
            }
        }
    }

    /// Notes a first line that is unlike the second, or like an id and a board.
    fn doubt(&mut self, line: TextLine, cells: &[Cell], out: &mut Records<Level>) {
        let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let text = || cells.iter().map(|cell| cell.text).collect::<Vec<_>>().join(" ");
        if let Some((number, first)) = self.first.take().filter(|_| out.count == 1) {
            let text = text();
            let is_lower = first.contains(char::is_lowercase) && text.contains(char::is_uppercase);
            let is_words = first.contains(|it| is_vowel(it) && !"Aa".contains(it))
                && !text.contains(is_vowel)
                && strangers(first.as_bytes(), text.as_bytes()) > 3;
            if is_number(&first) && (!is_number(&text) || first.len() < text.len().min(3)) {
                out.note(number, "was read as a board, but may be a count: if so, remove it");
            } else if out.any_good && (is_lower || is_words) {
                let doubt = "was read as a puzzle, but may be a header: if so, name its columns board and hand";
                out.note(number, doubt);
            }
        } else if out.count == 0 && !cells[0].is_name {
            self.first = Some((line.number, text()));
            if let [id, board] = cells
                && (self.terms.unlimited && board.text != "*")
                && (id.text.len() < board.text.len() || id.text.contains(char::is_numeric))
                && strangers(board.text.as_bytes(), id.text.as_bytes()) > 0
            {
                let doubt = "has a second value, which was read as a hand and is not used: \
                             if it is the board, add a header such as id,board";
                out.note(line.number, doubt);
            }
        }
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
                Some(part) => line.fill(&mut parts, part, cell),
                None if cell.text.len() > Board::MAX_BALLS => {
                    parts.fail(too_long(Key::Hand, at.right(Board::MAX_BALLS)));
                }
                // A spreadsheet that quotes every cell also quotes its empty columns.
                None if cell.text.is_empty() => {}
                None => parts.fail(at.fault(
                    "more than a board and a hand: write each with no spaces in it, \
                     or name the columns in a header such as board,hand,par",
                )),
            }
        }
        parts
    }

    /// A line that has only a board or only a hand.
    fn half(&mut self, named: Option<Key>, line: TextLine, cell: Cell, out: &mut Records<Level>) {
        let part = named.unwrap_or(if self.half.is_some() { Key::Hand } else { Key::Board });
        if self.half.as_ref().is_some_and(|half| half.parts.has(part)) {
            self.close(out);
        }
        let (first, advice) = (self.half.is_none(), named.and(Some(ONE_LINE)).or(Some(TWO_LINES)));
        let parts = Parts::new(self.terms);
        let half =
            self.half.get_or_insert(Half { parts, line: line.number, end: line.end(), advice });
        line.fill(&mut half.parts, part, cell);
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
