//! `grid::Game` and `grid::plan`.

use serde_json::json;
use tripop::grid::{Board, Game, Level, Score, plan};
use tripop::{Limits, PlayError, Random, Status};

use crate::grid_boards::started;
use tripop_twins::{self as twins, Refusal};

use crate::grid_boards::{
    CONTEST, PAIRS, SWAPS, action, board, from_numbers, numbers, scattered, twin_of,
};
use crate::limits::stop_after;

fn any_refill(random: &mut Random) -> Option<u64> {
    if random.chance(50) { None } else { Some(random.below(1000) as u64) }
}

fn with_twin(start: &Level, refill: Option<u64>) -> (Game, twins::Game) {
    (started(start, refill), twins::Game::new(twin_of(start), refill))
}

fn refusal(error: PlayError) -> Refusal {
    match error {
        PlayError::Illegal(_) => Refusal::Illegal,
        PlayError::EndlessCascade => Refusal::EndlessCascade,
        other => panic!("{other}"),
    }
}

#[test]
fn games_match_the_twin_event_by_event() {
    let mut random = Random::new(1, 0);
    for (rules, round) in
        PAIRS.into_iter().flat_map(|rules| (0..250).map(move |round| (rules, round)))
    {
        let longest = if round % 20 == 0 { 70 } else { 10 };
        let (rows, columns) = (random.between(1, 10), random.between(1, longest));
        let pieces = random.pick(&["ABCD", "ABCDE.", "ABCDEF"]);
        let (start, refill) = (
            Level::new(scattered(&mut random, rows, columns, pieces), rules),
            any_refill(&mut random),
        );
        let (mut game, mut twin) = with_twin(&start, refill);
        for _ in 0..15 {
            let action =
                from_numbers(rules, [random.below(2), random.below(10), random.between(1, 10)]);
            let expected =
                twin.after(twins::Move::from_numbers(numbers(action))).map(|(next, events)| {
                    twin = next;
                    json!(events)
                });
            let mut quiet = game.clone();
            let (played, advanced) =
                (game.play(action), quiet.advance(&[action], &Limits::default()));
            assert_eq!(advanced.err().map(refusal), played.clone().err().map(refusal));
            assert_eq!(
                played.map(|events| json!(events)).map_err(refusal),
                expected,
                "{start:?} {action}"
            );
            for game in [&game, &quiet] {
                assert_eq!((&twin_of(game.level()), game.removed()), (&twin.board, twin.removed));
            }
        }
    }
}

#[test]
fn events_are_pinned() {
    let mut game = started(&board("BC/A./A./.A"), None);
    let events = serde_json::to_value(game.play(action("r4+1")).unwrap()).unwrap();
    let blank = |row| serde_json::json!({"row": row, "column": 0, "color": null});
    let group =
        serde_json::json!({"color": "A", "axis": "column", "row": 1, "column": 0, "length": 3});
    let expected = serde_json::json!([
        {"event": "rotated", "axis": "row", "index": 3, "shift": 1},
        {"event": "popped", "groups": [group], "cells": 3},
        {"event": "fell", "falls": [{"column": 0, "from": 0, "to": 3}]},
        {"event": "refilled", "pieces": [blank(2), blank(1), blank(0)]},
    ]);
    assert_eq!(events, expected);
}

#[test]
fn crossing_groups_vanish_together_and_cascade() {
    let cases = [
        ("an L", "ABC./ADE./.AAA", "r3+3", 5, "..../.BC./.DE."),
        ("a T", "AAAB/CAD./EFAG", "r3+3", 5, "...B/C.D./F.GE"),
        ("a cross", "BAC./DAAA/EAFG", "r2+3", 5, "..../B.CD/E.FG"),
        ("the last row and column", "BCDA/EFGA/AAAH", "r3+1", 5, "B.../ECD./HFG."),
    ];
    for (name, rows, text, removed, after) in cases {
        let mut game = started(&board(rows), None);
        game.play(action(text)).unwrap();
        assert_eq!((game.removed(), game.board()), (removed, &board(after)), "{name}");
    }
    let mut game = started(&board("B../A../A../BBA"), None);
    assert_eq!(game.play(action("r4+1")).unwrap().len(), 7);
    assert_eq!((game.removed(), game.board()), (6, &board(".../.../.../...")));
}

#[test]
fn seeded_refills_and_reshuffles_are_pinned() {
    let mut game = started(&board("DBAD/AADA/DBCA"), Some(7));
    game.play(action("r2+2")).unwrap();
    assert_eq!(game.board(), &board("CADB/BBAD/DBCA"));
    game.reshuffle(7).unwrap();
    assert_eq!(game.board(), &board("DACD/ABCB/ABBD"));
}

#[test]
fn an_endless_cascade_is_an_error_that_changes_nothing() {
    for start in [board("AAA/AAA"), scattered(&mut Random::new(0, 0), 33, 33, "A")] {
        let mut game = started(&start, Some(1));
        assert_eq!(game.play(action("r1+1")), Err(PlayError::EndlessCascade));
        assert_eq!((game.board(), game.removed()), (&start, 0));
        assert_eq!(plan(&game, 1, &Limits::default()), Err(PlayError::EndlessCascade));
    }
}

fn sorted_pieces(board: &Board) -> Vec<char> {
    let mut pieces: Vec<char> = board.to_string().chars().collect();
    pieces.sort_unstable();
    pieces
}

#[test]
fn a_reshuffle_keeps_the_pieces_and_leaves_a_move_and_no_group() {
    let mut random = Random::new(2, 0);
    let mut starts =
        vec![board("AAAB"), board("A/A/A/./."), board("AAA/BCD"), board("ABC/BCA/CAB")];
    starts.push(board(&format!("AAA{}", vec![".".repeat(40); 30].join("/..."))));
    for (rows, columns, pieces) in
        [(8, 8, "AB"), (8, 8, "AAAB.."), (1, 30, "ABC"), (25, 25, "ABC"), (20, 20, "AB")]
    {
        starts.push(scattered(&mut random, rows, columns, pieces));
    }
    // Large boards of two colors have too few orders without a patch.
    let is_fair = |level: &Level| {
        level.rules().matching == CONTEST.matching
            || level.board().rows() < 8
            || level.to_string().contains(['C', '.'])
    };
    let levels =
        starts.iter().flat_map(|start| PAIRS.map(|rules| Level::new(start.clone(), rules)));
    for start in levels.filter(is_fair) {
        for seed in 0..3 {
            let mut game = started(&start, None);
            game.reshuffle(seed).unwrap_or_else(|error| panic!("{start:?}: {error}"));
            assert_eq!(sorted_pieces(game.board()), sorted_pieces(start.board()));
            let twin = twin_of(game.level());
            assert!(!twin.has_group(), "{start:?}");
            assert!(game.level().solve(Score::Pieces, &Limits::default()).best.is_some());
        }
    }
}

#[test]
fn a_reshuffle_that_cannot_be_made_is_an_error() {
    for rows in ["AA/AA", "ABC/ABC", "AAA", "AAAA/AAAA/AAAB", "..."] {
        for rules in [CONTEST, SWAPS] {
            let mut game = started(&Level::new(board(rows), rules), None);
            assert_eq!(game.reshuffle(0), Err(PlayError::NoReshuffle), "{rows}");
            assert_eq!(game.board(), &board(rows));
        }
    }
}

#[test]
fn plans_match_the_literal_search() {
    let mut random = Random::new(3, 0);
    for (rules, round) in
        PAIRS.into_iter().flat_map(|rules| (0..156).map(move |round| (rules, round)))
    {
        let (rows, columns, depth, refill) = match round % 13 {
            0 => (3, random.between(9, 20), 1, any_refill(&mut random)),
            5 if round < 40 => (8, random.between(7, 9), 2, any_refill(&mut random)),
            1..5 => (random.between(3, 4), 4, 5, None),
            _ => (
                random.between(1, 4),
                random.between(1, 5),
                random.between(0, 3),
                any_refill(&mut random),
            ),
        };
        let pieces = match rows {
            8 => random.pick(&["ABCDEFG", "ABCDEFGHI."]),
            _ => random.pick(&["ABC", "ABCD", "ABC.", "ABCDE"]),
        };
        let start = Level::new(scattered(&mut random, rows, columns, pieces), rules);
        let (mut game, mut twin) = with_twin(&start, refill);
        // Half of the plans start in the middle of a game.
        if let Some(first) = start.moves(Score::Pieces, None, &Limits::default()).moves.last()
            && round % 2 == 0
            && game.play(first.action).is_ok()
        {
            twin = twin.after(twins::Move::from_numbers(numbers(first.action))).unwrap().0;
        }
        let found = game.plan(depth, &Limits::default());
        assert!(found.iter().all(|found| found.status == Status::Solved));
        let found =
            found.map(|found| (found.removed, found.moves.into_iter().map(numbers).collect()));
        assert_eq!(found.map_err(refusal), twin.plan(depth), "{start:?} {refill:?} {depth}");
    }
}

/// Plans that are large enough for beams and threads, and with blanks for ties at the ceiling.
#[test]
#[cfg(feature = "parallel")]
fn neither_threads_nor_a_full_table_change_a_plan() {
    let pools =
        [1, 4].map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    let mut random = Random::new(6, 0);
    let cases = [(8, 8, "ABCDEFG", 3, Some(6)), (5, 5, "ABCD", 9, None), (3, 9, "ABCDE", 4, None)];
    for (rules, (rows, columns, pieces, depth, refill)) in
        PAIRS.into_iter().flat_map(|rules| cases.map(|case| (rules, case)))
    {
        let game =
            started(&Level::new(scattered(&mut random, rows, columns, pieces), rules), refill);
        let best = |pool: &rayon::ThreadPool, memory| {
            pool.install(|| game.plan(depth, &Limits::default().with_memory(memory)).unwrap())
        };
        let expected = best(&pools[0], Limits::DEFAULT_MEMORY);
        assert_eq!(expected.status, Status::Solved);
        for memory in [Limits::DEFAULT_MEMORY, 200_000, 40_000] {
            assert_eq!(best(&pools[1], memory), expected, "{game:?} {memory}");
        }
    }
}

#[test]
fn a_plan_with_no_proof_in_reach_beats_looking_two_moves_ahead() {
    let mut random = Random::new(7, 0);
    for (rules, refill) in PAIRS.into_iter().flat_map(|rules| [(rules, None), (rules, Some(7))]) {
        let start = started(&Level::new(scattered(&mut random, 8, 8, "ABCDEFG"), rules), refill);
        let (mut replanned, mut planned) = (start.clone(), start.clone());
        for left in (1..=20).rev() {
            let moves = replanned.plan(left.min(2), &Limits::default()).unwrap().moves;
            replanned.advance(&moves[..moves.len().min(1)], &Limits::default()).unwrap();
        }
        let found = start.plan(20, &stop_after(20)).unwrap();
        planned.advance(&found.moves, &Limits::default()).unwrap();
        assert_eq!((found.status, found.removed), (Status::Unknown, planned.removed()));
        assert!(found.moves.len() <= 20 && found.removed > replanned.removed(), "{start:?}");
    }
}

#[test]
fn a_plan_takes_moves_from_every_band_of_a_large_board() {
    let mut cells = vec![".".repeat(70); 70];
    for (row, column) in [(67, 3), (68, 69), (69, 69)] {
        cells[row].replace_range(column..=column, "A");
    }
    let game = started(&board(&cells.join("/")), None);
    assert_eq!(plan(&game, 9, &Limits::default()).unwrap().moves, [action("r68+66")]);
}

#[test]
fn a_plan_that_is_cut_off_still_plays() {
    let start = scattered(&mut Random::new(4, 0), 8, 8, "ABCDEF");
    for refill in [None, Some(4)] {
        for limits in [stop_after(0), stop_after(20), stop_after(60).with_memory(12_000)] {
            let mut game = started(&start, refill);
            let found = plan(&game, usize::MAX, &limits).unwrap();
            assert_eq!(found.status, Status::Unknown);
            found.moves.iter().for_each(|&action| drop(game.play(action).unwrap()));
            assert!(found.removed > 0 && found.removed == game.removed());
        }
    }
}

#[test]
fn depth_beyond_the_end_of_the_game_is_exact() {
    let game = started(&scattered(&mut Random::new(5, 0), 4, 5, "ABCD"), None);
    let found = plan(&game, usize::MAX, &Limits::default()).unwrap();
    assert_eq!(found.status, Status::Solved);
    assert_eq!(found, plan(&game, 6, &Limits::default()).unwrap());
}
