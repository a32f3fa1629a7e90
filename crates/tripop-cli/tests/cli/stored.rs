//! What users stored gives what it gave: seeds, input files and packs. Each transcript has shell
//! lines, each with its standard output, the files that it leaves and its exit status.

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::Value;

use crate::command::{BINARY, finish, known_cases, shell};
use crate::sandbox::Sandbox;

/// Runs each `$` line of a transcript in an empty folder. If `TRIPOP_RECORD` names a release's
/// binary, that is run instead, and the transcript is written anew.
fn replay(name: &str) {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let path = here.join(format!("tests/data/stored/{name}.txt"));
    let release = env::var_os("TRIPOP_RECORD").map(PathBuf::from);
    let binary = release.as_deref().unwrap_or(Path::new(BINARY));
    let search = format!("{}:{}", binary.parent().unwrap().display(), env::var("PATH").unwrap());
    let (recorded, mut transcript) = (fs::read_to_string(&path).unwrap(), String::new());
    for case in format!("\n{}", recorded.trim_end()).split("\n$ ").skip(1) {
        let (line, expected) = case.split_once('\n').unwrap_or((case, ""));
        let folder = Sandbox::new();
        let mut command = shell(line);
        command.current_dir(folder.path("")).env("PATH", &search).env("CASES", known_cases(""));
        let ran = finish(command.env("INPUTS", here.join("tests/data/inputs")), "");
        let (out, files) = (promised(&ran.out), files(&folder, "."));
        let result = format!("{}{}[status {}]", abridged(out), abridged(files), ran.code);
        assert!(release.is_some() || result == expected, "{line}\n{result}\n\nwas:\n{expected}");
        transcript += &format!("$ {line}\n{result}\n");
    }
    assert!(!transcript.is_empty());
    if release.is_some() {
        fs::write(path, transcript).unwrap();
    }
}

fn files(sandbox: &Sandbox, folder: &str) -> String {
    let file = |name: String| match format!("{folder}/{name}") {
        path if sandbox.path(&path).is_dir() => files(sandbox, &path),
        path if name == "in" => format!("[file {path}]\n"),
        path => format!("[file {path}]\n{}", promised(&sandbox.read(&path))),
    };
    sandbox.list(folder).into_iter().map(file).collect()
}

/// `text` without the wording and the column of messages, the order of a free hand and the seed that a reply
/// repeats, and with only the length of a chain's solution.
fn promised(text: &str) -> String {
    let mask = |line: &str| {
        let Ok(Value::Object(fields)) = serde_json::from_str(line) else { return line.to_owned() };
        let is_solution = fields.contains_key("par")
            && fields.get("moves").is_some_and(|moves| moves[0].get("par_left").is_none());
        let mut line = line.to_owned();
        for (name, value) in &fields {
            let stand_in = match (name.as_str(), value) {
                ("column", _) if fields.contains_key("message") => "…".to_owned(),
                ("message" | "reason", _) => "…".to_owned(),
                ("hand" | "hand_left", Value::String(hand)) => {
                    let mut balls: Vec<_> = hand.chars().collect();
                    balls.sort();
                    format!("{:?}", String::from_iter(balls))
                }
                ("seed", _) if fields.contains_key("steps") => {
                    line = line.replacen(&format!("\"seed\":{value},"), "", 1);
                    continue;
                }
                ("moves" | "steps", Value::Array(all)) if is_solution => format!("{}…", all.len()),
                _ => continue,
            };
            // The text is edited, since the order of its fields is part of what is compared.
            let start = line.find(&format!("\"{name}\":")).unwrap() + name.len() + 3;
            line.replace_range(start..start + value.to_string().len(), &stand_in);
        }
        line
    };
    text.lines().map(|line| mask(line) + "\n").collect()
}

/// A long text as its start, its length and its FNV-1a hash.
fn abridged(text: String) -> String {
    if text.len() <= 900 {
        return text;
    }
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    let hash = text.bytes().fold(0xCBF2_9CE4_8422_2325, step);
    let start: String = text.chars().take(100).collect();
    format!("{start}…\n[{} bytes, hash {hash:016x}]\n", text.len())
}

#[test]
fn input_forms() {
    replay("inputs");
}

#[test]
fn seeds() {
    replay("seeds");
}

#[test]
fn judging() {
    replay("judge");
}
