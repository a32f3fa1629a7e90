//! Decides what each worker does next, and keeps the reading from running ahead of the writing.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, ErrorKind, Read};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use tripop::ParseError;

use super::intake::{Intake, Job, Jobs};
use super::lock;
use crate::exit::Failure;
use crate::input::{Puzzle, Source};
use crate::progress::Progress;

/// The most bytes in a block: a few milliseconds of work.
const BLOCK: usize = 64 << 10;

/// The blocks that may wait for a worker.
const BLOCKS_AHEAD: usize = 8;

/// The bytes of answers that may wait for an earlier, slower one.
pub const BACKLOG: usize = 8 << 20;

pub struct Queue<P: Puzzle> {
    state: Mutex<State<P>>,
    /// Wakes the workers.
    work: Condvar,
    /// Wakes the thread that reads.
    room: Condvar,
    pub progress: Progress,
    /// The input's bytes, if known.
    length: Option<u64>,
    /// Whether a person types the input, and progress must stay out of the way.
    typed: bool,
}

struct State<P: Puzzle> {
    blocks: VecDeque<io::Result<Vec<u8>>>,
    /// Absent while a worker uses it, and once the input has ended.
    intake: Option<Intake<P>>,
    ended: bool,
    /// The puzzles and the bytes read so far.
    read: (u64, u64),
    /// Puzzles that workers have given back, by their number.
    returned: BTreeMap<u64, VecDeque<Job<P>>>,
    busy: usize,
    idle: usize,
    written: u64,
    backlog: usize,
    /// Set where the rest of the input, or every further answer, is of no use.
    failure: Option<Failure>,
    aborted: bool,
}

/// Some puzzles to answer. Give it back to [`Queue::end_turn`].
pub struct Turn<P: Puzzle> {
    /// Kept through the turn of a heavy puzzle, so that nobody reads another.
    intake: Option<Intake<P>>,
}

impl<P: Puzzle> Turn<P> {
    pub fn is_heavy(&self) -> bool {
        self.intake.is_some()
    }
}

impl<P: Puzzle> Queue<P> {
    fn new(intake: Option<Intake<P>>, progress: Progress) -> Self {
        let state = Mutex::new(State {
            blocks: VecDeque::new(),
            ended: intake.is_none(),
            intake,
            read: (0, 0),
            returned: BTreeMap::new(),
            busy: 0,
            idle: 0,
            written: 0,
            backlog: 0,
            failure: None,
            aborted: false,
        });
        let (work, room) = (Condvar::new(), Condvar::new());
        Self { state, work, room, progress, length: None, typed: false }
    }

    pub fn of_one(puzzle: Result<P, ParseError>, progress: Progress) -> Self {
        let queue = Self::new(None, progress);
        let job = Job { puzzle, line: 1, id: None, name: None };
        queue.give_back(Jobs { first: 0, jobs: [job].into() });
        queue
    }

    pub fn of_stream(source: &Source, progress: Progress) -> Self {
        progress.set_working(!source.typed);
        let queue = Self::new(Some(Intake::new(source)), progress);
        Self { length: source.length, typed: source.typed, ..queue }
    }

    /// Passes on the input as it comes, and then an empty block or an error.
    pub fn feed(&self, mut input: impl Read) {
        let mut buffer = vec![0; BLOCK];
        loop {
            let block = match input.read(&mut buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                result => result.map(|length| buffer[..length].to_vec()),
            };
            let last = !block.as_ref().is_ok_and(|bytes| !bytes.is_empty());
            let mut state = lock(&self.state);
            state.blocks.push_back(block);
            self.wake(&state);
            if last {
                return;
            }
            if state.blocks.len() >= BLOCKS_AHEAD {
                drop(self.room.wait_while(state, |state| state.blocks.len() > BLOCKS_AHEAD / 2));
            }
        }
    }

    fn wake(&self, state: &State<P>) {
        if state.idle > 0 {
            self.work.notify_all();
        }
    }

    /// Waits for the next puzzles to answer; gives none once the run is over.
    pub fn next_turn(&self) -> Option<(Jobs<P>, Turn<P>)> {
        let mut state = lock(&self.state);
        while !state.aborted {
            let has_room = state.backlog < BACKLOG;
            if let Some(jobs) = state.take_returned(has_room) {
                return Some(self.begin_turn(state, jobs, None));
            }
            let may_read = has_room && !state.blocks.is_empty();
            if let Some(mut intake) = state.intake.take_if(|_| may_read) {
                let block = state.blocks.pop_front()?;
                if state.blocks.len() == BLOCKS_AHEAD / 2 {
                    self.room.notify_one();
                }
                drop(state);
                let result = intake.read(block);
                state = lock(&self.state);
                state.read = (intake.puzzles, intake.bytes);
                state.ended = intake.is_finished() || result.is_err();
                let mut intake = Some(intake);
                if !state.ended {
                    state.intake = intake.take_if(|intake| !intake.heavy);
                }
                let heavy = intake.filter(|intake| intake.heavy);
                match result {
                    Ok(jobs) if jobs.jobs.is_empty() => {}
                    Ok(jobs) => return Some(self.begin_turn(state, jobs, heavy)),
                    // What was read before still gets its answers.
                    Err(failure) => state.failure = Some(failure),
                }
            } else if state.ended && state.busy == 0 && state.returned.is_empty() {
                break;
            } else {
                state.idle += 1;
                state = self.work.wait(state).unwrap_or_else(PoisonError::into_inner);
                state.idle -= 1;
            }
        }
        self.wake(&state);
        None
    }

    fn begin_turn(
        &self,
        mut state: MutexGuard<State<P>>,
        jobs: Jobs<P>,
        intake: Option<Intake<P>>,
    ) -> (Jobs<P>, Turn<P>) {
        state.busy += 1;
        self.wake(&state);
        if self.typed {
            self.progress.set_working(true);
        }
        (jobs, Turn { intake })
    }

    pub fn end_turn(&self, turn: Turn<P>) {
        let mut state = lock(&self.state);
        state.busy -= 1;
        if turn.intake.is_some() && !state.ended {
            state.intake = turn.intake;
        }
        if self.typed && state.busy == 0 && state.returned.is_empty() {
            self.progress.set_working(false);
        }
    }

    pub fn give_back(&self, Jobs { first, jobs }: Jobs<P>) {
        if !jobs.is_empty() {
            let mut state = lock(&self.state);
            state.returned.insert(first, jobs);
            self.wake(&state);
        }
    }

    /// Notes how many answers are written, and how many bytes wait to be.
    pub fn set_written(&self, written: u64, backlog: usize) {
        let mut state = lock(&self.state);
        let was_full = state.backlog >= BACKLOG;
        (state.written, state.backlog) = (written, backlog);
        if was_full {
            self.wake(&state);
        }
        let (puzzles, bytes) = state.read;
        let share = |part: u64, whole: u64| (part as f64 / whole.max(1) as f64).min(1.0);
        let fraction = self.length.map(|length| share(written, puzzles) * share(bytes, length));
        self.progress.set(written, fraction);
    }

    /// Ends the run at once.
    pub fn abort(&self, failure: Failure) {
        let mut state = lock(&self.state);
        state.aborted = true;
        state.failure.get_or_insert(failure);
        self.wake(&state);
    }

    pub fn is_aborted(&self) -> bool {
        lock(&self.state).aborted
    }

    pub fn finish(&self) -> Result<(), Failure> {
        self.progress.set_working(false);
        lock(&self.state).failure.take().map_or(Ok(()), Err)
    }
}

impl<P: Puzzle> State<P> {
    /// The earliest puzzles that were given back, less a share for each idle worker. With no room
    /// for more answers, only those that all the others wait for.
    fn take_returned(&mut self, has_room: bool) -> Option<Jobs<P>> {
        let entry = self.returned.first_entry();
        let (first, mut jobs) =
            entry.filter(|e| has_room || *e.key() == self.written)?.remove_entry();
        let share = jobs.len().div_ceil(self.idle + 1);
        if share < jobs.len() {
            self.returned.insert(first + share as u64, jobs.split_off(share));
        }
        Some(Jobs { first, jobs })
    }
}
