//! Holds the cascades of small boards, at every vector level of this processor, against the twin.

use tripop_twins::{self as twins, Refusal};

use super::{RAN_DRY, SideBySide};
use crate::grid::fast::ranking::Rated;
use crate::grid::model::Halt;
use crate::grid::samples::{PAIRS, any_board, from_numbers, levels, twin_of, without_groups};
use crate::grid::{Board, Game, Level, Rules};
use crate::limits::Meter;
use crate::random::Random;

/// Plays a few moves, and at each turn every legal move. Returns how many were scored side by side.
fn check(board: &Board, rules: Rules, seed: Option<u64>, random: &mut Random) -> usize {
    let (meter, level) = (&Meter::unlimited(), Level::new(board.clone(), rules));
    let game = Game::from(seed.into_iter().fold(level, Level::with_seed));
    let (mut cascade, mut position, mut twin) =
        (game.cascade, game.level.position, twins::Game::new(twin_of(board, rules), seed));
    let mut scored = 0;
    for _ in 0..3 {
        let (mut moves, mut results) = (Vec::new(), Vec::new());
        for (numbers, pieces) in twin.board.moves(false) {
            let action = from_numbers(rules, numbers);
            let after = twin.after(twins::Move::from_numbers(numbers)).map(|(after, _)| after);
            moves.push(Rated { action, pieces });
            results.push(after);
            // The twin takes long over these.
            if results
                .last()
                .is_some_and(|after| !after.as_ref().is_ok_and(|after| after.removed < 300))
            {
                break;
            }
        }
        for level in levels() {
            cascade.vectors = level;
            for (rated, expected) in moves.iter().zip(&results) {
                let (mut after, case) = (position.clone(), (rules, level, seed, board, rated));
                let outcome = cascade.play(&mut after, rated.action, meter);
                assert_eq!(outcome.err(), expected.as_ref().err().map(endless), "{case:?}");
                let expected = expected.as_ref().unwrap_or(&twin);
                assert_eq!(twin_of(&after.board, rules), expected.board, "{case:?}");
                assert_eq!(after.removed, expected.removed, "{case:?}");
            }
            let Some(side_by_side) = SideBySide::new(&position.board, &cascade) else { continue };
            side_by_side.weigh(&position, &mut moves);
            for (rated, expected) in
                moves.iter().zip(&results).filter(|(rated, _)| rated.pieces != RAN_DRY)
            {
                let case = (rules, level, seed, board, rated);
                assert_eq!(
                    Ok(rated.pieces),
                    expected.as_ref().map(|after| after.removed),
                    "{case:?}"
                );
                scored += 1;
            }
        }
        let chosen = random.below(moves.len().max(1));
        let Some(Ok(after)) = results.into_iter().nth(chosen) else { break };
        cascade.play(&mut position, moves[chosen].action, meter).unwrap();
        twin = after;
    }
    scored
}

fn endless(refusal: &Refusal) -> Halt {
    assert_eq!(*refusal, Refusal::EndlessCascade);
    Halt::Endless
}

#[test]
fn every_small_shape_matches_the_twin() {
    let mut random = Random::new(1, 0);
    for rules in PAIRS {
        let shapes = (1..=8).flat_map(|rows| (1..=8).map(move |columns| [rows, columns]));
        for seed in [None, Some(random.below(1000) as u64)] {
            let mut scored = 0;
            for [rows, columns] in shapes.clone().chain([[8, 8]; 6]) {
                let (board, is_cleared) =
                    (any_board(&mut random, rows, columns), random.chance(40));

                let board = if is_cleared { without_groups(board, rules.matching) } else { board };
                scored += check(&board, rules, seed, &mut random);
            }
            assert!(scored > 100, "{rules:?} {seed:?}");
        }
    }
}
