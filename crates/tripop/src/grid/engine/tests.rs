//! Holds the fast paths to the readable rules.

use super::{Game, turn};
use crate::grid::model::{Halt, Streams};
use crate::grid::players::engines::{Engine, Fast, Readable};
use crate::grid::samples::{PAIRS, any_board, any_level};
use crate::grid::{Axis, Event, Level, Move, Score};
use crate::limits::Meter;
use crate::{AnyGame, Limits, Random};

#[test]
fn bit_sets_play_as_the_rules_do() {
    let (random, meter, mut moves_made) = (&mut Random::new(1, 0), &Meter::unlimited(), 0);
    for _ in 0..1500 {
        let [rows, columns] = random.pick(&[
            [11, 10],
            [10, 11],
            [9, 9],
            [5, 6],
            [3, 31],
            [31, 4],
            [1, 9],
            [9, 1],
            [15, 8],
        ]);
        let level = any_level(random, rows, columns, PAIRS[1]);
        let (mut slow, seed) =
            (Readable::new(&level, meter).unwrap(), random.chance(50).then_some(7));
        let Ok(mut fast) = Fast::new(Readable::new(&level, meter).unwrap()) else {
            panic!("{level:?}")
        };
        let (mut ours, mut theirs) = (fast.start(seed).unwrap(), slow.start(seed).unwrap());
        let (mut swaps, mut moves) = (Vec::new(), Vec::new());
        for _ in 0..12 {
            let case = serde_json::to_string(&theirs.0).unwrap();
            assert_eq!(&fast.board(&ours), theirs.0.board(), "{case}");
            let mut undone = fast.undone(&ours);
            undone.sort_unstable();
            assert_eq!(
                (undone, ours.removed),
                (slow.undone(&theirs), slow.removed(&theirs)),
                "{case}"
            );
            assert!(fast.left(&ours).eq(slow.left(&theirs)), "{case}");
            assert_eq!(fast.worth(&ours, true), slow.worth(&theirs, true), "{case}");
            fast.list(&ours, &mut swaps).and(slow.list(&theirs, &mut moves)).unwrap();
            swaps.sort_by_key(|&swap| fast.name(swap));
            assert_eq!(Vec::from_iter(swaps.iter().map(|&swap| fast.name(swap))), moves, "{case}");
            if moves.is_empty() {
                assert_eq!(fast.reshuffle(&mut ours), slow.reshuffle(&mut theirs), "{case}");
                assert_eq!(&fast.board(&ours), theirs.0.board(), "{case}");
                break;
            }
            let (pick, mut worths) = (random.below(moves.len()), Vec::new());
            fast.weigh(&ours, &[swaps[pick]], true, &mut worths)
                .and(slow.weigh(&theirs, &[moves[pick]], true, &mut worths))
                .unwrap();
            let made = fast.make(&mut ours, swaps[pick]);
            assert_eq!(
                (made, worths[0]),
                (slow.make(&mut theirs, moves[pick]), worths[1]),
                "{case} {}",
                moves[pick]
            );
            if made == Err(Halt::Endless) {
                break;
            }
            moves_made += 1;
        }
    }
    assert!(moves_made > 5000, "{moves_made}");
}

#[test]
fn a_game_advances_and_lists_its_moves_as_it_plays() {
    let (random, limits, mut made) = (&mut Random::new(4, 0), &Limits::default(), 0);
    for _ in 0..400 {
        let [rows, columns] = random.pick(&[[11, 10], [9, 9], [5, 6], [3, 31], [9, 1], [12, 12]]);
        let mut quick = Game::from(any_level(random, rows, columns, PAIRS[1]));
        let mut slow = quick.clone();
        for turn in 0..10 {
            let (case, legal) = (slow.save(), slow.level.moves(Score::Pieces, None, limits).moves);
            assert_eq!(quick.list_moves(limits).unwrap(), legal, "{case}");
            let action = match legal.is_empty() || random.chance(20) {
                true => Move::Swap {
                    axis: random.pick(&Axis::BOTH),
                    index: random.below(9),
                    cell: random.below(9),
                },
                false => random.pick(&legal).action,
            };
            let played = slow.play(action).map(drop);
            made += usize::from(played.is_ok());
            assert_eq!(quick.advance_within(action, limits), played, "{case} {action}");
            if turn == 5 {
                assert_eq!(quick.reshuffle(1), slow.reshuffle(1));
            }
            assert_eq!(quick, slow, "{case} {action}");
        }
    }
    assert!(made > 1000, "{made}");
}

#[test]
fn the_listed_moves_are_those_that_pass_the_check() {
    let random = &mut Random::new(2, 0);
    for rules in PAIRS.into_iter().cycle().take(400) {
        let game = Game::from(any_level(random, 4, 5, rules));
        let lines = Axis::BOTH
            .into_iter()
            .flat_map(|axis| (0..game.board().shape(axis).0).map(move |line| (axis, line)));
        let all = lines.flat_map(|(axis, line)| {
            (1..game.board().shape(axis).1)
                .map(move |number| Move::numbered(rules.motion, axis, line, number))
        });
        assert!(
            turn::legal_moves(game.board(), rules).eq(all.filter(|&it| turn::check(
                game.board(),
                rules,
                it
            )
            .is_ok()))
        );
    }
}

#[test]
fn a_bare_board_plays_alike_with_and_without_its_short_cuts() {
    let (random, meter) = (&mut Random::new(3, 0), &Meter::unlimited());
    for rules in PAIRS.into_iter().cycle().take(300) {
        let [rows, columns] = [(); 2].map(|()| random.between(1, 9));
        let bare = Level::new(any_board(random, rows, columns), rules);
        let mut game = Game::from(if bare.board().census(meter).unwrap().count() > 4 {
            bare.with_seed(5)
        } else {
            bare
        });
        let mut real = game.level.clone();
        real.position.board.marks_mut();
        let listed = |level: &Level| {
            [Score::Pieces, Score::Cells].map(|score| level.moves(score, None, &Limits::default()))
        };
        assert_eq!(listed(&real), listed(&game.level));
        let Some(action) = turn::legal_moves(real.board(), rules).last() else { continue };
        let streams = Streams::new(&real, meter).unwrap();
        let plain = |event| match event {
            Event::Matched { groups } | Event::Popped { groups, .. } => {
                Some(Event::Matched { groups })
            }
            Event::Hit { .. } => None,
            other => Some(other),
        };
        let events = turn::play(&mut real, action, &streams, meter).unwrap();
        assert!(
            events.into_iter().filter_map(plain).eq(game
                .play(action)
                .unwrap()
                .into_iter()
                .filter_map(plain))
        );
        assert_eq!(
            (real.board().bytes(), real.position.removed),
            (game.board().bytes(), game.removed())
        );
    }
}
