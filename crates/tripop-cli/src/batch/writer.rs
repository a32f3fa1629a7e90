//! Starts the threads of a batch, and writes their answers in order.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, bounded};
use tripop_api::{Puzzle, Sink};

use super::shared::{Batch, Message, Task, channel};
use super::worker::work;
use crate::exit::{Failure, tell};
use crate::form::{Form, Job, Summary};
use crate::input::Input;
use crate::intake::Intake;
use crate::options::beside;
use crate::output::Output;
use crate::progress::Progress;

/// Answers each puzzle of `input`. No thread is joined: neither an open pipe nor a long search may
/// keep a failed run alive.
pub fn run<P: Puzzle>(
    form: Form<P>,
    input: Input<P>,
    output: &mut Output,
) -> Result<Summary, Failure> {
    let ((tasks, offers), threads) = (bounded(0), form.threads());
    let (memory, is_memory_wanted, written) = Default::default();
    let batch = Arc::new(Batch { form, tasks, memory, is_memory_wanted, written });
    let mut writer =
        Writer { batch: &batch, output, progress: Progress::new(), all: Summary::default() };
    let (source, rules) = match input {
        Input::Arguments(puzzle) => {
            let summary =
                writer.answer(&Job { puzzle: &puzzle, record: None, number: 0 }, Duration::ZERO)?;
            writer.count(summary);
            return Ok(writer.all);
        }
        Input::Stream(source, rules) => (source, rules),
    };
    let (typed, length, (turns, order)) = (source.typed, source.length(), bounded(2 * threads));
    let no_thread = |error| Failure::Bad(format!("cannot start a thread: {error}"));
    let (own, mut intake) = (Arc::clone(&batch), Box::new(Intake::new(source, rules)));
    let feed = move || {
        while intake.wait() {
            let ((out, messages), (back, returned)) = (channel(), bounded(1));
            turns.send(messages).ok()?;
            own.tasks.send((Task::Read(intake, back), out)).ok()?;
            intake = returned.recv().ok()?;
            own.wait_for(if intake.is_heavy { intake.puzzles } else { 0 }, || false);
        }
        Some(())
    };
    thread::Builder::new().spawn(feed).map_err(no_thread)?;
    for started in 0..threads {
        let (own, offers) = (Arc::clone(&batch), offers.clone());
        let serve = move || offers.iter().for_each(|(task, out)| work(&own, task, out));
        // The stack is as deep as a main thread's. Fewer threads give the same answers.
        if let (0, Err(error)) = (started, thread::Builder::new().stack_size(8 << 20).spawn(serve))
        {
            return Err(no_thread(error));
        }
    }
    writer.progress.set_working(!typed);
    for messages in order {
        writer.progress.set_working(true);
        writer.drain(messages, length)?;
        writer.progress.set_working(!typed);
    }
    Ok(writer.all)
}

struct Writer<'a, P: Puzzle> {
    batch: &'a Batch<P>,
    output: &'a mut Output,
    progress: Progress,
    all: Summary,
}

impl<P: Puzzle> Writer<'_, P> {
    /// Writes the answers of a task, and of those that it has given away.
    fn drain(
        &mut self,
        messages: Receiver<Message<P>>,
        length: Option<u64>,
    ) -> Result<(), Failure> {
        let (mut tasks, mut read) = (vec![messages], (1, 0));
        while let Some(messages) = tasks.last() {
            match messages.recv().map_err(|_| Failure::bad("a thread failed"))? {
                Message::Answers(text, summary) => {
                    self.write(summary.count, |out| {
                        out.bytes = text;
                        Ok(())
                    })?;
                    self.count(summary);
                }
                Message::Alone(record, spent) => {
                    let summary = self.answer(&Job::of(&record, self.all.count), spent)?;
                    drop(record);
                    self.count(summary);
                }
                Message::Read(puzzles, bytes) => read = (puzzles.max(1), bytes),
                Message::Done(given) => drop(tasks.splice(tasks.len() - 1.., given)),
                Message::Failed(message) => return Err(Failure::Bad(message)),
            }
            let done = self.all.count as f64 / read.0 as f64 * read.1 as f64;
            self.progress.set(
                self.all.count,
                "answered",
                length.map(|length| done / length as f64),
            );
        }
        Ok(())
    }

    /// Answers one puzzle with all the memory.
    fn answer(&mut self, job: &Job<'_, P>, spent: Duration) -> Result<Summary, Failure> {
        let Batch { form, memory, is_memory_wanted, .. } = self.batch;
        is_memory_wanted.store(true, SeqCst);
        let (_all, clock, mut summary) = (memory.write(), form.budget.clock(), Summary::default());
        is_memory_wanted.store(false, SeqCst);
        clock.charge(spent);
        let budget = beside(job.puzzle.as_ref().map_or(0, P::bytes), form.budget);
        let outcome = form.answer(job, &budget.limits(&clock, || false));
        self.write(1, |out| form.write(job, &outcome, out))?;
        form.conclude(job, &outcome, || budget.limit_met(&clock), &mut summary);
        Ok(summary)
    }

    /// Writes so many `answers`.
    fn write(
        &mut self,
        answers: u64,
        text: impl FnOnce(&mut Sink) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let is_terminal = self.output.is_terminal();
        let write = || {
            let spill = &mut |text: &mut Vec<u8>| {
                self.output.write_all(text).map(|()| {
                    text.clear();
                    1 << 16
                })
            };
            let mut sink = Sink { bytes: Vec::new(), due: 1 << 16, spill };
            text(&mut sink).and_then(|()| sink.flush()).and_then(|()| self.output.flush())
        };
        let written = if is_terminal { self.progress.suspend(write) } else { write() };
        match written.map_err(|error| self.output.failure(&error)) {
            // A picture is wanted whether or not anyone reads the text.
            Err(Failure::ClosedPipe) if self.batch.form.draws && self.all.count + answers <= 1 => {
                Ok(())
            }
            written => written,
        }
    }

    fn count(&mut self, Summary { count, exit, mut notes, remark, picture }: Summary) {
        if let Some(remark) = remark.filter(|_| self.all.remark.is_none()) {
            notes.insert_str(0, self.all.remark.insert(remark));
        }
        if !notes.is_empty() {
            self.progress.suspend(|| tell(&notes));
        }
        self.all.picture = self.all.picture.take().or(picture);
        (self.all.count, self.all.exit) = (self.all.count + count, self.all.exit.max(exit));
        self.batch.written.store(self.all.count, SeqCst);
    }
}
