//! Either puzzle as the requests see it, and the options that choose its rules.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::de::value::{self, StringDeserializer};
use serde_json::json;
use tripop::{AnyLevel, ParseError, ReadOptions, Record};

/// A level of either puzzle.
pub trait Puzzle: AnyLevel {
    /// The options that choose its rules.
    type Choices: RuleOptions<Rules = Self::Rules>;

    /// How it stands in a package's list, where an empty name is none.
    fn listed<'a>(&'a self, _name: &'a str) -> impl Serialize {
        self
    }

    /// The move that `text` means in `game`.
    fn read_move(_game: &Self::Game, text: &str) -> Result<Self::Move, ParseError> {
        text.parse()
    }
}

/// The rules that a caller has named. Those not named are the level's, or else the contest's.
pub trait RuleOptions:
    clap::Args + Serialize + DeserializeOwned + Copy + Default + Send + Sync + 'static
{
    /// The library's type.
    type Rules: Copy + Default + PartialEq + Serialize;

    /// `rules`, changed as far as these name any.
    fn over(self, rules: Self::Rules) -> Self::Rules;

    /// The rules where a level names none.
    fn get(self) -> Self::Rules {
        self.over(Default::default())
    }

    /// Refuses a level on this `line` whose own rules contradict these.
    fn check(self, own: Self::Rules, line: u64) -> Result<(), ParseError> {
        let cause = |asked| {
            format!(
                "its rules are {}, but the options say {}: leave those out",
                json!(own),
                json!(asked)
            )
        };
        Some(self.over(own))
            .filter(|&asked| asked != own)
            .map_or(Ok(()), |asked| Err(ParseError::new(line, 1, cause(asked))))
    }

    /// The level of a text that must hold exactly one.
    fn only<P: AnyLevel<Rules = Self::Rules>>(
        self,
        options: &ReadOptions,
        text: &[u8],
    ) -> Result<P, ParseError> {
        Record::only(self.check_all(P::reader(options, self.get()).read(text)?))
    }

    /// Makes an error of each record that fails [`Self::check`].
    fn check_all<P: AnyLevel<Rules = Self::Rules>>(
        self,
        mut records: Vec<Record<P>>,
    ) -> Vec<Record<P>> {
        for record in &mut records {
            if let Ok(Err(error)) =
                record.value.as_ref().map(|level| self.check(level.rules(), record.line))
            {
                record.value = Err(error);
            }
        }
        records
    }
}

/// Reads a flag by the names that serde has for its type.
pub(crate) fn one_of<T: DeserializeOwned + Clone + Send + Sync + 'static>(
    names: &'static [&'static str],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names)
        .try_map(|name| T::deserialize(StringDeserializer::<value::Error>::new(name)))
}
