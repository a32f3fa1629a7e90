//! Collecting what a program prints, and showing it safely.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::thread;
use std::time::Duration;

/// The last bytes of a pipe. A thread keeps it drained, so the program never waits on it.
pub struct Capture {
    tail: Tail,
    closed: mpsc::Receiver<io::Result<u64>>,
}

#[derive(Clone)]
struct Tail {
    capacity: usize,
    /// The bytes kept, and how many there were in all.
    seen: Arc<Mutex<(VecDeque<u8>, u64)>>,
}

impl Capture {
    pub fn start(mut pipe: impl Read + Send + 'static, capacity: usize) -> Self {
        let tail = Tail { capacity, seen: Arc::default() };
        let (report, closed) = mpsc::channel();
        let mut sink = tail.clone();
        thread::spawn(move || report.send(io::copy(&mut pipe, &mut sink)));
        Self { tail, closed }
    }

    /// How many bytes have come so far.
    pub fn total(&self) -> u64 {
        self.tail.lock().1
    }

    /// The bytes kept, once the program has ended.
    pub fn finish(&self) -> Vec<u8> {
        // The wait runs out only if a process that could not be ended holds the pipe open.
        let _ = self.closed.recv_timeout(Duration::from_secs(2));
        std::mem::take(&mut self.tail.lock().0).into()
    }
}

impl Tail {
    fn lock(&self) -> MutexGuard<'_, (VecDeque<u8>, u64)> {
        self.seen.lock().expect("nothing panics while it holds the lock")
    }
}

impl Write for Tail {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let (kept, total) = &mut *self.lock();
        kept.extend(bytes);
        kept.drain(..kept.len().saturating_sub(self.capacity));
        *total += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The last few lines of a program's output, with whatever could steer a terminal escaped.
pub fn excerpt(output: &[u8]) -> String {
    const MAX_LINES: usize = 12;
    let text = String::from_utf8_lossy(output);
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let skipped = lines.len().saturating_sub(MAX_LINES);
    let mark = (skipped > 0).then(|| "...".to_owned());
    let shown = lines[skipped..].iter().map(|line| escaped(line, 200));
    mark.into_iter().chain(shown).collect::<Vec<_>>().join("\n")
}

/// The first `most` characters of `text`, with the unprintable ones escaped.
pub fn escaped(text: &str, most: usize) -> String {
    let escape = |symbol: char| match symbol {
        ' '..='~' => symbol.to_string(),
        _ => symbol.escape_debug().to_string(),
    };
    let mark = text.chars().nth(most).map(|_| "...".to_owned());
    text.chars().take(most).map(escape).chain(mark).collect()
}
