//! The flags that the verbs share, and the limits that they set.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::{Duration, Instant};

use clap::builder::RangedU64ValueParser;
use tripop::{Limits, ParseError};

use crate::batch::Shape;
use crate::exit::Failure;
use crate::system;

const MIB: usize = 1 << 20;

#[derive(clap::Args)]
#[command(next_help_heading = "Output and limits")]
pub struct Options {
    /// Write to FILE, whole or not at all
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Print one JSON object a puzzle, each on one line
    #[arg(long)]
    pub json: bool,
    /// Use N threads; the answers are the same [default: all cores]
    #[arg(long, value_name = "N", value_parser = number(1, 1024))]
    threads: Option<usize>,
    /// Answer `unknown` for a puzzle that takes longer; `inf` for no limit
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    pub time_limit: Duration,
    /// Answer `unknown` rather than let the searches together hold more mebibytes
    #[arg(long, value_name = "MIB", default_value_t = Limits::DEFAULT_MEMORY / MIB)]
    #[arg(value_parser = number(1, u32::MAX.into()))]
    memory_limit: usize,
}

/// A parser for a whole number from `least` to `most`.
pub fn number(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..=most)
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| *seconds >= 0.0);
    let seconds = seconds.ok_or("give a number of seconds, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// The threads and the memory that a run has.
#[derive(Clone, Copy)]
pub struct Resources {
    pub threads: usize,
    pub memory: usize,
}

impl Options {
    /// Works out the resources, and gives the library's own threads the same number.
    pub fn claim(&self) -> Resources {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let mut threads = self.threads.unwrap_or_else(cores);
        let mut memory = self.memory_limit.saturating_mul(MIB);
        let cap = system::address_space();
        if let Some(cap) = cap {
            // Stacks count against the cap, and a table that grows is briefly there twice.
            threads = threads.min(cap / (128 * MIB)).max(1);
            memory = memory.min(cap.saturating_sub(32 * MIB).max(cap / 8) / 3 * 2);
        }
        // Left alone, rayon starts a thread a core, and only if a large grid asks for them.
        if self.threads.is_some() || cap.is_some() {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
            // This fails only where no more threads can be had, and then nothing else could either.
            let _ = if threads == 1 { pool.use_current_thread() } else { pool }.build_global();
        }
        Resources { threads, memory }
    }
}

/// The time that one puzzle has taken. It starts when the search first asks, about a millisecond
/// in, so that quick puzzles never read the clock.
#[derive(Debug, Default)]
pub struct Stopwatch {
    started: Option<Instant>,
    /// The time of earlier attempts.
    spent: Duration,
    expired: bool,
}

impl Stopwatch {
    pub fn is_running(&self) -> bool {
        self.started.is_some()
    }

    /// Whether `limit` has passed.
    pub fn check(&mut self, limit: Duration) -> bool {
        self.expired =
            self.spent + self.started.get_or_insert_with(Instant::now).elapsed() >= limit;
        self.expired
    }

    /// Whether it has ended the search.
    pub fn has_expired(&self) -> bool {
        self.expired
    }

    pub fn pause(&mut self) {
        self.spent += self.started.take().map_or(Duration::ZERO, |started| started.elapsed());
    }

    /// The limit that ended a search, and the flag that raises it.
    pub fn limit_met(&self, time: Duration, memory: usize) -> String {
        match self.expired {
            true => format!("the time limit of {} s (--time-limit)", time.as_secs_f64()),
            false => format!("the memory limit of {} MiB (--memory-limit)", memory / MIB),
        }
    }
}

/// The flag of `moves`.
#[derive(Clone, Copy, clap::Args)]
pub struct Top {
    /// Keep only the first N moves; 1 gives a hint
    #[arg(long = "top", value_name = "N", value_parser = number(1, u32::MAX.into()))]
    pub count: Option<usize>,
}

impl Top {
    /// Hints stand one below the other, as pars do.
    pub fn shape(self) -> Shape {
        if self.count == Some(1) { Shape::Lines(1) } else { Shape::Paragraphs }
    }
}

/// The moves of `play`. One argument may hold several, as a quoted `$(…)` gives them.
pub fn moves<M: FromStr<Err = ParseError>>(arguments: &[String]) -> Result<Vec<M>, Failure> {
    let words = arguments.iter().flat_map(|words| words.split([' ', ',', '\t', '\r', '\n']));
    let parse = |(word, number): (&str, usize)| {
        word.parse().map_err(|error: ParseError| {
            Failure::Bad(format!("move {number} is \"{word}\": {}", error.message))
        })
    };
    words.filter(|word| !word.is_empty()).zip(1..).map(parse).collect()
}
