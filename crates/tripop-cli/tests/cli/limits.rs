//! The limits on input, time and memory, and the exit codes that go with them.

use serde_json::Value;

use crate::command::{BUSY_GRID, ENDLESS_PLAN, GRID, run};

#[test]
fn input_at_a_limit_is_answered_and_past_it_is_refused() {
    let most = "R".repeat(1000);
    let ran = run("chain solve", format!("{most} {most}\n{most}R G\nG {most}R\nG GG\n"));
    ran.gives(2, "0\nerror\nerror\n2\n");
    ran.says("line 2, column 1001: the board passes the limit of 1,000 balls");
    ran.says("line 3, column 1003: the hand passes the limit of 1,000 balls");

    let (dead, error) = ("0\n0\n0 0 0\n", "error\nerror\nerror\n");
    for (cell, size) in [(".", "1 10000\n"), (".\n", "")] {
        run("grid solve", size.to_owned() + &cell.repeat(10_000)).gives(0, dead);
        run("grid solve", cell.repeat(10_001)).gives(2, error).says("limit of 10,000 a side");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_huge_input_is_refused_before_it_ends_in_little_memory() {
    use crate::command::{Dialog, shell};
    let capped = |verb| Dialog::start(&mut shell(&format!("ulimit -v 65536; exec \"$0\" {verb}")));
    let megabyte = "R".repeat(1 << 20);

    let mut chains = capped("chain solve");
    chains.ask(&megabyte[..1001], &["error"]);
    (0..80).for_each(|_| chains.ask(&megabyte, &[]));
    chains.ask("\nG GG\n", &["2"]);

    let mut grids = capped("grid solve");
    grids.ask("4000000000 4000000000\n", &["error"; 3]);
    grids.ask("10000 10000\n", &[]);
    grids.ask(&megabyte[..10_001], &["error"; 3]);
    (0..80).for_each(|_| grids.ask(&megabyte, &[]));
    grids.ask(&format!("\n{GRID}"), &["4", "6", "1 2 2"]);
}

/// Far more than a millisecond of work, and than a mebibyte.
fn long_chain() -> String {
    let ball = |index: usize| ["RR", "B", "YY", "G", "BB", "R", "GG"][index * index % 11 % 7];
    let mut balls: Vec<_> = (0..3000).map(ball).collect();
    balls.dedup_by_key(|run| run.as_bytes()[0]);
    format!("{} *\n", &balls.concat()[..900])
}

#[test]
fn the_time_limit_gives_unknown_and_what_is_known() {
    let input = long_chain() + "G GG\n";
    let ran = run("chain solve --time-limit 0", &input);
    ran.gives(3, "unknown\n2\n").says("line 1: the time limit").says("the par is at least");
    let ran = run("chain solve --time-limit 0 --json", &input);
    let first: Value = serde_json::from_str(ran.out.lines().next().unwrap()).unwrap();
    assert!(
        first["status"] == "unknown" && first["par"].is_null() && first["lower_bound"].is_u64()
    );
    run("chain moves --time-limit 0", long_chain()).gives(3, "unknown\n");

    let ran = run(&format!("{ENDLESS_PLAN} --time-limit 0.01"), BUSY_GRID);
    ran.gives(3, "unknown\nunknown\n").says("the best plan found removes");
    let large = format!("{}\n", "ABCDE".repeat(300)).repeat(1500);
    run("grid solve --time-limit 0", large).gives(3, &"unknown\n".repeat(3));
}

#[test]
fn the_memory_limit_gives_unknown() {
    let ran = run("chain solve --memory-limit 1", long_chain());
    ran.gives(3, "unknown\n").says("the memory limit of 1 MiB");
}

#[test]
fn a_share_of_the_memory_changes_no_answer() {
    let input = format!("{} *\nG GG\n", &long_chain()[..90]).repeat(3);
    let alone = run("chain solve --memory-limit 2 --threads 1", &input);
    assert_eq!(alone.code, 0);
    assert_eq!(run("chain solve --memory-limit 2 --threads 200", &input), alone);
}

/// Each verb, with work that no limit of 0 seconds or of one mebibyte leaves room for.
fn heavy_work() -> Vec<(String, String)> {
    let (chain, grid) = (long_chain(), format!("{}\n", "AABB".repeat(300)).repeat(1200));
    let idle_moves = ["R@0 B@0 "; 20_000].concat();
    let real = serde_json::json!({"board": vec!["?".repeat(64); 64], "palette": "RYBGP", "goals": {"R": 9999}}).to_string();
    let verbs = [
        ("chain solve", &chain),
        ("chain explain", &chain),
        ("chain moves", &chain),
        ("chain check - /dev/null", &chain),
        ("chain generate --length 900 --par 300 --count 1000000", &String::new()),
        (&format!("chain play {idle_moves}"), &"YRB *".to_owned()),
        ("chain solve --order swap --misses", &chain.replace('*', &"RBYG".repeat(150))),
        ("grid solve --after r1+1", &grid),
        ("grid moves --match connected", &grid),
        ("grid plan --depth 2 --move swap", &grid),
        ("grid explain", &grid),
        ("grid moves", &grid),
        ("grid play r1+1", &grid),
        ("grid plan --depth 2", &grid),
        ("grid generate --rows 1200 --columns 1200", &String::new()),
        ("chain rate", &chain),
        ("grid rate --depth 3", &grid),
        ("chain campaign --count 1000 --order swap", &String::new()),
        ("grid campaign --count 1000", &String::new()),
        ("chain sheet", &chain),
        ("grid sheet", &real.repeat(9)),
        ("grid tune --win-chance 0.5", &real),
    ];
    verbs.map(|(verb, input)| (verb.to_owned(), input.clone())).into()
}

#[test]
fn every_verb_ends_as_unknown_under_a_stop_and_under_a_small_budget() {
    for (verb, input) in heavy_work() {
        for (limit, named) in
            [("--time-limit 0", "time limit"), ("--memory-limit 1", "memory limit")]
        {
            // Even the longest campaign, and the largest level, need less than the least budget.
            if (verb.contains("campaign") || verb.contains("tune")) && named == "memory limit" {
                continue;
            }
            let json = if verb.contains("sheet") { "" } else { "--json" };
            let ran = run(&format!("{verb} {limit} {json}"), &input);
            let name = &verb[..verb.len().min(40)];
            assert!(ran.code == 3 && ran.err.contains(named), "{name} {limit}: {}", ran.err);
            if !json.is_empty() && !input.is_empty() {
                assert_eq!(serde_json::from_str::<Value>(&ran.out).unwrap()["status"], "unknown");
            }
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn long_output_and_long_checks_fit_a_small_address_space() {
    use crate::command::{finish, shell};
    let capped =
        |line: &str, input: &str| finish(&mut shell(&format!("ulimit -v 65536; {line}")), input);
    // Each step shows its board, so this is 72 MB of JSON.
    let moves = ["R@0 B@0 "; 6000].concat();
    let ran = capped(&format!("\"$0\" chain play YRB '*' {moves} --json | tail -c 7"), "");
    ran.gives(0, "RB\"}]}\n");
    let line = "yes 2 2 AB BA | head -n 500000 | { yes 0 | head -n 2500000 | \"$0\" grid check /dev/fd/3 -; } 3<&0";
    capped(line, "").gives(0, "").says("500000 right answers");
    // The board fits, and a copy of it does not.
    let large = format!("{}\n", "ABCDE".repeat(1000)).repeat(4000);
    for verb in ["explain", "moves", "play r1+1", "plan --depth 1"] {
        let ran = capped(&format!("exec \"$0\" grid {verb}"), &large);
        assert!(ran.code == 3 && ran.out.starts_with("unknown\n"), "{verb}: {ran:?}");
    }
}

#[test]
fn bad_input_wins_over_a_limit() {
    run("chain solve --time-limit 0", long_chain() + "?\n").gives(2, "unknown\nerror\n");
}

#[test]
fn bad_usage_is_refused() {
    let mistakes = [
        "",
        "chain",
        "chain solve --threads 0",
        "chain solve --time-limit -1",
        "chain solve --time-limit nan",
        "chain solve --memory-limit 0",
        "grid solve --contest board.txt",
        "grid solve --score rows",
        "grid generate --legal-moves 5..2",
    ];
    for arguments in mistakes {
        let ran = run(arguments, GRID);
        assert!((ran.code, &*ran.out) == (2, "") && !ran.err.is_empty(), "{arguments}: {ran:?}");
    }
}
