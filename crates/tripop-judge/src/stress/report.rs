//! What `stress` found, as text and as JSON.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};
use tripop::{Decoder, Status, counted};

use super::cut::{Cut, Failure};
use super::trial::Fault;
use crate::answers;
use crate::excerpt::{escaped, excerpt, trim_sanitizer_report};
use crate::problem::Problem;
use crate::verdict::{Ruling, Verdict};

/// What `stress` found. `{:#}` prints it with a terminal's colors.
pub struct Report<P> {
    /// The tests run, not counting the cutting down.
    pub(crate) runs: u64,
    pub(crate) finding: Option<Finding<P>>,
}

/// The first test that a program failed, cut down.
pub(crate) struct Finding<P> {
    family: &'static str,
    /// The tests that the same process must have had before.
    earlier: Vec<P>,
    puzzle: P,
    fault: Fault,
    cut: Cut,
}

impl<P> Finding<P> {
    pub fn new(family: &'static str, failure: Failure<P>, cut: Cut) -> Self {
        let Failure { tests: mut earlier, mut fault } = failure;
        let puzzle = earlier.pop().expect("a failure has a test");
        fault.ruling.message += match cut {
            _ if !earlier.is_empty() => "; state is carried over between tests",
            Cut::Unsteady => "; it did not fail so again, and may depend on chance or on time",
            Cut::Needless => {
                "; so it was on the simplest test, and may be waiting or slow to start"
            }
            Cut::Fully | Cut::Partly => "",
        };
        trim_sanitizer_report(&mut fault.run.log);
        Self { family, earlier, puzzle, fault, cut }
    }
}

/// What is said of a failure before it is cut down.
pub(crate) fn first_word(run: u64, puzzle: &impl Display, ruling: &Ruling) -> String {
    let input = escaped(&puzzle.to_string().replace('\n', " "), 200);
    format!("tripop: test {run} fails: {input}\ntripop: {ruling}\ntripop: cutting it down\n")
}

impl<P> Report<P> {
    /// Whether the program failed a test.
    pub fn has_finding(&self) -> bool {
        self.finding.is_some()
    }

    fn acceptance(&self) -> Ruling {
        Ruling::new(Verdict::Accepted, counted(self.runs, "right answer"))
    }
}

impl<P: Problem> Display for Report<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Finding { family, earlier, puzzle, fault, cut }) = &self.finding else {
            return self.acceptance().fmt(f);
        };
        let Fault { ruling, run, right } = fault;
        let cut = match cut {
            Cut::Fully => ", cut down",
            Cut::Partly => ", cut down as far as time allowed",
            Cut::Unsteady | Cut::Needless => "",
        };
        let answer = Some(excerpt(&run.answer)).filter(|answer| !answer.is_empty());
        writeln!(f, "{ruling}\n")?;
        if !earlier.is_empty() {
            writeln!(f, "earlier inputs in the same process, without which it does not fail so:")?;
            earlier.iter().try_for_each(|test| writeln!(f, "{test}"))?;
            writeln!(f)?;
        }
        writeln!(f, "input (test {}, of the family {family}{cut}):\n{puzzle}\n", self.runs)?;
        writeln!(f, "its answer:\n{}\n", answer.as_deref().unwrap_or("(nothing)"))?;
        writeln!(f, "right answer:\n{}", answers::text::<P>(right))?;
        if !run.log.is_empty() {
            writeln!(f, "its standard error:\n{}\n", excerpt(&run.log))?;
        }
        puzzle.explained().fmt(f)
    }
}

impl<P: Problem> Serialize for Report<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Passed {
            status: Status,
            #[serde(flatten)]
            ruling: Ruling,
            runs: u64,
        }

        /// The explanation brings the puzzle and the `status`, so this is valid input to other verbs.
        #[derive(Serialize)]
        struct Failed<'a, E> {
            #[serde(flatten)]
            explanation: E,
            #[serde(flatten)]
            ruling: &'a Ruling,
            runs: u64,
            family: &'a str,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            earlier: Vec<String>,
            input: String,
            output: String,
            answer: String,
            stderr: String,
        }

        let runs = self.runs;
        let Some(Finding { family, earlier, puzzle, fault, .. }) = &self.finding else {
            let passed = Passed { status: Status::Solved, ruling: self.acceptance(), runs };
            return passed.serialize(serializer);
        };
        let end_of = |bytes: &[u8]| {
            Decoder::default().decode(&bytes[bytes.len().saturating_sub(4096)..], true).to_owned()
        };
        let failed = Failed {
            explanation: puzzle.explained(),
            ruling: &fault.ruling,
            runs,
            family,
            earlier: earlier.iter().map(|test| format!("{test}\n")).collect(),
            input: format!("{puzzle}\n"),
            output: end_of(&fault.run.answer),
            answer: answers::text::<P>(&fault.right),
            stderr: end_of(&fault.run.log),
        };
        failed.serialize(serializer)
    }
}
