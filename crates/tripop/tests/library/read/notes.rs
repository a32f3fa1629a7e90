//! Text that can mean two things gets its answer and a note; clean text gets none.

use std::fmt::Display;

use super::assert_gives;
use super::cuts::{Records, chains, grids, options};

/// Checks the puzzles, and that there is one note, which starts with `note`, or none for `""`.
fn check<T: Display>(text: &str, read: Records<T>, puzzles: &str, note: &str) {
    let notes: Vec<_> = read.iter().flatten().filter_map(|record| record.note.clone()).collect();
    assert_gives(text, read, puzzles);
    let fits = notes.iter().all(|found| found.starts_with(note));
    assert!(fits && notes.len() == usize::from(!note.is_empty()), "{text:?} gave {notes:?}");
}

#[test]
fn chains_in_doubt() {
    let cases = [
        ("name,board,hand\n#N/A,R,RR\n#b,G,G", "R RR / G G", "line 2 was read as a row"),
        ("name,board,hand\n\"#a\",R,RR\n# b,G,G\n#a note\n#3,G,G", "R RR / G G", ""),
        ("LEVEL,BALLS\nRR,R", "LEVEL BALLS / RR R", "line 1 was read as a puzzle, but may be a h"),
        ("row,held\nRR,R", "ROW HELD / RR R", "line 1 was read as a puzzle, but may be a header"),
        ("ABCD AB\nRR R\nrr r", "ABCD AB / RR R / RR R", ""),
        ("board hand par\nRR    1\nGG    2", "RR 1 / GG 2", "line 2 lacks a cell"),
        ("Pack\nGG G\nboard,hand\nR,RR", "R RR", "line 2 was taken for a title"),
        (
            "1\nRR R",
            "!1:2 hand is missing / RR R",
            "line 1 was read as a board, but may be a count",
        ),
    ];
    for (text, puzzles, note) in cases {
        check(text, chains(text.as_bytes(), &options(false, false)), puzzles, note);
    }
    let unlimited = [
        ("1\n1122", "1 * / 1122 *", "line 1 was read as a board, but may be a count"),
        ("1122\n2211", "1122 * / 2211 *", ""),
        ("L1,RRG\nL2,GGB", "L1 * / L2 *", "line 1 has a second value"),
        ("WRRBBW RB\nG GG", "WRRBBW * / G *", ""),
    ];
    for (text, puzzles, note) in unlimited {
        check(text, chains(text.as_bytes(), &options(true, true)), puzzles, note);
    }
}

#[test]
fn grids_in_doubt() {
    let cases = [
        ("TOP\nA,B,A\nB,A,B", "3 3 TOP ABA BAB", "line 1 was read as a row, but may be a title"),
        ("TOP\nABA\nBAB", "3 3 TOP ABA BAB", "line 1 was read as a row, but may be a title"),
        ("EASY\n1 2\nAB", "1 2 AB", "line 1 was taken for a title"),
        ("EASY,\n,\nA,B", "1 2 AB", "line 1 was taken for a title"),
        ("ABABAB", "1 6 ABABAB", "line 1 was read as one row"),
        ("1 6\nABABAB", "1 6 ABABAB", ""),
        ("A,B,C\n4,2,1", "2 3 ABC 421", "line 1 was read as a row, but may be column"),
        ("0,B,A\n1,A,A", "2 3 0BA 1AA", "line 1 starts a first column"),
        ("2 3\n0,B,A\n1,A,A", "2 3 0BA 1AA", ""),
        ("AB\n// next\nBA", "2 2 AB BA", "line 2 was passed over, but may part two boards"),
        ("# level 1\nAB\nBA\n# the end", "2 2 AB BA", ""),
        ("###\nABA\nBAB\n###", "2 3 ABA BAB", "line 1 starts with #"),
        ("A B A\n# A B", "1 3 ABA", "line 2 starts with #"),
        ("2 2\nAB\n#A", "!3:3 1 row where 2", "line 3 starts with #"),
        ("['A','B']\n['B','A']", "2 1 A B / 2 1 B A", "line 1 was read as a board of one column"),
        ("[['A'],['B']]", "2 1 A B", ""),
    ];
    for (text, boards, note) in cases {
        check(text, grids(text.as_bytes(), &options(false, false)), boards, note);
    }
}

#[test]
fn the_notes_of_one_record_are_joined() {
    let note = tripop::grid::read("1,A,B\n# and\n2,B,A").unwrap().remove(0).note.unwrap();
    assert!(note.starts_with("line 2 was passed over") && note.contains("; line 1 starts a first"));
}
