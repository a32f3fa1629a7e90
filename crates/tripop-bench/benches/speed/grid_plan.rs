//! Planning on 8x8: proofs on more threads, and plans that are too deep for a proof.

use std::time::{Duration, Instant};

use tripop::Limits;
use tripop::grid::{Game, Level, Rules, plan};

use crate::grid_rules::{PAIRS, usual};
use crate::timing::{on_one_and_all, on_threads, show};

const REFILLS: [(&str, Option<u64>); 2] = [("blanks", None), ("seeded", Some(1))];
const DEEP: usize = 20;

fn games(rules: Rules, refill: Option<u64>, count: usize) -> Vec<Game> {
    usual(8, rules)
        .take(count)
        .map(|level| refill.into_iter().fold(level, Level::with_seed).into())
        .collect()
}

pub fn threads() {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    println!("| `plan`, depth 4 | 1 thread | {cores} threads | speed-up |");
    println!("|---|---:|---:|---:|");
    for (name, refill) in REFILLS {
        let games = games(Rules::default(), refill, 6);
        let best = |game| plan(game, 4, &Limits::default()).expect("no endless cascade");
        let times = on_one_and_all(|| games.iter().map(best).collect::<Vec<_>>());
        let [alone, together] = times.map(|time| time / games.len() as f64);
        println!("| {name} | {} | {} | {:.2} |", show(alone), show(together), alone / together);
    }
}

/// More time never gives a worse plan, so a board gets more only while it is not won.
pub fn deep() {
    println!(
        "| rules | refill | cells, replanning | cells, in 10 ms | wins in 10 ms | 100 ms | 1 s |"
    );
    println!("|---|---|---:|---:|---:|---:|---:|");
    for (rules_name, rules) in [("rotate, lines", Rules::default())].into_iter().chain(PAIRS) {
        for (name, refill) in REFILLS {
            let (mut replans, mut quick, mut wins) = (0, 0, [0; 3]);
            for game in games(rules, refill, 100) {
                let to_beat = replanned(game.clone());
                replans += to_beat;
                for (turn, milliseconds) in [10, 100, 1000].into_iter().enumerate() {
                    let removed = on_threads(1, || planned(&game, milliseconds));
                    quick += if turn == 0 { removed } else { 0 };
                    if removed > to_beat {
                        wins[turn..].iter_mut().for_each(|wins| *wins += 1);
                        break;
                    }
                }
            }
            let ([replans, quick], [a, b, c]) =
                ([replans, quick].map(|all| all as f64 / 100.0), wins);
            println!("| {rules_name} | {name} | {replans:.1} | {quick:.1} | {a} | {b} | {c} |");
        }
    }
}

/// The cells removed by making the first move of the best two, again and again.
fn replanned(mut game: Game) -> u64 {
    for left in (1..=DEEP).rev() {
        let best = game.plan(left.min(2), &Limits::default()).expect("no endless cascade");
        let Some(&first) = best.moves.first() else { break };
        game.play(first).expect("a legal move");
    }
    game.removed()
}

/// The cells that the plan found in this time removes when it is played.
fn planned(game: &Game, milliseconds: u64) -> u64 {
    let deadline = Instant::now() + Duration::from_millis(milliseconds);
    let limits = Limits::default().with_stop(move || Instant::now() >= deadline);
    let (found, mut game) = (game.plan(DEEP, &limits).expect("no endless cascade"), game.clone());
    found.moves.iter().for_each(|&action| drop(game.play(action).expect("a legal move")));
    assert_eq!(found.removed, game.removed());
    found.removed
}
