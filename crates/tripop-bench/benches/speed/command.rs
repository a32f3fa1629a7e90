//! The command line: beside the library, on two threads, and on ten times the input.

use std::fs;
use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::thread;

use tempfile::NamedTempFile;
use tripop::grid::{Axis, Score};
use tripop::{Limits, chain, grid};

use crate::timing::{on_threads, once, pair, show};

const PLANTED: &str = include_str!("../../../tripop/tests/data/chain-planted.tsv");

/// The release build of the command. Cargo builds it on first use, and tells where it is.
static BINARY: LazyLock<String> = LazyLock::new(|| {
    let mut build = Command::new(env!("CARGO"));
    build.args([
        "build",
        "--release",
        "-p",
        "tripop-cli",
        "--message-format=json-render-diagnostics",
    ]);
    let built = build.current_dir(env!("CARGO_MANIFEST_DIR")).stderr(Stdio::inherit()).output();
    let built = built.expect("cargo runs");
    assert!(built.status.success(), "the command does not build");
    let messages =
        serde_json::Deserializer::from_slice(&built.stdout).into_iter::<serde_json::Value>();
    let path =
        messages.flatten().find_map(|message| Some(message["executable"].as_str()?.to_owned()));
    path.expect("cargo names the binary")
});

/// Some puzzles as text, with their answers and the library's time for them.
struct Work {
    name: String,
    kind: &'static str,
    puzzles: usize,
    input: String,
    output: String,
    /// Solves them all in the library.
    library: Box<dyn Fn() -> u64 + Sync>,
    /// How often they are repeated to make a batch whose start-up does not show.
    repeats: usize,
}

fn planted_chains() -> Work {
    let records = chain::read(PLANTED).expect("puzzles").into_iter();
    let puzzles: Vec<_> = records.map(|record| record.value.expect("a puzzle")).collect();
    let pars = PLANTED.lines().skip(1).filter_map(|row| row.split('\t').nth(2));
    Work {
        name: "chain-planted".into(),
        kind: "chain",
        puzzles: puzzles.len(),
        input: puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect(),
        output: pars.map(|par| format!("{par}\n")).collect(),
        library: Box::new(move || {
            let limits = Limits::default();
            puzzles.iter().filter_map(|puzzle| chain::solve(puzzle, &limits).par).count() as u64
        }),
        repeats: 500,
    }
}

fn grids(side: usize, count: usize, repeats: usize) -> Work {
    let boards: Vec<_> = crate::grid::boards(side, side, 6).take(count).collect();
    let solve = |board: &grid::Board| grid::solve(board, Score::Pieces, &Limits::default());
    let answer = |solution: grid::Solution| {
        let best = solution.best.expect("a large board has a move");
        let (_, axis, index, z) = best.parts();
        let (x, y) = (1 + u8::from(axis == Axis::Column), index + 1);
        format!("{}\n{}\n{x} {y} {z}\n", solution.legal_moves, solution.max_pieces)
    };
    Work {
        name: format!("grid {side}x{side}"),
        kind: "grid",
        puzzles: count,
        input: boards.iter().map(|board| format!("{board}\n")).collect(),
        output: boards.iter().map(solve).map(answer).collect(),
        library: Box::new(move || boards.iter().map(|board| solve(board).max_pieces).sum()),
        repeats,
    }
}

fn all_work() -> [Work; 3] {
    LazyLock::force(&BINARY);
    [planted_chains(), grids(100, 50, 200), grids(1000, 2, 50)]
}

impl Work {
    fn command(&self) -> Command {
        let mut command = Command::new(&*BINARY);
        command.args([self.kind, "solve"]);
        command
    }

    /// Runs the whole process, from a file to a file. Its answers are checked once.
    fn process(&self, threads: usize) -> impl FnMut() + Send {
        let [input, output] = [(); 2].map(|()| NamedTempFile::new().expect("a scratch file"));
        fs::write(&input, self.input.repeat(self.repeats)).expect("room for the input");
        let (mut command, answers) = (self.command(), output.path().to_owned());
        command.arg("-i").arg(input.path()).args(["--threads", &threads.to_string()]);
        let mut run = move || {
            let (_kept, output) = (&input, fs::File::create(&output).expect("a scratch file"));
            assert!(command.stdout(output).status().expect("tripop runs").success());
        };
        run();
        assert!(fs::read_to_string(answers).expect("answers") == self.output.repeat(self.repeats));
        run
    }

    /// Pipes the puzzles through `repeats` times. Gives the peak memory, where Linux tells it.
    fn stream(&self, repeats: usize) -> Option<String> {
        let child = self.command().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.expect("tripop runs");
        let (input, output) = child.stdin.as_mut().zip(child.stdout.as_mut()).expect("pipes");
        thread::scope(|scope| {
            scope.spawn(|| (0..repeats).try_for_each(|_| input.write_all(self.input.as_bytes())));
            let mut answers = vec![0; self.output.len()];
            for _ in 0..repeats {
                output.read_exact(&mut answers).expect("answers");
                assert!(answers == self.output.as_bytes());
            }
        });
        // The pipe is still open, so the process is still there to be asked.
        let status = fs::read_to_string(format!("/proc/{}/status", child.id()));
        assert!(child.wait().expect("tripop ends").success());
        let peak = status.ok()?.lines().find_map(|line| {
            line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<f64>().ok()
        })?;
        Some(format!("{:.1} MiB", peak / 1024.0))
    }
}

pub fn beside_the_library() {
    println!("| work, one thread | share of the library's rate |\n|---|--:|");
    for work in all_work() {
        let [library, command] = on_threads(1, || pair(&work.library, work.process(1)));
        let command = command / work.repeats as f64;
        let share = 100.0 * library / command;
        println!("| {} | {share:.0}% |", work.name);
    }
}

pub fn threads() {
    println!("| batch | puzzles | speed-up on two threads |\n|---|--:|--:|");
    for work in all_work() {
        let [one, two] = pair(work.process(1), work.process(2));
        let (name, puzzles) = (&work.name, work.puzzles * work.repeats);
        println!("| {name} | {puzzles} | {:.2} |", one / two);
    }
}

pub fn sizes() {
    LazyLock::force(&BINARY);
    println!("| chain-planted through a pipe, all cores | time | times the last | peak memory |");
    println!("|--:|--:|--:|--:|");
    let (work, mut last) = (planted_chains(), None);
    for puzzles in [100_000, 1_000_000, 10_000_000] {
        let (time, peak) = once(|| work.stream(puzzles / work.puzzles));
        let ratio = last.replace(time).map_or(String::new(), |last| format!("{:.1}", time / last));
        println!("| {puzzles} | {} | {ratio} | {} |", show(time), peak.as_deref().unwrap_or("?"));
    }
}
