//! The fast path: a line of strict JSON that holds one chain.

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::text::fields::Fields;
use crate::text::label::{Key, Label};

#[derive(Default)]
pub(super) struct PlainLine<'a> {
    /// The board and the hand.
    pub(super) parts: [Option<&'a str>; 2],
    pub(super) labels: [Option<Label>; 2],
}

impl<'a> PlainLine<'a> {
    /// Takes the fields of `line`, and returns whether the framer would change and refuse none.
    pub(super) fn parse(&mut self, line: &'a str) -> bool {
        let mut parser = serde_json::Deserializer::from_str(line);
        parser.deserialize_map(self).unwrap_or(false) && parser.end().is_ok()
    }
}

impl<'a> Visitor<'a> for &mut PlainLine<'a> {
    type Value = bool;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<bool, M::Error> {
        let mut plain = true;
        while let Some(name) = map.next_key::<&str>()? {
            let field = Key::named(name);
            if field.is_part() {
                plain &= self.parts[field as usize].replace(map.next_value()?).is_none();
                continue;
            }
            // So short a value passes no limit.
            let json = map.next_value::<&RawValue>()?.get();
            plain &= json.len() < 128 || json.len() < Label::LONGEST && json.starts_with('"');
            plain &= field != Key::Other
                || matches!(name, "status" | "par")
                || name == "moves" && json.starts_with('[')
                || Fields::meaning(name).is_none();
            // The framer takes the blanks out of a label, and escapes its control characters.
            if field != Key::Other {
                plain &= !json.starts_with(['[', '{'])
                    && !json.bytes().any(|it| it == 0x7F || it == 0xC2);
                self.labels[usize::from(field == Key::Name)] = Some(Label(json.to_owned()));
            }
        }
        Ok(plain)
    }
}
