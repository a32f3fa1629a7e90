//! The chain through its public interface: known answers, limits, games and seeds.

use tripop::chain::{self, Game, GenerateOptions, Move, Puzzle};
use tripop::{GenerateError, Limits, PlayError, Status};

use crate::limits::stop_after;

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn assert_clears(puzzle: &Puzzle, moves: &[Move]) {
    let mut game = Game::new(puzzle);
    for &action in moves {
        game.play(action).unwrap();
    }
    assert!(game.is_cleared(), "{puzzle}");
}

fn assert_par(puzzle: &Puzzle, par: Option<usize>) {
    let solution = chain::solve(puzzle, &Limits::default());
    let status = if par.is_some() { Status::Solved } else { Status::Impossible };
    assert_eq!(
        (solution.status, solution.par, solution.lower_bound),
        (status, par, None),
        "{puzzle}"
    );
    assert_eq!(solution.moves.as_ref().map(Vec::len), par, "{puzzle}");
    solution.moves.inspect(|moves| assert_clears(puzzle, moves));
}

#[test]
fn every_known_par_is_met_by_moves_that_replay() {
    for (table, count) in [
        (include_str!("../data/chain-random.tsv"), 1000),
        (include_str!("../data/chain-pairs.tsv"), 1000),
        (include_str!("../data/chain-planted.tsv"), 1000),
        (include_str!("../data/chain-traps.tsv"), 96),
        (include_str!("../data/chain-gaps.tsv"), 31),
        (include_str!("../data/chain-hard.tsv"), 170),
        (include_str!("../data/chain-slow.tsv"), 12),
        (include_str!("../data/chain-long.tsv"), 61),
        (include_str!("../data/chain-unlimited.tsv"), 48),
    ] {
        let rows: Vec<Vec<&str>> =
            table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
        assert_eq!(rows.len(), count);
        for row in rows {
            let puzzle = Puzzle::parse(row[0], row[1], Default::default()).unwrap();
            assert_par(&puzzle, row[2].parse().ok());
        }
    }
}

#[test]
fn the_edges_of_the_rules_hold() {
    for (text, par) in [
        ("\"\" \"\"", Some(0)),
        ("\"\" *", Some(0)),
        ("RRR \"\"", Some(0)),
        ("RR \"\"", None),
        ("G GGGGG", Some(2)),
        ("G *", Some(2)),
        ("RRBBBRRRBB B", Some(1)),
        ("RRWWRRBBRR WB", Some(2)),
        ("RRYGGYYRRYYGGYRR GGBBB", Some(5)),
        ("RRYGGYYRRBWWBBRR GW", None),
    ] {
        assert_par(&puzzle(text), par);
    }
}

#[test]
fn all_36_colors_can_be_scarce_at_once() {
    let colors = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let mirrored: String = colors.chars().chain(colors.chars().rev()).collect();
    assert_par(&Puzzle::parse(&mirrored, colors, Default::default()).unwrap(), Some(36));
    // The two rounds cross, so only one color can pop as a pair, and the others need four each.
    assert_par(
        &Puzzle::parse(&colors.repeat(2), &colors.repeat(3), Default::default()).unwrap(),
        None,
    );
    assert_par(
        &Puzzle::parse(&colors.repeat(2), &colors.repeat(4), Default::default()).unwrap(),
        Some(35 * 4 + 1),
    );
}

#[test]
fn a_limit_gives_a_true_bound_and_the_best_moves_found() {
    // Each copy defeats the plain bound, so the walled one has to run.
    let board =
        ["RRYRRYYRRYYRRYRR", "BBGBBGGBBGGBBGBB", "WWPWWPPWWPPWWPWW", "OOCOOCCOOCCOOCOO"].concat();
    let long = Puzzle::parse(&board.repeat(3), "*", Default::default()).unwrap();
    let par = chain::solve(&long, &Limits::default()).par.unwrap();
    for limits in [
        stop_after(0),
        stop_after(1),
        Limits::default().with_memory(0),
        Limits::default().with_memory(400_000),
    ] {
        let solution = chain::solve(&long, &limits);
        assert_eq!((solution.status, solution.par), (Status::Unknown, None));
        let (bound, moves) = (solution.lower_bound.unwrap(), solution.moves.unwrap());
        assert!((1..=par).contains(&bound) && par <= moves.len());
        assert_clears(&long, &moves);
        assert_eq!(chain::moves(&long, Some(1), &limits).status, Status::Unknown);
    }
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut game = Game::new(&puzzle("RRB RY"));
    for (action, cause) in [("G@0", "holds no G"), ("R@4", "from 0 to 3")] {
        let Err(PlayError::Illegal(message)) = game.play(action.parse().unwrap()) else {
            panic!("{action} was played")
        };
        assert!(message.contains(cause), "{message}");
        assert_eq!(game.puzzle(), &puzzle("RRB RY"));
    }
}

#[test]
fn an_unlimited_hand_keeps_colors_that_have_left_the_board() {
    let mut game = Game::new(&puzzle("RRB *"));
    game.play("R@0".parse().unwrap()).unwrap();
    game.play("R@1".parse().unwrap()).unwrap();
    assert_eq!(game.puzzle().to_string(), "BR *");
    assert!(game.play("G@0".parse().unwrap()).is_err());
}

#[test]
fn a_move_is_read_only_in_its_one_form() {
    assert_eq!("r@12".parse::<Move>().unwrap().to_string(), "R@12");
    for text in
        ["", "R", "R@", "@2", "RR@2", "R@-1", "R@+1", "R@2x", "é@2", "R@99999999999999999999999"]
    {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

fn options(
    length: usize,
    colors: usize,
    par: usize,
    spare: usize,
    tricky: bool,
) -> GenerateOptions {
    let mut options = GenerateOptions::default();
    (options.seed, options.length, options.colors) = (7, length, colors);
    (options.par, options.spare, options.tricky) = (par, spare, tricky);
    options
}

/// Users store seeds. If this fails, the change is wrong, not the test.
#[test]
fn seeds_give_these_puzzles_for_good() {
    for (options, expected) in [
        (options(16, 4, 4, 0, false), ["BYYBGGRRGGBGGYYB BBGR", "YBBYYBYRRBBRRGYY BGGY"]),
        (options(16, 3, 2, 2, true), ["YYBBYYRBRRBBRRYY BBRY", "YYBBYYRYBBYYRRYY BBYY"]),
        (
            options(40, 5, 24, 1, false),
            [
                "BRBBRGYRWGRRBBGRGYRRGGBRYRYGGBBGGYBBRWBY BBBBBBBBBBGGGRRRRRRRRWYYY",
                "BYGWBWRWRYWYBBGYBBGWWGGWWYGYWGRBGRBBYBGW BBGGGGGGGRRWWWWWWWWYYYYYY",
            ],
        ),
    ] {
        let made = chain::generate(&options, &Limits::default()).unwrap();
        let made: Vec<Puzzle> = made.take(2).map(Result::unwrap).collect();
        made.iter().for_each(|puzzle| assert_par(puzzle, Some(options.par)));
        assert_eq!(made.iter().map(Puzzle::to_string).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_request_that_cannot_be_met_says_so() {
    for impossible in [
        options(0, 4, 1, 0, false),
        options(1001, 4, 4, 0, false),
        options(16, 0, 4, 0, false),
        options(16, 37, 4, 0, false),
        options(16, 1, 4, 0, false),
        options(16, 4, 0, 0, false),
        options(16, 4, 33, 0, false),
        options(16, 4, 4, usize::MAX, false),
        options(16, 4, 1, 0, true),
        options(4, 4, 1, 0, false),
    ] {
        let result = chain::generate(&impossible, &Limits::default());
        assert!(matches!(result, Err(GenerateError::Invalid(_))), "{impossible:?}");
    }
    let all: Vec<_> =
        chain::generate(&options(2, 1, 1, 0, false), &Limits::default()).unwrap().collect();
    assert!(
        matches!(&all[..], [Ok(only), Err(GenerateError::Unmet(_))] if *only == puzzle("RR R"))
    );
    let mut stopped = chain::generate(&options(1000, 5, 300, 0, false), &stop_after(0)).unwrap();
    assert_eq!(stopped.next(), Some(Err(GenerateError::Stopped)));
}
