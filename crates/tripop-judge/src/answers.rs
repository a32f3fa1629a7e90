//! Writing and marking answers, which are whole numbers apart by any white space.

use std::io::Read;

use tripop::{Decoder, Limits, counted};
use tripop_api::cause;

use crate::excerpt::escaped;
use crate::problem::Judged;
use crate::verdict::{Ruling, Verdict};

/// An answer as a judge expects it.
pub fn text<P: Judged>(answer: &[i64]) -> String {
    let mut words = answer.iter().map(ToString::to_string);
    let line = |&length| words.by_ref().take(length).collect::<Vec<_>>().join(" ") + "\n";
    P::LAYOUT.iter().map(line).collect()
}

/// Someone's answers, marked one by one as they are read.
pub struct Paper<R> {
    /// The rest of them, or why they cannot be read.
    numbers: Result<Numbers<R>, String>,
    puzzles: usize,
    /// The line of the first puzzle whose answer is wrong, and why it is.
    wrong: Option<(u64, String)>,
}

impl<R: Read> Paper<R> {
    pub fn new(bytes: Result<R, String>) -> Self {
        Self { numbers: bytes.map(Numbers::new), puzzles: 0, wrong: None }
    }

    /// Holds the next answer against the `right` one, for the puzzle on `line`.
    pub fn mark<P: Judged>(&mut self, puzzle: &P, line: u64, right: &[i64], limits: &Limits) {
        self.puzzles += 1;
        let Ok(numbers) = &mut self.numbers else { return };
        numbers.allowance += 256;
        let claim = std::iter::from_fn(|| numbers.next::<P>().transpose()).take(right.len());
        match claim.collect::<Result<Vec<_>, _>>() {
            Ok(claim) if claim.len() == right.len() && claim != right && self.wrong.is_none() => {
                self.wrong = Some((line, puzzle.objection(&claim, limits)));
            }
            Ok(_) => {}
            Err(message) => self.numbers = Err(message),
        }
    }

    /// The verdict, now that there are no more puzzles.
    pub fn finish<P: Judged>(self) -> Ruling {
        let found = self.numbers.and_then(|mut numbers| {
            while numbers.next::<P>()?.is_some() {}
            Ok(numbers.count)
        });
        let (verdict, message) = match (found, self.wrong) {
            (Err(message), _) => (Verdict::Unreadable, message),
            (Ok(found), _) if found != self.puzzles * P::LAYOUT.iter().sum::<usize>() => {
                let (found, puzzles) = (counted(found, "number"), counted(self.puzzles, "puzzle"));
                let message = format!("found {found} for {puzzles}, but an answer is {}", P::FORM);
                (Verdict::Unreadable, message)
            }
            (_, Some((_, why))) if self.puzzles == 1 => (Verdict::WrongAnswer, why),
            (_, Some((line, why))) => {
                (Verdict::WrongAnswer, format!("the puzzle on line {line}: {why}"))
            }
            (_, None) => (Verdict::Accepted, counted(self.puzzles, "right answer")),
        };
        Ruling::new(verdict, message)
    }
}

struct Numbers<R> {
    /// None once they have ended.
    bytes: Option<R>,
    decoder: Decoder,
    /// What is decoded, and how much of that has been taken.
    text: String,
    taken: usize,
    line: u64,
    count: usize,
    /// How many more bytes may come. Output that never ends must not be read for ever.
    allowance: usize,
}

impl<R: Read> Numbers<R> {
    fn new(bytes: R) -> Self {
        let (bytes, decoder, text) = (Some(bytes), Decoder::default(), String::new());
        Self { bytes, decoder, text, taken: 0, line: 1, count: 0, allowance: 1 << 20 }
    }

    fn next<P: Judged>(&mut self) -> Result<Option<i64>, String> {
        let length = loop {
            let rest = &self.text[self.taken..];
            let (gap, rest) = rest.split_at(rest.len() - rest.trim_start().len());
            self.line += gap.matches('\n').count() as u64;
            self.taken += gap.len();
            match rest.find(char::is_whitespace) {
                Some(length) => break length,
                None if self.bytes.is_some() => self.read_more()?,
                None if rest.is_empty() => return Ok(None),
                None => break rest.len(),
            }
        };
        let word = &self.text[self.taken..][..length];
        (self.taken, self.count) = (self.taken + length, self.count + 1);
        word.parse().map(Some).map_err(|_| {
            format!(
                "line {} holds \"{}\", but an answer is {}",
                self.line,
                escaped(word, 40),
                P::FORM
            )
        })
    }

    fn read_more(&mut self) -> Result<(), String> {
        let mut block = [0; 1 << 14];
        let length = self.bytes.as_mut().map_or(Ok(0), |bytes| bytes.read(&mut block));
        let length = length.map_err(|error| format!("cannot read it: {}", cause(&error)))?;
        let allowance = self.allowance.checked_sub(length);
        self.allowance = allowance.ok_or("it is far too long for the answers that are due")?;
        self.bytes.take_if(|_| length == 0);
        self.text.drain(..std::mem::take(&mut self.taken));
        self.text += self.decoder.decode(&block[..length], length == 0);
        Ok(())
    }
}
