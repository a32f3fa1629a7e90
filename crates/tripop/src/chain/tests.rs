//! What is built on the solver, against the literal twins.

use std::collections::HashSet;

use proptest::prelude::*;

use super::samples::{self, assert_clears, puzzles, seeded};
use super::solver::completing;
use super::{Board, Game, GenerateOptions, Hand, Puzzle, generate, moves, solve};
use crate::{Limits, Status};

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn moves_are_the_distinct_ones_with_the_par_after_each(puzzle in puzzles(16, 6), unlimited in prop::bool::weighted(0.2), top in 0..6_usize) {
        let puzzle = if unlimited { Puzzle::new(puzzle.board, Hand::unlimited()) } else { puzzle };
        let (limits, mut seen) = (Limits::default(), HashSet::new());
        let mut expected = Vec::new();
        for (action, position) in samples::moves(Game::new(&puzzle).level()) {
            if seen.insert((position, (!unlimited).then_some(action.color))) {
                let mut game = Game::new(&puzzle);
                game.play(action).unwrap();
                expected.push((action, solve(game.puzzle(), &limits).par));
            }
        }
        expected.sort_by_key(|&(_, par)| par.unwrap_or(usize::MAX));

        let all = moves(&puzzle, None, &limits);
        prop_assert_eq!(all.moves.iter().map(|rated| (rated.action, rated.par_left)).collect::<Vec<_>>(), expected);
        prop_assert!(all.moves.iter().all(|rated| (rated.status == Status::Impossible) == rated.par_left.is_none()));
        prop_assert_eq!(all.par, solve(&puzzle, &limits).par);
        prop_assert_eq!(&moves(&puzzle, Some(top), &limits).moves[..], &all.moves[..top.min(all.moves.len())]);
    }

    #[test]
    fn starting_runs_pop_leftmost_first(numbers in prop::collection::vec(0..2_usize, 0..20)) {
        let board = Board::new(numbers.into_iter().map(samples::color)).unwrap();
        let game = Game::new(&Puzzle::new(board.clone(), Hand::default()));
        let mut balls = board.balls().to_vec();
        prop_assert_eq!(game.puzzle().board().balls(), samples::settled(balls.clone()));
        game.opening().iter().for_each(|event| event.apply(&mut balls));
        prop_assert_eq!(game.puzzle().board().balls(), balls);
    }

    #[test]
    fn the_greedy_solution_clears_any_board_with_an_unlimited_hand(puzzle in puzzles(40, 0)) {
        let puzzle = Puzzle::new(puzzle.board, Hand::unlimited());
        assert_clears(&puzzle, &completing::greedy(puzzle.board().balls(), &puzzle.hand().stock()).unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    /// These boards are long enough for the tables of one move to serve the next.
    #[test]
    fn moves_on_long_boards_leave_the_par_that_a_fresh_solve_finds(puzzle in puzzles(130, 0), is_limited in any::<bool>()) {
        let ample = Hand::new((0..4).flat_map(|number| [samples::color(number); 30])).unwrap();
        let puzzle = Puzzle::new(puzzle.board, if is_limited { ample } else { Hand::unlimited() });
        for rated in moves(&puzzle, None, &Limits::default()).moves {
            let mut game = Game::new(&puzzle);
            game.play(rated.action).unwrap();
            prop_assert_eq!(rated.par_left, solve(game.puzzle(), &Limits::default()).par);
        }
    }
}

#[test]
fn the_twins_confirm_what_generate_promises() {
    for (length, colors, par, spare, tricky) in [
        (1, 1, 2, 0, false),
        (8, 3, 4, 0, false),
        (12, 2, 3, 0, false),
        (16, 4, 2, 1, false),
        (30, 6, 1, 1, false),
        (10, 3, 2, 1, true),
        (16, 3, 3, 0, true),
    ] {
        let options =
            GenerateOptions { seed: 5, length, colors, par, spare, tricky, ..Default::default() };
        let count = if length == 1 { 1 } else { 5 };
        let made: Vec<Puzzle> = generate(&options, &Limits::default())
            .unwrap()
            .take(count)
            .map(Result::unwrap)
            .collect();
        assert_eq!(made.iter().map(Puzzle::board).collect::<HashSet<_>>().len(), count);
        for puzzle in &made {
            let position: (_, _) = samples::letters(puzzle).into();
            assert_eq!(Game::new(puzzle).opening(), [], "{puzzle} starts with a run");
            assert_eq!((position.0.len(), position.1.len()), (length, par + spare), "{puzzle}");
            assert_eq!(position.0.iter().collect::<HashSet<_>>().len(), colors, "{puzzle}");
            assert_eq!(samples::par(puzzle), Some(par), "{puzzle}");
            assert!(
                !tricky
                    || tripop_twins::chain::par_completing(&position.0, &position.1) != Some(par),
                "{puzzle}"
            );
        }
    }
}
