use tripop::chain::{self, Board, Hand, Puzzle, Reader};

use super::assert_gives;
use super::cuts::{chains, options};

fn check(line_by_line: bool, unlimited: bool, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_gives(text, chains(text.as_bytes(), &options(line_by_line, unlimited)), expected);
    }
}

/// The same from a file and from a pipe.
fn check_both(cases: &[(&str, &str)]) {
    check(false, false, cases);
    check(true, false, cases);
}

#[test]
fn board_and_hand_on_one_line() {
    check_both(&[
        ("RRB BR\rRRB\tB\r\nRRB,B\nRRB ; B\n| RRB | B |", "RRB BR / RRB B / RRB B / RRB B / RRB B"),
        ("'rrb', 'b'\n“RRB”\u{A0}“B”\n\"RRB\",\"B\",\"\"", "RRB B / RRB B / RRB B"),
        ("RRB *\n\"\" B\nRRR \"\"\n1122 12", "RRB * / \"\" B / RRR \"\" / 1122 12"),
        ("```text\nsep=;\n// note\n# note\n;;\nRRB B # a, b\n```", "RRB B"),
        ("RRB B\n\u{FEFF}GG G", "RRB B / GG G"),
        ("BOARD RB\nRB HAND", "BOARD RB / RB HAND"),
        (
            "RRB\nRRB,\n\"RRB\",",
            "!1:4 hand is missing / !2:5 hand is missing / !3:7 hand is missing",
        ),
        ("RRB B 2", "!1:7 more than a board and a hand"),
        ("RRB b\nRRB B*\nRR#B B", "!1:5 mixed case / !2:6 '*' in the hand / !3:3 '#'"),
        ("éR\x1B B\nR\x1B[2J B", "!1:1 'é' (U+00E9) / !2:2 U+001B"),
        ("\"RRB\" \"B\nGG G", "!1:9 no closing quote / GG G"),
        ("", "!1:1 no puzzle"),
        ("# only this\n\n", "!3:1 no puzzle"),
    ]);
}

#[test]
fn a_problem_page() {
    let page = "Example 1:\n\nInput: board = \"WRRBBW\", hand = \"RB\"\nOutput: -1\n\
                Explanation: It is impossible to clear the board with this hand\n\
                - Insert 'R' so the board becomes WRRRBBW. WRRRBBW -> WBBW.\nNo more\n\n\
                Example 2:\nInput: board = \"G\", hand = \"GGGGG\"\nOutput: 2\nG? G\n\
                Constraints:\n\n1 <= board.length <= 16\n\
                board and hand consist of the characters 'R', 'Y'.\n";
    check_both(&[
        (page, "WRRBBW RB / G GGGGG / !12:2 '?'"),
        (
            "hand = \"B\", board = \"RRB\"\nboard=rrb hand=b\nboard: RRB, hand: B",
            "RRB B / RRB B / RRB B",
        ),
        ("Input\nboard =\n\"RRB\"\nhand =\n\"B\"\nOutput\n-1\nExpected\n2\n", "RRB B"),
        ("hand = \"B\"\nboard = \"RRB\"\nboard = \"G\"", "RRB B / !3:12 hand is missing"),
        ("输入：board = \"RRB\", hand = \"B\"\n输出：-1", "RRB B"),
        ("board = \"R\", board = \"B\"\npar = 2, hand = \"B\"", "!1:23 second board / !2:1 named"),
        ("board = \"R\", hand\nG G", "!1:14 mixed case / G G"),
        ("OUTPUT R\ninput r", "OUTPUT R / INPUT R"),
    ]);
}

#[test]
fn two_quoted_lines() {
    check_both(&[
        ("\"RRB\"\n\"B\"\n\n\"RRR\"\n\"\"\n\"G\"\n*", "RRB B / RRR \"\" / G *"),
        ("\"RRB\"\n\"B\"\n\"G\"\n", "RRB B / !3:4 pairs"),
        ("\"R?B\"\n\"B\"\n\"G\n\"G\"\n\"G\"\n\"GG\"", "!1:3 '?' / !3:3 closing quote / G GG"),
        ("\"RRB\"\nGG G", "!1:6 pairs / GG G"),
        ("\"RRB\"\n\"b\"", "!2:2 mixed case"),
    ]);
}

#[test]
fn tables() {
    check_both(&[
        ("board,hand\nrrb,b\nBOARD,HAND\nRRB,B\nhand board\nB RRB", "RRB B / RRB B / RRB B"),
        ("\"Par\"; \"HAND\" ;\"Board \"\n-1;B;RRB;;\n;;\n0;;RRR", "RRB B / RRR \"\""),
        ("| **Board** | Hand |\n|:--|--:|\n| `RRB` | B |\n| RRR | |", "RRB B / RRR \"\""),
        ("note\tboard\thand\n[a, b; c]\tRRB\tB\n\tG\tGG", "RRB B / G GG"),
        ("#,board,hand\n#1,RRB,B\n# off", "RRB B"),
        ("board,hand,par\nRRB,B # a, b\nRRB,B,2 # a, b\n\"\",\"\"", "RRB B / RRB B / \"\" \"\""),
        ("name,board,hand\nboard and hand,RRB,B\nhand,G,G", "RRB B / G G"),
        ("name,board,hand\n\"a\n\nb\",RRB,B\nc,G?,G", "RRB B / !5:4 '?'"),
        ("name,board,hand\n\"a,RRB,B\nb,G,G\n\"c\",GG,G", "!2:1 never closed / G G / GG G"),
        ("name,board,hand\n\"a,RRB,B\nb,G,G", "!2:1 never closed / G G"),
        ("board,hand\nRRB\nRRB,B,2\nRRB,#REF!", "!2:4 hand is missing / !3:7 has 3 / !4:5 '#'"),
        ("name,board,hand,par\nRRB,B,2\ntotal,,,9", "!2:8 has 3 / !3:1 no board and no hand"),
        ("name,board,hand\nLevel # 3,RB,R\nx,G,G # a, b", "RB R / G G"),
        ("board,hand,\"level\nnotes\"\nGG,G,easy", "GG G"),
        ("board,\"level\nnotes\",hand\nGG,easy,G", "GG G"),
        ("board,hand,\"notes\nGG,G,easy", "GG G"),
        ("board,par\nRRB,2", "!2:1 hand is missing"),
        ("par,hand\n2,RB", "!2:1 board is missing"),
        ("board,hand,board\nR,R,R", "!2:1 two board columns"),
        ("board,hand\n", "!2:1 no puzzle"),
    ]);
}

#[test]
fn a_file_may_have_a_title_and_a_pipe_may_not() {
    let titled = "LEVEL PACK\n[draft] One board and hand each\nBoard games\nboard,hand\nRRB,B\n";
    check(
        false,
        false,
        &[(titled, "RRB B"), ("board,hand\nG,G\nhand,board\nB,RRB", "G G / RRB B")],
    );
    check(true, false, &[("Level pack\nboard,hand\nRRB,B\n", "!1:2 mixed case / RRB B")]);
    let below = |lines: usize| format!("G G\n{}board,hand\nRRB,B\n", "\n".repeat(lines - 2));
    check(
        false,
        false,
        &[(&below(20), "!1:1 a puzzle or a title / RRB B"), (&below(21), "G G / RRB B")],
    );
}

#[test]
fn an_unlimited_hand_replaces_any_other() {
    let cases = [
        ("RRB\nRRB G\n{\"board\": \"G\"}\n\"GG\"", "RRB * / RRB * / G * / GG *"),
        ("board\nRRB", "RRB *"),
        ("name,board\nx,RRB", "RRB *"),
        ("\"RRB\"\n\"B\"", "!2:2 a hand or the next board"),
    ];
    check(false, true, &cases);
    check(true, true, &cases);
}

#[test]
fn json() {
    let good = r#"{"board":"G","hand":"G"}"#;
    check_both(&[
        (r#"{"moves":[{"board":1}],"Hand":"b","board":"r\u0072b",}"#, "RRB B"),
        (
            "// note\n[\n {\n  'board': 'RRB',\n  hand: '*'\n },\n {\"board\":\"\",\"hand\":\"\"}\n]",
            "RRB * / \"\" \"\"",
        ),
        (&format!("[{good},{{\"board\":7}},null,{good}]"), "G G / !1:36 not a string / G G"),
        (&format!("[{good},\n"), "G G / !2:1 no ']'"),
        (&format!("{{\"board\":\"RR\n{good}"), "!1:10 closing quote / G G"),
        (
            &format!("{{\"board\":\n{good}\n{{\"board\":\"R\"\nGG G"),
            "!1:1 cut short / G G / !3:1 cut short / GG G",
        ),
        (
            &format!("{{\"board\" \"R\"}}\n{good} x"),
            "!1:10 expected ':' / G G / !2:26 expected '{'",
        ),
        ("{board: 'G', # a \"note\n seen: True, at: {1: [None,],}, ' HAND ': 'G'}", "G G"),
        ("{board: 'G', x: None, hand: 'G?'}\n{board: G}", "!1:31 '?' / !2:9 not a string"),
        (&format!("[\n {{\n  \"id\": [{{\"a}}],\n }},\n {good}\n]"), "!3:11 closing quote / G G"),
        (
            "{board: 'G',, hand: 'G'}\n{board: 'G', x: 1 hand: 'G'}",
            "!1:13 name / !2:19 expected ','",
        ),
        (r#"{"board":"RRB"}"#, "!1:1 hand is missing"),
        (r#"{"board":"RRB","hand":null}"#, "!1:23 not a string"),
        (r#"{"board":"R","board":"B","hand":""}"#, "!1:23 second board"),
        (&format!("{{\"x\":{}\n{good}", "[".repeat(100)), "!1:69 64 nested / G G"),
    ]);
}

#[test]
fn labels_are_passed_on_as_they_came() {
    let labels = |text: &str| -> Vec<String> {
        let json = |record: tripop::Record<_>| serde_json::to_string(&(record.id, record.name));
        chain::read(text).unwrap().into_iter().map(|record| json(record).unwrap()).collect()
    };
    let lines = r#"{"id": 12345678901234567890123, "name": "\ud83d\ude00\u009b", "board": "G", "hand": ""}
                   {"board": "?", "id": {"a": [1.50, "b"]}}"#;
    let expected =
        [r#"[12345678901234567890123,"\ud83d\ude00\u009b"]"#, r#"[{"a":[1.50,"b"]},null]"#];
    assert_eq!(labels(lines), expected);
    let ids = ["1.0", "1e2", "-0", "null", r#""a\/\n\u00e9é""#, r#""\ud83d""#];
    for (id, end) in ids.into_iter().flat_map(|id| [(id, "}"), (id, ",}")]) {
        let lines = format!("{{\"board\":\"G\",\"hand\":\"G\",\"id\":{id}{end}\n").repeat(2);
        assert_eq!(labels(&lines), vec![format!("[{id},null]"); 2]);
    }
    let raw = "{board:'',hand:'',id:'\x1B\u{9B}\"\\''}";
    assert_eq!(labels(raw), [r#"["\u001b\u009b\"'",null]"#]);
    let table = "ID,Name,board,hand\n007,\"a \"\"b\"\",\nc\",G,G\n,,?,G";
    assert_eq!(labels(table), [r#"["007","a \"b\",\u000ac"]"#, "[null,null]"]);
}

#[test]
fn the_first_ball_past_a_limit_is_refused_at_once() {
    let most = "R".repeat(1000);
    assert!(format!("{most} {most}").parse::<Puzzle>().is_ok());
    let starts = ["", "G ", "\"", "board = \"", "{\"hand\":\"", "name,board,hand\nx,", "\"G\"\n\""];
    for (start, line_by_line) in starts.into_iter().flat_map(|s| [(s, false), (s, true)]) {
        let mut reader = Reader::new(&options(line_by_line, false));
        assert_eq!(reader.push(format!("{start}{most}").as_bytes()), []);
        let error = reader.push(b"R").remove(0).value.unwrap_err();
        assert!(error.message.contains("limit of 1,000 balls"), "{start}: {error}");
        assert_eq!(error.column as usize, start.rsplit('\n').next().unwrap().len() + 1001);
        assert_eq!(reader.push(most.as_bytes()), []);
        assert_eq!(reader.finish(), Ok(vec![]));
    }
}

#[test]
fn only_a_puzzle_is_held_to_its_limit() {
    let long = "x".repeat(5000);
    check_both(&[
        (&format!("# {}\nG G # {long}", long.repeat(30)), "G G"),
        (&format!("note,board,hand\n{long},G,G"), "G G"),
        (&format!("{{\"note\":\"{long}\",\"board\":\"G\",\"hand\":\"G\"}}"), "G G"),
        (&format!("{{x:{{y:[{}]}},board:'G',hand:'?'}}", "1,".repeat(50_000)), "!1:100027 '?'"),
        (&format!("name,board,hand\n{long},G,G\nx,G,G"), "!2:1 1,000 characters / G G"),
        (&format!("{}\nG G", "R ".repeat(60_000)), "!1:100002 100,000 bytes / G G"),
    ]);
}

#[test]
fn single_values_parse() {
    assert_eq!("rrb".parse::<Board>().unwrap().to_string(), "RRB");
    assert_eq!("*".parse(), Ok(Hand::unlimited()));
    assert_eq!(Puzzle::parse("RRB", "", Default::default()), "RRB \"\"".parse());
    assert!(
        Puzzle::parse("RRB", "b", Default::default()).unwrap_err().message.contains("mixed case")
    );
    assert_eq!("G G\nG G".parse::<Puzzle>().unwrap_err().line, 2);
}
