//! `stress`: wrong programs are caught and cut down, and nothing is left behind.

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use serde_json::Value;
use tripop_twins::mistaken;

use crate::command::BINARY;
use crate::pack::assert_within_limits;
use crate::sandbox::Sandbox;

/// The program made of [`mistaken`]. It is no target of Cargo's, which would install it for users.
pub static SOLVERS: LazyLock<String> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let name = format!("solvers{}", env::consts::EXE_SUFFIX);
    // A test runner may have several processes do this at once.
    let scratch = tempfile::tempdir_in(folder).unwrap();
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "--crate-name=solvers", "-Copt-level=1", "tests/data/solver.rs"]);
    assert!(rustc.arg("--out-dir").arg(scratch.path()).status().unwrap().success());
    fs::rename(scratch.path().join(&name), folder.join(&name)).unwrap();
    folder.join(name).into_os_string().into_string().unwrap()
});

/// Each input that has one ball, one row or one column less.
fn with_one_less(puzzle: &str, input: &str) -> Vec<String> {
    let without = |text: &str, at: usize| format!("{}{}", &text[..at], &text[at + 1..]);
    if puzzle == "chain" {
        let inputs = (0..input.len() - 1).map(|at| without(input, at));
        let has_run = |input: &str| {
            input.split(' ').next().unwrap().as_bytes().chunk_by(u8::eq).any(|run| run.len() > 2)
        };
        return inputs
            .filter(|input| input.split_whitespace().count() == 2 && !has_run(input))
            .collect();
    }
    let rows: Vec<String> = input.lines().skip(1).map(String::from).collect();
    let shorter = (0..rows.len()).map(|at| [&rows[..at], &rows[at + 1..]].concat());
    let narrower = (0..rows[0].len()).map(|at| rows.iter().map(|row| without(row, at)).collect());
    let boards = shorter.chain(narrower).filter(|rows| rows.len().min(rows[0].len()) >= 3);
    let inputs =
        boards.map(|rows| format!("{} {}\n{}\n", rows.len(), rows[0].len(), rows.join("\n")));
    let has_group = |input: &str| input.parse::<tripop::grid::Level>().unwrap().has_group();
    inputs
        .filter(|input| {
            !has_group(input) && !mistaken::answer(puzzle, "none", input).starts_with('0')
        })
        .collect()
}

#[test]
fn every_mistake_is_caught_early_and_cut_down() {
    for (puzzle, mistakes) in mistaken::MISTAKES {
        for mistake in mistakes {
            let ran =
                Sandbox::new().run(&[puzzle, "stress", "--json", "--", &SOLVERS, puzzle, mistake]);
            let report: Value = serde_json::from_str(&ran.out).unwrap();
            assert!(ran.code == 1 && report["verdict"] == "wrong_answer", "{mistake}: {ran:?}");
            assert!(report["runs"].as_u64().unwrap() <= 200);

            let input = report["input"].as_str().unwrap();
            let answers = |input: &str| {
                [mistake, "none"].map(|mistake| mistaken::answer(puzzle, mistake, input))
            };
            assert_within_limits(puzzle, input);
            assert_eq!(
                answers(input),
                ["output", "answer"].map(|field| report[field].as_str().unwrap())
            );
            for smaller in with_one_less(puzzle, input) {
                let [claim, right] = answers(&smaller);
                assert_eq!(claim, right, "{mistake} stops at {input} and not at {smaller}");
            }
            if *mistake == "only-completing-runs" {
                assert!(input.find(' ').unwrap() <= 10, "{input}");
            }
        }
    }
}

#[test]
fn a_report_has_the_input_both_answers_and_the_explanation() {
    let stress = |flags: &[&str]| {
        let command = ["--", &SOLVERS, "chain", "no-neighbors"];
        Sandbox::new().run(&[&["chain", "stress"], flags, &command].concat()).out
    };
    let parts = [
        "wrong answer: it says 2, but the board cannot be cleared",
        "input (test 2, of the family spare-color, cut down):\nRYYRRYYR YY",
        "its answer:\n2",
        "right answer:\n-1",
        &Sandbox::new().run(&["chain", "explain", "RYYRRYYR", "YY"]).out,
    ];
    assert_eq!(stress(&[]), parts.join("\n\n"));
    let json = concat!(
        r#"{"board":"RYYRRYYR","hand":"YY","status":"impossible","par":null,"opening":[],"steps":[],"#,
        r#""verdict":"wrong_answer","message":"it says 2, but the board cannot be cleared","runs":2,"#,
        r#""family":"spare-color","input":"RYYRRYYR YY\n","output":"2\n","answer":"-1\n","stderr":""}"#,
    );
    assert_eq!(stress(&["--json"]).trim_end(), json);
}

#[test]
fn a_right_program_passes() {
    for puzzle in ["chain", "grid"] {
        let ran = Sandbox::new()
            .run(&[puzzle, "stress", "--count", "40", "--json", "--", BINARY, puzzle, "solve"]);
        let json =
            r#"{"status":"solved","verdict":"accepted","message":"40 right answers","runs":40}"#;
        assert_eq!((ran.code, ran.out.trim_end()), (0, json));
    }
}

#[test]
fn a_contest_program_is_found_from_its_scratch_folder() {
    let sandbox = Sandbox::new();
    let program = format!("./game{}", env::consts::EXE_SUFFIX);
    fs::copy(&*SOLVERS, sandbox.path(&program)).unwrap();
    sandbox.write("game.in", "mine");
    for (puzzle, mistake, code) in
        [("grid", "none", 0), ("grid", "groups-wrap", 1), ("chain", "none", 0)]
    {
        let ran = sandbox.run(&[
            puzzle,
            "stress",
            "--contest",
            "--count",
            "9",
            "--",
            &program,
            puzzle,
            mistake,
            "--contest",
        ]);
        assert_eq!(ran.code, code, "{ran:?}");
    }
    assert_eq!((sandbox.list(".").len(), sandbox.read("game.in")), (2, "mine".into()));
}

#[test]
fn a_program_that_cannot_be_started_is_bad_usage() {
    let sandbox = Sandbox::new();
    sandbox.write("solution.rb", "");
    let refusals = [
        (&["--", "./missing"][..], "cannot start \"./missing\""),
        (&[], "name the program after --"),
        (&["--hand", "0", "--", BINARY], "--hand of a test is from 1"),
        (&["--leetcode", "missing.py"], "cannot use missing.py"),
        (&["--leetcode", "solution.rb"], "takes a file that ends in .py"),
    ];
    for (arguments, complaint) in refusals {
        let ran = sandbox.run(&[&["chain", "stress"], arguments].concat());
        ran.gives(2, "").says(complaint);
    }
}
