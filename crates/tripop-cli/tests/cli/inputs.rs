//! Every form of input, and the known answers.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use crate::command::{finish, known_cases, run, tripop};

fn inputs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/inputs")
}

#[test]
fn each_form_gives_its_expected_result() {
    let table = fs::read_to_string(inputs().join("expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [file, flags, code, lines, causes] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!()
        };
        let verb = format!("{} solve {flags}", file.split_once('/').unwrap().0);
        let ran = finish(tripop(&verb).current_dir(inputs()).args(["-i", file]), "");
        ran.gives(code.parse().unwrap(), &(lines.replace('|', "\n") + "\n"));
        // A grid that starts with groups gets a remark, whatever its form.
        let messages = ran.err.lines().filter(|line| !line.contains("starts with groups")).count();
        assert_eq!(messages > 0, !causes.is_empty(), "{file}: {}", ran.err);
        causes.split_terminator('|').for_each(|cause| _ = ran.says(file).says(cause));

        let path = inputs().join(file);
        let redirected = tripop(&verb).stdin(File::open(&path).unwrap()).output().unwrap();
        assert_eq!(redirected.stdout, ran.out.as_bytes(), "< {file}");
        // A pipe has no look-ahead, so it reads a title as a puzzle.
        let wanted = match file {
            "chain/spreadsheet.csv" => format!("error\n{}", ran.out),
            "chain/above-header.txt" => "1\n2\n".to_owned(),
            _ => ran.out,
        };
        assert_eq!(run(&format!("{verb} -"), fs::read(path).unwrap()).out, wanted, "| {file}");
    }
}

#[test]
fn known_chains_get_their_pars() {
    for name in ["chain-random.tsv", "chain-pairs.tsv", "chain-planted.tsv", "chain-traps.tsv"] {
        let table = fs::read_to_string(known_cases(name)).unwrap();
        let par = |row: &str| format!("{}\n", row.split('\t').nth(2).unwrap());
        let pars: String = table.lines().skip(1).map(par).collect();
        finish(tripop("chain solve -i").arg(known_cases(name)), "").gives(0, &pars);
    }
}

#[test]
fn known_grids_get_their_answers_and_one_remark() {
    for name in ["grid-small", "grid-wide"] {
        let answers = fs::read_to_string(known_cases(&format!("{name}.out"))).unwrap();
        let ran = finish(tripop("grid solve").arg(known_cases(&format!("{name}.in"))), "");
        ran.gives(0, &answers).says("starts with groups");
        assert_eq!(ran.err.lines().count(), 1);
    }
}

#[test]
fn a_chain_may_be_given_as_arguments() {
    let solve = |arguments: &[&str]| finish(tripop("chain solve").args(arguments), "");
    solve(&["WWRRBBWW", "WRBRW"]).gives(0, "2\n");
    solve(&["wwrrbbww wrbrw"]).gives(0, "2\n");
    solve(&["RR", ""]).gives(0, "-1\n");
    solve(&["", "\"\""]).gives(0, "0\n");
    solve(&["RB", "*"]).gives(0, "4\n");
    solve(&["RB", "--unlimited"]).gives(0, "4\n");
    solve(&["RB", "G", "--unlimited"]).gives(0, "4\n");
    solve(&["RB"]).gives(2, "error\n").says("the hand is missing");
    solve(&["RB", "r"]).gives(2, "error\n").says("mixed case");
    solve(&["Cargo.toml"]).gives(2, "").says("-i Cargo.toml");
    solve(&["RB", "R", "-i", "Cargo.toml"]).gives(2, "").says("not both");
    run("chain solve --unlimited", "RB\nRR G\n").gives(0, "4\n1\n");
}

#[test]
fn an_input_with_no_puzzle_is_an_error() {
    for verb in ["chain solve", "grid solve --json"] {
        run(verb, "").gives(2, "").says("standard input: the input holds no puzzle");
        run(verb, "\n# nothing\n").gives(2, "").says("no puzzle");
        run(&format!("{verb} -i missing"), "").gives(2, "").says("cannot read missing");
        run(&format!("{verb} -i src"), "").gives(2, "").says("the folder src holds no");
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let table = "name,board,hand\n\x1B]0;x\x07\u{9B},R\x1B[2J,B\n";
    let named = finish(tripop("grid solve").arg("\x1B[2J"), "");
    for ran in [run("chain solve --json", table), run("grid solve", table), named] {
        assert_eq!(ran.code, 2);
        assert!(!(ran.out + &ran.err).replace('\n', "").contains(char::is_control));
    }
}
