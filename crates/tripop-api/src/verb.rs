//! What a shell needs to know of a request that has one reply for each level.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;
use tripop::{AnyLevel, Label, Limits};

use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::values::{Count, Whole};

/// A verb with its options. The shells hold it as a [`Request`].
pub trait Verb: Send + Sync + 'static {
    /// What it is asked about.
    type Level: Puzzle;
    /// What the library answers. After its lead, this is the verb's JSON.
    type Found: Serialize;

    /// What the JSON says of the level.
    const LEAD: Lead;
    /// The fields of an answer of which nothing is known.
    const UNKNOWN: &str;
    /// Whether it has a picture, and text even for an answer that a limit has ended.
    const DRAWS: bool = false;

    /// Whether its text names colors, and has no legend of its own.
    const NEEDS_LEGEND: bool = false;

    /// The level that the options lead to.
    fn start<'a>(&self, level: &'a Self::Level, _: &Limits) -> Result<Cow<'a, Self::Level>, Error> {
        Ok(Cow::Borrowed(level))
    }

    /// Does the work.
    fn answer(&self, level: &Self::Level, limits: &Limits) -> Result<Self::Found, Error>;

    /// Adds to an answer what depends on its level's place in the input.
    fn place(&self, _found: &mut Self::Found, _: Entry, _level: &Self::Level, _: &Limits) {}

    /// What fails a check in this answer, if anything does.
    fn finding(_found: &Self::Found) -> Option<String> {
        None
    }

    /// The move limit that this answer gives its level, if it changes that.
    fn new_limit(_found: &Self::Found) -> Option<u64> {
        None
    }

    /// Whether this answer is a row of a table, whatever the layout of the others.
    fn is_row(_found: &Self::Found) -> bool {
        false
    }

    /// What is known so far, if a limit has ended the work.
    fn shortfall(found: &Self::Found) -> Option<String>;

    /// Cuts an answer that has only so many `bytes` of JSON to fit in, and makes it `unknown`.
    fn shorten(_level: &Self::Level, _found: Self::Found, _bytes: usize) -> Option<Self::Found> {
        None
    }

    /// How replies stand in plain output.
    fn layout(&self) -> Layout {
        Layout::Paragraphs
    }

    /// The answer as plain output, in whole lines.
    fn write(found: &Self::Found, colored: bool, out: &mut Sink) -> io::Result<()>;

    /// The answer as an SVG document.
    fn picture(&self, _found: &Self::Found) -> Option<String> {
        None
    }

    /// What a person should be told once about such levels.
    fn remark(_level: &Self::Level, _found: &Self::Found) -> Option<&'static str> {
        None
    }
}

/// A level's place in its input.
#[derive(Clone, Copy, Default)]
#[expect(missing_docs, reason = "they are a record's")]
pub struct Entry<'a> {
    pub id: Option<&'a Label>,
    pub name: Option<&'a Label>,
    /// How many levels come before it.
    pub number: u64,
}

impl Entry<'_> {
    /// What a person knows the level by.
    pub(crate) fn title(self) -> String {
        self.name
            .or(self.id)
            .map_or_else(|| format!("level {}", self.number + 1), ToString::to_string)
    }
}

/// What stands before an answer's own fields.
#[derive(PartialEq)]
pub enum Lead {
    /// The whole level.
    Level,
    /// Its rules, unless they are the contest's.
    Rules,
    /// Nothing, since the answer holds the level.
    Own,
}

/// How a verb's replies are laid out as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Each takes this many lines.
    Lines(usize),
    /// Each takes any number, and a blank line stands between two.
    Paragraphs,
}

impl Layout {
    /// For lists of the `top` moves: hints stand one below the other, as pars do.
    pub(crate) fn of_top(top: Option<Count>) -> Self {
        if top == Some(Whole(1)) { Self::Lines(1) } else { Self::Paragraphs }
    }
}

/// Any [`Verb`] of one puzzle. Behind it, a shell's threads and files are compiled just once.
pub trait Request<P>: Send + Sync {
    /// Does the work. Where a limit leaves no room for it, the reply says `unknown`.
    fn reply<'a>(
        &'a self,
        level: &'a P,
        entry: Entry,
        limits: &Limits,
    ) -> Result<Box<dyn Reply + 'a>, Error>;
    /// See [`Verb::layout`].
    fn layout(&self) -> Layout;
}

/// The answer for one level.
pub trait Reply {
    /// See [`Verb::shortfall`].
    fn shortfall(&self) -> Option<String>;
    /// See [`Verb::finding`].
    fn finding(&self) -> Option<String>;
    /// See [`Verb::new_limit`].
    fn new_limit(&self) -> Option<u64>;
    /// See [`Verb::is_row`].
    fn is_row(&self) -> bool;
    /// See [`Verb::shorten`].
    fn shorten(&mut self, bytes: usize);
    /// Writes it as one object of JSON, led by `labels`.
    fn json(&self, labels: &Labels, out: &mut Sink) -> io::Result<()>;
    /// Writes it as plain output. Says false, and writes nothing, where that is the word `unknown`.
    fn text(&self, colored: bool, out: &mut Sink) -> io::Result<bool>;
    /// Its SVG document, if the verb draws: an empty one where nothing is known.
    fn picture(&self) -> Option<String>;
    /// See [`Verb::remark`].
    fn remark(&self) -> Option<&'static str>;
}

/// What a shell adds to a reply's JSON.
#[derive(Default, Serialize)]
#[expect(missing_docs, reason = "they are the fields of the JSON")]
pub struct Labels<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<&'a Label>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<&'a Label>,
    #[serde(flatten)]
    pub drawings: Option<Drawings>,
}

/// What `explain` adds to its JSON in a package.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Drawings {
    /// All of it in words, as the command prints it.
    pub(crate) text: String,
    /// The same as a picture.
    pub(crate) svg: String,
}

/// Gathers output, and offers it to `spill` each time there are more than `due` bytes.
pub struct Sink<'a> {
    /// The output that has not been taken.
    pub bytes: Vec<u8>,
    /// A length of `bytes`.
    pub due: usize,
    /// It takes as much as it likes, and says when it is next due.
    pub spill: &'a mut dyn FnMut(&mut Vec<u8>) -> io::Result<usize>,
}

impl Sink<'_> {
    /// All that `write` writes.
    pub fn gather<T>(write: impl FnOnce(&mut Sink) -> io::Result<T>) -> Vec<u8> {
        let mut sink = Sink { bytes: Vec::new(), due: usize::MAX, spill: &mut |_| Ok(usize::MAX) };
        write(&mut sink).expect("memory takes any text");
        sink.bytes
    }
}

impl Write for Sink<'_> {
    #[inline]
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        self.bytes.extend_from_slice(more);
        if self.bytes.len() > self.due { self.flush().map(|()| more.len()) } else { Ok(more.len()) }
    }

    #[cold]
    fn flush(&mut self) -> io::Result<()> {
        (self.spill)(&mut self.bytes).map(|due| self.due = due)
    }
}

impl<V: Verb> Request<V::Level> for V {
    fn reply<'a>(
        &'a self,
        level: &'a V::Level,
        entry: Entry,
        limits: &Limits,
    ) -> Result<Box<dyn Reply + 'a>, Error> {
        let (found, level) = match self.start(level, limits) {
            Ok(start) => {
                let mut found = self.answer(&start, limits);
                found.iter_mut().for_each(|found| self.place(found, entry, &start, limits));
                (found, start)
            }
            Err(error) => (Err(error), Cow::Borrowed(level)),
        };
        match found {
            Ok(_) | Err(Error::Stopped) => {
                Ok(Box::new(Answered { verb: self, level, found: found.ok() }))
            }
            Err(error) => Err(error),
        }
    }

    fn layout(&self) -> Layout {
        self.layout()
    }
}

struct Answered<'a, V: Verb> {
    verb: &'a V,
    level: Cow<'a, V::Level>,
    found: Option<V::Found>,
}

impl<V: Verb> Reply for Answered<'_, V> {
    fn shortfall(&self) -> Option<String> {
        self.found.as_ref().map_or_else(|| Some("nothing is known yet".into()), V::shortfall)
    }

    fn finding(&self) -> Option<String> {
        V::finding(self.found.as_ref()?)
    }

    fn new_limit(&self) -> Option<u64> {
        V::new_limit(self.found.as_ref()?)
    }

    fn is_row(&self) -> bool {
        self.found.as_ref().is_some_and(V::is_row)
    }

    fn shorten(&mut self, bytes: usize) {
        self.found = self.found.take().and_then(|found| V::shorten(&self.level, found, bytes));
    }

    fn json(&self, labels: &Labels, out: &mut Sink) -> io::Result<()> {
        #[derive(Serialize)]
        struct Written<'a, L, R, F> {
            #[serde(flatten)]
            labels: &'a Labels<'a>,
            #[serde(flatten)]
            level: Option<L>,
            #[serde(skip_serializing_if = "Option::is_none")]
            rules: Option<R>,
            #[serde(flatten)]
            found: &'a Option<F>,
            #[serde(flatten)]
            unknown: Option<Value>,
        }
        let (level, found) = (&*self.level, &self.found);
        let rules = Some(level.rules())
            .filter(|rules| V::LEAD == Lead::Rules && *rules != Default::default());
        let level =
            (V::LEAD == Lead::Level || V::LEAD == Lead::Own && found.is_none()).then_some(level);
        let unknown = found
            .is_none()
            .then(|| format!(r#"{{"status":"unknown",{}}}"#, V::UNKNOWN).parse())
            .transpose()?;
        Ok(serde_json::to_writer(out, &Written { labels, level, rules, found, unknown })?)
    }

    fn text(&self, colored: bool, out: &mut Sink) -> io::Result<bool> {
        let shown = self.found.as_ref().filter(|found| V::DRAWS || V::shortfall(found).is_none());
        let Some(found) = shown else { return Ok(false) };
        V::write(found, colored, out)?;
        if V::NEEDS_LEGEND && !self.level.legend().is_empty() {
            writeln!(out, "# {}", self.level.legend())?;
        }
        Ok(true)
    }

    fn picture(&self) -> Option<String> {
        self.found.as_ref().map_or(V::DRAWS.then(String::new), |found| self.verb.picture(found))
    }

    fn remark(&self) -> Option<&'static str> {
        V::remark(&self.level, self.found.as_ref()?)
    }
}

/// The fields of two objects as one.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Joined<A, B> {
    #[serde(flatten)]
    pub first: A,
    #[serde(flatten)]
    pub second: B,
}
