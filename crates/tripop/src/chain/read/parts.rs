//! A board and a hand as they are read, and the level that they make.

use super::cells::Cell;
use super::written::{JSON_FORM, Written, too_long};
use crate::chain::{Board, Hand, Level, Rules};
use crate::text::{
    Builder, Fault, Fields, Key, Origin, Place, TextLine, Value, Vocabulary, are_colors,
};
use crate::{Color, ParseError};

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
    texts: [Option<Written>; 2],
    /// The items of an array in JSON: the board's balls, or a board and a hand.
    items: Option<Vec<Written>>,
    pub(super) terms: Terms,
    /// The first thing that went wrong.
    pub(super) fault: Option<Fault>,
}

impl Parts {
    pub(super) fn new(terms: Terms) -> Self {
        Self { terms, ..Self::default() }
    }

    /// The level of a board and a hand that each start at the first column.
    pub(super) fn pair(texts: [&str; 2], rules: Rules) -> Result<Level, Fault> {
        let (terms, at) = (Terms { unlimited: false, rules }, Place::default());
        let read = || {
            Self { texts: texts.map(|text| Some(Written::of(text, at))), ..Self::new(terms) }
                .build(at, "")
        };
        terms.plain(texts[0].as_bytes(), texts[1].as_bytes()).map_or_else(read, Ok)
    }

    /// Whether `part` has been given, even badly.
    pub(super) fn has(&self, part: Key) -> bool {
        self.texts[part as usize].is_some()
    }

    /// Takes the board or the hand that `cell` holds.
    pub(super) fn fill(&mut self, part: Key, line: TextLine, cell: Cell) {
        self.set(part, Written::of(cell.text, line.place(cell.text)));
        if cell.unclosed {
            self.fail(line.end().fault(format!("the {} has no closing quote", part.name())));
        }
    }

    fn set(&mut self, part: Key, text: Written) {
        if self.has(part) {
            return self.fail(text.at.fault(format!("a second {}: a puzzle has one", part.name())));
        } else if let Some((_, at)) =
            text.words.iter().find(|(word, _)| word.len() > Board::MAX_BALLS && word.is_ascii())
        {
            self.fail(too_long(part, at.right(Board::MAX_BALLS)));
        }
        self.texts[part as usize] = Some(text);
    }

    pub(super) fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    /// The level. A part that is missing is blamed on `at`, with `advice`.
    pub(super) fn build(&mut self, at: Place, advice: &str) -> Result<Level, Fault> {
        self.fault.take().map_or(Ok(()), Err)?;
        let missing = |part: &str| at.fault(format!("the {part} is missing: {advice}"));
        let [board, hand] = std::mem::take(&mut self.texts);
        let (board, mut known, mut codes) =
            (board.ok_or_else(|| missing("board"))?, Vocabulary::default(), Vec::new());
        let among_words = board.has_words() || hand.as_ref().is_some_and(Written::has_words);
        board.encode(Key::Board, among_words, &mut known, &mut codes)?;
        let length = codes.len();
        match hand.as_ref().map_or(self.terms.unlimited, Written::is_star) {
            true => codes.push(b'*'),
            false => hand.as_ref().ok_or_else(|| missing("hand"))?.encode(
                Key::Hand,
                among_words,
                &mut known,
                &mut codes,
            )?,
        }
        let legend = known.finish(&mut codes, board.at)?;
        let level = self.terms.level(&codes[..length], &codes[length..]);
        Ok(Level {
            legend,
            ..level.map_err(|error| hand.map_or(at, |hand| hand.at).fault(error.message))?
        })
    }
}

impl Builder for Parts {
    type Puzzle = Level;
    const LONGEST: usize = Board::MAX_BALLS;
    const IS_PAIR: bool = true;

    fn plain(&self, [board, hand]: [Option<&str>; 2]) -> Option<Level> {
        self.terms
            .plain(board?.as_bytes(), hand.or(self.terms.unlimited.then_some("*"))?.as_bytes())
    }

    fn too_long(field: Key, at: Place) -> Option<Fault> {
        (field != Key::Other)
            .then(|| too_long(if field == Key::Hand { field } else { Key::Board }, at))
    }

    fn field(&mut self, key: Key, value: Value, _: Origin) -> Result<(), Fault> {
        match (key, &mut self.items) {
            (Key::Row, Some(items)) if items.len() == Board::MAX_BALLS => {
                return Err(too_long(Key::Board, value.at));
            }
            (Key::Row, Some(items)) => items.push(Written::of_json(key, value)?),
            (Key::Board, None) if value.items().is_some() => self.items = Some(Vec::new()),
            _ => self.set(key, Written::of_json(key, value)?),
        }
        self.fault.take().map_or(Ok(()), Err)
    }

    fn finish(&mut self, start: Place, mut fields: Fields, origin: Origin) -> Result<Level, Fault> {
        let is_ball = |item: &Written| item.words.len() == 1;
        match self.items.take().map(<[Written; 2]>::try_from) {
            Some(Ok([board, hand]))
                if origin != Origin::Object
                    && !(board.is_apart && is_ball(&board) && self.terms.unlimited) =>
            {
                self.texts = [Some(board), Some(hand)];
            }
            Some(items) => {
                let items = items.map_or_else(|items| items, Vec::from);
                let words: Vec<_> = items.iter().flat_map(|item| item.words.clone()).collect();
                let texts: Vec<_> = words.iter().map(|(word, _)| word.as_str()).collect();
                if !items.iter().all(is_ball) || origin != Origin::Object && !are_colors(&texts) {
                    return Err(
                        start.fault("an array is a board and a hand, or the balls of one board")
                    );
                }
                self.set(Key::Board, Written { words, is_apart: true, at: start });
            }
            None => {}
        }
        fields.save_version("chain", &["rules", "palette"])?;
        self.terms.rules = fields.rules(self.terms.rules)?;
        fields.refuse_the_rest([usize::MAX; 2], &[])?;
        let mut level = self.build(start, JSON_FORM)?;
        level.legend = fields.legend(&level.legend);
        if let Some(palette) =
            fields.get("palette").and_then(|it| it.as_str()).filter(|it| !it.is_empty())
        {
            level.supply(palette).map_err(|why| fields.fault("palette", why))?;
        }
        Ok(level)
    }
}

fn colors(balls: &[u8]) -> impl Iterator<Item = Color> {
    balls.iter().map(|&byte| SYMBOLS[usize::from(byte)].0)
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
