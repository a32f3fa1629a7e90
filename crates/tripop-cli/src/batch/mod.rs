//! Answers every puzzle of an input: on all threads, in order, and in flat memory.
//!
//! One thread waits for the input and passes on each block of bytes. A worker takes a block, reads
//! its puzzles, answers them and hands the text to the [`Sink`], which writes it in order. So a
//! quick puzzle costs no system call, and is freed by the thread that read it. A worker that meets a
//! slow puzzle hands over what it has answered, and gives the rest of its block back to the others.

mod intake;
mod queue;
mod reply;
mod sink;
mod worker;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock};
use std::thread;
use std::time::Duration;

use queue::Queue;
pub use reply::{Outcome, Reply, Shape, spell, write_object};
use sink::Sink;
use tripop::Limits;
use worker::Worker;

use crate::exit::{Exit, Failure};
use crate::input::{Input, Puzzle};
use crate::options::{Options, Resources};
use crate::output::Output;
use crate::progress::Progress;

/// What the workers of one run share.
struct Batch<P: Puzzle> {
    queue: Queue<P>,
    sink: Mutex<Option<Sink>>,
    /// Each worker has an equal share of the memory while it holds this to read. A puzzle that
    /// needs more gets all of it, alone, so that the number of threads changes no answer.
    memory: RwLock<()>,
    resources: Resources,
    time_limit: Duration,
}

/// Calls `answer` for each puzzle of `input`, and writes the replies where `options` say.
///
/// `answer` may be called twice for a puzzle, if it first runs out of memory.
pub fn run<P: Puzzle>(
    input: Input<P>,
    options: &Options,
    shape: Shape,
    answer: impl Fn(&P, &Limits, &mut Reply) -> Outcome + Sync,
) -> Result<Exit, Failure> {
    let output = Output::create(options.output.as_deref())?;
    let mut resources = options.claim();
    let (name, source, queue) = match input {
        Input::Arguments(puzzle) => {
            resources.threads = 1;
            (None, None, Queue::of_one(puzzle, Progress::new("answered")))
        }
        Input::Stream(source) => {
            let queue = Queue::of_stream(&source, Progress::new("answered"));
            (Some(source.name), Some(source.bytes), queue)
        }
    };
    let style = output.style();
    let reply = || Reply::new(options.json, style, shape, name.clone());
    let (sink, memory) = (Mutex::new(Some(Sink::new(output))), RwLock::new(()));
    let batch = Arc::new(Batch { queue, sink, memory, resources, time_limit: options.time_limit });
    if let Some(bytes) = source {
        // It is never joined: a pipe that stays open must not keep a failed run alive.
        let batch = Arc::clone(&batch);
        let feeder = thread::Builder::new().spawn(move || batch.queue.feed(bytes));
        feeder.map_err(|error| Failure::Bad(format!("cannot start a thread: {error}")))?;
    }
    thread::scope(|scope| {
        let work = || Worker::new(&batch, reply()).run(&answer);
        for _ in 1..resources.threads {
            // Fewer threads give the same answers. The stack is as deep as a main thread's.
            let _ = thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, work);
        }
        work();
    });
    batch.queue.finish()?;
    lock(&batch.sink).take().expect("only this takes the sink").commit()
}

/// A panic elsewhere ends the run by itself, so a poisoned lock needs no second one.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
