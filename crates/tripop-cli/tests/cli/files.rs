//! `-o` and game.out are written whole or not at all.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use tempfile::TempDir;

use crate::command::{Dialog, GRID, Ran, finish, shell};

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
fn a_signal_leaves_the_old_file() {
    for signal in ["INT", "TERM", "KILL"] {
        let folder = Folder::new();
        let mut command = shell("exec \"$0\" chain solve -o out 2>&1");
        let mut dialog = Dialog::start(command.current_dir(&folder.0));
        // The message comes after the answers before it have been written.
        let message = "tripop: standard input, line 2, column 2: the hand is missing: \
                       write BOARD HAND, with \"\" for an empty one and * for an unlimited hand";
        dialog.ask("G GG\nG\n", &[message]);
        folder.run(&format!("kill -{signal} {}", dialog.child.id()), "").gives(0, "");
        // It cannot be waited for: tests that run in the background pass on an ignored Ctrl-C.
        drop(dialog);
        folder.holds(&[("out", "old\n")]);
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
