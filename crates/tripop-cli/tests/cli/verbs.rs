//! What each verb prints. Scripts depend on all of it, so it is pinned.

use serde_json::Value;

use crate::command::{GRID, run};

#[track_caller]
fn prints(arguments: &str, input: &str, lines: &[&str]) {
    let ran = run(arguments, input);
    assert_eq!(ran.out.lines().collect::<Vec<_>>(), lines, "{}", ran.err);
}

#[test]
fn chain_solve_in_json() {
    let input = r#"{"id":7,"name":"one","board":"rr","hand":"rb"}
                   RB R
                   "" *
                   {"board":"R?","id":"x"}"#;
    let lines = [
        r#"{"id":7,"name":"one","board":"RR","hand":"RB","status":"solved","par":1,"moves":[{"color":"R","index":0}]}"#,
        r#"{"board":"RB","hand":"R","status":"impossible","par":null}"#,
        r#"{"board":"","hand":"*","status":"solved","par":0,"moves":[]}"#,
        r#"{"id":"x","status":"error","line":4,"column":31,"message":"'?' in the board is not a color: use the letters A to Z and digits"}"#,
    ];
    // Which of the equally short solutions comes is no promise.
    let printed = run("chain solve --json", input).out;
    let printed = printed.replace("index\":1", "index\":0").replace("index\":2", "index\":0");
    assert_eq!(printed.lines().collect::<Vec<_>>(), lines);
}

#[test]
fn grid_solve() {
    let lines = [
        r#"{"status":"solved","legal_moves":4,"max_pieces":6,"best":{"axis":"row","index":1,"shift":2}}"#,
        r#"{"id":1,"status":"solved","legal_moves":0,"max_pieces":0,"best":null}"#,
    ];
    prints("grid solve --json", &format!(r#"{GRID}{{"id":1,"board":["AB"]}}"#), &lines);
    let cross = "3 4 .A.. AA.A .A..";
    prints("grid solve", cross, &["10", "6", "1 2 1"]);
    prints("grid solve --score cells", cross, &["10", "5", "1 2 1"]);
}

#[test]
fn moves() {
    prints("chain moves RR RB", "", &["R@0 0", "B@0 -1", "B@1 -1", "B@2 -1"]);
    prints("chain moves --top 1", "RR RB\n?\nRR \"\"", &["R@0 0", "error", "none"]);
    prints("chain moves --top 2", "RR R\nG GG", &["R@0 0", "", "G@0 1"]);
    let line = r#"{"board":"RR","hand":"RB","status":"solved","par":1,"moves":[{"color":"R","index":0,"status":"solved","par_left":0},{"color":"B","index":0,"status":"impossible","par_left":null}]}"#;
    prints("chain moves RR RB --top 2 --json", "", &[line]);

    let lines = ["r2+2 6", "c3+1 4", "r1+1 3", "r2+1 3", "", "none"];
    prints("grid moves", &format!("{GRID}1 2 AB"), &lines);
    let line = r#"{"status":"solved","legal_moves":4,"moves":[{"axis":"row","index":1,"shift":2,"pieces":6}]}"#;
    prints("grid moves --top 1 --json", GRID, &[line]);
}

#[test]
fn top_0_counts_and_lists_nothing() {
    prints(
        "grid moves --top 0 --json",
        GRID,
        &[r#"{"status":"solved","legal_moves":4,"moves":[]}"#],
    );
    prints("chain moves RR R --top 0", "", &["none"]);
}

#[test]
fn after_goes_on_from_the_middle_of_a_game() {
    prints("chain solve RRWWRRBBRR WB --after B@1", "", &["1"]);
    // R has left the board, and is still in the unlimited hand.
    assert!(run("chain moves RRB * --after R@0", "").out.contains("R@0"));
    assert!(run("chain explain RRB RBB --after R@0,B@0", "").out.starts_with("Par 1\n"));
    run("chain solve RR R --after B@0", "").gives(2, "error\n").says("move 1").says("holds no B");

    let played: Value =
        serde_json::from_str(&run("grid play r2+2 --seed 7 --json", GRID).out).unwrap();
    let left = played["steps"][0]["board"].to_string();
    for verb in ["solve", "moves", "explain"] {
        let went_on = run(&format!("grid {verb} --after r2+2 --seed 7"), GRID);
        assert_eq!(went_on, run(&format!("grid {verb}"), &left));
    }
    prints("grid plan --depth 1 --after r2+2", GRID, &["0", "none"]);
    run("grid moves --after r2+2,r1+1", GRID).gives(2, "error\n").says("move 2: r1+1");
}

#[test]
fn chain_play() {
    let ran = run("chain play RRWWRRBBRR WB B@1 W@3", "");
    assert!(ran.code == 0 && ran.out.ends_with("Cleared in 2 moves\n"), "{ran:?}");
    for arguments in ["B@1 W@3", "- B@1,W@3", "-i - b@1 w@3"] {
        assert_eq!(run(&format!("chain play {arguments}"), "RRWWRRBBRR WB"), ran);
    }
    assert!(run("chain play RRB --unlimited R@0", "").out.ends_with("Left after 1 move: B *\n"));
    let line = r#"{"board":"GGGRRB","hand":"RB","status":"solved","cleared":false,"hand_left":"B","opening":[{"event":"popped","color":"G","index":0,"count":3}],"steps":[{"color":"R","index":1,"events":[{"event":"inserted","color":"R","index":1},{"event":"popped","color":"R","index":0,"count":3}],"board":"B"}]}"#;
    prints("chain play GGGRRB RB R@1 --json", "", &[line]);
    run("chain play RRB R R@0 R@0", "").gives(2, "error\n").says("move 2").says("holds no R");
    run("chain play RRB R R@0 R2", "").gives(2, "").says("move 2 is \"R2\"");
}

#[test]
fn grid_play() {
    let line = r#"{"board":["B..","A.A","CA."],"status":"solved","removed":3,"steps":[{"axis":"column","index":1,"shift":2,"events":[{"event":"rotated","axis":"column","index":1,"shift":2},{"event":"popped","groups":[{"color":"A","axis":"row","row":1,"column":0,"length":3}],"cells":3},{"event":"fell","falls":[{"column":0,"from":0,"to":1},{"column":1,"from":0,"to":1},{"column":2,"from":0,"to":1}]},{"event":"refilled","pieces":[{"row":0,"column":0,"color":null},{"row":0,"column":1,"color":null},{"row":0,"column":2,"color":null}]}],"board":["...","B..","C.."]}]}"#;
    prints("grid play c2+2 --json", "3 3 B.. A.A CA.", &[line]);
    assert!(run("grid play - r2+2", GRID).out.ends_with("Removed 6 cells in 1 move\n"));
    assert!(!run("grid play r2+2 --seed 1 --json", GRID).out.contains("null"));
    run("grid play r3+1", GRID).gives(2, "error\n").says("line 1: move 1: r3+1");
    run("grid play r2-1", GRID).gives(2, "").says("move 1 is \"r2-1\"");
}

#[test]
fn a_plan_plays_out_as_it_says() {
    prints("grid plan --depth 2", &format!("{GRID}1 1 A"), &["6", "r2+2", "0", "none"]);
    let line = r#"{"status":"solved","removed":6,"moves":[{"axis":"row","index":1,"shift":2}]}"#;
    prints("grid plan --depth 2 --json", GRID, &[line]);

    let plan = run("grid plan --depth 3 --seed 5", GRID).out;
    let (removed, moves) = plan.split_once('\n').unwrap();
    let played = run(&format!("grid play --seed 5 --json {moves}"), GRID).out;
    assert_eq!(serde_json::from_str::<Value>(&played).unwrap()["removed"].to_string(), removed);
}

#[test]
fn what_is_generated_is_valid_input() {
    for json in ["", "--json"] {
        let order =
            format!("chain generate --length 9 --colors 3 --par 3 --spare 1 --count 5 {json}");
        let chains = run(&order, "");
        run("chain solve", &chains.out).gives(0, &"3\n".repeat(5));
        assert_eq!(run(&format!("{order} --threads 1"), ""), chains);
        assert_ne!(run(&format!("{order} --seed 1"), ""), chains);

        let order = format!("grid generate --rows 4 --columns 5 --legal-moves 2 --count 5 {json}");
        let answers = run("grid solve", run(&order, "").out).out;
        assert_eq!(answers.lines().step_by(3).collect::<Vec<_>>(), ["2"; 5]);
    }
}

#[test]
fn generate_in_json() {
    let line = r#"{"board":"RR","hand":"R","status":"solved","par":1}"#;
    prints("chain generate --length 2 --colors 1 --par 1 --json", "", &[line]);
    let line = r#"{"board":["RR"],"status":"solved","legal_moves":0,"max_pieces":0,"best":null}"#;
    prints("grid generate --rows 1 --columns 2 --colors 1 --legal-moves ..3 --json", "", &[line]);
}

#[test]
fn a_request_that_cannot_be_met_says_so() {
    for order in ["chain generate --length 2 --par 9", "grid generate --rows 2 --columns 2"] {
        run(order, "").gives(2, "").says("tripop: ");
    }
}

#[test]
fn every_verb_has_help_with_examples() {
    for puzzle in ["chain", "grid"] {
        let help = run(&format!("{puzzle} --help"), "").out;
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        let verbs = listed.map(|line| line.split_whitespace().next().unwrap());
        let verbs: Vec<_> = verbs.take_while(|&verb| verb != "help").collect();
        assert!(verbs.len() >= 7, "{verbs:?}");
        for verb in verbs {
            let help = run(&format!("{puzzle} {verb} --help"), "").out;
            let examples = help.split_once("Examples:").map_or("", |(_, examples)| examples);
            assert!(examples.contains(&format!("tripop {puzzle} {verb}")), "{help}");
        }
    }
}

#[test]
fn version_and_completions() {
    run("--version", "").gives(0, concat!("tripop ", env!("CARGO_PKG_VERSION"), "\n"));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&format!("completions {shell}"), "").out.contains("legal-moves"));
    }
}
