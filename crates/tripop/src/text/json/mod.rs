//! Puzzles in JSON: one a line, spread over many lines, or in one long array.
//!
//! `serde_json` cannot be pushed its input, and would hold a whole string before anything could
//! refuse it; nor can it take up again after a bad puzzle.

mod item;
mod lexer;

use item::Item;
use lexer::Lexer;
pub(crate) use lexer::Token;

use super::{Fault, Place, Records};

/// A field or a column that holds part of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Board,
    Hand,
}

impl Part {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Hand => "hand",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        [Self::Board, Self::Hand].into_iter().find(|part| name.eq_ignore_ascii_case(part.name()))
    }
}

/// Builds one puzzle from the values of its fields.
pub(crate) trait Builder: Clone {
    type Puzzle;

    /// The most characters in a string that can be part of a puzzle.
    const LONGEST: usize;

    /// Takes a token of `part`, never a comma. It is not called again after it has failed.
    fn token(&mut self, part: Part, token: Token, at: Place) -> Result<(), Fault>;

    fn finish(&mut self, start: Place) -> Result<Self::Puzzle, Fault>;
}

pub(super) struct Json<B> {
    lexer: Lexer,
    items: Items<B>,
}

/// Finds where each puzzle starts and ends.
struct Items<B> {
    blank: B,
    item: Option<Item<B>>,
    /// Where the array of puzzles starts, while inside one.
    list: Option<Place>,
    /// Whether the item has had only its opening bracket.
    fresh: bool,
    /// Whether the item's opening bracket stands alone, as in indented JSON.
    indented: bool,
    /// The last line with an error: stray text on it does not earn another.
    failed_line: u64,
}

impl<B: Builder> Json<B> {
    pub(super) fn new(blank: B) -> Self {
        let items =
            Items { blank, item: None, list: None, fresh: false, indented: false, failed_line: 0 };
        Self { lexer: Lexer::new(B::LONGEST), items }
    }

    pub(super) fn is_open(&self) -> bool {
        self.items.item.is_some() || self.items.list.is_some()
    }

    /// Whether a line whose first character is `first` goes on with the JSON so far. If it cannot
    /// be part of the open item, that item was cut short, and the line is not lost with it.
    pub(super) fn continues_with(
        &mut self,
        first: char,
        at: Place,
        out: &mut Records<B::Puzzle>,
    ) -> bool {
        let indented = self.items.indented;
        let interrupts = |item: &mut Item<B>| {
            at.column <= item.start.column
                && match first {
                    '{' => !(indented && item.wants_value()),
                    '[' | '0'..='9' => !item.wants_value(),
                    _ => first.is_alphabetic(),
                }
        };
        if let Some(item) = self.items.item.take_if(interrupts) {
            item.abandon(at, out);
        }
        self.is_open()
    }

    pub(super) fn text(&mut self, text: &str, at: Place, out: &mut Records<B::Puzzle>) {
        let mut emit = |token: Token, at| self.items.token(token, at, out);
        for (index, symbol) in text.chars().enumerate() {
            self.lexer.push(symbol, at.right(index), &mut emit);
        }
    }

    pub(super) fn end_line(&mut self, at: Place, out: &mut Records<B::Puzzle>) {
        self.text("\n", at, out);
        let items = &mut self.items;
        items.indented |= items.fresh;
        // In JSON Lines the next line is a new puzzle, however many brackets this one left open.
        let one_liner = |item: &mut Item<B>| item.is_broken() && item.start.line == at.line;
        if let Some(item) = items.item.take_if(one_liner) {
            item.abandon(at, out);
        }
    }

    pub(super) fn finish(&mut self, at: Place, out: &mut Records<B::Puzzle>) {
        if let Some(item) = self.items.item.take() {
            item.abandon(at, out);
        } else if let Some(Place { line, .. }) = self.items.list {
            let message = format!("bad JSON: the array that starts on line {line} has no ']'");
            out.push(at.line, Err(at.fault(message)));
        }
    }
}

impl<B: Builder> Items<B> {
    fn token(&mut self, token: Token, at: Place, out: &mut Records<B::Puzzle>) {
        if std::mem::take(&mut self.fresh) && token == Token::Open('{') && self.list.is_none() {
            self.list = self.item.take_if(|item| item.wants_value()).map(|array| array.start);
        }
        let item = match (&mut self.item, token) {
            (Some(item), _) => item,
            (None, Token::Open(_)) => {
                (self.fresh, self.indented) = (true, false);
                self.item.insert(Item::new(self.blank.clone(), at))
            }
            (None, Token::Comma) => return,
            (None, Token::Close(']')) if self.list.is_some() => return self.list = None,
            (None, _) => {
                if std::mem::replace(&mut self.failed_line, at.line) != at.line {
                    let fault = at.fault("bad JSON: expected '{' to start the next puzzle");
                    out.push(at.line, Err(fault));
                }
                return;
            }
        };
        item.token(token, at, out);
        if item.is_closed() {
            if !item.report(out) {
                self.failed_line = at.line;
            }
            self.item = None;
        }
    }
}
