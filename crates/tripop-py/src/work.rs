//! Runs the library without the GIL, while the calling thread watches for Ctrl-C.
//!
//! Python runs signal handlers only on its main thread, and only when asked. So the work goes to a
//! pool, and the caller does nothing but wait and ask.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use tripop::{Limits, ParseError};

use crate::reply::Failure;

/// How long Ctrl-C may go unnoticed.
pub const PATIENCE: Duration = Duration::from_millis(20);

/// The time limit of a call, and whether its caller has given up.
#[derive(Clone)]
pub struct Clock {
    seconds: f64,
    started: Arc<Mutex<Instant>>,
    abandoned: Arc<AtomicBool>,
}

impl Clock {
    pub fn start(seconds: f64) -> Self {
        Self { seconds, started: Arc::new(Instant::now().into()), abandoned: Arc::default() }
    }

    /// Gives the next puzzle of a generator its own time.
    pub fn restart(&self) {
        *self.started.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now();
    }

    pub fn is_abandoned(&self) -> bool {
        self.abandoned.load(Relaxed)
    }

    pub fn limits(&self) -> Limits {
        let clock = self.clone();
        Limits::default().with_stop(move || {
            let started = *clock.started.lock().unwrap_or_else(PoisonError::into_inner);
            clock.is_abandoned() || started.elapsed().as_secs_f64() >= clock.seconds
        })
    }
}

/// A pool that serves one call at a time, so that no call waits behind another thread's.
struct Pool {
    workers: ThreadPool,
    /// As asked for: 0 is all cores.
    threads: usize,
    /// A forked child inherits a pool but none of its threads, and must leave it alone.
    process: u32,
}

/// Locked only with the GIL held, so never at the moment of a fork.
static IDLE: Mutex<Vec<Pool>> = Mutex::new(Vec::new());

impl Pool {
    fn take(threads: usize) -> PyResult<Self> {
        let process = std::process::id();
        let mut idle = IDLE.lock().unwrap_or_else(PoisonError::into_inner);
        match idle.iter().position(|pool| (pool.threads, pool.process) == (threads, process)) {
            Some(index) => Ok(idle.swap_remove(index)),
            None => {
                let builder = ThreadPoolBuilder::new().num_threads(threads).stack_size(8 << 20);
                let workers =
                    builder.build().map_err(|error| PyOSError::new_err(error.to_string()))?;
                Ok(Self { workers, threads, process })
            }
        }
    }

    fn give_back(self) {
        IDLE.lock().unwrap_or_else(PoisonError::into_inner).push(self);
    }
}

/// Runs `work` on all cores. On Ctrl-C it returns at once, and the work stops by its clock.
pub fn run<T: Send + 'static>(
    py: Python,
    seconds: f64,
    work: impl FnOnce(&Clock) -> Result<T, Failure> + Send + 'static,
) -> PyResult<T> {
    run_on(py, 0, seconds, work)
}

fn run_on<T: Send + 'static>(
    py: Python,
    threads: usize,
    seconds: f64,
    work: impl FnOnce(&Clock) -> Result<T, Failure> + Send + 'static,
) -> PyResult<T> {
    let (pool, clock) = (Pool::take(threads)?, Clock::start(seconds));
    let (sender, mut receiver) = mpsc::channel();
    let theirs = clock.clone();
    // Sending fails only once the caller has given up.
    pool.workers.spawn(move || drop(sender.send(catch_unwind(AssertUnwindSafe(|| work(&theirs))))));
    loop {
        let receiver = &mut receiver;
        match py.detach(move || receiver.recv_timeout(PATIENCE)) {
            Ok(outcome) => {
                pool.give_back();
                return Ok(outcome.unwrap_or_else(|panic| resume_unwind(panic))?);
            }
            Err(RecvTimeoutError::Timeout) => {
                py.check_signals().inspect_err(|_| clock.abandoned.store(true, Relaxed))?;
            }
            Err(RecvTimeoutError::Disconnected) => unreachable!("the work always sends"),
        }
    }
}

/// Reads all of `inputs`, then solves each with its own time limit. The order is kept.
pub fn run_batch<Input: Send + 'static, Puzzle: Send + 'static, T: Send + 'static>(
    py: Python,
    inputs: Vec<Input>,
    threads: usize,
    seconds: f64,
    parse: fn(Input) -> Result<Puzzle, ParseError>,
    solve: impl Fn(&Puzzle, &Limits) -> T + Send + Sync + 'static,
) -> PyResult<Vec<T>> {
    run_on(py, threads, seconds, move |batch| {
        let parsed: Vec<_> = inputs.into_par_iter().map(parse).collect();
        let puzzles = (0..)
            .zip(parsed)
            .map(|(index, puzzle)| puzzle.map_err(|error| Failure::InBatch(index, error)))
            .collect::<Result<Vec<_>, _>>()?;
        let own_clock = || Clock { abandoned: batch.abandoned.clone(), ..Clock::start(seconds) };
        let answers =
            puzzles.into_par_iter().with_max_len(64).map_init(own_clock, |clock, puzzle| {
                clock.restart();
                (!clock.is_abandoned()).then(|| solve(&puzzle, &clock.limits()))
            });
        Ok(answers.collect::<Option<_>>().unwrap_or_default())
    })
}
