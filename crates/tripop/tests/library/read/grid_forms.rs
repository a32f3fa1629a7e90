use tripop::grid::{Board, Reader};

use super::assert_gives;
use super::cuts::{grids, options};

fn check(line_by_line: bool, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_gives(text, grids(text.as_bytes(), &options(line_by_line, false)), expected);
    }
}

/// The same from a file and from a pipe.
fn check_both(cases: &[(&str, &str)]) {
    check(false, cases);
    check(true, cases);
}

#[test]
fn one_board_in_many_forms() {
    let forms = [
        "2 3\nAB.\n\n# note\nBBA # note",
        "2;3;\n\"A\";\"B\";\".\"\n\"B\";\"B\";\"A\"\n;;",
        "sep=,\n,a, b, .,\n,b, b, a,\n,,,,",
        "A\tB\t.\rB\tB\tA",
        "```\n  AB.\nBBA\n// note\n```",
        "2 3 AB. BBA",
        "2,3,AB.,BBA",
        "2 3 A B . B B A",
        "2 3\nAB. BBA",
        "| A | B | . |\n|---|:-:|---|\n| B | B | A |",
        "|   |   |   |\n|-|-|-|\n| A | B | . |\n| B | B | A |",
        "+---+---+---+\n| A | B | . |\n+---+---+---+\n| B | B | A |\n+---+---+---+",
        "[\"AB.\", \"BBA\",]",
        "[['a','b','.'],\n['b','b','a']]",
        "{\"board\": [\n\"AB.\",\n\"BBA\"\n], \"best\": {\"board\": 1}}",
        "[{\"board\": [\"AB.\", \"BBA\"]}]",
        "{board: [[A, B, .], [B, B, A]], hand: None}",
        "2 3 AB.BBA",
        "2 3\nAB.BBA",
        "Level 1\nby Zoë\n\nAB.\nBBA",
        "Day 12\n======\nAB.\nBBA",
        "LEVEL ONE;;\n;;\nA;B;.\nB;B;A",
        "第一关\n1\n2 3\nAB.\nBBA\nThe end",
        ",A,B,C\n1,A,B,.\n2,B,B,A",
        "   0  1  2\n0  A  B  .\n1  B  B  A",
        "row;1;2;3\nA;A;B;.\nB;B;B;A",
        "|   | 1 | 2 | 3 |\n|---|---|---|---|\n| 1 | A | B | . |\n| 2 | B | B | A |",
        "A | B | .\n---|---|---\nB | B | A",
        "[['A' 'B' '.']\n ['B' 'B' 'A']]",
        "np.array([['A', 'B', '.'],\n          ['B', 'B', 'A']],\n      dtype='<U1')",
    ];
    check_both(&forms.map(|form| (form, "2 3 AB. BBA")));
}

#[test]
fn digits_are_colors_and_sizes() {
    check_both(&[
        ("421\n114", "2 3 421 114"),
        ("4 2 1\n1 1 4", "2 3 421 114"),
        ("1,2,A\n1,1,A", "2 3 12A 11A"),
        ("[[4, 2, 1], [1, 1, 4]]", "2 3 421 114"),
        ("[4, 2, 1]\n[1 1 4]", "2 3 421 114"),
        ("[[4 2 1]\n [1 1 4]]\narray([[7]], dtype=int8)\n1 1\n8", "2 3 421 114 / 1 1 7 / 1 1 8"),
        (",0,1\n0,4,2\n1,1,1", "2 2 42 11"),
        (",1,2,3,4,5,6,7,8,9,10\n1,4,4,4,4,4,4,4,4,4,2", "1 10 4444444442"),
        (",A,B\n,B,A", "2 2 AB BA"),
        ("2\nLevel 1\n1 2\n33\nLevel 2\n1 1\n4", "1 2 33 / 1 1 4"),
        ("2 2\n1 2\n2 1\n1 2\n3 3", "2 2 12 21 / 1 2 33"),
        ("2 2\n12\n21\n1 2\n33", "2 2 12 21 / 1 2 33"),
        ("2 3 421 114 1 2 33\n2 1 A B\n2 1 B A", "2 3 421 114 / 1 2 33 / 2 1 A B / 2 1 B A"),
        ("2 3\n421 114", "2 3 421 114"),
        ("A 1\n1 2", "2 2 A1 12"),
        ("1 10 1 2 1 2 1 2 1 2 1 2", "1 10 1212121212"),
        ("4 2\n1 1\n2 2", "!3:4 the two numbers on line 1 are the size"),
        ("2 2 1 2 2 1", "!1:1 one row, or a size and its cells"),
        ("0 1\n1 0", "!1:1 is 0 / !2:3 is 0"),
    ]);
}

#[test]
fn what_could_mean_two_things_is_refused() {
    check_both(&[
        ("AB\nBA\n\nAB\nBA", "!3:1 one board or part two"),
        ("A,B\n,\nB,A", "!2:1 one board or part two"),
        ("ABA BAB", "!1:1 one row of colors, or several"),
        ("2 3\nA,,B\nB,B,A", "!2:3 empty cell"),
        (",A,B\nA,B,", "!2:1 another column"),
        ("| 1 | 2 | 3 |\n|---|---|---|\n| A | B | A |", "!1:1 names of the columns"),
        ("| A | B |\n| - | - |", "!2:3 '-'"),
        ("| B | B |\n| -- | A |", "!2:3 '-'"),
        ("0,1,2\nA,B,A", "!1:1 names of the columns"),
        ("AB\nab", "!2:1 mixed case"),
        ("AB\nBA\n1 2\nAB", "!1:1 needs its M N line / 1 2 AB"),
        ("D,B,A,\nA,A,D,A", "!1:6 empty cell"),
        ("D,B,A,D\nA,A,D,", "!2:6 empty cell"),
        ("Dbad\nAADA", "!1:2 mixed case"),
        ("Abef\nFEBA", "!1:2 mixed case"),
        ("ABE?\nFEBA", "!1:4 '?'"),
        ("4 1\nDBAD", "!2:5 4 cells where 1"),
        ("A,#REF!", "!1:3 '#'"),
        ("", "!1:1 no puzzle"),
    ]);
}

#[test]
fn a_bad_board_costs_only_itself() {
    check_both(&[
        ("2 2\nA?\nAB\n1 2\nAB", "!2:2 '?' / 1 2 AB"),
        ("3 2\nAB\n1 2\nAB", "!3:1 1 row where 3 were promised / 1 2 AB"),
        ("3 2\n1 ?\n1 2\n2 1\n1 2\nAB", "!2:3 '?' / 1 2 AB"),
        ("2 2 A? AB\n1 2 AB", "!1:6 '?' / 1 2 AB"),
        ("2 2 AB\n1 2 AB", "!2:1 1 row where 2 / 1 2 AB"),
        ("1 2 AB BA\n1 2 AB", "!1:8 more than the 1 row / 1 2 AB"),
        ("1 3\nABA\n1-33\nABA\n1 2\nAB", "1 3 ABA / !3:1 outside any board / 1 2 AB"),
        ("2 2\n[B\n[A\n1 2\nAB", "!2:1 '[' / 1 2 AB"),
        ("10001 1\nA\n1 99999999999999999999999\n1 1\nA", "!1:1 10,000 / !3:3 10,000 / 1 1 A"),
        (
            "{\"board\":[\"AB\",\n{\"board\":[\"A\"]}\noops\n[\"B\"]",
            "!1:1 cut short / 1 1 A / !3:1 outside / 1 1 B",
        ),
        ("[\n \"A?\",\n \"AB\"\n]\n[\"A\"]", "!2:4 '?' / 1 1 A"),
        (
            "[]\n[[]]\n[[\"A?\"]]\n[[true]]",
            "!1:1 empty / !2:3 empty / !3:4 '?' / !4:3 a cell is a color",
        ),
        (
            "{\"board\":\"AB\"}\n{}\n[\"AB\",\"A\"]",
            "!1:10 array of rows / !2:1 missing / !3:9 1 cell where 2",
        ),
    ]);
}

#[test]
fn a_row_too_many_spoils_its_board_unless_that_is_answered_already() {
    let text = "1 2\nAB\nBA\n1 1\nA";
    check(false, &[(text, "!3:1 more than the 1 row / 1 1 A")]);
    check(true, &[(text, "1 2 AB / !3:1 outside any board / 1 1 A")]);
    assert_eq!(Reader::new(&options(true, false)).push(b"1 2\rAB\r").len(), 1);
}

#[test]
fn the_first_cell_past_a_limit_is_refused_at_once() {
    let (wide, tall) = ("A".repeat(10_000), "A\n".repeat(10_000));
    let cases = [
        (wide.clone(), "A"),
        (format!("1 3\n{wide}"), "A"),
        (format!("1 10000 {wide}"), "A"),
        ("A,".repeat(10_000), "A,"),
        (tall.clone(), "A\n"),
        (format!("[\"{wide}"), "A"),
        (format!("[[{}", "1,".repeat(10_000)), "1,"),
        (format!("[{}", "\"A\",".repeat(10_000)), "\"A\","),
    ];
    for (most, more) in cases {
        let mut reader = Reader::new(&options(false, false));
        assert_eq!(reader.push(most.as_bytes()), []);
        let error = reader.push(more.as_bytes()).remove(0).value.unwrap_err();
        assert!(error.message.contains("limit of 10,000 a side"), "{error}");
        assert_eq!(reader.finish(), Ok(vec![]));
    }
    assert_eq!(format!("{wide}\n{wide}").parse::<Board>().unwrap().columns(), 10_000);
    assert_eq!(tall.parse::<Board>().unwrap().rows(), 10_000);
}

#[test]
fn rows_are_taken_as_they_are() {
    assert_eq!(Board::from_rows(["ab", "1."]), "2 2 AB 1.".parse());
    let error = Board::from_rows(["12", "3 4"]).unwrap_err();
    assert_eq!((error.line, error.column), (2, 2));
    assert!(Board::from_rows([""; 0]).is_err());
}
