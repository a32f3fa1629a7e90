//! The request, and the run up to the first failure.

use std::ffi::OsString;
use std::path::Path;

use tripop_api::{Seconds, Seed, Series, Whole};

use super::cut::{Cutter, Failure};
use super::report::{Finding, Report, first_word};
use super::trial::try_on;
use crate::cases::{Case, Cases, Suite, Tiers};
use crate::error::Error;
use crate::interrupt;
use crate::problem::Problem;
use crate::run::{Program, Runner, adapt};

/// Who is kept informed while a program is tested.
pub trait Observer {
    /// Whole lines for the user, to be shown at once.
    fn tell(&self, lines: &str);

    /// A count, what it counts, and its part of the whole.
    fn progress(&self, done: u64, what: &'static str, fraction: Option<f64>);
}

/// A request to test a program.
#[derive(clap::Args)]
pub struct Stress<P: Problem> {
    #[command(flatten)]
    sizes: P::Sizes,
    #[command(flatten)]
    tiers: Tiers<P>,
    /// The same seed and sizes give the same tests
    #[arg(long, value_name = "S", default_value_t = Series::default().seed)]
    seed: Seed,
    /// How many tests to run, all different
    #[arg(long, value_name = "N", default_value = "300")]
    count: Whole<1, { u32::MAX as u64 }>,
    /// The time that the program has for one test; `inf` for no limit
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    time_limit: Seconds,
    /// Run the program in a scratch folder, where it reads game.in and writes game.out
    #[arg(long)]
    contest: bool,
    #[command(flatten)]
    rules: P::Choices,
    /// Your program and its arguments. No shell is involved
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

impl<P: Problem> Stress<P> {
    /// `solution` is a file with no `main`, which takes the place of the command.
    pub fn run(
        self,
        solution: Option<&Path>,
        observer: &impl Observer,
    ) -> Result<Report<P>, Error> {
        let Self { sizes, tiers, seed, count, time_limit, contest, rules, command } = self;
        let subtasks = Suite {
            seed: seed.0,
            count: count.get(),
            sizes,
            tiers,
            rules,
            budget: Default::default(),
        }
        .subtasks()?;
        let tell = |lines: &str| observer.tell(lines);
        // The program has a process group of its own, which the terminal's signal never reaches.
        interrupt::deferred(|| {
            let mut runner: Box<dyn Runner> = match solution {
                Some(solution) => Box::new(adapt(solution, &tell)?),
                None if command.is_empty() => {
                    let advice = "name the program after --, as in: stress -- ./a.out";
                    return Err(Error::Bad(advice.into()));
                }
                None => Box::new(Program::new(command, contest)),
            };
            test(&mut *runner, subtasks, time_limit, observer)
        })
    }
}

fn test<P: Problem>(
    runner: &mut dyn Runner,
    subtasks: Vec<Cases<P>>,
    time_limit: Seconds,
    observer: &impl Observer,
) -> Result<Report<P>, Error> {
    let count: usize = subtasks.iter().map(|cases| cases.count).sum();
    let (mut runs, mut tests, time_limit) = (0, Vec::new(), time_limit.duration());
    for mut cases in subtasks {
        for _ in 0..cases.count {
            observer.progress(runs, "passed", Some(runs as f64 / count as f64));
            let Some(Case { family, puzzle, right }) = cases.deal()? else { break };
            runs += 1;
            let fault = try_on(runner, &puzzle, right, time_limit)?;
            if let Some(fault) = &fault {
                observer.tell(&first_word(runs, &puzzle, &fault.ruling));
            }
            if !runner.remembers() {
                tests.clear();
            }
            tests.push(puzzle);
            let Some(fault) = fault else { continue };
            let tried = |tries| observer.progress(tries, "smaller inputs tried", None);
            tried(0);
            let cutter = Cutter::new(runner, time_limit, &tried);
            let (failure, cut) = cutter.cut_down(Failure { tests, fault }, runs == 1)?;
            return Ok(Report { runs, finding: Some(Finding::new(family, failure, cut)) });
        }
    }
    Ok(Report { runs, finding: None })
}
