//! One thread's part in a batch.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use tripop::Limits;

use super::intake::{Job, Jobs};
use super::sink::Answers;
use super::{Batch, Outcome, Reply, lock};
use crate::exit::Failure;
use crate::input::Puzzle;
use crate::options::Stopwatch;

/// After so long, a worker hands over its answers and shares the puzzles that it has left.
const TURN: Duration = Duration::from_millis(10);

/// The puzzles between two looks at the clock. Each takes under a millisecond, or its search asks.
const BETWEEN_LOOKS: u64 = 16;

/// What a worker has in hand. Its search may ask whether to stop from any thread.
struct Desk<P> {
    answers: Answers,
    /// The puzzles after the one that is being answered.
    waiting: Jobs<P>,
    stopwatch: Stopwatch,
}

impl<P: Puzzle> Desk<P> {
    /// Clears the desk, so that no answer and no puzzle waits for this worker.
    fn hand_over(&mut self, batch: &Batch<P>) {
        let jobs = std::mem::take(&mut self.waiting.jobs);
        batch.queue.give_back(Jobs { first: self.waiting.first, jobs });
        if self.answers.count == 0 {
            return;
        }
        let next = Answers::starting_at(self.answers.first + self.answers.count);
        let mut sink = lock(&batch.sink);
        let sink = sink.as_mut().expect("the sink outlives the workers");
        match sink.accept(std::mem::replace(&mut self.answers, next), &batch.queue.progress) {
            Ok(()) => batch.queue.set_written(sink.written, sink.backlog),
            Err(failure) => batch.queue.abort(failure),
        }
    }
}

pub struct Worker<'a, P: Puzzle> {
    batch: &'a Batch<P>,
    desk: Arc<Mutex<Desk<P>>>,
    reply: Reply,
    /// With all the memory.
    alone: Limits,
    /// With this worker's share of it.
    shared: Limits,
}

impl<'a, P: Puzzle> Worker<'a, P> {
    pub fn new(batch: &'a Arc<Batch<P>>, reply: Reply) -> Self {
        let waiting = Jobs { first: 0, jobs: VecDeque::new() };
        let desk = Desk { answers: Answers::default(), waiting, stopwatch: Stopwatch::default() };
        let desk = Arc::new(Mutex::new(desk));
        let stop = {
            let (batch, desk) = (Arc::clone(batch), Arc::clone(&desk));
            move || {
                let mut desk = lock(&desk);
                // First, so that a slow reader of the output takes none of the puzzle's time.
                if !desk.stopwatch.is_running() {
                    desk.hand_over(&batch);
                }
                desk.stopwatch.check(batch.time_limit) || batch.queue.is_aborted()
            }
        };
        let alone = Limits::default().with_stop(stop).with_memory(batch.resources.memory);
        let shared = alone.clone().with_memory(batch.resources.memory / batch.resources.threads);
        Self { batch, desk, reply, alone, shared }
    }

    pub fn run(mut self, answer: &impl Fn(&P, &Limits, &mut Reply) -> Outcome) {
        while let Some((jobs, turn)) = self.batch.queue.next_turn() {
            self.answer_all(jobs, turn.is_heavy(), answer);
            self.batch.queue.end_turn(turn);
        }
    }

    fn answer_all(
        &mut self,
        jobs: Jobs<P>,
        heavy: bool,
        answer: &impl Fn(&P, &Limits, &mut Reply) -> Outcome,
    ) {
        let (batch, started) = (self.batch, Instant::now());
        let mut share = Some(batch.memory.read().unwrap_or_else(PoisonError::into_inner));
        let mut desk = lock(&self.desk);
        (desk.answers, desk.waiting) = (Answers::starting_at(jobs.first), jobs);
        while let Some(Job { puzzle, line, id, name }) = desk.waiting.jobs.pop_front() {
            let number = desk.waiting.first;
            desk.waiting.first += 1;
            desk.stopwatch = Stopwatch::default();
            drop(desk);

            self.reply.address(number, line, id, name);
            let mut attempt = |limits| {
                self.reply.restart();
                puzzle.as_ref().map(|puzzle| answer(puzzle, limits, &mut self.reply))
            };
            let mut outcome = (!heavy).then(|| attempt(&self.shared));
            desk = lock(&self.desk);
            let is_short = matches!(outcome, Some(Ok(Outcome::Unknown(_))))
                && !desk.stopwatch.has_expired()
                && batch.resources.threads > 1;
            if heavy || is_short {
                desk.hand_over(batch);
                desk.stopwatch.pause();
                drop((desk, share.take()));
                let _alone = batch.memory.write().unwrap_or_else(PoisonError::into_inner);
                outcome = Some(attempt(&self.alone));
                desk = lock(&self.desk);
            }

            let limit = || desk.stopwatch.limit_met(batch.time_limit, batch.resources.memory);
            self.reply.conclude(outcome.expect("one attempt is always made"), limit);
            desk.answers.append(&mut self.reply.answer);
            let is_late =
                || desk.answers.count.is_multiple_of(BETWEEN_LOOKS) && started.elapsed() > TURN;
            if desk.answers.is_large() || is_late() {
                break;
            }
        }
        drop(share);
        desk.hand_over(batch);
    }
}

/// Without this, the other workers would wait for ever for the answer of one that panics.
impl<P: Puzzle> Drop for Worker<'_, P> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.batch.queue.abort(Failure::bad("a thread failed"));
        }
    }
}
