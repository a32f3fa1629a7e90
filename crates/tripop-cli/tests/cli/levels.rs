//! `rate`, `campaign`, `sheet`, and the wishes of `generate`.

use std::fs;

use crate::command::{BUSY_GRID, GRID, known_cases, run};
use crate::sandbox::Sandbox;

/// Users store seeds. Each line of the table is a command and all that it prints, with `|` for a
/// line break.
#[test]
fn seeds_are_pinned_on_any_number_of_threads() {
    let table = fs::read_to_string(known_cases("level-seeds.tsv")).unwrap();
    for (command, printed) in table.lines().map(|line| line.split_once('\t').unwrap()) {
        for threads in [1, 2] {
            let form = if command.contains(" rate ") { "" } else { "--plain" };
            run(&format!("{command} {form} --threads {threads}"), GRID)
                .gives(0, &printed.replace('|', "\n"));
        }
    }
}

#[test]
fn a_campaign_is_valid_input_in_every_form() {
    for (puzzle, rules) in [("chain", "--order swap --misses"), ("grid", "--move swap")] {
        let [plain, whole, json] = ["--plain", "", "--json"]
            .map(|form| run(&format!("{puzzle} campaign --count 5 {rules} {form}"), "").out);
        let answers = run(&format!("{puzzle} solve {rules}"), plain);
        assert_eq!((answers.out.lines().count() % 5, answers.err.as_str()), (0, ""));
        run(&format!("{puzzle} solve"), whole).gives(0, &answers.out);
        run(&format!("{puzzle} solve"), json).gives(0, &answers.out);
        run(&format!("{puzzle} campaign --count 1001"), "")
            .gives(2, "")
            .says("at most 1,000 levels");
        run(&format!("{puzzle} campaign --count 1000 --time-limit 0"), "")
            .gives(3, "")
            .says("--time-limit");
    }
}

#[test]
fn bad_wishes_are_refused_with_their_cause() {
    for (flags, cause) in [
        ("--win-chance 20..50", "a chance from 0 to 1"),
        ("--win-chance 0.5..0.2", "the lower first"),
        ("--length 3-9", "or a range: A..B"),
        ("--length 1..2 --par 5..", "from 1 to twice the length"),
        ("--length 8..12 --tests pack", "give one number"),
        ("--unique --tests pack", "cannot be used with"),
    ] {
        run(&format!("chain generate {flags}"), "").gives(2, "").says(cause);
    }
    run("grid plan", GRID).gives(2, "error\nerror\n").says("--depth");
    run("grid rate", GRID).gives(2, "error\n").says("--depth");
    run("grid rate --depth 3 --games 0", GRID).gives(2, "").says("from 1 to");
    run("grid explain --question", GRID).gives(2, "").says("--svg");
}

#[test]
fn a_rating_that_meets_a_limit_says_what_is_known() {
    let ran = run("grid rate --depth 4000000000 --time-limit 0.01", BUSY_GRID);
    ran.gives(3, "unknown\n").says("ask for fewer games");
}

#[test]
fn a_sheet_leaves_out_a_bad_puzzle_and_never_replaces_its_input() {
    let (sandbox, table) = (Sandbox::new(), "name;board;hand\nOne;RR;R\nTwo;R?;R\nThree;B;BB\n");
    let run_there = |line: &str| sandbox.run(&line.split(' ').collect::<Vec<_>>());
    sandbox.write("in.csv", table);
    run_there("chain sheet -i in.csv -o out.html").gives(2, "").says("in.csv, line 3, column 6");
    let html = sandbox.read("out.html");
    assert!(html.contains("1. One") && html.contains("2. Three") && html.ends_with("</html>\n"));
    run_there("chain sheet -i in.csv -o in.csv").gives(2, "").says("would replace its input");
    run_there("chain sheet R? R -o out.html").gives(2, "").says("is not a color");
    assert_eq!([sandbox.read("in.csv"), sandbox.read("out.html")], [table, &html]);
    run("chain sheet", "RR R\n".repeat(1001)).gives(2, "").says("at most 1,000 puzzles");
}

#[test]
fn a_question_is_drawn_for_the_position_that_is_asked() {
    let drawn = |flags| run(&format!("chain explain {flags} --svg - --question"), "").out;
    assert_eq!(drawn("RRB RBB --after R@0"), drawn("B BB"));
    assert!(drawn("B BB").contains("Clear the board") && !drawn("B BB").contains("B@0"));
}

#[test]
fn a_title_brings_no_control_character_to_the_terminal() {
    let ran = Sandbox::new().feed("RR R", &["chain", "sheet", "--title", "a\x1b[2Jb"]);
    assert!(ran.out.contains("<h1>a\\u{1b}[2Jb</h1>") && !ran.out.contains('\x1b'));
}

#[test]
fn a_list_of_moves_says_which_word_each_letter_is() {
    run("chain moves --top 1", "fig fig fig 12 12, 12").gives(0, "C@0 0\n# C is 12, F is fig\n");
}
