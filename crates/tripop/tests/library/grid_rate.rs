//! The grid's players, held against games that are played with the twin's plans.

use tripop::grid::{GenerateOptions, Level, Player, RateOptions, Rules};
use tripop::{Limits, PlayError, Random, Status};

use crate::grid_boards::started;

use crate::grid_boards::{PAIRS, SWAPS, board, from_numbers, scattered, twin_of};
use crate::limits::stop_after;

/// The score of one game, and whether its board went dead.
fn play(
    level: &Level,
    player: Player,
    depth: usize,
    refill: u64,
    random: &mut Random,
) -> (u64, bool) {
    let (mut game, mut went_dead) = (started(level, Some(refill)), false);
    while game.moves_made() < depth as u64 {
        let blind = tripop_twins::Game::new(twin_of(game.level()), None);
        let legal: Vec<_> = blind.board.all_moves().filter(|&it| blind.after(it).is_ok()).collect();
        if legal.is_empty() {
            went_dead = true;
            if game.reshuffle(game.removed()).is_err() {
                break;
            }
            continue;
        }
        let numbers = match player {
            Player::Random => random.pick(&legal).numbers(),
            _ => blind.plan(1).unwrap().1[0],
        };
        game.play(from_numbers(level.rules(), numbers)).unwrap();
    }
    (game.removed(), went_dead)
}

fn options(seed: u64, games: usize, player: Option<Player>) -> RateOptions {
    let mut options = RateOptions::default();
    (options.seed, options.games, options.player) = (seed, games, player);
    options
}

#[test]
fn the_simple_players_score_as_their_twins_do() {
    let (mut random, mut dead) = (Random::new(1, 0), 0);
    // The last is too large for the vector path, and the second starts with groups and blanks.
    let shapes = [(4, 4, "ABCDE"), (4, 5, "AABCDE."), (3, 10, "ABCDEFGH")];
    for (rules, (rows, columns, pieces)) in
        PAIRS.into_iter().flat_map(|rules| shapes.map(|it| (rules, it)))
    {
        let level = Level::new(scattered(&mut random, rows, columns, pieces), rules);
        let rating = level.rate(4, &options(7, 10, None), &Limits::default()).unwrap();
        let players = [Player::Random, Player::Greedy];
        for (player, scores) in players.into_iter().zip([rating.random, rating.greedy]) {
            let game = |number| {
                let mut random = Random::new(7, number);
                play(&level, player, 4, random.below(1 << 31) as u64, &mut random)
            };
            let mut games: Vec<_> = (0..10).map(game).collect();
            games.sort();
            let (scores, died) = (scores.unwrap(), games.iter().filter(|game| game.1).count());
            let expected = ([0, 4, 8].map(|rank| games[rank].0), died as f64 / 10.0);
            assert_eq!(
                ([scores.p10, scores.p50, scores.p90], scores.dead_chance),
                expected,
                "{player:?} {level}"
            );
            dead += died;
        }
    }
    assert!(dead > 10, "only {dead} games needed a reshuffle");
}

#[test]
fn a_limit_keeps_the_players_that_are_done() {
    let mut levels =
        Level::generate(&GenerateOptions::default(), SWAPS, &Limits::default()).unwrap();
    let level = levels.next().unwrap().unwrap();
    let rate = |player, limits| level.rate(20, &options(0, 100, player), &limits).unwrap();
    let (cut, alone) = (rate(None, stop_after(6)), rate(Some(Player::Random), Limits::default()));
    assert_eq!(
        (cut.status, cut.random, cut.careful),
        (Status::Unknown, alone.random.clone(), None)
    );
    assert_eq!((alone.status, alone.random.is_some(), alone.greedy), (Status::Solved, true, None));
    assert_eq!(rate(None, Limits::default().with_memory(100)).status, Status::Unknown);
}

#[test]
fn boards_that_cannot_be_played_on_are_rated_or_refused() {
    let rate = |rows| {
        Level::new(board(rows), Rules::default()).rate(5, &options(0, 3, None), &Limits::default())
    };
    assert_eq!(rate("AB/BA").unwrap().careful.map(|it| (it.p90, it.dead_chance)), Some((0, 1.0)));
    assert_eq!(rate("AAA/AAA"), Err(PlayError::EndlessCascade));
}

#[test]
fn a_better_player_scores_more() {
    for (rules, colors) in PAIRS.into_iter().flat_map(|rules| [(rules, 5), (rules, 6)]) {
        let mut size = GenerateOptions::default();
        (size.rows, size.columns, size.colors) = (6, 6, colors);
        let level =
            Level::generate(&size, rules, &Limits::default()).unwrap().next().unwrap().unwrap();
        let rating = level.rate(10, &options(0, 300, None), &Limits::default()).unwrap();
        let medians: Vec<_> = rating.players().map(|(_, scores)| scores.p50).collect();
        assert!(medians.is_sorted_by(|a, b| a < b), "{rules:?} {colors} {medians:?}");
    }
}
