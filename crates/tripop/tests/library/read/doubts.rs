//! Text that can mean two things is refused, unless a general test settles it.

use super::assert_gives;
use super::cuts::{chains, grids, options};

#[test]
fn chains_in_doubt() {
    let cases = [
        (
            "name,board,hand\n#N/A,R,RR\n# b,G,G\n// c,G,G",
            "!2:1 a row or a comment / !3:1 a row or a comment / !4:1 a row or",
        ),
        ("name,board,hand\n\"#a\",R,RR\n#a note\n# a, b c d?, e\n#3,G,G", "R RR / G G"),
        ("LEVEL,BALLS\nRR,R", "!1:1 a puzzle, or a header / RR R"),
        ("row,held\nRR,R", "!1:1 a puzzle, or a header / RR R"),
        ("0,1\nRR,R", "!1:1 a puzzle, or a header / RR R"),
        ("6 1\n112211 2", "!1:1 or a count / 112211 2"),
        ("11 1\n22 2", "11 1 / 22 2"),
        ("ABCD AB\nRR R\nrr r", "ABCD AB / RR R / RR R"),
        ("board hand par\nRR    1\nGG G  2", "!2:8 has 2 / GG G"),
        ("Pack\nGG G\nboard,hand\nR,RR", "!2:1 a puzzle or a title / R RR"),
        ("LEVEL PACK\nboard,hand\nR,RR", "R RR"),
        ("board,hand,rules\nR,RR,zuma", "!2:6 rules is an object"),
    ];
    for (text, expected) in cases {
        assert_gives(text, chains(text.as_bytes(), &options(false, false)), expected);
    }
    let unlimited = [
        ("1\n1122", "!1:1 or a count / 1122 *"),
        ("5\n7 7 4 4 7", "!1:1 or a count / 77447 *"),
        ("1122\n2211", "1122 * / 2211 *"),
        ("L1,RRG\nL2,GGB", "!1:1 an id and a board / !2:1 an id and a board"),
        ("RR R\n7 7", "RR * / !2:1 two balls"),
        ("WRRBBW RB\nG GG", "WRRBBW * / G *"),
        ("1,RRGG,RRGG", "!1:8 more than a board and a hand"),
    ];
    for (text, expected) in unlimited {
        assert_gives(text, chains(text.as_bytes(), &options(true, true)), expected);
    }
}

#[test]
fn a_rule_in_a_column_is_played() {
    let levels =
        tripop::chain::read("order,board,hand,Misses\nFixed,GG,YG,no\nswap,GG,YYG,1\n3,GG,YG,")
            .unwrap();
    let par = |record: tripop::Record<tripop::chain::Level>| {
        record.value.unwrap().solve(&Default::default()).par
    };
    assert_eq!(levels.into_iter().map(par).collect::<Vec<_>>(), [None, Some(2), Some(1)]);
}

#[test]
fn grids_in_doubt() {
    let cases = [
        ("TOP\nA,B,A\nB,A,B", "!1:1 a row or a title"),
        ("TOP\nABA\nBAB", "!1:1 or a title"),
        ("HARD\nDBAD\nAADA\nDBCA", "!1:1 or a title"),
        ("DBA\nAAD\nDBC\nCAB\nEND", "!5:1 or a footer"),
        ("EASY\n1 2\nAB", "1 2 AB"),
        ("BABA\n1 2\nAB", "!1:1 needs its M N line / 1 2 AB"),
        ("EASY,\n,\nA,B", "!2:1 in one board or part two"),
        ("ABABAB", "!1:1 one row or a whole board"),
        ("1 6\nABABAB", "1 6 ABABAB"),
        ("A,B,C\n4,2,1", "!1:1 the names of the columns"),
        ("| A | B |\n|---|---|\n| B | A |", "!1:1 the names of the columns"),
        ("c1,c2\nA,B\nB,A", "!1:1 the names of the columns"),
        ("left,mid,right\n4,2,1\n1,1,2", "2 3 421 112"),
        ("R,G,R\nG,G,B\n1,2,3", "!3:1 the names of the columns"),
        ("0,B,A\n1,A,A", "!1:1 the names of the rows"),
        ("3 B A\n2 A A\n1 B B", "!1:1 the names of the rows"),
        ("B A A 1\nA A B 2\nB B A 3", "!3:1 the names of the rows"),
        ("D,B,A,Remarks\nA,A,D,checked\nD,B,C,checked", "!3:1 the names of the rows"),
        ("1BA\n2AA\n3BB", "!1:1 the names of the rows"),
        ("2 3\n0,B,A\n1,A,A", "2 3 0BA 1AA"),
        ("AB\n// next\nBA", "!2:1 in one board or part two"),
        ("```\nAB\n```\n```\nBA\n```", "!3:1 in one board or part two"),
        ("# level 1\nAB\nBA\n# the end", "2 2 AB BA"),
        ("###\nABA\nBAB\n###", "!1:1 a row or a comment"),
        ("//A\nABA\nBAB", "!1:1 a row or a comment"),
        ("#REF!,2,4\n2,4,1\n1,1,2", "!1:1 a row or a comment"),
        ("#REF!\nAB\nBA", "!1:1 a row or a comment"),
        ("A B A\n# A B", "!2:1 a row or a comment"),
        ("A B # A\nB A # B", "!1:5 '#'"),
        ("2 2\nAB\n#A", "!3:1 starts with #"),
        ("2 2\nAB\n#A\nBA", "2 2 AB BA"),
        ("['A','B']", "!1:1 one row or one column"),
        ("[\n'A',\n'B']", "!1:1 one column, one row or a flat board"),
        ("[['A'],['B']]", "2 1 A B"),
        ("DBAD ABAD\nAADA BADC", "!1:1 a row, or a title"),
        ("[[\"DBAD\"], [\"AADA\"]]", "!1:1 one color or a whole row"),
        ("1,NaN,2\n2,1,1", "!1:3 a color or an empty cell"),
    ];
    for (text, expected) in cases {
        assert_gives(text, grids(text.as_bytes(), &options(false, false)), expected);
    }
}
