//! Cuts text into lines, and sends each to the JSON framer or to its puzzle's own reader.

use std::fmt;

use super::decode::Decoder;
use super::fault::Place;
use super::json::{Builder, Framer};
use super::record::{Record, Records, TITLE_LINES};
use crate::{AnyLevel, ParseError};

/// The bytes at the start of a line by which its kind is told. No limit is passed in so few.
const HEAD: usize = 1000;

/// How a reader treats its input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Gives each record as soon as its last line ends, as a pipe needs. Without it a reader looks
    /// ahead, for a header below a title and for a row too many below a grid.
    pub line_by_line: bool,
    /// Gives every chain an unlimited hand, so that the input need not have one.
    pub unlimited: bool,
}

/// Reads the forms of the puzzle `P` that are not JSON.
pub(crate) trait LineReader<P> {
    /// What to show someone whose input holds no puzzle.
    const EXAMPLE: &'static str;

    /// The fast path. If `text` starts with a whole line of the commonest form, does just what
    /// [`Self::text`] and [`Self::end_line`] would, and returns its length without the `\n`.
    fn plain_line(&mut self, text: &str, line: u64, out: &mut Records<P>) -> Option<usize>;

    /// The JSON in a line that starts with `head`, from its first bracket on.
    fn json_in<'a>(&self, head: &'a str) -> Option<&'a str>;

    /// Takes the next part of a line. The first part is its head.
    fn text(&mut self, text: &str, at: Place, out: &mut Records<P>);

    /// Ends the line, at the place past its last character.
    fn end_line(&mut self, at: Place, out: &mut Records<P>);

    /// Ends the puzzle in hand, because JSON starts or because this is the `last` of the input.
    fn close(&mut self, at: Place, last: bool, out: &mut Records<P>);
}

/// Reads levels from bytes as they arrive, in UTF-8 or UTF-16, and holds no more than the one in
/// hand. For an input that is all there, each puzzle's `read` is shorter.
///
/// ```
/// let mut reader = tripop::grid::Reader::new(&Default::default());
/// assert!(reader.push(b"D;B;A;D\r\nA;A;").is_empty());
/// assert!(reader.push(b"D;A\r\n").is_empty());
/// assert_eq!(reader.finish()?[0].value, "2 4 DBAD AADA".parse());
/// # Ok::<(), tripop::ParseError>(())
/// ```
pub struct Reader<P>(Box<dyn Feed<P> + Send>);

impl<P: AnyLevel> Reader<P> {
    /// A reader at the start of its input. A level that names no rules has the contest's.
    pub fn new(options: &ReadOptions) -> Self {
        P::reader(options, Default::default())
    }

    /// `blank` is copied to start each JSON puzzle. With `titles`, the first records are kept back
    /// until it is known that no header follows them.
    pub(crate) fn of<L, B>(lines: L, blank: B, titles: bool) -> Self
    where
        L: LineReader<P> + Send + 'static,
        B: Builder<Puzzle = P> + Send + 'static,
    {
        let (json, out) = (Framer::new(blank), Records::new(titles));
        let (decoder, head, is_json, after_json, at) = Default::default();
        Self(Box::new(Stream { decoder, lines, json, out, head, is_json, after_json, at }))
    }

    /// Takes the next bytes, cut anywhere, and gives the records that are now complete.
    #[must_use]
    pub fn push(&mut self, bytes: &[u8]) -> Vec<Record<P>> {
        self.0.feed(bytes).take()
    }

    /// Ends the input, and gives the last records.
    ///
    /// # Errors
    /// If the whole input held no level, good or bad.
    pub fn finish(mut self) -> Result<Vec<Record<P>>, ParseError> {
        self.0.finish()
    }

    /// The records of an input that is all there.
    ///
    /// # Errors
    /// As [`finish`](Self::finish).
    pub fn read(mut self, bytes: &[u8]) -> Result<Vec<Record<P>>, ParseError> {
        self.0.feed(bytes);
        self.finish()
    }
}

impl<P> fmt::Debug for Reader<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

trait Feed<P> {
    fn feed(&mut self, bytes: &[u8]) -> &mut Records<P>;
    fn finish(&mut self) -> Result<Vec<Record<P>>, ParseError>;
}

struct Stream<L, B: Builder> {
    decoder: Decoder,
    lines: L,
    json: Framer<B>,
    out: Records<B::Puzzle>,
    /// The start of the current line, until it is known whether that `is_json`.
    head: String,
    is_json: Option<bool>,
    /// Whether the line above was JSON, so that `lines` has no puzzle in hand.
    after_json: bool,
    /// Where the head starts, and after that where the next character stands.
    at: Place,
}

impl<L: LineReader<B::Puzzle>, B: Builder> Feed<B::Puzzle> for Stream<L, B> {
    fn feed(&mut self, bytes: &[u8]) -> &mut Records<B::Puzzle> {
        // A stretch at a time, which bounds the decoder's buffers.
        bytes.chunks(1 << 16).for_each(|stretch| self.decode(stretch, false));
        &mut self.out
    }

    fn finish(&mut self) -> Result<Vec<Record<B::Puzzle>>, ParseError> {
        self.decode(&[], true);
        let end = self.at.past(&self.head);
        self.end_line();
        self.json.finish(end, &mut self.out);
        self.lines.close(end, true, &mut self.out);
        if self.out.count == 0 {
            let message = format!("the input holds no puzzle: expected {}", L::EXAMPLE);
            return Err(end.fault(message).into());
        }
        self.out.release();
        Ok(self.out.take())
    }
}

impl<L: LineReader<B::Puzzle>, B: Builder> Stream<L, B> {
    fn decode(&mut self, bytes: &[u8], last: bool) {
        let mut decoder = std::mem::take(&mut self.decoder);
        let mut text = decoder.decode(bytes, last);
        while !text.is_empty() {
            if let Some(length) = self.plain_line(text) {
                text = &text[length + 1..];
                self.next_line();
            } else if let Some((part, rest)) = text.split_once('\n') {
                self.part_of_line(part);
                self.end_line();
                text = rest;
            } else {
                self.part_of_line(std::mem::take(&mut text));
            }
        }
        self.decoder = decoder;
    }

    #[inline]
    fn plain_line(&mut self, text: &str) -> Option<usize> {
        if self.at.column > 1 || !self.head.is_empty() || self.json.is_open() {
            return None;
        }
        self.after_json &= text.starts_with('{');
        match self.after_json {
            true => self.json.plain_line(text, self.at.line, &mut self.out),
            false => self.lines.plain_line(text, self.at.line, &mut self.out),
        }
    }

    fn part_of_line(&mut self, mut text: &str) {
        while self.is_json.is_none() && !text.is_empty() {
            let room = (HEAD - self.head.len()..text.len()).find(|&end| text.is_char_boundary(end));
            let room = &text.as_bytes()[..room.unwrap_or(text.len())];
            let closer = memchr::memchr2(b'}', b']', room);
            let (part, rest) = text.split_at(closer.map_or(room.len(), |at| at + 1));
            self.head += part;
            text = rest;
            // JSON is answered at its closing bracket, whether or not a line end follows.
            let is_json = || self.json.is_open() || self.head.trim_start().starts_with(['{', '[']);
            if self.head.len() >= HEAD || closer.is_some() && is_json() {
                self.send_head();
            }
        }
        if !text.is_empty() {
            self.send(text);
        }
    }

    fn send_head(&mut self) {
        let mut head = std::mem::take(&mut self.head);
        let mut text = head.as_str();
        if let Some(first) = text.trim_start().chars().next() {
            let before = |rest: &str| &head[..head.len() - rest.len()];
            let at = self.at.past(before(text.trim_start()));
            self.is_json = Some(self.json.continues_with(first, at, &mut self.out));
            if let Some(json) = self.lines.json_in(text).filter(|_| !self.json.is_open()) {
                self.lines.close(at, false, &mut self.out);
                self.json.in_call = before(json).ends_with('(');
                (text, self.at, self.is_json) = (json, self.at.past(before(json)), Some(true));
            }
        }
        self.send(text);
        head.clear();
        self.head = head;
    }

    fn send(&mut self, text: &str) {
        match self.is_json {
            Some(true) => self.json.text(text, self.at, &mut self.out),
            _ => self.lines.text(text, self.at, &mut self.out),
        }
        self.at = self.at.right(text.chars().count());
    }

    fn end_line(&mut self) {
        if self.is_json.is_none() {
            self.send_head();
        }
        self.after_json = self.is_json.take() == Some(true);
        if self.after_json {
            self.json.end_line(self.at, &mut self.out);
        }
        // To the other reader, a line of JSON is a blank one.
        self.lines.end_line(self.at, &mut self.out);
        self.next_line();
    }

    fn next_line(&mut self) {
        if self.at.line == TITLE_LINES {
            self.out.release();
        }
        self.at = Place::start_of(self.at.line + 1);
    }
}
