//! Running someone's program on one input, and telling how it ended.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{self, Path};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::capture::Capture;
use super::interrupt;
use super::leftovers::Sweeper;
use super::verdict::{Ruling, Verdict};
use crate::exit::cause;

const CONTEST_INPUT: &str = "game.in";
const CONTEST_OUTPUT: &str = "game.out";

/// An answer is a few numbers. More than this is a flood.
const MAX_ANSWER: u64 = 1 << 20;

/// Output that is not the answer may be a debug log, and gets more room.
const MAX_LOG: u64 = 256 << 20;

/// How often a running program is looked at. Its end is seen at once.
const WATCH_EVERY: Duration = Duration::from_millis(10);

/// A program under test.
pub struct Program {
    /// The program, then its arguments.
    words: Vec<OsString>,
    /// Whether it reads and writes the contest's files, and not the standard streams.
    contest: bool,
    time_limit: Duration,
    sweeper: Sweeper,
}

/// What one run left.
pub struct Run {
    /// Why it gave no answer to judge, if it did not.
    pub mishap: Option<Ruling>,
    pub answer: Vec<u8>,
    /// The end of what it wrote to standard error.
    pub log: Vec<u8>,
}

impl Program {
    /// `words` must hold at least the program.
    pub fn new(mut words: Vec<OsString>, contest: bool, time_limit: Duration) -> Self {
        if contest {
            for (place, word) in words.iter_mut().enumerate() {
                *word = anchored(word, place == 0);
            }
        }
        Self { words, contest, time_limit, sweeper: Sweeper::new() }
    }

    /// Runs it once. Nothing that it started is still running when this returns.
    pub fn run(&self, input: &str) -> io::Result<Run> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdout(Stdio::piped()).stderr(Stdio::piped());
        self.sweeper.prepare(&mut command);
        let scratch = self
            .hand_over(input, &mut command)
            .map_err(|error| because("cannot write a scratch file", &error))?;
        let answer_file = scratch.as_ref().map(|folder| folder.path().join(CONTEST_OUTPUT));

        let start = Instant::now();
        let mut child = command
            .spawn()
            .map_err(|error| because(&format!("cannot start {:?}", self.words[0]), &error))?;
        let id = child.id();
        let stdout = Capture::start(child.stdout.take().expect("it is piped"), MAX_ANSWER as usize);
        let stderr = Capture::start(child.stderr.take().expect("it is piped"), MAX_ANSWER as usize);
        let (report, exit) = mpsc::channel();
        thread::spawn(move || report.send(child.wait()));

        let flood = || {
            let answer = match &answer_file {
                Some(path) => fs::metadata(path).map_or(0, |file| file.len()),
                None => stdout.total(),
            };
            let (limit, what) = match (answer, stdout.total() + stderr.total()) {
                (size, _) if size > MAX_ANSWER => (MAX_ANSWER, "as its answer"),
                (_, size) if size > MAX_LOG => (MAX_LOG, "besides its answer"),
                _ => return None,
            };
            Some(Ruling::new(
                Verdict::Flood,
                format!("it wrote more than {} MiB {what}", limit >> 20),
            ))
        };
        let mut timeout = None;
        let status = loop {
            if let Ok(status) = exit.recv_timeout(WATCH_EVERY) {
                break status;
            }
            if start.elapsed() > self.time_limit && flood().is_none() {
                let message =
                    format!("it was still running after {} s", self.time_limit.as_secs_f64());
                timeout = Some(Ruling::new(Verdict::Timeout, message));
            }
            if timeout.is_some() || flood().is_some() || interrupt::check().is_err() {
                self.sweeper.kill(id);
            }
        };
        self.sweeper.sweep(id);
        interrupt::check()?;

        let (mut answer, log) = (stdout.finish(), stderr.finish());
        let mut mishap = timeout.or_else(flood).or(crash(status?));
        if let Some(path) = &answer_file {
            answer = read_answer(path).unwrap_or_else(|error| {
                let message = format!("cannot read {CONTEST_OUTPUT}: {error}");
                mishap.get_or_insert(Ruling::new(Verdict::Unreadable, message));
                Vec::new()
            });
        }
        Ok(Run { mishap, answer, log })
    }

    /// Puts the input where the program looks for it. A contest run gets a new folder, so that it
    /// never sees an earlier answer.
    fn hand_over(&self, input: &str, command: &mut Command) -> io::Result<Option<TempDir>> {
        if self.contest {
            let folder = TempDir::with_prefix("tripop-")?;
            fs::write(folder.path().join(CONTEST_INPUT), input)?;
            command.current_dir(folder.path()).stdin(Stdio::null());
            return Ok(Some(folder));
        }
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        command.stdin(file);
        Ok(None)
    }
}

/// A word of the command that still means the same in another folder: a relative path is made
/// absolute. A bare word is a path only if it is an argument and names a file.
fn anchored(word: &OsStr, is_program: bool) -> OsString {
    let path = Path::new(word);
    let is_bare = path.file_name() == Some(word);
    let is_path = if is_bare { !is_program && path.is_file() } else { is_program || path.exists() };
    let is_contest_file = [CONTEST_INPUT, CONTEST_OUTPUT]
        .iter()
        .any(|name| path.strip_prefix(".").unwrap_or(path) == Path::new(name));
    match path::absolute(path) {
        Ok(absolute) if is_path && !is_contest_file => absolute.into(),
        _ => word.to_owned(),
    }
}

fn crash(status: ExitStatus) -> Option<Ruling> {
    (!status.success()).then(|| Ruling::new(Verdict::Crash, format!("it ended with {status}")))
}

fn read_answer(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    if !path.is_file() {
        return Err(io::Error::other("the program wrote no such file"));
    }
    let mut answer = Vec::new();
    File::open(path)?.take(MAX_ANSWER).read_to_end(&mut answer)?;
    Ok(answer)
}

fn because(what: &str, error: &io::Error) -> io::Error {
    io::Error::other(format!("{what}: {}", cause(error)))
}
