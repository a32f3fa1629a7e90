//! Runs the binary.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

pub const BINARY: &str = env!("CARGO_BIN_EXE_tripop");

/// The contest's own example, whose answer is `4`, `6`, `1 2 2`.
pub const GRID: &str = "3 4\nDBAD\nAADA\nDBCA\n";

/// With a seeded refill, no machine can finish a deep plan for this board.
pub const BUSY_GRID: &str = "6 6\nABCDEA\nBADCAE\nABCDEA\nCDABCB\nDCBAEC\nCDABCB\n";
pub const ENDLESS_PLAN: &str = "grid plan --depth 60 --seed 1";

/// What a finished run left.
#[derive(Debug, PartialEq, Eq)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub fn gives(&self, code: i32, out: &str) -> &Self {
        assert_eq!((self.code, self.out.as_str()), (code, out), "{}", self.err);
        self
    }

    #[track_caller]
    pub fn says(&self, part: &str) -> &Self {
        assert!(self.err.contains(part), "{part:?} is not in {:?}", self.err);
        self
    }
}

/// `tripop` with these arguments, apart by spaces.
pub fn tripop(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(arguments.split_whitespace());
    command
}

/// A line of `sh`, in which `$0` is the binary.
#[cfg(unix)]
pub fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line, BINARY]);
    command
}

fn spawn(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Runs `command` to its end, with `input` on a pipe.
pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let (mut child, input) = (spawn(command), input.as_ref());
    let mut pipe = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The command need not read it all.
        scope.spawn(move || pipe.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    finish(&mut tripop(arguments), input)
}

/// A run whose input stays open. Dropping it kills the process.
pub struct Dialog {
    pub child: Child,
    pub input: ChildStdin,
    lines: Receiver<String>,
}

impl Dialog {
    pub fn start(command: &mut Command) -> Self {
        let mut child = spawn(command);
        let (input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        let mut printed = BufReader::new(output).lines().map_while(Result::ok);
        thread::spawn(move || printed.try_for_each(|line| sender.send(line)));
        Self { child, input, lines }
    }

    /// Writes `text`, and waits for these lines.
    #[track_caller]
    pub fn ask(&mut self, text: &str, answer: &[&str]) {
        self.input.write_all(text.as_bytes()).unwrap();
        for line in answer {
            // Only so that a fault fails the test and does not hang it.
            assert_eq!(self.lines.recv_timeout(Duration::from_secs(30)).as_deref(), Ok(*line));
        }
    }
}

impl Drop for Dialog {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

/// A file of known answers.
pub fn known_cases(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tripop/tests/data").join(name)
}
