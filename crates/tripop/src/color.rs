//! The colors that both puzzles share.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::ParseError;

/// The color of a ball or a piece: a letter `A` to `Z` or a digit. Colors sort as their characters do.
///
/// ```
/// let red = tripop::Color::try_from('r')?;
/// assert_eq!(red.to_char(), 'R');
/// # Ok::<(), tripop::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String", inline))]
pub struct Color(u8);

const SYMBOLS: &[u8; Color::COUNT] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The order in which generators take colors: the five of LeetCode 488 first. Seeds depend on it.
const PALETTE: &[u8; Color::COUNT] = b"RYBGWPOCMKADEFHIJLNQSTUVXZ0123456789";

impl Color {
    /// How many colors there are.
    pub(crate) const COUNT: usize = 36;

    /// For each color's character, its place in [`Self::palette`].
    pub(crate) const PLACES: [u8; 256] = {
        let (mut places, mut place) = ([0; 256], 0);
        while place < Self::COUNT {
            places[PALETTE[place] as usize] = place as u8;
            place += 1;
        }
        places
    };

    /// The color's digit or upper-case letter.
    pub const fn to_char(self) -> char {
        SYMBOLS[self.0 as usize] as char
    }

    /// The color of a digit, or of a letter in either case.
    pub(crate) const fn from_ascii(byte: u8) -> Option<Self> {
        match byte {
            b'0'..=b'9' => Some(Self(byte - b'0')),
            b'A'..=b'Z' => Some(Self(byte - b'A' + 10)),
            b'a'..=b'z' => Some(Self(byte - b'a' + 10)),
            _ => None,
        }
    }

    /// The color's place in sorted order, below [`Self::COUNT`].
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// Every color, in the order in which generators take them.
    pub(crate) fn palette() -> impl Iterator<Item = Self> {
        PALETTE.iter().filter_map(|&byte| Self::from_ascii(byte))
    }
}

impl TryFrom<char> for Color {
    type Error = ParseError;

    fn try_from(symbol: char) -> Result<Self, ParseError> {
        u8::try_from(symbol).ok().and_then(Self::from_ascii).ok_or_else(|| {
            ParseError::new(
                1,
                1,
                format!("{symbol:?} is not a color: use a letter A to Z or a digit"),
            )
        })
    }
}

impl FromStr for Color {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.parse::<char>() {
            Ok(symbol) => symbol.try_into(),
            Err(_) => Err(ParseError::new(1, 1, "a color is one letter A to Z or one digit")),
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl fmt::Debug for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Color {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(self.to_char())
    }
}

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        let text = String::deserialize(value)?;
        text.parse().map_err(|_| {
            serde::de::Error::custom(format!("{text:?} is not a color's letter or digit"))
        })
    }
}

/// A set of colors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ColorSet(u64);

impl ColorSet {
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) fn with(self, color: Color) -> Self {
        Self(self.0 | 1 << color.0)
    }

    pub(crate) fn without(self, color: Color) -> Self {
        Self(self.0 & !(1 << color.0))
    }

    pub(crate) fn contains(self, color: Color) -> bool {
        self.0 >> color.0 & 1 == 1
    }

    /// The colors, in sorted order.
    pub(crate) fn iter(self) -> impl Iterator<Item = Color> {
        crate::bits::ones(self.0).map(Color::from_index)
    }
}

impl FromIterator<Color> for ColorSet {
    fn from_iter<I: IntoIterator<Item = Color>>(colors: I) -> Self {
        colors.into_iter().fold(Self::default(), Self::with)
    }
}

/// The colors that a field spells, or why it does not.
pub(crate) fn colors<C: FromIterator<Color>>(text: &str) -> Result<C, String> {
    text.chars().map(|symbol| Color::try_from(symbol).map_err(|error| error.message)).collect()
}
