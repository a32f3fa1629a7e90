//! A puzzle whose board and hand are being read: the one place where text becomes balls.

use crate::Color;
use crate::chain::{Board, Hand, Puzzle};
use crate::text::{Builder, Case, Fault, Part, Place, Token, describe};

const _: () = assert!(Board::MAX_BALLS == 1000 && Hand::MAX_BALLS == 1000, "see `too_long`");

#[derive(Clone, Debug)]
pub(super) struct Draft {
    board: Option<Board>,
    hand: Option<Hand>,
    case: Case,
    /// Whether the hand is unlimited whatever the text says.
    unlimited: bool,
    /// The first thing that went wrong.
    fault: Option<Fault>,
}

impl Draft {
    pub(super) fn new(unlimited: bool) -> Self {
        Self { board: None, hand: None, case: Case::default(), unlimited, fault: None }
    }

    /// Whether `part` has been given, even badly.
    pub(super) fn has(&self, part: Part) -> bool {
        match part {
            Part::Board => self.board.is_some(),
            Part::Hand => self.hand.is_some(),
        }
    }

    pub(super) fn is_past_limit(&self) -> bool {
        self.fault.as_ref().is_some_and(|fault| fault.past_limit)
    }

    pub(super) fn set(&mut self, part: Part, text: &str, at: Place) {
        if self.has(part) {
            return self.fail(at.fault(format!("a second {}: a puzzle has one", part.name())));
        }
        match part {
            Part::Board => {
                let board = board(text, at, &mut self.case);
                self.board = Some(self.or_fail(board));
            }
            Part::Hand => {
                let hand = hand(text, at, &mut self.case);
                self.hand = Some(self.or_fail(hand));
            }
        }
    }

    fn or_fail<T: Default>(&mut self, part: Result<T, Fault>) -> T {
        part.map_err(|fault| self.fail(fault)).unwrap_or_default()
    }

    pub(super) fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    /// The puzzle. A part that is missing is blamed on `at`, with `advice`.
    pub(super) fn build(&mut self, at: Place, advice: &str) -> Result<Puzzle, Fault> {
        if let Some(fault) = self.fault.take() {
            return Err(fault);
        }
        let missing = |part: &str| at.fault(format!("the {part} is missing: {advice}"));
        let board = self.board.take().ok_or_else(|| missing("board"))?;
        let hand = if self.unlimited { Some(Hand::unlimited()) } else { self.hand.take() };
        Ok(Puzzle::new(board, hand.ok_or_else(|| missing("hand"))?))
    }
}

const JSON_FORM: &str = r#"a chain in JSON is {"board": "WWRRBBWW", "hand": "WRBRW"}"#;

impl Builder for Draft {
    type Puzzle = Puzzle;

    const LONGEST: usize = Board::MAX_BALLS;

    fn token(&mut self, part: Part, token: Token, at: Place) -> Result<(), Fault> {
        match token {
            Token::Text(text) => self.set(part, text, at.right(1)),
            Token::Long(_) => self.fail(too_long(part, at.right(1 + Self::LONGEST))),
            _ => self.fail(at.fault(format!("the {} is not a string: {JSON_FORM}", part.name()))),
        }
        self.fault.take().map_or(Ok(()), Err)
    }

    fn finish(&mut self, start: Place) -> Result<Puzzle, Fault> {
        self.build(start, JSON_FORM)
    }
}

pub(super) fn too_long(part: Part, at: Place) -> Fault {
    at.past_limit(format!("the {} passes the limit of 1,000 balls", part.name()))
}

pub(super) fn board(text: &str, at: Place, case: &mut Case) -> Result<Board, Fault> {
    balls(Part::Board, text, at, case).map(Board)
}

pub(super) fn hand(text: &str, at: Place, case: &mut Case) -> Result<Hand, Fault> {
    if text.trim_matches(is_padding) == "*" {
        return Ok(Hand::unlimited());
    }
    let mut hand = Hand::default();
    balls(Part::Hand, text, at, case)?.into_iter().for_each(|color| hand.put(color));
    Ok(hand)
}

/// Backticks are how Markdown marks code.
fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == '`'
}

fn balls(part: Part, text: &str, at: Place, case: &mut Case) -> Result<Vec<Color>, Fault> {
    let unpadded = text.trim_start_matches(is_padding);
    let start = at.past(&text[..text.len() - unpadded.len()]);
    let text = unpadded.trim_end_matches(is_padding);
    let mut balls = Vec::with_capacity(text.len().min(Board::MAX_BALLS));
    for (index, symbol) in text.chars().enumerate() {
        let at = start.right(index);
        let Some(color) = u8::try_from(symbol).ok().and_then(Color::from_ascii) else {
            let also = if part == Part::Hand { ", or * alone for an unlimited hand" } else { "" };
            let (symbol, part) = (describe(symbol), part.name());
            return Err(at.fault(format!(
                "{symbol} in the {part} is not a color: use the letters A to Z and digits{also}"
            )));
        };
        if index == Board::MAX_BALLS {
            return Err(too_long(part, at));
        }
        case.admit(symbol, at)?;
        balls.push(color);
    }
    Ok(balls)
}

/// The fast path: the puzzle, if both parts are short words of capitals and digits that no header
/// could hold.
#[inline]
pub(super) fn plain(board: &[u8], hand: &[u8], unlimited: bool) -> Option<Puzzle> {
    let is_plain = |word: &[u8]| {
        (1..=Board::MAX_BALLS).contains(&word.len())
            && word.iter().fold(true, |all, byte| all & COLORS[usize::from(*byte)].is_some())
            && !matches!(word, b"BOARD" | b"HAND")
    };
    let color = |&byte: &u8| COLORS[usize::from(byte)].unwrap_or(Color::from_index(0));
    if !is_plain(board) || !(is_plain(hand) || hand == b"*") {
        return None;
    }
    let mut held = Hand::default();
    match unlimited || hand == b"*" {
        true => held = Hand::unlimited(),
        false => hand.iter().for_each(|byte| held.put(color(byte))),
    }
    Some(Puzzle::new(Board(board.iter().map(color).collect()), held))
}

/// The color of each capital and digit.
static COLORS: [Option<Color>; 256] = {
    let mut colors = [None; 256];
    let mut byte = b'0';
    while byte <= b'Z' {
        colors[byte as usize] = Color::from_ascii(byte);
        byte += 1;
    }
    colors
};
