//! Finds where each puzzle in JSON starts and ends, and cuts it into fragments of a bounded size.

use super::fragment::Fragment;
use super::plain::PlainLine;
use super::value::{Builder, Origin, Out, Value};
use crate::text::fault::{Fault, Place};
use crate::text::fields::Fields;
use crate::text::label::{Key, Label};

/// More bytes than any fragment has that a puzzle can use.
const LONGEST_FRAGMENT: usize = 1 << 17;

#[derive(Default)]
pub(crate) struct Framer<B> {
    blank: B,
    /// The puzzle in hand until its record is out, its labels and other fields, its first fault, and where it starts.
    builder: Option<B>,
    labels: [Option<Label>; 2],
    fields: Fields,
    fault: Option<Fault>,
    start: Place,
    origin: Origin,
    fragment: Fragment,
    /// The field that the fragment belongs to, unless it is a key.
    key: Option<Key>,
    name: String,
    /// The puzzle's open brackets, as far as the limit, and how many there are.
    open: String,
    depth: usize,
    /// The first character of the latest token, and its place.
    last: (char, Place),
    /// Where the array of puzzles starts, while inside one.
    list: Option<Place>,
    /// Whether this is the `array([…], dtype=int32)` of NumPy, whose end is passed over.
    pub(crate) in_call: bool,
    /// Whether the puzzle's opening bracket stands alone, as in indented JSON.
    indented: bool,
    /// The last line with an error: stray text on it does not earn another.
    failed_line: u64,
}

impl<B: Builder> Framer<B> {
    pub(crate) fn new(blank: B) -> Self {
        Self { blank, ..Self::default() }
    }

    pub(crate) fn is_open(&self) -> bool {
        self.depth > 0 || self.list.is_some() || self.in_call
    }

    /// The fast path: takes the line that `text` starts with if it can, and returns its length.
    pub(crate) fn plain_line(&self, text: &str, line: u64, out: &mut Out<B>) -> Option<usize> {
        let length =
            memchr::memchr(b'\n', text.as_bytes()).filter(|&length| B::IS_PAIR && length > 2)?;
        let mut plain = PlainLine::default();
        let puzzle = plain.parse(&text[..length]).then(|| self.blank.plain(plain.parts))??;
        let record = out.push(line, Ok(puzzle));
        [record.id, record.name] = plain.labels;
        Some(length)
    }

    /// Whether a line whose first character is `first` goes on with the JSON so far. If it cannot
    /// be part of the open puzzle, that was cut short, and the line is not lost with it.
    pub(crate) fn continues_with(&mut self, first: char, at: Place, out: &mut Out<B>) -> bool {
        let wants_value = matches!((self.last.0, self.closer()), ('[' | ':', _) | (',', ']'));
        let interrupts = match first {
            '{' => {
                !(self.indented && wants_value && self.builder.is_some() && self.fault.is_none())
            }
            '[' | '0'..='9' => !wants_value,
            _ => first.is_alphabetic(),
        };
        if self.depth > 0 && interrupts && at.column <= self.start.column {
            self.abandon(at, out);
        }
        self.in_call &= self.depth > 0 || (self.last.0, first) == (',', 'd');
        self.is_open()
    }

    fn closer(&self) -> char {
        if self.open.ends_with('[') { ']' } else { '}' }
    }

    pub(crate) fn text(&mut self, text: &str, start: Place, out: &mut Out<B>) {
        for (index, symbol) in text.chars().enumerate() {
            let at = start.right(index);
            if !self.fragment.takes(symbol) {
                let before = std::mem::replace(&mut self.last, (symbol, at));
                self.token(symbol, before, out);
            }
            let passes = |most| self.fragment.run.max(self.fragment.items) > most;
            let fault = match self.key {
                _ if self.depth > 64 => {
                    Some(at.past_limit("the JSON passes the limit of 64 nested brackets"))
                }
                Some(Key::Id | Key::Name) => {
                    (self.fragment.length > Label::LONGEST as isize).then(|| Label::too_long(at))
                }
                key => key.filter(|_| passes(B::LONGEST)).and_then(|key| B::too_long(key, at)),
            };
            if fault.is_some() {
                self.report(fault, out);
            }
            // A colon marks what is left of a fragment that is too long, or of no more use.
            if self.fragment.json.len() > LONGEST_FRAGMENT || self.builder.is_none() {
                self.fragment.clear();
                self.fragment.start(':', at, None);
            }
        }
    }

    fn token(&mut self, symbol: char, before: (char, Place), out: &mut Out<B>) {
        let at = self.last.1;
        let is_item = symbol == '{' || symbol == '[' && B::IS_PAIR;
        if is_item && (before, self.depth, self.list) == (('[', self.start), 1, None) {
            (self.list, self.depth, self.fault) = (Some(self.start), 0, None);
        }
        let in_rows = self.key == Some(Key::Row);
        let is_outer = self.depth == 1 + usize::from(in_rows && self.open.starts_with('{'));
        match symbol {
            '[' | '{' if self.depth == 0 => {
                (self.builder, self.start, self.indented) = (Some(self.blank.clone()), at, false);
                self.key = (symbol == '[').then_some(Key::Board);
                self.origin = if symbol == '[' { Origin::Array } else { Origin::Object };
                self.open.clear();
                self.fragment.clear();
            }
            ']' if self.depth == 0 && self.list.is_some() => return self.list = None,
            _ if self.depth == 0 => {
                let is_stray = symbol != ',' && symbol != ';' && !self.in_call;
                if is_stray && std::mem::replace(&mut self.failed_line, at.line) != at.line {
                    out.push(
                        at.line,
                        Err(at.fault("bad JSON: expected '{' to start the next puzzle")),
                    );
                }
                return self.fragment.start(symbol, at, None);
            }
            ',' | ':' | ']' | '}' if is_outer => self.cut(symbol, at, out),
            _ => {
                // NumPy prints no commas.
                if is_outer && in_rows && !self.fragment.json.is_empty() {
                    self.cut(',', at, out);
                }
                self.fragment.start(symbol, at, self.key);
            }
        }
        if symbol == '[' && self.key == Some(Key::Board) && self.fragment.json.len() <= 1 {
            self.fragment.clear();
            ['[', ']'].into_iter().for_each(|bracket| self.fragment.start(bracket, at, None));
            self.cut(',', at, out);
            self.key = Some(Key::Row);
        }
        match symbol {
            '[' | '{' => {
                self.open.extend((self.depth <= 64).then_some(symbol));
                self.depth += 1;
            }
            ']' | '}' => {
                self.depth -= 1;
                self.open.truncate(self.depth);
            }
            _ => {}
        }
        if self.depth == 0 {
            self.report(None, out);
        }
    }

    /// Ends the fragment at the punctuation `symbol`, and hands it on.
    fn cut(&mut self, symbol: char, at: Place, out: &mut Out<B>) {
        let (Fragment { json, tokens, .. }, closer) = (&self.fragment, self.closer());
        let (value, mut next) =
            (Value { json, at: tokens.first().map_or(at, |token| token.1), tokens }, None);
        let check = || if json.starts_with(':') { Ok(()) } else { value.check() };
        let expected = |what: &str| {
            Err(tokens
                .get(1)
                .map_or(at, |token| token.1)
                .fault(format!("bad JSON: expected {what}")))
        };
        let Some(builder) = &mut self.builder else { return };
        let taken = match self.key {
            None if symbol == ':' && !json.is_empty() => {
                self.name = value.text().unwrap_or_default().into_owned();
                next = Some(Key::named(&self.name));
                if next == Some(Key::Other) { check() } else { Ok(()) }
            }
            None if !json.is_empty() => expected("':'"),
            _ if symbol != ',' && symbol != closer => expected(&format!("',' or '{closer}'")),
            // A comma may trail, and a board's rows leave nothing behind.
            None | Some(Key::Row) if json.is_empty() && symbol == closer => Ok(()),
            Some(Key::Other) if json.is_empty() => Ok(()),
            None => expected("a field's name"),
            Some(_) if json.is_empty() => expected("a value"),
            Some(key @ (Key::Id | Key::Name)) => value.check().map(|()| {
                self.labels[usize::from(key == Key::Name)] = Some(Label(json.clone()));
            }),
            Some(_) if self.fault.is_some() => Ok(()),
            Some(Key::Other) if json.starts_with(':') => match Fields::meaning(&self.name) {
                Some(name) if name != "moves" => {
                    Err(at.past_limit(format!("{name} passes the limit of 131,072 bytes")))
                }
                _ => Ok(()),
            },
            Some(Key::Other) => check().and_then(|()| self.fields.push(&self.name, json, value.at)),

            Some(key) => builder.field(key, value, self.origin),
        };
        self.key = match self.key {
            Some(Key::Row) => Some(if symbol == ',' { Key::Row } else { Key::Other }),
            _ => next,
        };
        self.fragment.clear();
        match taken {
            Err(fault) if fault.past_limit => self.report(Some(fault), out),
            taken => self.fault = self.fault.take().or(taken.err()),
        }
    }

    /// Gives out the record, unless it is out already. An earlier fault wins over `fault`.
    fn report(&mut self, fault: Option<Fault>, out: &mut Out<B>) {
        let Some(mut builder) = self.builder.take() else { return };
        let fields = std::mem::take(&mut self.fields);
        let puzzle = self
            .fault
            .take()
            .or(fault)
            .map_or_else(|| builder.finish(self.start, fields, self.origin), Err);
        if puzzle.is_err() {
            self.failed_line = self.last.1.line;
        }
        let record = out.push(self.start.line, puzzle);
        [record.id, record.name] = std::mem::take(&mut self.labels);
    }

    fn abandon(&mut self, at: Place, out: &mut Out<B>) {
        let (closer, line) = (self.closer(), at.line);
        let message = format!("bad JSON: this is cut short: expected '{closer}' by line {line}");
        self.report(Some(self.start.fault(message)), out);
        self.depth = 0;
    }

    pub(crate) fn end_line(&mut self, at: Place, out: &mut Out<B>) {
        if self.fragment.in_quotes() {
            self.report(
                Some(self.last.1.fault("this string has no closing quote on its line")),
                out,
            );
        }
        // In JSON Lines the next line is a new puzzle, however many brackets this one left open.
        if self.start.line == at.line && (self.fragment.in_quotes() || self.depth > 64) {
            self.depth = 0;
        }
        self.text("\n", at, out);
        self.indented |= self.last.1 == self.start;
    }

    pub(crate) fn finish(&mut self, at: Place, out: &mut Out<B>) {
        if self.depth > 0 {
            self.abandon(at, out);
        } else if let Some(Place { line, .. }) = self.list {
            let message = format!("bad JSON: the array that starts on line {line} has no ']'");
            out.push(at.line, Err(at.fault(message)));
        }
    }
}
