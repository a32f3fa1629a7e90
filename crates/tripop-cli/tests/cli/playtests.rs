//! Folders of real levels: `rate`, its baseline, `tune` and `plan`.

use std::fs;

use serde_json::Value;

use crate::sandbox::Sandbox;

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/levels");

/// A folder `levels` with two levels and a file that is none.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("levels")).unwrap();
    for (from, to) in [("01-orchard", "9"), ("02-pond", "10")] {
        fs::copy(format!("{EXAMPLES}/{from}.json"), sandbox.path(&format!("levels/{to}.json")))
            .unwrap();
    }
    fs::write(sandbox.path("levels/notes.md"), "no level").unwrap();
    sandbox
}

fn run(sandbox: &Sandbox, line: &str) -> crate::command::Ran {
    sandbox.feed("", &line.split(' ').collect::<Vec<_>>())
}

#[test]
fn a_folder_is_rated_alike_on_any_number_of_threads() {
    let sandbox = sandbox();
    let table = run(&sandbox, "grid rate levels --games 20 --threads 1");
    let starts: Vec<_> = table.out.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!((table.code, starts), (0, vec!["level", "Orchard", "Frozen"]));
    assert_eq!(
        run(&sandbox, "grid rate levels/9.json levels/10.json --games 20 --threads 3"),
        table
    );
}

#[test]
fn a_bad_file_costs_only_itself() {
    let sandbox = sandbox();
    fs::write(sandbox.path("levels/0.json"), "").unwrap();
    fs::write(sandbox.path("levels/a.txt"), "2 2\nAB\nA?").unwrap();
    let ran = run(&sandbox, "grid solve levels --json");
    ran.says("0.json, line 1, column 1: the input holds no puzzle").says("a.txt, line 3");
    let field =
        |line: &str, name| line.parse::<Value>().unwrap()[name].as_str().unwrap().to_owned();
    let all: Vec<_> =
        ran.out.lines().map(|line| field(line, "name") + " " + &field(line, "status")).collect();
    assert_eq!(
        (ran.code, all.join(", ").as_str()),
        (2, "0 error, Orchard solved, Frozen pond solved, a error")
    );
    run(&sandbox, "grid solve levels -o levels/10.json").gives(2, "").says("one of the inputs");
}

#[test]
fn a_drift_is_found_with_the_limit_that_restores_it_and_tune_writes_that_one_number() {
    let (sandbox, rate) = (sandbox(), "grid rate levels --player greedy --games 400");
    let tune = |aim: f64| {
        run(&sandbox, &format!("grid tune levels --games 400 --write --win-chance {aim}")).code
    };
    assert_eq!(tune(0.8), 0);
    let before = sandbox.read("levels/10.json");
    run(&sandbox, &format!("{rate} --json -o old.jsonl")).gives(0, "");
    assert_eq!(run(&sandbox, &format!("{rate} --baseline old.jsonl --seed 1")).code, 0);

    let limit = before.parse::<Value>().unwrap()["move_limit"].as_u64().unwrap();
    let edited = before
        .replace(&format!("\"move_limit\": {limit}"), &format!("\"move_limit\": {}", limit / 2));
    fs::write(sandbox.path("levels/10.json"), edited).unwrap();
    let ran = run(&sandbox, &format!("{rate} --baseline old.jsonl"));
    ran.says("Frozen pond has drifted").says(&format!("a move_limit of {limit} restores"));
    assert_eq!((ran.code, ran.err.lines().count()), (1, 1));
    assert_eq!((tune(0.8), sandbox.read("levels/10.json")), (0, before));
    run(&sandbox, &format!("{rate} --baseline levels/9.json")).gives(2, "").says("no win chance");
}

#[test]
fn an_aim_that_no_limit_meets_changes_nothing() {
    let (sandbox, level) =
        (Sandbox::new(), "{board: ['RRBR', 'BBRB'], goals: {rocks: 1}, move_limit: 5}");
    fs::write(sandbox.path("a.json"), level).unwrap();
    run(&sandbox, "grid tune a.json --win-chance 0.5 --games 9 --write")
        .gives(1, "a                     unchanged\n")
        .says("no limit");
    assert_eq!(sandbox.read("a.json"), level);
    run(&sandbox, "grid tune --win-chance 0.5 --write").gives(2, "").says("name them");
}

#[test]
fn every_example_level_can_be_won_and_drawn() {
    let sandbox = Sandbox::new();
    for file in fs::read_dir(EXAMPLES).unwrap().map(|entry| entry.unwrap().path()) {
        let ask = |words: &[&str]| {
            sandbox.feed("", &[&["grid", words[0], file.to_str().unwrap()], &words[1..]].concat())
        };
        // A win comes long before its proof, so only a slow machine needs the later limits.
        let plan = |limit| ask(&["plan", "--time-limit", limit, "--json"]).out.parse().unwrap();
        let plan =
            ["0.05", "1", "60"].into_iter().map(plan).find(|it: &Value| it["won"] == true).unwrap();
        let spelled = |it: &Value| {
            let swap = it["cell"].as_u64().map(|cell| format!("x{}", cell + 1));
            format!(
                "{}{}{}",
                &it["axis"].as_str().unwrap()[..1],
                it["index"].as_u64().unwrap() + 1,
                swap.unwrap_or(format!("+{}", it["shift"]))
            )
        };
        let moves: Vec<_> = plan["moves"].as_array().unwrap().iter().map(spelled).collect();
        assert!(ask(&["play", &moves.join(" ")]).out.ends_with(", and won\n"), "{file:?}");
        assert!(
            [&["explain"][..], &["explain", "--svg", "-"], &["sheet"]]
                .iter()
                .all(|verb| ask(verb).out.contains("Goals: "))
        );
    }
}

#[test]
fn the_page_has_each_level_and_replaces_no_other_file() {
    let sandbox = sandbox();
    let pond = fs::read_to_string(sandbox.path("levels/10.json")).unwrap();
    fs::write(sandbox.path("levels/10.json"), pond.replace("Frozen", "<b>")).unwrap();
    let ran = run(&sandbox, "grid rate levels --games 20 --depth 4 --html page.html");
    assert_eq!(ran, run(&sandbox, "grid rate levels --games 20 --depth 4"));
    let page = fs::read_to_string(sandbox.path("page.html")).unwrap();
    assert!(page.contains("1. Orchard") && page.contains("2. &lt;b&gt;") && !page.contains("<b>"));
    assert!(page.contains("The cells left undone") && !page.contains("src="));
    for clash in ["levels/9.json", "page.html -o page.html"] {
        let ran = run(&sandbox, &format!("grid rate levels --games 20 --html {clash}"));
        assert_eq!(ran.code, 2);
        ran.says("a file of its own");
    }
    assert_eq!(fs::read_to_string(sandbox.path("page.html")).unwrap(), page);
}
