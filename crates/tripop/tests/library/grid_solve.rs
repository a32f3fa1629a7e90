//! `grid::solve` and `grid::moves`. The kernels have their own tests, at each vector level.

use tripop::grid::{Axis, Board, Move, Score, moves, read, solve};
use tripop::{Limits, Random, Status};
use tripop_twins as twins;

use crate::grid_boards::{action, board, numbers, scattered, solved};
use crate::limits::stop_after;

#[test]
fn known_answers_are_matched() {
    for name in ["small", "wide", "large"] {
        let path = format!("{}/tests/data/grid-{name}", env!("CARGO_MANIFEST_DIR"));
        let mut answers = String::new();
        for record in read(std::fs::read(format!("{path}.in")).unwrap()).unwrap() {
            let solution = solved(&record.value.unwrap(), Score::Pieces);
            let best =
                solution.best.map(numbers).map(|[axis, index, shift]| (axis + 1, index + 1, shift));
            let (x, y, z) = best.unwrap_or_default();
            answers += &format!("{}\n{}\n{x} {y} {z}\n", solution.legal_moves, solution.max_pieces);
        }
        assert_eq!(answers, std::fs::read_to_string(format!("{path}.out")).unwrap(), "{name}");
    }
}

#[test]
fn moves_come_in_the_contests_order() {
    let listed = moves(&board("DBAD/AADA/DBCA"), Score::Pieces, None, &Limits::default());
    let listed: Vec<_> =
        listed.moves.iter().map(|m| format!("{}={}", m.action, m.pieces)).collect();
    assert_eq!(listed, ["r2+2=6", "c3+1=4", "r1+1=3", "r2+1=3"]);
}

#[test]
fn shapes_and_edges_score_as_the_rules_say() {
    let cases = [
        ("an L", "A../A../AAA/...", "r4+1", 6, 5),
        ("an L made by the move", "A.../A.../.AAA", "r3+3", 6, 5),
        ("a T", "AAA./.A../..A.", "r3+3", 6, 5),
        ("a cross", ".A../.AAA/.A..", "r2+3", 6, 5),
        ("five", "A./A./.A/A./A.", "r3+1", 5, 5),
        ("the last row", "..A/.../AA.", "c3+2", 3, 3),
        ("the last column", "..A/..A/A..", "r3+2", 3, 3),
        ("the last row and column", "...A/...A/AAA.", "r3+1", 6, 5),
        ("across the seam", "AA.B.A", "r1+1", 3, 3),
        ("no wrapping", "AA.B.A", "r1+5", 0, 0),
        ("no run from one row into the next", "AA.B/A.CD", "r1+2", 0, 0),
        ("blanks", "..../A.../....", "r2+1", 0, 0),
    ];
    for (name, rows, text, pieces, cells) in cases {
        for (score, expected) in [(Score::Pieces, pieces), (Score::Cells, cells)] {
            let listed = moves(&board(rows), score, None, &Limits::default()).moves;
            let found = listed.iter().find(|rated| rated.action == action(text));
            assert_eq!(found.map_or(0, |rated| rated.pieces), expected, "{name}, {score:?}");
        }
    }
}

#[test]
fn scores_pass_sixteen_bits() {
    let one_color = scattered(&mut Random::new(0, 0), 20, 10_000, "A");
    for (score, pieces) in [(Score::Pieces, 400_000), (Score::Cells, 200_000)] {
        let solution = solved(&one_color, score);
        assert_eq!((solution.legal_moves, solution.max_pieces), (389_980, pieces));
        assert_eq!((solution.best, solution.starts_with_groups), (Some(action("r1+1")), true));
    }
}

/// The twin is too slow for these, so it only checks a sample of the moves.
/// The groups that a move makes.
fn popped(board: &Board, action: Move) -> Vec<tripop::grid::Group> {
    match crate::grid_boards::started(board, None).play(action).unwrap().swap_remove(1) {
        tripop::grid::Event::Popped { groups, .. } => groups,
        other => panic!("{other:?} is no pop"),
    }
}

#[test]
fn long_lines_score_as_the_board_after_the_move() {
    let mut random = Random::new(3, 0);
    for (rows, columns, pieces) in
        [(5, 10_000, "AB"), (10_000, 3, "ABC."), (1, 2_049, "AAB"), (513, 70, "ABCDEF")]
    {
        let board = scattered(&mut random, rows, columns, pieces);
        for score in [Score::Pieces, Score::Cells] {
            let listed = moves(&board, score, None, &Limits::default()).moves;
            for rated in listed.iter().step_by(listed.len() / 6) {
                let groups = popped(&board, rated.action);
                let mut cells: Vec<_> = groups.iter().flat_map(|group| group.cells()).collect();
                if score == Score::Cells {
                    cells.sort_unstable();
                    cells.dedup();
                }
                assert_eq!(rated.pieces, cells.len() as u64, "{rows}x{columns} {}", rated.action);
            }
        }
    }
}

#[test]
fn square_boards_match_the_twin() {
    let mut random = Random::new(4, 0);
    for (rows, columns, pieces) in
        [(17, 33, "AB."), (34, 35, "ABCD"), (50, 49, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")]
    {
        let board = scattered(&mut random, rows, columns, pieces);
        for score in [Score::Pieces, Score::Cells] {
            let listed = moves(&board, score, None, &Limits::default()).moves;
            let listed = listed.iter().map(|rated| (numbers(rated.action), rated.pieces));
            assert!(listed.eq(twins::Board::new(&board).moves(score == Score::Cells)), "{board:?}");
        }
    }
}

#[cfg(feature = "parallel")]
#[test]
fn threads_change_no_answer() {
    // Sparse colors make many ties, which is where the order of the bands could show.
    for pieces in ["A", "ABCDEF", "ABCDEFGH........................"] {
        let board = scattered(&mut Random::new(5, 0), 150, 170, pieces);
        for top in [Some(0), Some(1), Some(40), None] {
            let on = |threads| {
                let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
                pool.install(|| moves(&board, Score::Cells, top, &Limits::default()))
            };
            assert!(on(1) == on(5), "{pieces} {top:?}");
        }
    }
}

#[test]
fn limits_give_unknown() {
    let board = scattered(&mut Random::new(6, 0), 600, 600, "ABCDEF");
    assert_eq!(solve(&board, Score::Pieces, &stop_after(0)).status, Status::Unknown);
    let tight = Limits::default().with_memory(1 << 20);
    assert_eq!(moves(&board, Score::Pieces, None, &tight).status, Status::Unknown);
    let hints = moves(&board, Score::Pieces, Some(10), &tight);
    assert_eq!((hints.status, hints.moves.len(), hints.legal_moves), (Status::Solved, 10, 718_800));
}

#[test]
fn bad_boards_and_moves_are_refused() {
    assert!(Board::new(0, 3, []).is_err());
    assert!(Board::new(1, 10_001, std::iter::repeat(None)).is_err());
    assert!(Board::new(2, 2, [None; 3]).is_err());
    assert!(Board::new(2, 2, std::iter::repeat(None)).is_err());
    for text in ["", "r", "r1", "r0+1", "r1+0", "r1+", "x1+1", "r1++1", "r1+-1", "é1+1", "r1+1+1"]
    {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
    for (index, shift) in [(2, 1), (0, 0), (0, 3), (usize::MAX, usize::MAX)] {
        assert!(
            tripop::grid::Level::from(board("ABC/DEF"))
                .score(Move::new(Axis::Row, index, shift), Score::Pieces)
                .is_err()
        );
    }
}
