//! Real levels of swaps and lines: from examples/levels, or the file or folder in `TRIPOP_LEVELS`.

use std::path::PathBuf;
use std::{env, fs};

use tripop::grid::{self, Game, Level, Match, Motion, Player, RateOptions};
use tripop::{AnyGame, Limits, Random};

use crate::timing::{on_threads, pair, show};

fn levels() -> Vec<Level> {
    let examples = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/levels");
    let path = env::var_os("TRIPOP_LEVELS").map_or(PathBuf::from(examples), PathBuf::from);
    let files =
        fs::read_dir(&path).map_or(vec![path], |all| all.flatten().map(|it| it.path()).collect());
    let records =
        files.iter().flat_map(|file| grid::read(fs::read(file).expect("a file")).expect("levels"));
    let has_bit_sets = |level: &Level| {
        (level.rules().motion, level.rules().matching) == (Motion::Swap, Match::Lines)
    };
    records.map(|record| record.value.expect("a level")).filter(has_bit_sets).collect()
}

/// The moves that a player makes in so many games of each level, and its mean win chance.
fn playtest(levels: &[Level], player: Player, games: usize) -> (f64, f64) {
    let mut options = RateOptions::default();
    (options.player, options.games) = (Some(player), games);
    levels.iter().fold((0.0, 0.0), |(moves, chance), level| {
        let rating =
            level.rate(level.moves_left().expect("a limit") as usize, &options, &Limits::default());
        let wins =
            rating.expect("a rating").players().find_map(|it| it.1.wins.clone()).expect("goals");
        (moves + wins.moves_played as f64, chance + wins.win_chance / levels.len() as f64)
    })
}

/// The moves of one random game of each level on the readable engine, with its events.
fn readably(levels: &[Level]) -> f64 {
    let play = |level: &Level| {
        let (mut game, mut random) = (Game::new(level), Random::new(0, 0));
        while let moves @ [_, ..] = &game.list_moves(&Limits::default()).expect("no limit")[..] {
            game.play(random.pick(moves).action).expect("a legal move");
        }
        game.moves_made() as f64
    };
    levels.iter().map(play).sum()
}

pub fn moves() {
    let levels = levels();
    let fast = || playtest(&levels, Player::Random, 200).0;
    let [ours, theirs] = on_threads(1, || pair(fast, || readably(&levels)));
    let (ours, theirs) = (fast() / ours, readably(&levels) / theirs);
    println!(
        "| random moves with their cascades | bit sets | readable engine | times as fast |\n|---|--:|--:|--:|"
    );
    println!(
        "| {} levels, one thread | {ours:.0} moves/s | {theirs:.0} moves/s | {:.0} |",
        levels.len(),
        ours / theirs
    );
}

pub fn playtests() {
    let levels = levels();
    println!(
        "| player, {} levels | games | mean win chance | one thread | two | gain |\n|---|--:|--:|--:|--:|--:|",
        levels.len()
    );
    for (player, games) in Player::ALL.into_iter().zip([1000, 1000, 100]) {
        let on = |threads| on_threads(threads, || playtest(&levels, player, games).1);
        let [one, two] = pair(|| on(1), || on(2));
        println!(
            "| `{player}` | {games} | {:.2} | {} | {} | {:.2} |",
            on(2),
            show(one),
            show(two),
            one / two
        );
    }
}
