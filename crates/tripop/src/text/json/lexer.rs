//! Cuts JSON into tokens, a character at a time.
//!
//! It also takes what people paste from Python and JavaScript: single quotes and comments.

use std::char::REPLACEMENT_CHARACTER;

use crate::text::Place;

/// A token of JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    /// `[` or `{`.
    Open(char),
    /// `]` or `}`.
    Close(char),
    Comma,
    Colon,
    /// A string, without its quotes and escapes.
    Text(&'a str),
    /// The start of a string or a word that has just grown too long; the rest is dropped.
    Long(&'a str),
    /// A number, `null`, or any other word outside quotes.
    Bare(&'a str),
    /// No token, for the reason given.
    Bad(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Between,
    Bare,
    Text,
    Escape,
    Unicode { digits: u8, unit: u16 },
    Comment,
}

#[derive(Debug)]
pub(super) struct Lexer {
    state: State,
    quote: char,
    text: String,
    length: usize,
    longest: usize,
    start: Place,
    /// The first half of a character that two `\u` escapes spell.
    surrogate: Option<u16>,
}

impl Lexer {
    /// A lexer for strings of up to `longest` characters.
    pub(super) fn new(longest: usize) -> Self {
        let (text, start) = (String::new(), Place::default());
        Self { state: State::Between, quote: '"', text, length: 0, longest, start, surrogate: None }
    }

    /// Takes a character, `\n` included, and gives the tokens that it completes to `emit`.
    #[inline]
    pub(super) fn push(&mut self, symbol: char, at: Place, emit: &mut impl FnMut(Token, Place)) {
        match (self.state, symbol) {
            (State::Between, _) => self.begin(symbol, at, emit),
            (State::Comment, '\n') => self.state = State::Between,
            (State::Comment, _) => {}
            (State::Bare, _) if symbol.is_whitespace() || "[]{},:\"".contains(symbol) => {
                self.end(emit);
                self.begin(symbol, at, emit);
            }
            (_, '\n') => {
                self.state = State::Between;
                emit(Token::Bad("this string has no closing quote on its line"), self.start);
            }
            (State::Text, '\\') => self.state = State::Escape,
            (State::Text, _) if symbol == self.quote => self.end(emit),
            (State::Text | State::Bare, _) => self.keep(symbol, emit),
            (State::Escape, 'u') => self.state = State::Unicode { digits: 0, unit: 0 },
            (State::Escape, _) => {
                self.state = State::Text;
                match "\"'\\/bfnrt".find(symbol) {
                    Some(index) => self.keep(b"\"'\\/\x08\x0C\n\r\t"[index].into(), emit),
                    None => emit(Token::Bad("not a JSON escape: a backslash is written \\\\"), at),
                }
            }
            (State::Unicode { digits, unit }, _) => {
                self.state = State::Text;
                let Some(digit) = symbol.to_digit(16) else {
                    emit(Token::Bad("\\u takes four hexadecimal digits"), at);
                    return self.push(symbol, at, emit);
                };
                let unit = unit << 4 | digit as u16;
                match digits {
                    3 => self.keep_unit(unit, emit),
                    _ => self.state = State::Unicode { digits: digits + 1, unit },
                }
            }
        }
    }

    fn begin(&mut self, symbol: char, at: Place, emit: &mut impl FnMut(Token, Place)) {
        self.text.clear();
        (self.length, self.start, self.surrogate) = (0, at, None);
        match symbol {
            '[' | '{' => emit(Token::Open(symbol), at),
            ']' | '}' => emit(Token::Close(symbol), at),
            ',' => emit(Token::Comma, at),
            ':' => emit(Token::Colon, at),
            '"' | '\'' => (self.state, self.quote) = (State::Text, symbol),
            '#' | '/' => self.state = State::Comment,
            _ if symbol.is_whitespace() => {}
            _ => {
                self.state = State::Bare;
                self.keep(symbol, emit);
            }
        }
    }

    #[inline]
    fn keep(&mut self, symbol: char, emit: &mut impl FnMut(Token, Place)) {
        if self.length <= self.longest {
            self.text.push(symbol);
            self.length += 1;
            if self.length > self.longest {
                emit(Token::Long(&self.text), self.start);
            }
        }
    }

    fn keep_unit(&mut self, unit: u16, emit: &mut impl FnMut(Token, Place)) {
        if (0xD800..0xDC00).contains(&unit) {
            self.surrogate = Some(unit);
            return;
        }
        for symbol in char::decode_utf16(self.surrogate.take().into_iter().chain([unit])) {
            self.keep(symbol.unwrap_or(REPLACEMENT_CHARACTER), emit);
        }
    }

    fn end(&mut self, emit: &mut impl FnMut(Token, Place)) {
        if self.length <= self.longest {
            let token = if self.state == State::Bare { Token::Bare } else { Token::Text };
            emit(token(&self.text), self.start);
        }
        self.state = State::Between;
    }
}
