//! What the threads of a batch share, and send each other.

use std::collections::VecDeque;
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, bounded};
use tripop::Record;
use tripop_api::Puzzle;

use crate::form::{Form, Summary};
use crate::intake::Intake;

pub struct Batch<P: Puzzle> {
    pub form: Form<P>,
    /// It holds nothing: a task is taken only by a worker that starts on it at once.
    pub tasks: Sender<Offer<P>>,
    /// A worker has its share of the memory while it holds this to read. A puzzle that needs more
    /// gets all of it from the writer, so that the number of threads changes no answer.
    pub memory: RwLock<()>,
    /// Whether the writer waits for that.
    pub is_memory_wanted: AtomicBool,
    /// How many answers are written.
    pub written: AtomicU64,
}

impl<P: Puzzle> Batch<P> {
    /// Waits until so many answers are written, or `give_up` says so. Only long puzzles ask.
    pub fn wait_for(&self, answers: u64, mut give_up: impl FnMut() -> bool) -> bool {
        while self.written.load(SeqCst) < answers && !give_up() {
            std::thread::sleep(Duration::from_millis(1));
        }
        self.written.load(SeqCst) >= answers
    }
}

/// A task, and where its answers go.
type Offer<P> = (Task<P>, Sender<Message<P>>);

pub enum Task<P: Puzzle> {
    /// Read the next puzzles, send the intake back, and answer them.
    Read(Box<Intake<P>>, Sender<Box<Intake<P>>>),
    Answer(Records<P>),
}

/// Puzzles that follow each other in the input, and how many come before them.
pub type Records<P> = (u64, VecDeque<Record<P>>);

/// What a task sends to the writer.
pub enum Message<P> {
    Answers(Vec<u8>, Summary),
    /// A puzzle to answer with all the memory, and the time that it has had.
    Alone(Box<Record<P>>, Duration),
    /// So many puzzles have been read, from so many bytes.
    Read(u64, u64),
    /// The task is done, and these go on from it: the last first.
    Done(Vec<Receiver<Message<P>>>),
    Failed(String),
}

pub fn channel<P>() -> (Sender<Message<P>>, Receiver<Message<P>>) {
    bounded(4)
}
