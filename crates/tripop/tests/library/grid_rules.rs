//! `grid::Level`, and what is particular to swaps and to patches.

use serde_json::json;
use tripop::grid::{self, Level, Move, Rules, Score, read};
use tripop::{Limits, Random, Status};

use crate::grid_boards::started;

use crate::grid_boards::{
    BOTH, CONTEST, PAIRS, PATCHES, SWAPS, board, from_numbers, numbers, scattered, twin_of,
};
use crate::limits::stop_after;

const SAMPLE: &str = "DBAD/AADA/DBCA";

fn level(rows: &str, rules: Rules) -> Level {
    Level::new(board(rows), rules)
}

fn action(text: &str) -> Move {
    text.parse().unwrap()
}

/// The contest's three lines.
fn answer(level: &Level) -> String {
    let solution = level.solve(Score::Pieces, &Limits::default());
    let [x, y, z] = solution.best.map(numbers).map_or([0; 3], |[x, y, z]| [x + 1, y + 1, z]);
    format!("{}\n{}\n{x} {y} {z}\n", solution.legal_moves, solution.max_pieces)
}

#[test]
fn known_answers_are_matched() {
    let path = format!("{}/tests/data/grid-rules", env!("CARGO_MANIFEST_DIR"));
    let records = read(std::fs::read(format!("{path}.in")).unwrap()).unwrap();
    for (name, rules) in
        [("swap-lines", SWAPS), ("rotate-connected", PATCHES), ("swap-connected", BOTH)]
    {
        let levels = records
            .iter()
            .map(|record| Level::new(record.value.clone().unwrap().board().clone(), rules));
        let answers: String = levels.map(|level| answer(&level)).collect();
        assert_eq!(
            answers,
            std::fs::read_to_string(format!("{path}.{name}.out")).unwrap(),
            "{name}"
        );
    }
    let under_each =
        |rows| PAIRS.map(|rules| answer(&level(rows, rules)).trim().replace('\n', ", "));
    assert_eq!(under_each(SAMPLE), ["4, 6, 1 2 2", "3, 4, 2 3 1", "11, 8, 1 2 2", "5, 5, 2 3 1"]);
    assert_eq!(
        under_each("AAB/CDE/AFG"),
        ["0, 0, 0 0 0", "0, 0, 0 0 0", "1, 3, 2 1 1", "1, 3, 2 1 2"]
    );
}

#[test]
fn listed_moves_and_single_scores_match_the_twin() {
    let mut random = Random::new(1, 0);
    for rules in PAIRS {
        // The last has enough moves for its list to be converted in parts.
        for (rows, columns, pieces) in [(5, 6, "ABCDEFGH"), (9, 7, "AB."), (25, 24, "ABC")] {
            let level = Level::new(scattered(&mut random, rows, columns, pieces), rules);
            for score in [Score::Pieces, Score::Cells] {
                let expected = twin_of(&level).moves(score == Score::Cells);
                let listed = level.moves(score, None, &Limits::default()).moves;
                let listed: Vec<_> =
                    listed.iter().map(|rated| (numbers(rated.action), rated.pieces)).collect();
                assert_eq!(listed, expected, "{level:?}");
                for _ in 0..40 {
                    let any = [random.below(2), random.below(5), random.between(1, 4)];
                    let pieces =
                        expected.iter().find(|rated| rated.0 == any).map_or(0, |rated| rated.1);
                    assert_eq!(level.score(from_numbers(rules, any), score), Ok(pieces));
                }
            }
        }
    }
}

/// The twin is too slow for these, so a sample of the moves is made and scored.
#[test]
fn long_lines_score_as_the_board_after_the_move() {
    let mut random = Random::new(2, 0);
    for (rows, columns, pieces) in [(3, 2_049, "AB"), (10_000, 1, "AAB."), (301, 250, "AAB")] {
        for rules in [SWAPS, PATCHES, BOTH] {
            let level = Level::new(scattered(&mut random, rows, columns, pieces), rules);
            let listed = level.moves(Score::Cells, None, &Limits::default()).moves;
            for rated in listed.iter().step_by(listed.len() / 20) {
                assert_eq!(level.score(rated.action, Score::Cells), Ok(rated.pieces));
            }
        }
    }
}

#[test]
fn the_contests_level_says_what_the_functions_say() {
    let (limits, mut random) = (Limits::default(), Random::new(3, 0));
    for board in [board(SAMPLE), board("AB"), scattered(&mut random, 30, 30, "ABC.")] {
        let (level, score) = (Level::from(board.clone()), Score::Cells);
        assert_eq!(json!(level.solve(score, &limits)), json!(grid::solve(&board, score, &limits)));
        let moves = grid::moves(&board, score, None, &limits);
        assert_eq!(json!(level.moves(score, None, &limits)), json!(moves));
        let (ours, theirs) = (level.explain(score, &limits), grid::explain(&board, score, &limits));
        assert_eq!((json!(ours), format!("{:#}", ours)), (json!(theirs), format!("{:#}", theirs)));
        assert_eq!((ours.to_svg(), ours.groups), (theirs.to_svg(), theirs.groups));
    }
}

#[test]
fn json_is_pinned() {
    let text = |value: &dyn Fn() -> serde_json::Result<String>| value().unwrap().replace('"', "'");
    let (level, limits) = (level("AAB/CDE/AFG", BOTH), Limits::default());
    let start = "{'board':['AAB','CDE','AFG'],'rules':{'move':'swap','match':'connected'}";
    let (swap, patches) =
        ("'axis':'column','index':0,'cell':1", "[{'color':'A','cells':[[0,0],[0,1],[1,0]]}]");
    assert_eq!(text(&|| serde_json::to_string(&level)), format!("{start}}}"));
    assert_eq!(json!(Level::from(board("AB"))), json!({"board": ["AB"]}));
    assert_eq!(
        text(&|| serde_json::to_string(&level.explain(Score::Pieces, &limits))),
        format!(
            "{start},'status':'solved','legal_moves':1,'max_pieces':3,'best':{{{swap}}},\
             'after':['AAB','ADE','CFG'],'groups':{patches}}}"
        )
    );
    let playback = level.play(&[action("c1x2")], &limits).unwrap();
    assert!(text(&|| serde_json::to_string(&playback)).starts_with(&format!(
        "{start},'status':'solved','removed':3,'steps':[{{{swap},'events':[\
         {{'event':'swapped',{swap}}},{{'event':'popped','groups':{patches},'cells':3}},"
    )));
    assert_eq!(json!(playback)["steps"][0]["board"], json!(["..B", ".DE", "CFG"]));

    let rules = |text| serde_json::from_str::<Rules>(text).ok();
    assert_eq!([rules("{}"), rules(r#"{"move":"swap"}"#)], [Some(CONTEST), Some(SWAPS)]);
    assert_eq!([rules(r#"{"order":"any"}"#), rules(r#"{"match":"swap"}"#)], [None, None]);
}

#[test]
fn drawings_mark_a_swap_and_outline_a_patch() {
    let explanation = level(SAMPLE, BOTH).explain(Score::Pieces, &Limits::default());
    let expected = "\
Best move c3x1: 5 pieces
It swaps cells 1 and 2 of column 3. The board has 5 legal moves.

before
    1  2  3  4
          v
1 > D  B (A) D
2 > A  A (D) A
3   D  B  C  A

after
    1  2  3  4
          v
1 > D  B (D) D
2 >[A  A  A  A]
3   D  B  C [A]
a patch of 5 A in rows 2 to 3, columns 1 to 4";
    assert_eq!(explanation.to_string(), expected);
    let picture = explanation.to_svg();
    let outline = picture.lines().find(|line| line.contains("stroke-linecap")).unwrap();
    assert_eq!((outline.matches('M').count(), picture.matches("<circle").count()), (12, 2));
}

#[test]
fn a_large_board_is_shown_around_its_swap() {
    let mut rows = vec![".".repeat(60); 60];
    rows[0].replace_range(..3, "BBB");
    rows[40].replace_range(30..34, "AA.A");
    let drawn =
        level(&rows.join("/"), SWAPS).explain(Score::Pieces, &Limits::default()).to_string();
    assert!(drawn.contains("A  A (.)(A)") && drawn.contains("[A][A][A](.)"), "{drawn}");
}

#[test]
fn refusals_say_what_is_right() {
    let cases = [
        (SWAPS, "r1x4", "it goes past the edge; the last swap in this row of 4 is r1x3"),
        (SWAPS, "c5x1", "the last column is c4"),
        (SWAPS, "r1+1", "under these rules a move is a swap: r2x3 swaps"),
        (PATCHES, "r1x1", "under these rules a move is a rotation: r2+1 rotates"),
    ];
    for (rules, text, why) in cases {
        let error = level(SAMPLE, rules).score(action(text), Score::Pieces).unwrap_err();
        assert!(
            error.to_string().starts_with(&format!("{text} cannot be played: {why}")),
            "{error}"
        );
        assert_eq!(started(&level(SAMPLE, rules), None).play(action(text)), Err(error));
    }
    let mut game = started(&level(SAMPLE, SWAPS), None);
    assert!(game.play("r2+2".parse().unwrap()).is_err());
    assert_eq!(grid::plan(&game, 1, &Limits::default()).unwrap().moves, [action("c3x1")]);
    let error = game.advance(&[action("c3x1"), action("r1x1")], &Limits::default()).unwrap_err();
    assert_eq!(error.to_string(), "move 2: r1x1 cannot be played: it leaves no group of three");
    assert_eq!(game.removed(), 4);
}

#[test]
fn text_that_is_no_move_fails_where_a_rotation_would() {
    for text in ["", "r1", "r0x1", "r1x0", "r1x", "x1x1", "r1x1x1", "r1+0", "r1x1+1", "é1x1"] {
        let error = text.parse::<Move>().unwrap_err();
        assert_eq!(error.column, text.parse::<Move>().unwrap_err().column, "{text}");
        assert!(error.message.contains("r2x3 swaps"), "{error}");
    }
    assert_eq!(format!("{:>6}|{}", action("R2X3"), action("c3+2")), "  r2x3|c3+2");
}

#[test]
fn a_huge_patch_is_listed_and_limits_end_the_work() {
    let one_color = scattered(&mut Random::new(0, 0), 600, 600, "A");
    for rules in [SWAPS, PATCHES, BOTH] {
        let level = Level::new(one_color.clone(), rules);
        assert_eq!(level.solve(Score::Pieces, &stop_after(0)).status, Status::Unknown);
    }
    let events = started(&Level::new(one_color, BOTH), None).play(action("r1x1")).unwrap();
    let grid::Event::Popped { groups, .. } = &events[1] else { panic!("no pop") };
    assert!(
        groups.len() == 1 && groups[0].cells().count() == 360_000 && groups[0].cells().is_sorted()
    );
}
