//! One puzzle in JSON: its grammar, and what its fields mean.

use super::{Builder, Part, Token};
use crate::text::{Fault, Label, Labels, Place, Records};

/// What the grammar allows next. A comma may also stand before a closing bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Next {
    Key,
    Colon,
    Value,
    Comma,
    /// The grammar is broken, and only brackets are counted.
    Anything,
}

/// The field of the outermost object that the tokens now belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Puzzle(Part),
    Id,
    Name,
    Other,
}

/// An object, or a bare array that stands for a board.
#[derive(Debug)]
pub(super) struct Item<B> {
    pub(super) start: Place,
    builder: B,
    next: Next,
    depth: u64,
    /// A bit for each open bracket, the innermost lowest: set for `{`.
    objects: u64,
    field: Field,
    labels: Labels,
    /// The JSON of the label that is being read.
    label: String,
    fault: Option<Fault>,
    /// Whether its record is already out, so that the rest of it is only passed over.
    reported: bool,
}

impl<B: Builder> Item<B> {
    pub(super) fn new(builder: B, start: Place) -> Self {
        Self {
            start,
            builder,
            next: Next::Value,
            depth: 0,
            objects: 0,
            field: Field::Puzzle(Part::Board),
            labels: Labels::default(),
            label: String::new(),
            fault: None,
            reported: false,
        }
    }

    pub(super) fn is_closed(&self) -> bool {
        self.depth == 0
    }

    pub(super) fn is_broken(&self) -> bool {
        self.next == Next::Anything
    }

    pub(super) fn wants_value(&self) -> bool {
        self.next == Next::Value
    }

    pub(super) fn token(&mut self, token: Token, at: Place, out: &mut Records<B::Puzzle>) {
        let (depth, next) = (self.depth, self.next);
        let taken = self.follow_grammar(token, at).and_then(|()| match (token, next) {
            (_, Next::Anything) => Ok(()),
            (Token::Text(key) | Token::Bare(key) | Token::Long(key), Next::Key) if depth == 1 => {
                self.field = Self::field(key);
                Ok(())
            }
            _ if self.is_outer_punctuation(token, depth) => Ok(()),
            _ => self.value(token, at),
        });
        if let Err(fault) = taken {
            let urgent = fault.past_limit;
            self.fault.get_or_insert(fault);
            if urgent {
                self.report(out);
            }
        }
    }

    fn follow_grammar(&mut self, token: Token, at: Place) -> Result<(), Fault> {
        let in_object = self.objects & 1 == 1;
        let after_comma = if in_object { Next::Key } else { Next::Value };
        let closer = if in_object { '}' } else { ']' };
        match token {
            Token::Open(bracket) => {
                self.depth += 1;
                self.objects = self.objects << 1 | u64::from(bracket == '{');
            }
            Token::Close(_) => (self.depth, self.objects) = (self.depth - 1, self.objects >> 1),
            _ => {}
        }
        let wanted = std::mem::replace(&mut self.next, Next::Anything);
        self.next = match (wanted, token) {
            (Next::Anything, _) => Next::Anything,
            (_, Token::Bad(why)) => return Err(at.fault(why)),
            _ if self.depth > u64::BITS.into() => {
                return Err(at.past_limit("the JSON passes the limit of 64 nested brackets"));
            }
            (Next::Value, Token::Open('{')) => Next::Key,
            (Next::Value, Token::Open(_)) | (Next::Colon, Token::Colon) => Next::Value,
            (Next::Key, Token::Text(_) | Token::Bare(_) | Token::Long(_)) => Next::Colon,
            (Next::Value, Token::Text(_) | Token::Bare(_) | Token::Long(_)) => Next::Comma,
            (Next::Comma, Token::Comma) => after_comma,
            (_, Token::Close(bracket))
                if bracket == closer && [Next::Comma, after_comma].contains(&wanted) =>
            {
                Next::Comma
            }
            (Next::Key, _) => return Err(at.fault("bad JSON: expected a field's name or '}'")),
            (Next::Colon, _) => return Err(at.fault("bad JSON: expected ':'")),
            (Next::Value, _) => return Err(at.fault("bad JSON: expected a value")),
            (Next::Comma, _) => {
                return Err(at.fault(format!("bad JSON: expected ',' or '{closer}'")));
            }
        };
        Ok(())
    }

    fn field(key: &str) -> Field {
        match key.trim() {
            key if key.eq_ignore_ascii_case("id") => Field::Id,
            key if key.eq_ignore_ascii_case("name") => Field::Name,
            key => Part::named(key).map_or(Field::Other, Field::Puzzle),
        }
    }

    /// Whether the token, met at `depth`, belongs to the outermost object and to none of its fields.
    fn is_outer_punctuation(&self, token: Token, depth: u64) -> bool {
        matches!(
            (token, depth),
            (Token::Open('{'), 0) | (Token::Close('}') | Token::Comma | Token::Colon, 1)
        )
    }

    fn value(&mut self, token: Token, at: Place) -> Result<(), Fault> {
        match self.field {
            Field::Id | Field::Name => self.label(token, at),
            Field::Puzzle(part) if self.fault.is_none() && !self.reported => match token {
                Token::Comma => Ok(()),
                _ => self.builder.token(part, token, at),
            },
            _ => Ok(()),
        }
    }

    fn label(&mut self, token: Token, at: Place) -> Result<(), Fault> {
        if self.label.len() > Label::LONGEST || matches!(token, Token::Long(_)) {
            self.field = Field::Other;
            self.label.clear();
            return Err(Label::too_long(at));
        }
        match token {
            Token::Open(bracket) | Token::Close(bracket) => self.label.push(bracket),
            Token::Comma => self.label.push(','),
            Token::Colon => self.label.push(':'),
            Token::Text(text) => self.label += Label::from_text(text, at)?.as_json(),
            Token::Bare(word) => self.label += word,
            Token::Long(_) | Token::Bad(_) => {}
        }
        if self.depth == 1 {
            let label = Label::from_json(std::mem::take(&mut self.label));
            let label = label.ok_or_else(|| at.fault("bad JSON: put this id or name in quotes"))?;
            match self.field {
                Field::Id => self.labels.id = Some(label),
                _ => self.labels.name = Some(label),
            }
        }
        Ok(())
    }

    /// Ends an item that something else interrupts at `at`.
    pub(super) fn abandon(mut self, at: Place, out: &mut Records<B::Puzzle>) {
        let closer = if self.objects & 1 == 1 { '}' } else { ']' };
        let message =
            format!("bad JSON: this is cut short: expected '{closer}' by line {}", at.line);
        self.fault.get_or_insert(self.start.fault(message));
        self.report(out);
    }

    /// Gives out the record, unless it is out already. Returns whether it is a good one.
    pub(super) fn report(&mut self, out: &mut Records<B::Puzzle>) -> bool {
        if std::mem::replace(&mut self.reported, true) {
            return false;
        }
        let value = self.fault.take().map_or_else(|| self.builder.finish(self.start), Err);
        let good = value.is_ok();
        out.push_labeled(self.start.line, value, std::mem::take(&mut self.labels));
        good
    }
}
