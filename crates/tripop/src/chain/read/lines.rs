//! Gathers each line, and decides whether it is a comment, a header, a table's row or a page's.

use super::cells::BLANKS;
use super::page::Page;
use super::parts::Terms;
use super::table::Header;
use crate::chain::{Board, Level};
use crate::text::{
    LineReader, Place, Records, TextLine, is_language, is_markup, is_ruling, is_separator,
};

/// The most bytes in a line that is not JSON. Only the other columns of a table can need so many.
const LONGEST_LINE: usize = 100_000;

/// The most lines that one quoted cell may span before its quote counts as a stray one.
const TALLEST_ROW: usize = 100;

#[derive(Default)]
pub(super) struct ChainLines {
    terms: Terms,
    /// The current line so far, and how many letters and digits that ends with.
    text: String,
    word: usize,
    /// Whether the current line has had its verdict already.
    skipping: bool,
    page: Page,
    header: Option<Header>,
    /// The first line and the text of a row or header that a quoted cell carries over a line end.
    tall_row: Option<(u64, String)>,
}

impl ChainLines {
    pub(super) fn new(terms: Terms) -> Self {
        Self { terms, page: Page::new(terms), ..Self::default() }
    }

    /// Gives the verdict on the current line, whole or not, and passes over the rest of it.
    fn judge(&mut self, number: u64, out: &mut Records<Level>) {
        let text = std::mem::take(&mut self.text);
        self.line(TextLine { text: &text, number }, out);
        (self.text, self.skipping) = (text, true);
    }

    /// The header, if a row below it may start with any character and not only with a color.
    fn labelled(&self) -> Option<&Header> {
        self.header.as_ref().filter(|header| !header.holds_part(0))
    }

    fn is_comment(&self, line: TextLine) -> bool {
        let text = line.text.trim_start();
        let is_number = |rest: &str| {
            self.labelled().is_some() && rest.starts_with(|it: char| it.is_ascii_digit())
        };
        text.strip_prefix('#')
            .map_or(is_markup(text) || text.starts_with("//"), |rest| !is_number(rest))
    }

    fn line(&mut self, line: TextLine, out: &mut Records<Level>) {
        if let Some((number, above)) = self.tall_row.take() {
            return self.join(number, above + "\n" + line.text, out);
        }
        let text = line.text.trim_start();
        let numbers_rows =
            text.strip_prefix('#').is_some_and(|it| it.starts_with([',', ';', '\t']));
        let is_comment = self.is_comment(line);
        let is_header = (numbers_rows || !is_comment) && self.take_header(line, out);
        if is_comment && !is_header {
            // A first column may hold `#bonus`, or a spreadsheet's `#N/A`.
            if self.labelled().is_some_and(|header| header.fits(line)) {
                let advice =
                    "put a name that starts so in quotes, and remove a row that is not wanted";
                out.push(
                    line.number,
                    Err(line
                        .place(text)
                        .fault(format!("this line could be a row or a comment: {advice}"))),
                );
            }
            return;
        }
        if is_ruling(text) || text.chars().all(|c| c.is_whitespace() || is_separator(c)) {
            return self.page.prose = self.page.prose.filter(|begun| !begun);
        }
        match &self.header {
            Some(header) if line.text.contains('"') && header.goes_on(&header.split(line.text)) => {
                self.tall_row = Some((line.number, line.text.to_owned()));
            }
            Some(header) => header.read(line, out),
            None => self.page.line(line, out),
        }
    }

    fn take_header(&mut self, line: TextLine, out: &mut Records<Level>) -> bool {
        let Some(header) = Header::new(line, self.terms) else { return false };
        let (is_words, is_whole) = (header.delimiter == BLANKS, header.parts() == 2);
        // Prose, and a name under a header, may well mention a board and a hand.
        let above = self.header.as_ref();
        let is_cell =
            above.is_some_and(|it| it.delimiter != BLANKS && line.text.contains(it.delimiter));
        // At the top, `board,par` heads a table that lacks its hands; `BOARD RB` is a puzzle.
        let shouts = is_words && !line.text.contains(char::is_lowercase);
        let leads = !out.any_good && above.is_none_or(|it| it.missing().is_some());
        if is_words && (is_cell || self.page.prose.is_some())
            || !is_whole && (!leads || shouts || line.text.contains('='))
        {
            return false;
        }
        self.page.close(out);
        out.drop_title(|level| is_language(&level.to_string()));
        if is_whole && !is_words {
            out.release();
        }
        self.header = Some(header);
        true
    }

    /// Goes on with a row of several lines.
    fn join(&mut self, number: u64, text: String, out: &mut Records<Level>) {
        let Some(header) = &self.header else { return };
        let (line, row) = (TextLine { text: &text, number }, header.split(&text));
        let fits = text.len() < LONGEST_LINE && text.matches('\n').count() < TALLEST_ROW;
        if row.iter().all(|cell| cell.stray.is_none() && !cell.unclosed) {
            match header.line == number {
                true => self.header = Header::new(line, self.terms).or(self.header.take()),
                false => header.read(line, out),
            }
        } else if header.goes_on(&row) && fits {
            self.tall_row = Some((number, text));
        } else {
            self.unjoin(number, &text, out);
        }
    }

    /// A quote that never closes costs only its own row: the lines that it took in are read again.
    fn unjoin(&mut self, first: u64, text: &str, out: &mut Records<Level>) {
        for (text, number) in text.split('\n').zip(first..) {
            match &self.header {
                Some(header) if number == first => header.read(TextLine { text, number }, out),
                _ => self.line(TextLine { text, number }, out),
            }
        }
    }
}

impl LineReader<Level> for ChainLines {
    const EXAMPLE: &'static str = "a board and a hand, such as WWRRBBWW WRBRW";

    #[inline]
    fn plain_line(&mut self, text: &str, line: u64, out: &mut Records<Level>) -> Option<usize> {
        let length = memchr::memchr(b'\n', text.as_bytes()).filter(|&n| n <= LONGEST_LINE)?;
        let text = &text.as_bytes()[..length];
        let puzzle = match &self.header {
            None if self.page.is_idle()
                && out.count > 0
                && (!self.terms.unlimited || text.first()?.is_ascii_uppercase()) =>
            {
                let gap =
                    text.iter().position(|byte| matches!(byte, b' ' | b'\t' | b',' | b';'))?;
                self.terms.plain(&text[..gap], &text[gap + 1..])?
            }
            Some(header) if self.tall_row.is_none() => {
                header.plain_row(text).inspect(|_| out.release())?
            }
            _ => return None,
        };
        out.push(line, Ok(puzzle));
        Some(length)
    }

    fn json_in<'a>(&self, head: &'a str) -> Option<&'a str> {
        let is_text = self.tall_row.is_some() || self.labelled().is_some();
        Some(head.trim_start()).filter(|json| json.starts_with(['{', '[']) && !is_text)
    }

    fn text(&mut self, text: &str, at: Place, out: &mut Records<Level>) {
        for symbol in text.chars() {
            if self.skipping {
                return;
            }
            self.text.push(symbol);
            self.word = if symbol.is_ascii_alphanumeric() { self.word + 1 } else { 0 };
            // Only a table's other columns have a use for a longer word.
            let is_part = |it: &Header| it.holds_part(it.split(&self.text).len().saturating_sub(1));
            if self.word == Board::MAX_BALLS + 1
                && self.tall_row.is_none()
                && self.header.as_ref().is_none_or(is_part)
            {
                self.judge(at.line, out);
            } else if self.text.len() > LONGEST_LINE {
                let line = TextLine { text: &self.text, number: at.line };
                let end = Place::start_of(at.line).past(line.text);
                self.skipping = true;
                if !self.is_comment(line) {
                    self.close(at, false, out);
                    let message = "the line passes the limit of 100,000 bytes: \
                                   a board and a hand have a limit of 1,000 balls each";
                    out.push(at.line, Err(end.past_limit(message)));
                }
            }
        }
    }

    fn end_line(&mut self, at: Place, out: &mut Records<Level>) {
        if !self.skipping {
            self.judge(at.line, out);
        }
        self.text.clear();
        (self.word, self.skipping) = (0, false);
    }

    fn close(&mut self, _: Place, _: bool, out: &mut Records<Level>) {
        while let Some((number, text)) = self.tall_row.take() {
            self.unjoin(number, &text, out);
        }
        self.page.close(out);
    }
}
