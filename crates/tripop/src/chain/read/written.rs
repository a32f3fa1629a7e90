//! A board or a hand as it is written, and the balls that it stands for.

use crate::chain::{Board, Hand};
use crate::text::{Fault, Key, Place, Value, Vocabulary, are_colors, characters, is_gap, width};

const _: () = assert!(Board::MAX_BALLS == 1000 && Hand::MAX_BALLS == 1000, "see `too_long`");

pub(super) const JSON_FORM: &str = r#"a chain in JSON is {"board": "WWRRBBWW", "hand": "WRBRW"}"#;

pub(super) fn too_long(part: Key, at: Place) -> Fault {
    at.past_limit(format!("the {} passes the limit of 1,000 balls", part.name()))
}

#[derive(Clone)]
pub(super) struct Written {
    /// Its balls if they stand apart, or else one word of them all, each with its place.
    pub words: Vec<(String, Place)>,
    pub is_apart: bool,
    pub at: Place,
}

impl Written {
    /// The blanks, brackets and Markdown's backticks around it are no part of it.
    pub fn of(text: &str, at: Place) -> Self {
        let list = text.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        let inside = list.unwrap_or(text).trim_matches(|it: char| it.is_whitespace() || it == '`');
        let all: Vec<_> = inside
            .split(is_gap)
            .filter(|word| !word.is_empty())
            .take(Board::MAX_BALLS + 1)
            .collect();
        let is_apart = list.is_some() || all.len() > 1 && are_colors(&all);
        let placed = |word: &str| {
            (word.to_owned(), at.past(&text[..word.as_ptr().addr() - text.as_ptr().addr()]))
        };
        Self {
            words: if is_apart {
                all.into_iter().map(placed).collect()
            } else {
                vec![placed(inside)]
            },
            is_apart,
            at,
        }
    }

    pub fn of_json(part: Key, value: Value) -> Result<Self, Fault> {
        let wrong = |at: Place| {
            at.fault(format!(
                "the {} is not a string or a list of colors: {JSON_FORM}",
                part.name()
            ))
        };
        let word =
            |ball: Value| Ok((ball.word().ok_or_else(|| wrong(ball.at))?.into_owned(), ball.at));
        let words = match (value.text(), value.items()) {
            (Some(text), _) => return Ok(Self::of(&text, value.inside())),
            (_, Some(balls)) => balls.map(word).collect::<Result<_, _>>()?,
            _ if part == Key::Row => vec![word(value)?],
            _ => return Err(wrong(value.at)),
        };
        Ok(Self { words, is_apart: true, at: value.at })
    }

    pub fn is_star(&self) -> bool {
        matches!(&self.words[..], [(only, _)] if only == "*")
    }

    /// Whether one of its balls is a word or a number of several characters.
    pub fn has_words(&self) -> bool {
        self.is_apart && self.words.iter().any(|(word, _)| width(word) > 1)
    }

    /// Adds the codes of its balls. Where the other part has words, each word is one ball here too.
    pub fn encode(
        &self,
        part: Key,
        among_words: bool,
        known: &mut Vocabulary,
        codes: &mut Vec<u8>,
    ) -> Result<(), Fault> {
        let also = if part == Key::Hand { ", or * alone for an unlimited hand" } else { "" };
        let refuse = |symbol: &str| {
            format!(
                "{symbol} in the {} is not a color: use the letters A to Z and digits{also}",
                part.name()
            )
        };
        let start = codes.len();
        let mut push = |code: Result<u8, Fault>, at| match codes.len() - start {
            Board::MAX_BALLS => Err(too_long(part, at)),
            _ => code.map(|code| codes.push(code)),
        };
        for (word, at) in &self.words {
            if self.is_apart {
                push(known.apart(word, *at, &refuse), *at)?;
            } else if among_words {
                word.split(is_gap)
                    .filter(|it| !it.is_empty())
                    .try_for_each(|ball| push(known.apart(ball, *at, &refuse), *at))?;
            } else {
                characters(word).try_fold(*at, |at, ball| {
                    push(known.joined(ball, at, &refuse), at).map(|()| at.past(ball))
                })?;
            }
        }
        Ok(())
    }
}
