//! Running `generate` and `campaign`, for either puzzle.

use std::io::{BufWriter, Write};
use std::time::{Duration, Instant};

use tripop::{AnyLevel, GenerateError};
use tripop_api::{Maker, Puzzle};

use crate::exit::{Exit, Failure};
use crate::options::Options;
use crate::output::{Output, write_object};
use crate::progress::Progress;

/// How long a puzzle may wait in the buffer for the next.
const FLUSH: Duration = Duration::from_millis(20);

/// An order for puzzles, with where they go.
#[derive(clap::Args)]
pub struct Ordered<G: clap::Args + Maker, Pack: clap::Args = NoPack> {
    #[command(flatten)]
    pub order: G,
    #[command(flatten)]
    pub rules: <G::Level as Puzzle>::Choices,
    #[command(flatten)]
    pub pack: Pack,
    #[command(flatten)]
    pub options: Options,
    /// Print bare boards, without their rules, seeds and limits. Otherwise a level that has any of
    /// those is a line of JSON
    #[arg(long, conflicts_with = "json")]
    plain: bool,
}

#[derive(clap::Args)]
pub struct NoPack;

impl<G: clap::Args + Maker, Pack: clap::Args> Ordered<G, Pack> {
    pub fn run(self) -> Result<Exit, Failure> {
        let (series, progress) = (self.order.series(), Progress::new());
        let advance = |made| progress.set(made, "made", Some(made as f64 / series.count.0 as f64));
        let (budget, count) = (self.options.claim(), series.count.0);
        let clock = budget.clock();
        let limits = budget.limits(&clock, || false);
        let mut puzzles = self.order.start(self.rules, &limits).map_err(|error| match error {
            GenerateError::Stopped => {
                Failure::Unknown(budget.limit_met(&clock) + " ended the work")
            }
            _ => Failure::bad(error),
        })?;
        let mut output = Output::create(self.options.output.as_deref())?;
        let (is_terminal, mut flushed) = (output.is_terminal(), Instant::now());
        let mut buffer = BufWriter::with_capacity(1 << 16, &mut output);
        for made in 0..count {
            let short = |error| match error {
                GenerateError::Stopped => Failure::Unknown(format!(
                    "made {made} of {count}: {} ended the search for the next",
                    budget.limit_met(&clock)
                )),
                _ => Failure::Bad(format!("made {made} of {count}: {error}")),
            };
            clock.restart();
            let puzzle = puzzles.next().expect("a maker ends only with an error").map_err(short)?;
            let level = self.options.json.then(|| self.order.answered(&puzzle, &limits));
            let level = level.transpose().map_err(short)?;
            let mut write = || {
                match &level {
                    Some(level) => write_object(&mut buffer, level)?,
                    None if self.plain || G::level(&puzzle).is_bare() => {
                        writeln!(buffer, "{puzzle}")?
                    }
                    None => write_object(&mut buffer, G::level(&puzzle))?,
                }
                if is_terminal || made + 1 == count || flushed.elapsed() > FLUSH {
                    flushed = Instant::now();
                    buffer.flush()?;
                }
                Ok(())
            };
            let written = if is_terminal { progress.suspend(write) } else { write() };
            written.map_err(|error| buffer.get_ref().failure(&error))?;
            advance(made + 1);
        }
        drop(buffer);
        output.commit().map(|()| Exit::Answered)
    }
}
