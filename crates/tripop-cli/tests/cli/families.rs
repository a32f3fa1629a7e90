//! Tests under other rules and in tiers: each family defeats the mistake that it aims at.

use serde_json::Value;
use tripop_twins::mistaken;

use crate::sandbox::Sandbox;
use crate::stress::SOLVERS;

/// Families with their mistakes, apart by spaces.
const ANY_GRID: &str = "tie-shift:last-shift-wins-ties tie-line:last-line-wins-ties \
    tie-axis:column-wins-ties wrap:groups-wrap oblong:sides-swapped last-move:skips-the-largest-shift";
const LINES: &str = "crossing:crossing-counts-once five:misses-five four:misses-four";
const PATCHES: &str = "bend:only-lines branch:only-lines corner:corners-touch \
    two-groups:only-one-group";
const SWAPS: &str = "last-row:skips-the-last-row edge-swap:ends-swap two-groups:only-one-group";
const ANY_ORDER: &str = "order:ignores-the-order backwards:reads-backwards";
const HELD: &str = "second-ball:never-swaps held-ball:holds-for-one-move";

const GRIDS: [(&str, &[&str]); 4] = [
    ("grid", &[ANY_GRID, LINES, "seam:misses-the-seam"]),
    ("grid --move swap", &[ANY_GRID, LINES, SWAPS]),
    ("grid --match connected", &[ANY_GRID, PATCHES, "square:marks-late"]),
    ("grid --move swap --match connected", &[ANY_GRID, PATCHES, SWAPS]),
];
const ORDERS: [(&str, &[&str]); 4] = [
    ("chain --order fixed", &[ANY_ORDER, "no-miss:misses-anyway"]),
    ("chain --order fixed --misses", &[ANY_ORDER, "miss:a-miss-is-free"]),
    ("chain --order swap", &[ANY_ORDER, HELD, "no-miss:misses-anyway"]),
    ("chain --order swap --misses", &[ANY_ORDER, HELD, "miss:a-miss-is-free"]),
];

/// `puzzle` with `verb` between its name and its rules, and `flags` after them.
fn line<'a>(puzzle: &'a str, verb: &'a str, flags: &'a str) -> Vec<&'a str> {
    let mut words: Vec<_> = puzzle.split(' ').chain(flags.split_whitespace()).collect();
    words.insert(1, verb);
    words
}

/// The name, input and answer of each test in `folder` of a new pack. All are valid within `limits`.
fn pack(puzzle: &str, flags: &str, folder: &str, limits: &str) -> Vec<[String; 3]> {
    let sandbox = Sandbox::new();
    sandbox.run(&line(puzzle, "generate", &format!("--tests . {flags}"))).gives(0, "");
    let files = sandbox.list(folder);
    let names: Vec<_> = files.iter().filter_map(|file| file.strip_suffix(".in")).collect();
    let paths: String = names.iter().map(|name| format!(" {folder}/{name}.in")).collect();
    sandbox.run(&line(puzzle, "validate", &format!("{limits}{paths}"))).gives(0, "");
    let read = |name, ending| sandbox.read(&format!("{folder}/{name}.{ending}"));
    names.iter().map(|&name| [name.into(), read(name, "in"), read(name, "out")]).collect()
}

fn assert_sharp(puzzle: &str, aims: &[&str], tests: &[[String; 3]]) {
    let aims: Vec<_> = aims.iter().flat_map(|aims| aims.split(' ')).collect();
    for (family, mistake) in aims.iter().map(|aim| aim.split_once(':').unwrap()) {
        let members: Vec<_> = tests.iter().filter(|[name, ..]| &name[4..] == family).collect();
        assert!(!members.is_empty(), "{puzzle} has no {family}");
        for [name, input, answer] in members {
            assert_eq!(&mistaken::answer(puzzle, "none", input), answer, "{puzzle}: {input}");
            assert_ne!(
                &mistaken::answer(puzzle, mistake, input),
                answer,
                "{puzzle} {name}: {input}"
            );
        }
    }
}

#[test]
fn each_rule_has_families_that_defeat_its_mistakes() {
    for (puzzle, aims) in GRIDS[1..].iter().chain(&ORDERS) {
        let count = if puzzle.starts_with("grid") { "--count 80" } else { "--count 34" };
        assert_sharp(puzzle, aims, &pack(puzzle, count, ".", ""));
    }
}

#[test]
fn the_families_are_as_sharp_in_large_boards() {
    for (puzzle, aims) in GRIDS {
        let tests = pack(puzzle, "--tiers 24x26 --count 40", "subtask1", "--rows 24 --columns 26");
        for [_, input, _] in &tests {
            let board: tripop::grid::Board = input.parse().unwrap();
            assert!(board.rows() >= 17 && board.columns() >= 19, "{input}");
        }
        assert_sharp(puzzle, aims, &tests);
    }
}

#[test]
fn the_traps_are_as_sharp_in_long_chains() {
    let tests = pack("chain", "--tiers 48 --count 22", "subtask1", "--length 48");
    assert!(tests.iter().all(|[_, input, _]| input.find(' ').unwrap() >= 36), "{tests:?}");
    let aims = "split-pair:only-completing-runs late-split:split-only-first cascade:no-cascade";
    assert_sharp("chain", &[aims], &tests);
}

#[test]
fn tiers_share_the_count_and_a_small_first_one_is_a_plain_pack() {
    let flags = "--tiers 10,300x3 --count 33";
    assert_eq!(pack("grid", flags, "subtask1", ""), pack("grid", "--count 17", ".", ""));
    let tall = pack("grid", flags, "subtask2", "--rows 300 --columns 3");
    assert_eq!((tall.len(), &tall[0][0][..4]), (16, "018-"));
    assert!(tall.iter().any(|[_, input, _]| input.starts_with("300 3\n")));
}

#[test]
fn a_line_that_repeats_gives_a_large_board_two_moves_with_one_result() {
    let tests = pack("grid", "--tiers 40 --count 30", "subtask1", "--rows 40 --columns 40");
    let mut boards = tests.iter().filter(|[name, ..]| name.ends_with("same-board"));
    let [across, down] = [(); 2].map(|()| boards.next().unwrap()[1].lines().skip(1));
    let row: String = across.take(1).collect();
    for line in [row, down.map(|row| &row[..1]).collect()] {
        assert_eq!(line[..line.len() / 2], line[line.len() / 2..]);
    }
}

#[test]
fn seeds_are_pinned_under_all_rules_and_in_tiers() {
    let puzzles = GRIDS.iter().chain(&ORDERS).map(|(puzzle, _)| *puzzle).chain(["chain"]);
    let digest = |puzzle: &str| {
        let limits =
            if puzzle.starts_with("grid") { "--rows 20 --columns 20" } else { "--length 20" };
        let tests = ["subtask1", "subtask2"]
            .map(|tier| pack(puzzle, "--tiers 10,20 --count 36 --seed 7", tier, limits));
        let text = tests.concat().concat().concat();
        text.bytes().fold(0_u32, |digest, byte| digest.wrapping_mul(31).wrapping_add(byte.into()))
    };
    assert_eq!(
        puzzles.map(digest).collect::<Vec<_>>(),
        [
            1_712_360_449,
            1_914_322,
            137_146_119,
            1_305_511_785,
            3_679_127_897,
            2_974_065_016,
            2_723_536_700,
            393_397_168,
            2_584_056_476
        ]
    );
}

#[test]
fn stress_cuts_a_failure_down_under_its_rules_and_from_a_large_test() {
    let cases = [
        ("chain --order fixed --misses", "", "a-miss-is-free", 4),
        ("chain --order swap", "", "holds-for-one-move", 12),
        ("grid --move swap", "", "skips-the-last-row", 12),
        ("grid --match connected", "", "only-lines", 12),
        ("grid", "--tiers 60", "crossing-counts-once", 36),
        ("chain", "--tiers 100", "only-completing-runs", 12),
    ];
    for (puzzle, flags, mistake, most) in cases {
        let command = ["--json", "--", &SOLVERS, puzzle, mistake];
        let ran = Sandbox::new().run(&[&line(puzzle, "stress", flags)[..], &command].concat());
        let report: Value = serde_json::from_str(&ran.out).unwrap();
        let input = report["input"].as_str().unwrap();
        let answers = [mistake, "none"].map(|mistake| mistaken::answer(puzzle, mistake, input));
        assert_eq!(answers, ["output", "answer"].map(|field| report[field].as_str().unwrap()));
        assert!(ran.code == 1 && answers[0] != answers[1], "{ran:?}");
        assert!(input.matches(char::is_alphabetic).count() <= most, "{input}");
        assert_eq!(report["rules"].is_object(), puzzle.contains(' '));
    }
}

#[test]
fn standing_runs_and_unlimited_hands_have_their_families() {
    let par = |input: &str| {
        let (board, hand) = input.trim().split_once(' ').unwrap();
        let (board, hand) = (board.as_bytes(), hand.as_bytes());
        let popping = tripop_twins::chain::par(board, hand, usize::MAX, false);
        [popping, tripop_twins::chain::staying_par(board, hand, usize::MAX, false)]
    };
    let tests = pack("chain --runs stay", "--count 28 --hand 3", ".", "--hand 3");
    for family in ["standing", "split-run"] {
        let members: Vec<_> = tests.iter().filter(|[name, ..]| &name[4..] == family).collect();
        assert!(members.len() >= 2, "{family}");
        for [_, input, answer] in members {
            let [popping, staying] = par(input);
            assert!(popping != staying && answer.trim().parse().ok() == staying, "{input}");
        }
    }
    for puzzle in ["chain --unlimited", "chain --unlimited --runs stay"] {
        let tests = pack(puzzle, "--count 24", ".", "");
        assert!(tests.iter().all(|[_, input, _]| input.ends_with(" *\n")));
        assert!(tests.iter().any(|[name, ..]| name.ends_with("three-runs")));
        let large = pack(puzzle, "--count 12 --tiers 9,200", "subtask2", "--length 200");
        assert!(large.iter().all(|[_, input, _]| input.len() > 150));
    }
}

#[cfg(unix)]
#[test]
fn a_package_for_kattis_has_validators_that_hold_its_rules_and_sizes() {
    use crate::command::{BINARY, finish, shell};

    let sandbox = Sandbox::new();
    sandbox
        .run(&line("chain --runs stay", "generate", "--tests p --kattis --tiers 8,30x2 --count 6"))
        .gives(0, "");
    let files = ["001-standing.ans", "001-standing.in"];
    assert_eq!(sandbox.list("p/data/sample"), files);
    assert!(sandbox.read("p/problem.yaml").contains("validation: custom"));
    let limits = sandbox.read("p/data/secret/subtask1/testdata.yaml");
    let flags = limits.strip_prefix("input_validator_flags:").unwrap().trim_end();
    let folder = std::path::Path::new(BINARY).parent().unwrap().display();
    sandbox.write("test.in", "RRRYYBBYY BYR\n");
    sandbox.write("test.ans", "");
    for (script, status) in [
        ("cd p/input_validators/tripop && ./build".to_owned(), 0),
        ("p/input_validators/tripop/run < test.in".to_owned(), 42),
        (format!("p/input_validators/tripop/run {flags} < test.in"), 43),
        ("echo 2 | p/output_validators/tripop/run test.in test.ans . case_sensitive float_tolerance 1e-6".to_owned(), 42),
        ("echo 1 | p/output_validators/tripop/run test.in test.ans .".to_owned(), 43),
        ("tripop chain validate --runs stay --testCase 1 --testCaseFileName a --testMarkupFileName b --testOverviewLogFileName c --group '' < test.in".to_owned(), 0),
        ("echo RRYRR > any.in; echo 2 | tripop chain check --unlimited any.in -".to_owned(), 0),
    ] {
        let ran = finish(shell(&format!("PATH='{folder}':$PATH; {script}")).current_dir(sandbox.path("")), "");
        assert_eq!(ran.code, status, "{script}: {ran:?}");
    }
}
