//! Chains outside a table: `BOARD HAND`, and the ways in which a problem page prints them.

use super::draft::{Draft, too_long};
use super::{Field, Line};
use crate::chain::{Board, Puzzle};
use crate::text::{Part, Place, Records, is_quote, is_separator, strip_word};

const ONE_LINE: &str = "write BOARD HAND, with \"\" for an empty one and * for an unlimited hand";
const TWO_LINES: &str = "quoted lines come in pairs, a board and then its hand";

/// What a line of a problem page starts with, in English and in Chinese.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Heading {
    /// The puzzle follows.
    Input,
    /// The rest of the line is no puzzle.
    Remark,
    /// Nor is the paragraph below.
    Prose,
}

const HEADINGS: [(&str, Heading); 10] = [
    ("Input", Heading::Input),
    ("Output", Heading::Remark),
    ("Expected", Heading::Remark),
    ("Example", Heading::Remark),
    ("Explanation", Heading::Prose),
    ("Constraints", Heading::Prose),
    ("输入", Heading::Input),
    ("输出", Heading::Remark),
    ("示例", Heading::Remark),
    ("解释", Heading::Prose),
];

/// The heading that `text` starts with, and what follows it.
fn heading(text: &str) -> Option<(Heading, &str)> {
    let text = text.trim_start();
    HEADINGS.iter().find_map(|&(word, heading)| {
        let rest = strip_word(text, word)?;
        let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c.is_ascii_digit());
        // With no colon, only its mixed case tells a heading from a board.
        let alone = rest.is_empty() && text.starts_with(word);
        Some((heading, if alone { rest } else { rest.strip_prefix([':', '：'])? }))
    })
}

/// A field, or a name that `=` or `:` ties to the field after it.
#[derive(Clone, Copy, Debug)]
enum Word<'a> {
    Value(Field<'a>),
    Name(Field<'a>),
}

/// The words of `text` from `start` on, up to any comment.
fn words(text: &str, start: usize) -> Vec<Word<'_>> {
    let is_gap = |symbol: char| symbol.is_whitespace() || is_separator(symbol);
    let (mut words, mut rest) = (Vec::new(), &text[start..]);
    loop {
        rest = rest.trim_start_matches(is_gap);
        let Some(first) = rest.chars().next().filter(|&first| first != '#') else { return words };
        let quoted = is_quote(first);
        let (skipped, end) = match quoted {
            true => (first.len_utf8(), rest[first.len_utf8()..].find(is_quote)),
            false => (0, rest.find(|symbol| is_gap(symbol) || matches!(symbol, '=' | ':'))),
        };
        rest = &rest[skipped..];
        let offset = text.len() - rest.len();
        let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
        rest = if quoted { after.strip_prefix(is_quote).unwrap_or(after) } else { after };
        let field = Field { text: word, offset, quoted, unclosed: quoted && end.is_none() };
        let tied = rest.trim_start().strip_prefix(['=', ':']);
        words.push(if tied.is_some() { Word::Name(field) } else { Word::Value(field) });
        rest = tied.unwrap_or(rest);
    }
}

/// A puzzle whose other half may be on a later line.
#[derive(Debug)]
struct Half {
    draft: Draft,
    line: u64,
    end: Place,
    /// Whether its parts have names, so that their order does not matter.
    named: bool,
    /// Whether it passed a limit, and so has its record already.
    reported: bool,
}

/// How far a paragraph of a problem page has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Prose {
    None,
    Due,
    Begun,
}

#[derive(Debug)]
pub(super) struct Statements {
    unlimited: bool,
    half: Option<Half>,
    /// The part that a line such as `hand =` has announced.
    announced: Option<Part>,
    prose: Prose,
}

impl Statements {
    pub(super) fn new(unlimited: bool) -> Self {
        Self { unlimited, half: None, announced: None, prose: Prose::None }
    }

    /// Whether the lines so far have no bearing on the next.
    pub(super) fn is_idle(&self) -> bool {
        self.half.is_none() && self.announced.is_none() && self.prose == Prose::None
    }

    pub(super) fn in_prose(&self) -> bool {
        self.prose != Prose::None
    }

    pub(super) fn blank_line(&mut self) {
        if self.prose == Prose::Begun {
            self.prose = Prose::None;
        }
    }

    pub(super) fn line(&mut self, line: Line, out: &mut Records<Puzzle>) {
        let mut start = 0;
        if let Some((heading, rest)) = heading(line.text) {
            let alone = rest.trim().is_empty();
            self.prose = match heading {
                Heading::Prose if alone => Prose::Due,
                Heading::Prose => Prose::Begun,
                // The answer stands on the line below.
                Heading::Remark if line.text.trim().chars().all(char::is_alphabetic) => Prose::Due,
                _ => Prose::None,
            };
            if heading != Heading::Input {
                return;
            }
            start = line.text.len() - rest.len();
        }
        let words = words(line.text, start);
        if self.in_prose() && !resumes(&words) {
            self.prose = Prose::Begun;
            return;
        }
        self.prose = Prose::None;
        // `"RRB",` is a row of a spreadsheet that lacks its hand, not half of a pair.
        let alone = !line.text.split('#').next().unwrap_or_default().contains(is_separator);
        match words[..] {
            [] => {}
            [Word::Name(name)] if Part::named(name.text).is_some() => {
                self.announced = Part::named(name.text);
            }
            [Word::Value(field)] if self.announced.is_some() => self.half(line, field, out),
            [Word::Value(field)] if alone && (field.quoted || field.text == "*") => {
                self.half(line, field, out);
            }
            [Word::Name(name), Word::Value(field)] if Part::named(name.text).is_some() => {
                self.announced = Part::named(name.text);
                self.half(line, field, out);
            }
            _ => {
                self.close(out);
                out.push(line.number, self.whole(line, &words).build(line.end(), ONE_LINE));
            }
        }
    }

    /// A line that has both parts, or should.
    fn whole(&self, line: Line, words: &[Word]) -> Draft {
        let mut draft = Draft::new(self.unlimited);
        let mut named = None;
        for &word in words {
            let (Word::Value(field) | Word::Name(field)) = word;
            let at = line.place(field.offset);
            let next = [Part::Board, Part::Hand].into_iter().find(|&part| !draft.has(part));
            match (word, named.take().or(next)) {
                (Word::Name(_), _) if field.text.eq_ignore_ascii_case("output") => break,
                (Word::Name(_), _) if Part::named(field.text).is_some() => {
                    named = Part::named(field.text);
                }
                (Word::Name(_), _) => draft.fail(at.fault(
                    "only board and hand can be named: write board = \"RRB\", hand = \"RB\"",
                )),
                (Word::Value(_), Some(part)) => line.fill(&mut draft, part, field),
                (Word::Value(_), None) if field.text.len() > Board::MAX_BALLS => {
                    draft.fail(too_long(Part::Hand, at.right(Board::MAX_BALLS)));
                }
                // A spreadsheet that quotes every cell also quotes its empty columns.
                (Word::Value(_), None) if field.text.is_empty() => {}
                (Word::Value(_), None) => draft.fail(at.fault(
                    "more than a board and a hand: write each with no spaces in it, \
                     or name the columns in a header such as board,hand,par",
                )),
            }
        }
        draft
    }

    /// A line that has only a board or only a hand.
    fn half(&mut self, line: Line, field: Field, out: &mut Records<Puzzle>) {
        let announced = self.announced.take();
        let named = announced.is_some();
        let part = announced.unwrap_or(if self.half.is_some() { Part::Hand } else { Part::Board });
        if self.half.as_ref().is_some_and(|half| half.draft.has(part)) {
            self.close(out);
        }
        let first = self.half.is_none();
        let half = self.half.get_or_insert_with(|| {
            let draft = Draft::new(self.unlimited);
            Half { draft, line: line.number, end: line.end(), named, reported: false }
        });
        line.fill(&mut half.draft, part, field);
        if !first && !named && self.unlimited && field.text != "*" {
            half.draft.fail(line.place(field.offset).fault(
                "with an unlimited hand this could be a hand or the next board: \
                 write each puzzle on one line, or each board with no quotes",
            ));
        }
        if !first {
            self.close(out);
        } else if half.draft.is_past_limit() {
            out.push(half.line, half.draft.build(half.end, TWO_LINES));
            half.reported = true;
        }
    }

    /// Gives up waiting for the other half.
    pub(super) fn close(&mut self, out: &mut Records<Puzzle>) {
        self.announced = None;
        if let Some(mut half) = self.half.take().filter(|half| !half.reported) {
            let advice = if half.named { ONE_LINE } else { TWO_LINES };
            out.push(half.line, half.draft.build(half.end, advice));
        }
    }
}

/// Whether a line in a paragraph of prose is meant as a puzzle.
fn resumes(words: &[Word]) -> bool {
    match words {
        [Word::Name(name), ..] => Part::named(name.text).is_some(),
        [Word::Value(board)] => board.quoted,
        [Word::Value(board), Word::Value(hand)] => {
            Puzzle::parse(board.text, hand.text).is_ok()
                || !(board.text.contains(char::is_lowercase)
                    || hand.text.contains(char::is_lowercase))
        }
        _ => false,
    }
}
