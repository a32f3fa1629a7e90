//! One thread's part in a batch.

use std::io;
use std::mem::take;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, select};
use tripop_api::{Puzzle, Sink};

use super::shared::{Batch, Message, Records, Task, channel};
use crate::form::{Job, Outcome, Summary, shortfall};

/// After so long, or with so much text, a worker hands over its answers.
const STINT: (Duration, usize) = (Duration::from_millis(10), 1 << 19);

/// The puzzles between two looks at the time. Each takes under a millisecond, or its search asks.
const BETWEEN_LOOKS: u64 = 16;

/// A longer answer is not held: it waits for its turn, and is then written as it is made.
const LONG: usize = 2 << 20;

/// What a worker has in hand. Its search may ask whether to stop from any thread.
struct InHand<P> {
    /// The puzzles after the one that is being answered.
    waiting: Records<P>,
    text: Vec<u8>,
    summary: Summary,
    out: Sender<Message<P>>,
    /// The tasks that it has given away.
    given: Vec<Receiver<Message<P>>>,
}

impl<P: Puzzle> InHand<P> {
    /// Lets no answer wait for this worker, and no other worker stand idle. It never blocks.
    fn hand_over(&mut self, batch: &Batch<P>) {
        if self.summary.count > 0 && !self.out.is_full() {
            self.flush();
        }
        let (first, records) = &mut self.waiting;
        let (kept, (out, messages)) = (records.len() / 2, channel());
        if kept < records.len() {
            select! {
                send(batch.tasks, (Task::Answer((*first + kept as u64, records.split_off(kept))), out)) -> _ => self.given.push(messages),
                default => {}
            }
        }
    }

    fn flush(&mut self) {
        // Once the writer has given up, the process is about to end.
        let _ = self.out.send(Message::Answers(take(&mut self.text), take(&mut self.summary)));
    }
}

/// A panic elsewhere ends the run by itself, so a poisoned lock needs no second one.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn work<P: Puzzle>(batch: &Arc<Batch<P>>, task: Task<P>, out: Sender<Message<P>>) {
    let send = |message| drop(out.send(message));
    let mut waiting = Records::default();
    match task {
        Task::Answer(records) => waiting = records,
        Task::Read(mut intake, back) => {
            let (first, read) = (intake.puzzles, intake.read());
            let is_heavy = intake.is_heavy;
            send(Message::Read(intake.puzzles, intake.bytes));
            let _ = back.send(intake);
            let alone = |record| send(Message::Alone(Box::new(record), Duration::ZERO));
            match read {
                Ok(records) if is_heavy => records.into_iter().for_each(alone),
                Ok(records) => waiting = (first, records.into()),
                Err(message) => send(Message::Failed(message)),
            }
        }
    }
    let (text, summary, given) = Default::default();
    let hand = Arc::new(Mutex::new(InHand { waiting, text, summary, out: out.clone(), given }));
    answer_all(batch, &hand);
    send(Message::Done(take(&mut lock(&hand).given)));
}

fn answer_all<P: Puzzle>(batch: &Arc<Batch<P>>, hand: &Arc<Mutex<InHand<P>>>) {
    let (form, own_batch, own_hand) = (&batch.form, Arc::clone(batch), Arc::clone(hand));
    let (clock, shares) = (form.budget.clock(), form.threads());
    let limits = form.budget.limits(&clock, move || {
        lock(&own_hand).hand_over(&own_batch);
        false
    });
    let limits = limits.with_memory(form.budget.memory() / shares);
    let mut held = lock(hand);
    while !held.waiting.1.is_empty() {
        let (share, started, mut alone) = (batch.memory.read(), Instant::now(), None);
        while let Some(record) = held.waiting.1.pop_front() {
            let job = Job::of(&record, held.waiting.0);
            held.waiting.0 += 1;
            drop(held);
            clock.restart();
            let outcome = form.answer(&job, &limits);
            held = lock(hand);
            let is_short = shares > 1 && shortfall(&outcome).is_some() && !clock.has_expired();

            if is_short || write(batch, &mut held, &job, &outcome).is_err() {
                drop(outcome);
                let spent = if is_short { clock.spent() } else { Duration::ZERO };
                alone = Some(Message::Alone(Box::new(record), spent));
                break;
            }
            form.conclude(&job, &outcome, || form.budget.limit_met(&clock), &mut held.summary);
            let is_late =
                || job.number.is_multiple_of(BETWEEN_LOOKS) && started.elapsed() > STINT.0;
            if held.text.len() + held.summary.notes.len() > STINT.1 || is_late() {
                break;
            }
        }
        // The writer may be waiting for the memory, so nobody waits for the writer with a share.
        drop(share);
        held.flush();
        held.hand_over(batch);
        alone.into_iter().for_each(|message| drop(held.out.send(message)));
    }
}

/// Adds an answer to the text in hand. It fails if that is long, and an earlier puzzle needs the
/// memory that the reply holds; the writer then answers this one anew.
fn write<P: Puzzle>(
    batch: &Batch<P>,
    hand: &mut InHand<P>,
    job: &Job<'_, P>,
    outcome: &Outcome,
) -> io::Result<()> {
    let (mut start, bytes) = (hand.text.len(), take(&mut hand.text));
    let due = start + LONG;
    let spill = &mut |text: &mut Vec<u8>| {
        let own = text.split_off(take(&mut start));
        hand.text.append(text);
        let has_turn = batch.wait_for(job.number, || {
            hand.hand_over(batch);
            batch.is_memory_wanted.load(SeqCst)
        });
        match has_turn && hand.out.send(Message::Answers(own, Summary::default())).is_ok() {
            true => Ok(LONG),
            false => Err(io::ErrorKind::OutOfMemory.into()),
        }
    };
    let mut sink = Sink { bytes, due, spill };
    batch.form.write(job, outcome, &mut sink)?;
    hand.text = sink.bytes;
    Ok(())
}
