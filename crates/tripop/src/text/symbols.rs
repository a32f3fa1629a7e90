//! What characters and lines mean to both puzzles.

use super::fault::Place;

/// A whole line, or several that quotes join into one row.
#[derive(Clone, Copy)]
pub(crate) struct TextLine<'a> {
    pub text: &'a str,
    pub number: u64,
}

impl TextLine<'_> {
    /// Where a slice of the line starts.
    pub fn place(self, slice: &str) -> Place {
        Place::start_of(self.number)
            .past(&self.text[..slice.as_ptr().addr() - self.text.as_ptr().addr()])
    }

    pub fn end(self) -> Place {
        Place::start_of(self.number).past(self.text.trim_end())
    }
}

/// Whether a line that starts so holds no data: a Markdown code fence, or the `sep=;` that tells a
/// spreadsheet its separator.
pub(crate) fn is_markup(start: &str) -> bool {
    ["```", "~~~", "sep="].iter().any(|mark| strip_word(start, mark).is_some())
}

/// Whether `text` could be part of a line drawn across a table.
pub(crate) fn is_ruling(text: &str) -> bool {
    text.chars().all(|symbol| matches!(symbol, '-' | '=' | '+' | ':' | '|' | ' ' | '\t'))
}

/// Whether `symbol` is a quotation mark, straight or as a word processor curls it.
pub(crate) fn is_quote(symbol: char) -> bool {
    matches!(symbol, '"' | '\'' | '“' | '”' | '‘' | '’')
}

/// Whether `symbol` stands between cells, as white space also may.
pub(crate) fn is_separator(symbol: char) -> bool {
    matches!(symbol, ',' | ';' | '|')
}

/// Whether `symbol` is no part of any word.
pub(crate) fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || is_separator(symbol) || is_quote(symbol)
}

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// What follows `word`, if `text` starts with it in any case.
pub(crate) fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

/// How many different letters and digits of `text` are not in `other`, in either case.
pub(crate) fn strangers(text: &[u8], other: &[u8]) -> usize {
    let has = |text, byte: u8| memchr::memchr2(byte, byte.to_ascii_lowercase(), text).is_some();
    (b'0'..=b'Z').filter(|&byte| has(text, byte) && !has(other, byte)).count()
}

/// Names a character of the input in a message, in a way that is safe to print on a terminal.
pub(crate) fn describe(symbol: char) -> String {
    match symbol {
        ' '..='~' => format!("'{symbol}'"),
        '\t' => "a tab".to_owned(),
        '\0' => {
            "a zero byte (if this is UTF-16, save it with a byte-order mark or as UTF-8)".to_owned()
        }
        _ if symbol.is_alphanumeric() => format!("'{symbol}' (U+{:04X})", u32::from(symbol)),
        _ => format!("the character U+{:04X}", u32::from(symbol)),
    }
}
