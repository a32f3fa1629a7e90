//! Rewrites what people paste from Python and JavaScript as strict JSON.

use crate::text::fault::Place;
use crate::text::label::{Key, push_escaped};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Within {
    #[default]
    Nothing,
    Comment,
    /// A word, and the quote that it gains.
    Word(Option<char>),
    /// A string, and whether a backslash has just come.
    Quotes(char, bool),
}

/// A key, a field's value or a board's row, as far as it has come.
#[derive(Default)]
pub(super) struct Fragment {
    pub(super) json: String,
    /// The offset of each token, and its place in the input.
    pub(super) tokens: Vec<(usize, Place)>,
    /// The characters that its strings and words stand for.
    pub(super) length: isize,
    /// How many strings and words it has, and how many cells stand together at its end.
    pub(super) items: usize,
    pub(super) run: usize,
    within: Within,
    /// Whether its words may be numbers and the like, and not only text.
    is_value: bool,
}

impl Fragment {
    pub(super) fn clear(&mut self) {
        self.json.clear();
        self.tokens.clear();
        (self.length, self.items, self.run) = (0, 0, 0);
    }

    pub(super) fn in_quotes(&self) -> bool {
        matches!(self.within, Within::Quotes(..))
    }

    fn write(&mut self, json: impl IntoIterator<Item = char>, within: Within) {
        self.json.extend(json);
        self.within = within;
    }

    /// Takes `symbol`, unless it starts a token, which is for [`Self::start`].
    #[inline]
    pub(super) fn takes(&mut self, symbol: char) -> bool {
        if let Within::Word(quote) = self.within
            && (symbol.is_whitespace() || matches!(symbol, '[' | ']' | '{' | '}' | ',' | ':' | '"'))
        {
            let start = self.tokens.last().map_or(0, |token| token.0);
            match self
                .json
                .get(start + 1..)
                .filter(|_| quote.is_some() && self.is_value)
                .and_then(literal)
            {
                Some(literal) if symbol != ':' => self.json.replace_range(start.., &literal),
                _ => self.json.extend(quote),
            }
            self.within = Within::Nothing;
        }
        match (self.within, symbol) {
            (_, '\n') => self.within = Within::Nothing,
            (Within::Comment, _) | (Within::Nothing, '#' | '/') => self.within = Within::Comment,
            (Within::Nothing, _) => return symbol.is_whitespace(),
            (Within::Quotes(quote, false), '\\') => self.within = Within::Quotes(quote, true),
            (Within::Quotes(quote, false), _) if symbol == quote => {
                self.write(['"'], Within::Nothing)
            }
            (Within::Quotes(quote, true), _) => {
                let escape = (symbol != '\'').then_some('\\').into_iter().chain([symbol]);
                self.write(escape, Within::Quotes(quote, false));
                // The four digits after `\u` are one character with it.
                self.length += if symbol == 'u' { -3 } else { 1 };
            }
            _ => {
                push_escaped(&mut self.json, symbol);
                self.length += 1;
                self.run =
                    if symbol.is_ascii_graphic() && symbol != ',' { self.run + 1 } else { 0 };
            }
        }
        true
    }

    /// Starts a token of the field `key`. Words gain quotes, but not where only a string will do,
    /// nor in a label, whose numbers must stay as they are.
    pub(super) fn start(&mut self, symbol: char, at: Place, key: Option<Key>) {
        let is_cell = key == Some(Key::Row) && !self.json.is_empty();
        match symbol {
            ']' | '}' if self.json.ends_with(',') => drop(self.json.pop()),
            ']' | '}' | ',' | ':' => {}
            _ if self.json.is_empty() || self.json.ends_with(['[', '{', ',', ':']) => {}
            // NumPy prints no commas.
            _ if is_cell => self.start(',', at, key),
            _ => self.json.push(' '),
        }
        self.tokens.push((self.json.len(), at));
        (self.run, self.items) = (0, self.items + usize::from(!"[]{},:".contains(symbol)));
        match symbol {
            '"' | '\'' => self.write(['"'], Within::Quotes(symbol, false)),
            '[' | ']' | '{' | '}' | ',' | ':' => self.json.push(symbol),
            _ => {
                let quote = (is_cell || matches!(key, None | Some(Key::Other))).then_some('"');
                self.is_value = is_cell || key == Some(Key::Other);
                self.write(quote, Within::Word(quote));
                self.takes(symbol);
            }
        }
    }
}

/// A word as JSON, if it is a number, or true, false or null as JSON or Python spells them.
fn literal(word: &str) -> Option<String> {
    match word {
        "None" => Some("null".to_owned()),
        "True" | "False" | "true" | "false" | "null" => Some(word.to_lowercase()),
        _ => word.parse::<serde_json::Number>().is_ok().then(|| word.to_owned()),
    }
}
