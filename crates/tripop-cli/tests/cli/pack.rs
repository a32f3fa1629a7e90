//! `generate --tests`: packs catch every known mistake, and overwrite nothing.

use std::collections::HashSet;
use tripop_twins::mistaken;

use crate::sandbox::Sandbox;

/// The name, the input and the answer of each test in a new pack.
fn pack(puzzle: &str, options: &[&str]) -> Vec<[String; 3]> {
    let sandbox = Sandbox::new();
    let ran = sandbox.run(&[&[puzzle, "generate", "--tests", "new/pack"], options].concat());
    assert_eq!(ran.code, 0, "{ran:?}");
    let files = sandbox.list("new/pack");
    let read = |name, ending| sandbox.read(&format!("new/pack/{name}.{ending}"));
    let names = files.iter().filter_map(|file| file.strip_suffix(".in"));
    names.map(|name| [name.to_owned(), read(name, "in"), read(name, "out")]).collect()
}

/// Panics unless `input` keeps to the limits of the original problem.
pub fn assert_within_limits(puzzle: &str, input: &str) {
    if puzzle == "chain" {
        let (board, hand) = input.strip_suffix('\n').unwrap().split_once(' ').unwrap();
        assert!((1..=16).contains(&board.len()) && (1..=5).contains(&hand.len()), "{input}");
        assert!(board.chars().chain(hand.chars()).all(|ball| "RYBGW".contains(ball)), "{input}");
        assert!(board.as_bytes().chunk_by(u8::eq).all(|run| run.len() < 3), "{input}");
    } else {
        let board: tripop::grid::Board = input.parse().unwrap();
        assert!(
            [board.rows(), board.columns()].iter().all(|side| (3..=10).contains(side)),
            "{input}"
        );
        assert!(
            !tripop::grid::Level::from(board.clone()).has_group()
                && !mistaken::answer(puzzle, "none", input).starts_with('0'),
            "{input}"
        );
    }
}

#[test]
fn a_default_pack_has_right_answers_and_fails_every_wrong_solver() {
    for (puzzle, mistakes) in mistaken::MISTAKES {
        for options in [&[][..], &["--seed", "1"]] {
            let tests = pack(puzzle, options);
            assert_eq!(tests.iter().map(|[_, input, _]| input).collect::<HashSet<_>>().len(), 100);
            for [_, input, answer] in &tests {
                assert_within_limits(puzzle, input);
                assert_eq!(&mistaken::answer(puzzle, "none", input), answer, "{input}");
            }
            for mistake in mistakes {
                let fails = |[_, input, answer]: &[String; 3]| {
                    &mistaken::answer(puzzle, mistake, input) != answer
                };
                assert!(tests.iter().any(fails), "{mistake} passes with {options:?}");
            }
        }
    }
}

/// The other families often catch these too, so the test above would not notice a family gone blunt.
#[test]
fn each_test_of_a_family_defeats_the_mistake_that_it_aims_at() {
    let aims = [
        ("split-pair", "only-completing-runs"),
        ("spare-color", "only-board-colors"),
        ("late-split", "split-only-first"),
        ("neighbors", "no-neighbors"),
        ("cascade", "no-cascade"),
        ("crossing", "crossing-counts-once"),
        ("five", "misses-five"),
        ("tie-shift", "last-shift-wins-ties"),
        ("tie-line", "last-line-wins-ties"),
        ("tie-axis", "column-wins-ties"),
        ("seam", "misses-the-seam"),
        ("four", "misses-four"),
        ("wrap", "groups-wrap"),
        ("oblong", "sides-swapped"),
        ("last-move", "skips-the-largest-shift"),
    ];
    let mut seen = HashSet::new();
    for puzzle in ["chain", "grid"] {
        for [name, input, answer] in pack(puzzle, &["--seed", "2", "--count", "130"]) {
            if let Some(&(_, mistake)) = aims.iter().find(|(family, _)| *family == &name[4..]) {
                assert_ne!(mistaken::answer(puzzle, mistake, &input), answer, "{name}: {input}");
                seen.insert(mistake);
            }
        }
    }
    assert_eq!(seen.len(), aims.len());
}

#[test]
fn seeds_are_pinned() {
    let digest = |puzzle| {
        let text = pack(puzzle, &["--seed", "7"]).concat().concat();
        text.bytes().fold(0_u32, |digest, byte| digest.wrapping_mul(31).wrapping_add(byte.into()))
    };
    assert_eq!(["chain", "grid"].map(digest), [4_155_768_521, 3_511_671_271]);
    assert_eq!(pack("chain", &["--count", "1"]), [["001-split-pair", "WWYYWWBBWW BY\n", "2\n"]]);
}

#[test]
fn sizes_are_upper_limits() {
    for [_, input, _] in pack("chain", &["--length", "9", "--colors", "2"]) {
        assert!(input.find(' ').unwrap() <= 9 && !input.contains(['B', 'G', 'W']), "{input}");
    }
    for [_, input, _] in pack("grid", &["--rows", "3", "--columns", "4", "--count", "12"]) {
        assert!(input.starts_with("3 3\n") || input.starts_with("3 4\n"), "{input}");
    }
}

#[test]
fn a_pack_that_cannot_be_written_whole_changes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("002-spare-color.out", "mine");
    let refusals = [
        (&["--tests", "."][..], "002-spare-color.out exists"),
        (&["--tests", "002-spare-color.out/below"], "cannot write"),
        (&["--tests", "new", "--length", "1", "--colors", "1"], "these sizes give only"),
        (&["--tests", "new", "--length", "99"], "--length of a test is from 1 to 40"),
        (&["--tests", "new", "--par", "3"], "cannot be used with"),
        (&["--tests", "new", "--tiers", "16,1x1"], "the sizes 1x1 give only"),
        (
            &["--tests", "new", "--tiers", "16,1001"],
            "the tier 1001: --length of a test is from 1 to 1000",
        ),
        (&["--tests", "new", "--tiers", "101", "--order", "swap"], "from 1 to 100, not 101"),
        (&["--tests", "new", "--tiers", "16,big"], "give sizes such as"),
        (&["--tests", "new", "--tiers", "8,16", "--count", "1"], "one test for each"),
        (&["--tests", "new", "--tiers", "16", "--length", "9"], "cannot be used with"),
        (&["--tiers", "16"], "--tests <DIR>"),
    ];
    for (options, complaint) in refusals {
        let ran = sandbox.run(&[&["chain", "generate"], options].concat());
        ran.gives(2, "").says(complaint);
        assert_eq!(
            (sandbox.list(".").len(), sandbox.read("002-spare-color.out")),
            (1, "mine".into())
        );
    }
    assert_eq!(sandbox.run(&["grid", "generate", "--tests", ".", "--count", "1"]).code, 0);
    assert_eq!(sandbox.list(".").len(), 3);
}

#[cfg(unix)]
#[test]
fn a_failed_write_takes_the_new_files_away() {
    let sandbox = Sandbox::new();
    let mut shell =
        crate::command::shell("ulimit -f 0; exec \"$0\" chain generate --tests new/pack");
    crate::command::finish(shell.current_dir(sandbox.path(".")), "")
        .gives(2, "")
        .says("cannot write");
    assert_eq!(sandbox.list(".").len(), 0);
}
