//! Sends each line of an input to the JSON parser or to its puzzle's own.

use super::decode::Decoder;
use super::json::{Builder, Json};
use super::{Place, Record, Records};
use crate::ParseError;

/// Reads the forms of one puzzle that are not JSON.
pub(crate) trait Lines {
    /// What builds the same puzzle from JSON.
    type Builder: Builder<Puzzle = Self::Puzzle>;
    type Puzzle;

    /// What to show someone whose input holds no puzzle.
    const EXAMPLE: &'static str;

    /// The fast path. If `text` starts with a whole line of the commonest form, does just what
    /// [`Self::text`] and [`Self::end_line`] would, and returns its length without the `\n`.
    fn plain_line(&mut self, text: &str, line: u64, out: &mut Out<Self>) -> Option<usize>;

    /// Takes the next part of a line.
    fn text(&mut self, text: &str, at: Place, out: &mut Out<Self>);

    /// Ends the line, at the place past its last character.
    fn end_line(&mut self, at: Place, out: &mut Out<Self>);

    /// Whether a line that starts with this bracket is JSON.
    fn yields_to(&self, bracket: char) -> bool;

    /// Ends the puzzle in hand, because JSON starts or because this is the `last` of the input.
    fn close(&mut self, at: Place, last: bool, out: &mut Out<Self>);
}

type Out<L> = Records<<L as Lines>::Puzzle>;

/// Who reads the current line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Route {
    /// It has had only white space so far.
    Undecided,
    Lines,
    Json,
}

/// A reader for one puzzle, from bytes to records.
pub(crate) struct Stream<L: Lines> {
    decoder: Decoder,
    parsers: Parsers<L>,
}

impl<L: Lines> Stream<L> {
    /// Bytes are decoded this many at a time, which bounds the decoder's buffer.
    const STRETCH: usize = 1 << 16;

    /// `blank` is copied to start each JSON puzzle. With `titles`, the first records are kept back
    /// until it is known that no header follows them.
    pub(crate) fn new(lines: L, blank: L::Builder, titles: bool) -> Self {
        let (json, out) = (Json::new(blank), Records::new(titles));
        let parsers = Parsers { lines, json, out, route: Route::Undecided, at: Place::default() };
        Self { decoder: Decoder::default(), parsers }
    }

    pub(crate) fn push(&mut self, bytes: &[u8]) -> Vec<Record<L::Puzzle>> {
        for stretch in bytes.chunks(Self::STRETCH) {
            self.parsers.text(self.decoder.decode(stretch, false));
        }
        self.parsers.out.take()
    }

    pub(crate) fn finish(mut self) -> Result<Vec<Record<L::Puzzle>>, ParseError> {
        self.parsers.text(self.decoder.decode(&[], true));
        let end = self.parsers.at;
        self.parsers.end_line();
        let Parsers { mut lines, mut json, mut out, .. } = self.parsers;
        json.finish(end, &mut out);
        lines.close(end, true, &mut out);
        if !out.any() {
            let message = format!("the input holds no puzzle: expected {}", L::EXAMPLE);
            return Err(end.fault(message).into());
        }
        out.release();
        Ok(out.take())
    }

    /// All the records of a whole input.
    pub(crate) fn read(mut self, bytes: &[u8]) -> Result<Vec<Record<L::Puzzle>>, ParseError> {
        let mut records = self.push(bytes);
        records.extend(self.finish()?);
        Ok(records)
    }
}

struct Parsers<L: Lines> {
    lines: L,
    json: Json<L::Builder>,
    out: Out<L>,
    route: Route,
    /// Where the next character stands.
    at: Place,
}

impl<L: Lines> Parsers<L> {
    fn text(&mut self, mut text: &str) {
        while !text.is_empty() {
            if self.at.column == 1
                && !self.json.is_open()
                && let Some(length) = self.lines.plain_line(text, self.at.line, &mut self.out)
            {
                text = &text[length + 1..];
                self.next_line();
            } else if let Some(length) = memchr::memchr(b'\n', text.as_bytes()) {
                self.part_of_line(&text[..length]);
                self.end_line();
                text = &text[length + 1..];
            } else {
                return self.part_of_line(text);
            }
        }
    }

    fn part_of_line(&mut self, mut text: &str) {
        if self.route == Route::Undecided {
            let (margin, rest) = text.split_at(text.len() - text.trim_start().len());
            self.send(margin);
            let Some(first) = rest.chars().next() else { return };
            self.route = self.choose(first);
            text = rest;
        }
        self.send(text);
    }

    fn choose(&mut self, first: char) -> Route {
        if self.json.continues_with(first, self.at, &mut self.out) {
            return Route::Json;
        }
        if matches!(first, '{' | '[') && self.lines.yields_to(first) {
            self.lines.close(self.at, false, &mut self.out);
            return Route::Json;
        }
        Route::Lines
    }

    fn send(&mut self, text: &str) {
        match self.route {
            Route::Json => self.json.text(text, self.at, &mut self.out),
            _ => self.lines.text(text, self.at, &mut self.out),
        }
        self.at = self.at.right(text.chars().count());
    }

    fn end_line(&mut self) {
        if self.route == Route::Json {
            self.json.end_line(self.at, &mut self.out);
        }
        // To the other parser, a line of JSON is a blank one.
        self.lines.end_line(self.at, &mut self.out);
        self.next_line();
    }

    fn next_line(&mut self) {
        if self.at.line == Out::<L>::TITLE_LINES {
            self.out.release();
        }
        self.at = Place::start_of(self.at.line + 1);
        self.route = Route::Undecided;
    }
}
