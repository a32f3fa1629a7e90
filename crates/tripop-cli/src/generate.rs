//! What `generate` does for either puzzle.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use clap::builder::ArgPredicate::IsPresent;
use tripop::{GenerateError, Limits};

use crate::batch::lock;
use crate::exit::{Exit, Failure};
use crate::judge::pack;
use crate::options::{Options, Stopwatch};
use crate::output::Output;
use crate::progress::Progress;

/// How long a puzzle may wait in the buffer for the next.
const FLUSH: Duration = Duration::from_millis(20);

#[derive(clap::Args)]
pub struct Series {
    /// The same seed and options give the same puzzles, on every platform
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
    /// How many puzzles to make, all different
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(default_value_if("tests", IsPresent, pack::DEFAULT_COUNT))]
    pub count: u64,
    /// Write a pack of NAME.in and NAME.out that aim at known mistakes, 100 unless --count is
    /// given. The sizes are then upper limits, by default those of `stress`
    #[arg(long, value_name = "DIR", conflicts_with_all = ["output", "json"])]
    pub tests: Option<PathBuf>,
}

/// Prints `count` puzzles of the generator that `start` makes.
pub fn run<P, G: Iterator<Item = Result<P, GenerateError>>>(
    count: u64,
    options: &Options,
    start: impl FnOnce(&Limits) -> Result<G, GenerateError>,
    print: impl Fn(&P, &mut dyn Write) -> io::Result<()>,
) -> Result<Exit, Failure> {
    let (memory, time) = (options.claim().memory, options.time_limit);
    let stopwatch = Arc::new(Mutex::new(Stopwatch::default()));
    let watched = Arc::clone(&stopwatch);
    let limits =
        Limits::default().with_memory(memory).with_stop(move || lock(&watched).check(time));
    let mut puzzles = start(&limits).map_err(Failure::bad)?;

    let mut output = Output::create(options.output.as_deref())?;
    let (is_terminal, progress) = (output.is_terminal(), Progress::new("made"));
    let mut buffer = BufWriter::with_capacity(1 << 16, &mut output);
    let mut flushed = Instant::now();
    for made in 0..count {
        *lock(&stopwatch) = Stopwatch::default();
        let puzzle = puzzles.next().unwrap_or(Err(GenerateError::Exhausted)).map_err(|error| {
            let made = format!("made {made} of {count}");
            if error != GenerateError::Stopped {
                return Failure::Bad(format!("{made}: {error}"));
            }
            let limit = lock(&stopwatch).limit_met(time, memory);
            Failure::Unknown(format!("{made}: {limit} ended the search for the next"))
        })?;
        let mut write = || {
            print(&puzzle, &mut buffer)?;
            if is_terminal || made + 1 == count || flushed.elapsed() > FLUSH {
                flushed = Instant::now();
                buffer.flush()?;
            }
            Ok(())
        };
        let written = if is_terminal { progress.suspend(write) } else { write() };
        written.map_err(|error| buffer.get_ref().failure(&error))?;
        progress.set(made + 1, Some((made + 1) as f64 / count as f64));
    }
    drop((buffer, progress));
    output.commit().map(|()| Exit::Answered)
}
