//! `-o` and game.out are written whole or not at all.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Stdio;

use tempfile::TempDir;

use crate::command::{GRID, Ran, finish, shell, tripop};
use crate::sandbox::Sandbox;

/// A folder that holds the file `out`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("out"), "old\n").unwrap();
        Self(folder)
    }

    fn run(&self, line: &str, input: &str) -> Ran {
        finish(shell(line).current_dir(&self.0), input)
    }

    /// Checks the name and the text of everything in it.
    #[track_caller]
    fn holds(&self, expected: &[(&str, &str)]) {
        let entries = fs::read_dir(&self.0).unwrap().map(Result::unwrap);
        let file = |entry: fs::DirEntry| {
            (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
        };
        let mut files: Vec<_> = entries.map(file).collect();
        files.sort();
        assert_eq!(files.iter().map(|(a, b)| (&**a, &**b)).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_bad_puzzle_does_not_stop_the_file_from_being_written() {
    let folder = Folder::new();
    folder.run("\"$0\" chain solve -o out", "G GG\n?\n").gives(2, "");
    folder.holds(&[("out", "2\nerror\n")]);
}

#[test]
fn a_file_may_be_both_input_and_output() {
    let folder = Folder::new();
    folder.run("echo G GG > out; \"$0\" chain solve -i out -o out", "").gives(0, "");
    folder.holds(&[("out", "2\n")]);
}

#[test]
fn the_contest_has_its_own_files() {
    let folder = Folder::new();
    folder.run("\"$0\" grid solve --contest", "").gives(2, "").says("cannot read game.in");
    folder.holds(&[("out", "old\n")]);
    folder.run("cat > game.in; \"$0\" grid solve --contest", GRID).gives(0, "");
    folder.holds(&[("game.in", GRID), ("game.out", "4\n6\n1 2 2\n"), ("out", "old\n")]);
}

#[test]
fn a_failed_run_leaves_the_old_file() {
    let folder = Folder::new();
    folder.run("\"$0\" chain solve -o out", "").gives(2, "").says("no puzzle");
    folder.run("\"$0\" chain solve -i missing -o out", "").gives(2, "");
    folder.run("\"$0\" chain solve G GG -o missing/out", "").gives(2, "").says("cannot write");
    folder.run("\"$0\" chain solve G GG -o .", "").gives(2, "").says("cannot write");
    let few = "\"$0\" chain generate --length 2 --colors 1 --par 1 --count 2 -o out";
    folder.run(few, "").gives(2, "").says("made 1 of 2");
    let full_disk = "ulimit -f 1; \"$0\" chain solve -o out";
    folder.run(full_disk, &"G GG\n".repeat(5000)).gives(2, "").says("cannot write out");
    folder.holds(&[("out", "old\n")]);
}

#[test]
#[allow(unsafe_code)]
fn a_signal_ends_the_run_and_leaves_the_old_file() {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGKILL] {
        let (folder, mut command) = (Folder::new(), tripop("chain solve -o out"));
        // Tests that run in the background pass on an ignored Ctrl-C.
        // SAFETY: `signal` may be called between fork and exec.
        unsafe { command.pre_exec(move || Ok(_ = libc::signal(signal, libc::SIG_DFL))) };
        command.current_dir(&folder.0).stdin(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.as_ref().unwrap().write_all(b"G GG\nG\n").unwrap();
        // The message comes after the answers before it have been written.
        let message = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
        assert!(message.contains("line 2"), "{message}");
        folder.run(&format!("kill -{signal} {}", child.id()), "").gives(0, "");
        // Waiting closes the input, so a run that outlived the signal would replace the file.
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        folder.holds(&[("out", "old\n")]);
    }
}

#[test]
fn a_file_with_errors_is_not_replaced_by_its_answers() {
    let (folder, puzzles) = (Folder::new(), "G GG\nR? R\n");
    for files in ["-i out -o out", "-i out -o ./out", "-o out < out"] {
        let line = format!("cat > out; \"$0\" chain solve {files}");
        folder.run(&line, puzzles).gives(2, "").says("line 2").says("out stays as it was");
        folder.holds(&[("out", puzzles)]);
    }
}

#[test]
fn an_input_never_feeds_on_what_is_added_to_it() {
    let folder = Folder::new();
    for files in ["-i out >> out", "< out >> out", "-i out -o /dev/fd/3 3>> out"] {
        let line = format!("ulimit -f 100; echo G GG > out; \"$0\" chain solve {files}");
        folder.run(&line, "").gives(2, "").says("the answers are added to the input");
        folder.holds(&[("out", "G GG\n")]);
    }
    folder.run("ulimit -f 100; echo ? > out; \"$0\" chain solve -i out 2>> out", "").gives(2, "");
    folder.holds(&[(
        "out",
        "?\ntripop: errors are added to the input: give each a file of its own\n",
    )]);
}

#[test]
fn a_picture_takes_the_place_of_no_other_file() {
    let folder = Folder::new();
    folder.run("echo G GG > out; ln -s out link", "").gives(0, "");
    for (files, clash) in [
        ("-i out --svg out", "the input"),
        ("-i link --svg ./out", "the input"),
        ("--svg link < out", "the input"),
        ("G GG -o out --svg link", "the file of the answers"),
        ("G GG -o new --svg ./new", "the file of the answers"),
        ("G GG --svg out >> out", "the file of the answers"),
    ] {
        let ran = folder.run(&format!("\"$0\" chain explain {files}"), "");
        ran.gives(2, "").says(&format!("--svg names {clash}"));
        folder.holds(&[("link", "G GG\n"), ("out", "G GG\n")]);
    }
    folder.run("\"$0\" chain explain G GG --svg - > out; head -c 4 out", "").gives(0, "<svg");
}

#[test]
fn a_picture_is_written_though_nobody_reads_the_text() {
    let folder = Folder::new();
    folder.run("echo G GG > in", "").gives(0, "");
    for puzzle in ["G GG", "-i in"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = tripop(&format!("chain explain {puzzle} --svg new"));
        assert!(command.current_dir(&folder.0).stdout(writer).status().unwrap().success());
        folder.run("head -c 4 new && rm new", "").gives(0, "<svg");
    }
}

#[test]
fn links_and_permissions_are_kept() {
    let folder = Folder::new();
    let path = |name| folder.0.path().join(name);
    fs::set_permissions(path("out"), Permissions::from_mode(0o640)).unwrap();
    symlink("out", path("link")).unwrap();
    symlink("new", path("loose")).unwrap();
    let line = "umask 022; \"$0\" chain solve G GG -o link && \"$0\" chain solve GG G -o loose";
    folder.run(line, "").gives(0, "");
    folder.holds(&[("link", "2\n"), ("loose", "1\n"), ("new", "1\n"), ("out", "2\n")]);
    let mode = |name| fs::metadata(path(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!((mode("out"), mode("new")), (0o640, 0o644));
    assert!(path("link").is_symlink() && path("loose").is_symlink());
}

#[test]
fn devices_and_fifos_are_written_in_place() {
    let folder = Folder::new();
    let solve = |rest: &str| folder.run(&format!("\"$0\" chain solve G GG -o {rest}"), "");
    solve("/dev/stdout").gives(0, "2\n");
    solve("-").gives(0, "2\n");
    solve("/dev/null && test -c /dev/null").gives(0, "");
    solve("/dev/stdout >> out").gives(0, "");
    solve("/dev/fd/3 3>> out").gives(0, "");
    let fifo = "mkfifo fifo; \"$0\" chain solve G GG -o fifo & cat fifo; test -p fifo && rm fifo";
    folder.run(fifo, "").gives(0, "2\n");
    folder.holds(&[("out", "old\n2\n2\n")]);
    if cfg!(target_os = "linux") {
        solve("/dev/full").gives(2, "").says("No space left");
    }
}

#[test]
fn an_unfinished_answer_does_not_replace_its_puzzle() {
    let sandbox = Sandbox::new();
    sandbox.feed("", &["grid", "generate", "-o", "g"]).gives(0, "");
    let before = sandbox.read("g");
    let ran = sandbox
        .feed("", &["grid", "rate", "-i", "g", "-o", "g", "--depth", "20", "--time-limit", "0"]);
    ran.gives(3, "").says("g stays as it was");
    assert_eq!(sandbox.read("g"), before);
}

#[test]
fn the_longest_name_is_written() {
    let (sandbox, name) = (Sandbox::new(), "n".repeat(255));
    sandbox.feed("RR R", &["chain", "solve", "-o", &name]).gives(0, "");
    assert_eq!((sandbox.read(&name), sandbox.list(".")), ("1\n".to_owned(), vec![name]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_verdict_that_cannot_be_written_is_a_failure() {
    let sandbox = Sandbox::new();
    for (verb, code) in [("validate in", 2), ("check in out", 3), ("stress --count 1 -- true", 2)] {
        let line = format!(
            "echo RR R >in; echo 1 >out; {} chain {} >/dev/full",
            crate::command::BINARY,
            verb.replacen(' ', " --json ", 1)
        );
        let ran =
            crate::command::finish(crate::command::shell(&line).current_dir(sandbox.path("")), "");
        ran.gives(code, "").says("cannot write standard output");
    }
}

#[test]
fn a_pack_keeps_to_its_limits() {
    let sandbox = Sandbox::new();
    for limit in [["--time-limit", "0"], ["--memory-limit", "1"]] {
        let pack = ["chain", "generate", "--tests", "pack", "--tiers", "900", "--count", "9"];
        sandbox.feed("", &[&pack[..], &limit].concat()).gives(3, "").says(limit[0]);
        assert_eq!(sandbox.list("."), [""; 0]);
    }
}
