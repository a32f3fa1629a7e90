//! Where and how a text goes wrong.

use crate::ParseError;

/// A line and a character in it, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Place {
    pub(crate) const fn start_of(line: u64) -> Self {
        Self { line, column: 1 }
    }

    pub(crate) const fn right(self, characters: usize) -> Self {
        Self { column: self.column + characters as u64, ..self }
    }

    /// The place just past `text`, which starts here.
    pub(crate) fn past(self, text: &str) -> Self {
        match text.rsplit_once('\n') {
            None => self.right(text.chars().count()),
            Some((above, last)) => {
                Self::start_of(self.line + above.split('\n').count() as u64).past(last)
            }
        }
    }

    pub(crate) fn fault(self, message: impl Into<String>) -> Fault {
        Fault { error: ParseError::new(self.line, self.column, message), past_limit: false }
    }

    pub(crate) fn past_limit(self, message: impl Into<String>) -> Fault {
        Fault { past_limit: true, ..self.fault(message) }
    }
}

impl Default for Place {
    fn default() -> Self {
        Self::start_of(1)
    }
}

/// An error on its way to a record.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) error: ParseError,
    /// Input that passes a limit may never end, so this fault must not wait for anything.
    pub(crate) past_limit: bool,
}

impl From<Fault> for ParseError {
    fn from(fault: Fault) -> Self {
        fault.error
    }
}

/// Names a character of the input in a message, in a way that is safe to print on a terminal.
pub(crate) fn describe(symbol: char) -> String {
    match symbol {
        ' '..='~' => format!("'{symbol}'"),
        '\t' => "a tab".to_owned(),
        '\0' => "a zero byte (is this file plain text?)".to_owned(),
        _ if symbol.is_alphanumeric() => format!("'{symbol}' (U+{:04X})", u32::from(symbol)),
        _ => format!("the character U+{:04X}", u32::from(symbol)),
    }
}

/// The case of the letters in one puzzle so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Case {
    pub(crate) upper: bool,
    pub(crate) lower: bool,
}

impl Case {
    /// Takes in one more color.
    pub(crate) fn admit(&mut self, symbol: char, at: Place) -> Result<(), Fault> {
        self.upper |= symbol.is_ascii_uppercase();
        self.lower |= symbol.is_ascii_lowercase();
        if !(self.upper && self.lower) {
            return Ok(());
        }
        let (lower, upper) = (symbol.to_ascii_lowercase(), symbol.to_ascii_uppercase());
        // A sentence goes wrong at its second letter.
        let or_note = if at.column == 2 { ", or put # before a title or a note" } else { "" };
        Err(at.fault(format!(
            "mixed case: '{lower}' and '{upper}' may or may not be one color; \
             write the whole puzzle in one case{or_note}"
        )))
    }
}
