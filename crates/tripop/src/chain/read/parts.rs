//! A board and a hand as they are read: the one place where text becomes balls.

use std::borrow::Cow;

use crate::chain::{Board, Hand, Level, Rules};
use crate::text::{Builder, Case, Fault, Fields, Key, Place, Records, Value, describe, parts_of};
use crate::{Color, ParseError};

const _: () = assert!(Board::MAX_BALLS == 1000 && Hand::MAX_BALLS == 1000, "see `too_long`");

const JSON_FORM: &str = r#"a chain in JSON is {"board": "WWRRBBWW", "hand": "WRBRW"}"#;

/// What the caller says of every puzzle.
#[derive(Clone, Copy, Default)]
pub(super) struct Terms {
    /// Whether the hand is unlimited whatever the text says.
    pub(super) unlimited: bool,
    /// The rules where the input names none.
    pub(super) rules: Rules,
}

impl Terms {
    /// The level of a `hand` that is `*` or only colors.
    #[inline]
    fn level(self, board: &[u8], hand: &[u8]) -> Result<Level, ParseError> {
        let hand = if self.unlimited || hand == b"*" {
            Hand::unlimited()
        } else {
            Hand::of(colors(hand).collect())
        };
        Level::new(Board(colors(board).collect()), hand).with_rules(self.rules)
    }

    /// The fast path: the level, if both parts are short words in one case that no header could hold.
    #[inline]
    pub(super) fn plain(self, board: &[u8], hand: &[u8]) -> Option<Level> {
        let is_plain = |word: &[u8]| {
            (1..=Board::MAX_BALLS).contains(&word.len())
                && !matches!(word, b"BOARD" | b"HAND" | b"board" | b"hand")
        };
        let kinds =
            |word: &[u8]| word.iter().fold(0, |kinds, &byte| kinds | SYMBOLS[usize::from(byte)].1);
        let is_good = kinds(board) | if hand == b"*" { 0 } else { kinds(hand) } < 3;
        (is_good && is_plain(board) && is_plain(hand)).then(|| self.level(board, hand).ok())?
    }
}

#[derive(Clone, Default)]
pub(super) struct Parts {
    /// The balls of the board and of the hand, and where they stand.
    texts: [Option<(Vec<u8>, Place)>; 2],
    case: Case,
    terms: Terms,
    /// The first thing that went wrong.
    pub(super) fault: Option<Fault>,
}

impl Parts {
    pub(super) fn new(terms: Terms) -> Self {
        Self { terms, ..Self::default() }
    }

    /// The level of a board and a hand that each start at the first column.
    pub(super) fn pair(texts: [&str; 2], rules: Rules) -> Result<Level, Fault> {
        let (mut parts, at) = (Self::new(Terms { unlimited: false, rules }), Place::default());
        Key::PARTS.into_iter().zip(texts).for_each(|(part, text)| parts.set(part, text, at));
        parts.build(at, "")
    }

    /// Whether `part` has been given, even badly.
    pub(super) fn has(&self, part: Key) -> bool {
        self.texts[part as usize].is_some()
    }

    pub(super) fn set(&mut self, part: Key, text: &str, at: Place) {
        if self.has(part) {
            return self.fail(at.fault(format!("a second {}: a puzzle has one", part.name())));
        }
        let balls = balls(part, text, at, &mut self.case).map_err(|fault| self.fail(fault));
        self.texts[part as usize] = Some((balls.unwrap_or_default().to_vec(), at));
    }

    pub(super) fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    /// The level. A part that is missing is blamed on `at`, with `advice`.
    pub(super) fn build(&mut self, at: Place, advice: &str) -> Result<Level, Fault> {
        self.fault.take().map_or(Ok(()), Err)?;
        let missing = |part: &str| at.fault(format!("the {part} is missing: {advice}"));
        let [board, hand] = std::mem::take(&mut self.texts);
        let (board, _) = board.ok_or_else(|| missing("board"))?;
        let hand = hand.or(self.terms.unlimited.then(|| (Vec::new(), at)));
        let (hand, at) = hand.ok_or_else(|| missing("hand"))?;
        self.terms.level(&board, &hand).map_err(|error| at.fault(error.message))
    }
}

impl Builder for Parts {
    type Puzzle = Level;

    const LONGEST: usize = Board::MAX_BALLS;
    const HAS_PLAIN: bool = true;

    fn plain(&self, [board, hand]: [Option<&str>; 2]) -> Option<Level> {
        self.terms
            .plain(board?.as_bytes(), hand.or(self.terms.unlimited.then_some("*"))?.as_bytes())
    }

    fn too_long(field: Key, at: Place) -> Option<Fault> {
        field.is_part().then(|| too_long(field, at))
    }

    fn field(&mut self, key: Key, value: Value) -> Result<(), Fault> {
        if key.is_part() {
            let at = value.start();
            self.set(key, &value.text().ok_or_else(|| no_string(key, at))?, at.right(1));
        }
        self.fault.take().map_or(Ok(()), Err)
    }

    fn finish(
        &mut self,
        start: Place,
        fields: Fields,
        _: &mut Records<Level>,
    ) -> Result<Level, Fault> {
        self.with_fields(start, fields)
    }
}

impl Parts {
    fn with_fields(&mut self, start: Place, mut fields: Fields) -> Result<Level, Fault> {
        fields.save_version("chain", &["rules", "palette"])?;
        self.terms.rules = fields.rules(self.terms.rules)?;
        fields.refuse_the_rest([usize::MAX; 2])?;
        let mut level = self.build(start, JSON_FORM)?;
        if let Some(palette) =
            fields.get("palette").and_then(|it| it.as_str()).filter(|it| !it.is_empty())
        {
            level.supply(palette).map_err(|why| fields.fault("palette", why))?;
        }
        Ok(level)
    }
}

/// See [`AnyLevel::from_json`](crate::AnyLevel::from_json).
pub(in crate::chain) fn from_json(json: &str, rules: Rules) -> Result<Level, Fault> {
    let (mut parts, at) = (Parts::new(Terms { unlimited: false, rules }), Place::default());
    if let Ok([board, hand]) = serde_json::from_str::<[Cow<str>; 2]>(json) {
        return Parts::pair([&board, &hand], rules);
    } else if !json.starts_with('{') {
        return Err(at.fault("a list is a pair of strings: the board and the hand"));
    }
    let (texts, fields) = parts_of(json)?;
    for (key, text) in Key::PARTS.into_iter().zip(texts) {
        if let Some(text) = text.map(serde_json::from_str::<String>) {
            parts.set(key, &text.map_err(|_| no_string(key, at))?, at);
        }
    }
    parts.with_fields(at, fields)
}

fn no_string(part: Key, at: Place) -> Fault {
    at.fault(format!("the {} is not a string: {JSON_FORM}", part.name()))
}

pub(super) fn too_long(part: Key, at: Place) -> Fault {
    at.past_limit(format!("the {} passes the limit of 1,000 balls", part.name()))
}

fn colors(balls: &[u8]) -> impl Iterator<Item = Color> {
    balls.iter().map(|&byte| SYMBOLS[usize::from(byte)].0)
}

/// `text` without the blanks and Markdown's backticks around it, if that is a good `part`.
fn balls<'a>(part: Key, text: &'a str, at: Place, case: &mut Case) -> Result<&'a [u8], Fault> {
    let is_padding = |symbol: char| symbol.is_whitespace() || symbol == '`';

    let start = at.past(&text[..text.len() - text.trim_start_matches(is_padding).len()]);
    let text = text.trim_matches(is_padding);
    for (index, symbol) in text.chars().enumerate().filter(|_| (part, text) != (Key::Hand, "*")) {
        let at = start.right(index);
        if !symbol.is_ascii_alphanumeric() {
            let also = if part == Key::Hand { ", or * alone for an unlimited hand" } else { "" };
            let (symbol, part) = (describe(symbol), part.name());
            return Err(at.fault(format!(
                "{symbol} in the {part} is not a color: use the letters A to Z and digits{also}"
            )));
        }
        if index == Board::MAX_BALLS {
            return Err(too_long(part, at));
        }
        case.admit(symbol, at)?;
    }
    Ok(text.as_bytes())
}

/// The color of each byte, and its kind: 0 for a digit, 1 and 2 for the two cases, 3 for no color.
static SYMBOLS: [(Color, u8); 256] = {
    let (mut symbols, mut byte) = ([(Color::from_index(0), 3); 256], 0);
    while byte <= b'z' {
        if let Some(color) = Color::from_ascii(byte) {
            symbols[byte as usize] = (color, byte / 32 - 1);
        }
        byte += 1;
    }
    symbols
};
