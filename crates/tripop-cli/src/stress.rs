//! What `stress` does for either puzzle.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use serde::Serialize;
use tempfile::TempDir;
use tripop::internal::{Style, counted, decode};
use tripop::{Limits, Status};

use crate::batch::write_object;
use crate::exit::{Exit, Failure, cause};
use crate::judge::capture::excerpt;
use crate::judge::family::{Case, Cases};
use crate::judge::program::{Program, Run};
use crate::judge::shrink::shrink;
use crate::judge::verdict::{Ruling, Verdict};
use crate::judge::{Problem, answers, interrupt, leetcode};
use crate::options::{number, seconds};
use crate::output::Output;
use crate::progress::Progress;

#[derive(clap::Args)]
pub struct Flags {
    /// The same seed and sizes give the same tests
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How many tests to run, all different
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = number(1, u32::MAX.into()))]
    count: usize,
    /// The time that the program has for one test; `inf` for no limit
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
    /// Run the program in a scratch folder, where it reads game.in and writes game.out
    #[arg(long)]
    contest: bool,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
    /// Your program and its arguments. No shell is involved
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

/// A run that went wrong.
struct Fault {
    ruling: Ruling,
    run: Run,
    right: Vec<i64>,
}

/// The first test that a program failed, cut down.
struct Finding<P> {
    family: &'static str,
    puzzle: P,
    fault: Fault,
}

impl Flags {
    /// `solution` is a file with no `main`, which takes the place of the command.
    pub fn run<P: Problem>(
        self,
        sizes: P::Sizes,
        solution: Option<&Path>,
    ) -> Result<Exit, Failure> {
        let (runs, finding) = interrupt::deferred(|| {
            let Some(solution) = solution else {
                return self.search::<P>(self.command.clone(), sizes);
            };
            let unusable = |error| {
                Failure::Bad(format!("cannot use {}: {}", solution.display(), cause(&error)))
            };
            let scratch = TempDir::with_prefix("tripop-").map_err(unusable)?;
            self.search(leetcode::adapt(solution, scratch.path()).map_err(unusable)?, sizes)
        })?;
        let mut output = Output::create(None)?;
        let style = output.style();
        let written = match self.json {
            true => write_json(&mut output, runs, finding.as_ref()),
            false => output.write_all(report(runs, finding.as_ref(), style).as_bytes()),
        };
        match written.map_err(|error| output.failure(&error)).and_then(|()| output.commit()) {
            // A finding sets the exit status even if nobody reads it to its end.
            Ok(()) | Err(Failure::ClosedPipe) => Ok(Exit::Judged(finding.is_some().into())),
            Err(failure) => Err(failure),
        }
    }

    /// How many tests were run, and the last one if it failed.
    fn search<P: Problem>(
        &self,
        command: Vec<OsString>,
        sizes: P::Sizes,
    ) -> Result<(usize, Option<Finding<P>>), Failure> {
        if command.is_empty() {
            return Err(Failure::bad("name the program after --, as in: stress -- ./a.out"));
        }
        let program = Program::new(command, self.contest, self.time_limit);
        let progress = Progress::new("passed");
        let mut runs = 0;
        for Case { family, puzzle } in Cases::<P>::new(self.seed, sizes).take(self.count) {
            runs += 1;
            if let Some(fault) = try_on(&program, &puzzle)? {
                drop(progress);
                let (puzzle, fault) = cut_down(&program, puzzle, fault)?;
                return Ok((runs, Some(Finding { family, puzzle, fault })));
            }
            progress.set(runs as u64, Some(runs as f64 / self.count as f64));
        }
        Ok((runs, None))
    }
}

/// Runs the program on one puzzle, and tells what went wrong, if anything.
fn try_on<P: Problem>(program: &Program, puzzle: &P) -> Result<Option<Fault>, Failure> {
    let limits = Limits::default().with_stop(|| interrupt::check().is_err());
    let right = puzzle.answer(&limits);
    let right = right
        .ok_or_else(|| Failure::Unknown("a test is too large to solve: lower the sizes".into()))?;
    let mut run = program.run(&format!("{puzzle}\n")).map_err(Failure::bad)?;
    let ruling = run.mishap.take().or_else(|| match answers::read::<P>(&run.answer, 1) {
        Ok(claims) => answers::fault(puzzle, &right, &claims[0], &limits),
        Err(message) => Some(Ruling::new(Verdict::Unreadable, message)),
    });
    Ok(ruling.map(|ruling| Fault { ruling, run, right }))
}

/// The smallest puzzle with the same verdict. A time-out stays as it is: each try would take the
/// whole limit, and a slow program's smallest failure is only the one nearest to that limit.
fn cut_down<P: Problem>(program: &Program, puzzle: P, fault: Fault) -> Result<(P, Fault), Failure> {
    let verdict = fault.ruling.verdict;
    if verdict == Verdict::Timeout {
        return Ok((puzzle, fault));
    }
    let (progress, mut tries) = (Progress::new("smaller inputs tried"), 0);
    shrink((puzzle, fault), |smaller| {
        tries += 1;
        progress.set(tries, None);
        Ok(try_on(program, smaller)?.filter(|fault| fault.ruling.verdict == verdict))
    })
}

fn report<P: Problem>(runs: usize, finding: Option<&Finding<P>>, style: Style) -> String {
    let Some(Finding { family, puzzle, fault }) = finding else {
        return format!("{}\n", Ruling::new(Verdict::Accepted, all_right(runs)));
    };
    let Fault { ruling, run, right } = fault;
    let cut = if ruling.verdict == Verdict::Timeout { "" } else { ", cut down" };
    let answer = Some(excerpt(&run.answer)).filter(|answer| !answer.is_empty());
    let mut parts = vec![
        ruling.to_string(),
        format!("input (test {runs}, of the family {family}{cut}):\n{puzzle}"),
        format!("its answer:\n{}", answer.as_deref().unwrap_or("(nothing)")),
        format!("right answer:\n{}", answers::text::<P>(right).trim_end()),
    ];
    if !run.log.is_empty() {
        parts.push(format!("its standard error:\n{}", excerpt(&run.log)));
    }
    parts.push(puzzle.explained(style).0);
    parts.join("\n\n") + "\n"
}

fn all_right(runs: usize) -> String {
    counted(runs, "right answer")
}

fn write_json<P: Problem>(
    output: &mut Output,
    runs: usize,
    finding: Option<&Finding<P>>,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Passed {
        status: Status,
        #[serde(flatten)]
        ruling: Ruling,
        runs: usize,
    }

    /// The explanation brings the puzzle and the `status`, so this is valid input to other verbs.
    #[derive(Serialize)]
    struct Failed<'a, E> {
        #[serde(flatten)]
        explanation: E,
        #[serde(flatten)]
        ruling: &'a Ruling,
        runs: usize,
        family: &'a str,
        input: String,
        output: String,
        answer: String,
        stderr: String,
    }

    let Some(Finding { family, puzzle, fault }) = finding else {
        let ruling = Ruling::new(Verdict::Accepted, all_right(runs));
        return write_object(output, &Passed { status: Status::Solved, ruling, runs });
    };
    let end_of = |bytes: &[u8]| decode(&bytes[bytes.len().saturating_sub(4096)..]);
    let failed = Failed {
        explanation: puzzle.explained(Style::Plain).1,
        ruling: &fault.ruling,
        runs,
        family,
        input: format!("{puzzle}\n"),
        output: end_of(&fault.run.answer),
        answer: answers::text::<P>(&fault.right),
        stderr: end_of(&fault.run.log),
    };
    write_object(output, &failed)
}
