//! The casual player's chances: known values, the literal twin, samples and limits.

use tripop::chain::{GenerateOptions, Level, Order, RateOptions, Rating, Rules};
use tripop::{Limits, Status};

use crate::limits::stop_after;

pub const RULES: [Rules; 5] = [
    Rules::new(Order::Any, false),
    Rules::new(Order::Fixed, false),
    Rules::new(Order::Fixed, true),
    Rules::new(Order::Swap, false),
    Rules::new(Order::Swap, true),
];

pub fn rate(level: &Level) -> Rating {
    level.rate(&RateOptions::default(), &Limits::default())
}

fn free(board: &str, hand: &str) -> Level {
    Level::parse(board, hand, Rules::default()).unwrap()
}

#[track_caller]
fn assert_exact(level: &Level, [win, in_par]: [f64; 2]) {
    let rating = rate(level);
    let off = [rating.win_chance.unwrap() - win, rating.par_chance.unwrap() - in_par];
    assert!(rating.exact && off.iter().all(|off| off.abs() < 1e-12), "{level}: {rating:?}");
}

#[test]
fn known_chances_are_matched() {
    assert_exact(&free("WWRRBBWW", "BRRWW"), [1.0, 1.0 / 6.0]);
    assert_exact(&free("RBYYBBRRB", "YRBGB"), [125.0 / 432.0, 11.0 / 54.0]);
    assert_exact(&free("RRWWRRBBRR", "WB"), [0.0, 0.0]);
    assert_exact(&Level::parse("RBBRYYBBYY", "YBRB", RULES[3]).unwrap(), [5.0 / 18.0; 2]);
    // Impossible, cleared by its starting pops, and unlimited.
    assert_exact(&free("WRRBBW", "RB"), [0.0, 0.0]);
    assert_exact(&free("RBBBRR", ""), [1.0, 1.0]);
    assert_exact(&free("RRBBRR", "*"), [1.0, 1.0 / 3.0]);
}

#[test]
fn ratings_match_the_twin_and_the_list_of_moves() {
    let limits = Limits::default();
    for (seed, rules) in (0..).zip(RULES) {
        let mut options = GenerateOptions::default();
        (options.seed, options.length, options.max_length) = (seed, 4, Some(11));
        (options.par, options.max_par, options.spare) = (1, Some(3), 2);
        for level in Level::generate(&options, rules, &limits).unwrap().take(60) {
            let (level, rating) = level.map(|level| (level.clone(), rate(&level))).unwrap();
            let text = level.to_string();
            let (board, queue) = text.split_once(' ').unwrap();
            let reach = [usize::MAX, 1, 2][rules.order as usize];
            let par = rating.par.unwrap();
            let (board, queue) = (board.as_bytes(), queue.as_bytes());
            assert_exact(
                &level,
                tripop_twins::chain::casual_chances(
                    board,
                    queue,
                    reach,
                    rules.misses,
                    par as isize,
                ),
            );
            let moves = level.moves(None, &limits).moves;
            let best = moves.iter().filter(|rated| rated.par_left == Some(par - 1)).count();
            assert_eq!(
                (rating.first_moves, rating.best_moves),
                (moves.len(), Some(best)),
                "{level}"
            );
        }
    }
}

#[test]
fn a_sample_lies_within_its_error_and_its_seed_is_pinned() {
    let colors = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".chars();
    let pairs: String = colors.clone().flat_map(|color| [color; 2]).collect();
    // The 26 lone pairs make too many positions, and have no bearing on the last five balls.
    let level = free(&format!("{pairs}11221"), &format!("{}12", colors.collect::<String>()));
    let rating = rate(&level);
    let [win, error] = [rating.win_chance, rating.win_error].map(Option::unwrap);
    let truth = tripop_twins::chain::casual_chances(b"11221", b"12", 2, false, 1)[0];
    assert!(!rating.exact && (win - truth).abs() <= error && error < 0.01, "{rating:?} {truth}");
    assert_eq!(win, 0.6613);

    let mut options = RateOptions::default();
    (options.seed, options.games) = (1, 100);
    let few = level.rate(&options, &Limits::default());
    assert!(few.win_chance != rating.win_chance && few.win_error > Some(0.05), "{few:?}");
}

#[test]
fn a_limit_leaves_numbers_open_and_guesses_none() {
    let mut options = GenerateOptions::default();
    (options.length, options.par, options.spare) = (60, 14, 10);
    let level =
        Level::generate(&options, RULES[0], &Limits::default()).unwrap().next().unwrap().unwrap();
    for limits in [stop_after(3), Limits::default().with_memory(200_000)] {
        let rating = level.rate(&RateOptions::default(), &limits);
        assert_eq!(
            (rating.status, rating.win_chance, rating.exact),
            (Status::Unknown, None, false)
        );
    }
}
