//! `grid::generate`.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use tripop::grid::{GenerateOptions, Generator, Level, Score, generate};
use tripop::{GenerateError, Limits};
use tripop_twins as twins;

use crate::grid_boards::{BOTH, PAIRS, PATCHES, SWAPS, board, solved, twin_of};
use crate::limits::stop_after;

fn options(
    rows: usize,
    columns: usize,
    colors: usize,
    moves: RangeInclusive<u64>,
) -> GenerateOptions {
    let mut options = GenerateOptions::default();
    (options.rows, options.columns, options.colors) = (rows, columns, colors);
    (options.seed, options.legal_moves) = (7, moves);
    options
}

fn boards(options: &GenerateOptions) -> Generator {
    generate(options, &Limits::default()).unwrap()
}

#[test]
fn the_twins_confirm_each_promise() {
    let requests = [
        options(8, 8, 6, 1..=u64::MAX),
        options(8, 8, 6, 0..=0),
        options(8, 8, 6, 1..=1),
        options(6, 6, 3, 0..=0),
        options(8, 8, 4, 1..=1),
        options(8, 8, 6, 5..=10),
        options(8, 8, 6, 100..=u64::MAX),
        options(8, 8, 36, 30..=30),
        options(6, 7, 2, 1..=u64::MAX),
        options(3, 3, 3, 1..=1),
        options(1, 9, 3, 7..=7),
        options(2, 2, 2, 0..=0),
        options(20, 17, 5, 1..=1),
        options(3, 60, 6, 41..=41),
    ];
    for options in requests {
        let made: HashSet<_> = boards(&options).take(4).map(Result::unwrap).collect();
        assert_eq!(made.len(), 4, "{options:?}");
        for board in made {
            let legal_moves = twins::Board::new(&board).moves(false).len() as u64;
            assert!(options.legal_moves.contains(&legal_moves), "{options:?} {board:?}");
            assert_eq!(twins::Board::new(&board).groups(), []);
            let places =
                (0..options.rows).flat_map(|row| (0..options.columns).map(move |at| (row, at)));
            let colors: HashSet<_> =
                places.map(|(row, at)| board.board().get(row, at).unwrap()).collect();
            assert!(colors.len() <= options.colors);
        }
    }
}

#[test]
fn large_boards_get_their_exact_count() {
    for legal_moves in [0, 1, 2, 500, 8_000] {
        let board = boards(&options(60, 70, 6, legal_moves..=legal_moves)).next().unwrap().unwrap();
        let solution = solved(&board, Score::Pieces);
        assert_eq!((solution.legal_moves, solution.starts_with_groups), (legal_moves, false));
    }
}

#[test]
fn other_rules_count_their_own_moves_and_groups() {
    let small = [
        options(8, 8, 6, 1..=u64::MAX),
        options(8, 8, 6, 0..=0),
        options(8, 8, 4, 1..=1),
        options(6, 6, 3, 0..=0),
        options(8, 8, 6, 30..=30),
        options(5, 6, 2, 1..=u64::MAX),
        options(1, 9, 3, 0..=0),
        options(2, 2, 2, 0..=0),
        options(19, 17, 5, 1..=1),
    ];
    let large = [0, 1, 2, 500].map(|moves| options(61, 70, 6, moves..=moves));
    for rules in [SWAPS, PATCHES, BOTH] {
        for options in small.iter().chain(&large) {
            for level in Level::generate(options, rules, &Limits::default()).unwrap().take(2) {
                let level = level.unwrap_or_else(|error| panic!("{rules:?} {options:?}: {error}"));
                let legal_moves = match small.contains(options) {
                    true => twin_of(&level).moves(false).len() as u64,
                    false => level.solve(Score::Pieces, &Limits::default()).legal_moves,
                };
                assert!(options.legal_moves.contains(&legal_moves), "{options:?} {level:?}");
                assert!(level.rules() == rules && !twin_of(&level).has_group(), "{level:?}");
            }
        }
    }
}

#[test]
fn seeds_are_pinned_under_each_pair() {
    let options = options(4, 7, 5, 1..=1);
    let second = |rules| Level::generate(&options, rules, &Limits::default()).unwrap().nth(1);
    let made = PAIRS.map(|rules| second(rules).unwrap().unwrap().board().clone());
    assert_eq!(made[0], *boards(&options).nth(1).unwrap().unwrap().board());
    assert_eq!(
        made[1..],
        [
            "GYRRGRY/YBRBWWY/RGYBBRG/WYGWWYB",
            "BWYWWBG/RRBRRGY/YGYBGBW/RWGYRYW",
            "GGWYGYW/YYRBWRB/WBGWRBY/RYBGBYW"
        ]
        .map(board)
    );
}

#[test]
fn seeds_are_pinned() {
    let second = |options| boards(&options).nth(1).unwrap().unwrap().board().clone();
    assert_eq!(
        [
            options(4, 5, 6, 1..=u64::MAX),
            options(5, 5, 2, 20..=30),
            options(6, 6, 4, 1..=1),
            options(3, 20, 5, 2..=2)
        ]
        .map(second),
        [
            "WGPWB/WRYBG/RPWGP/PGGWP",
            "YYRYR/YRYRR/RYRYY/YRYRR/RYYRY",
            "GRBYYR/YGRYYR/GBBGBB/YBBRYB/YYGYRG/GRBGBB",
            "RGYWGBRGBWGBWGYWBYGW/WRRGBRGYWGYRBWGRYWBY/YWGYWGBWGYWGYRRYWGYB"
        ]
        .map(board)
    );
}

#[test]
fn a_small_supply_runs_out_without_a_duplicate() {
    let made: Vec<_> = boards(&options(1, 2, 2, 0..=0)).collect();
    assert_eq!(made.iter().flatten().collect::<HashSet<_>>().len(), 4);
    assert!(matches!(made[4..], [Err(GenerateError::Unmet(_))]));
}

#[test]
fn requests_that_cannot_be_met_say_so() {
    let invalid = [
        options(0, 8, 6, 0..=9),
        options(8, 10_001, 6, 0..=9),
        options(8, 8, 0, 0..=9),
        options(8, 8, 37, 0..=9),
        options(8, 8, 1, 0..=9),
        options(8, 8, 6, 113..=200),
        options(8, 8, 6, RangeInclusive::new(3, 2)),
        options(2, 2, 6, 1..=1),
    ];
    for options in invalid {
        let error = generate(&options, &Limits::default()).unwrap_err();
        assert!(matches!(error, GenerateError::Invalid(_)), "{options:?}");
    }
    assert!(matches!(boards(&options(1, 5, 3, 1..=1)).next(), Some(Err(GenerateError::Unmet(_)))));
    let mut stopped = generate(&options(8, 8, 2, 0..=0), &stop_after(0)).unwrap();
    assert_eq!(stopped.next(), Some(Err(GenerateError::Stopped)));
}
