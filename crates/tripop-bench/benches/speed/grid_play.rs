//! Playing, planning and generating grids.

use tripop::Limits;
use tripop::grid::{Board, Game, GenerateOptions, Level, Move, Score, generate, moves, plan};
use tripop_twins as twins;

use crate::grid::{boards, numbers};
use crate::timing::{on_threads, pair, seconds, show};

const REFILLS: [(&str, Option<u64>); 2] = [("blanks", None), ("seeded", Some(1))];

/// Up to 20 legal moves, taken from all over the list of each position.
fn script(mut game: Game) -> Vec<Move> {
    let next = |turn: usize| {
        let legal = moves(game.board(), Score::Pieces, None, &Limits::default()).moves;
        let action = legal.get((7 * turn).checked_rem(legal.len())?)?.action;
        game.play(action).ok().map(|_| action)
    };
    (1..=20).map_while(next).collect()
}

pub fn play() {
    println!("| 8x8, one thread | refill | tripop | literal twin | times the twin |");
    println!("|---|---|---:|---:|---:|");
    for (name, seed) in REFILLS {
        let start = |board: Board| {
            (
                Game::from(seed.into_iter().fold(board.clone().into(), Level::with_seed)),
                twins::Game::new(twins::Board::new(&board), seed),
            )
        };
        let (games, twins): (Vec<_>, Vec<_>) = boards(8, 8, 6).take(500).map(start).unzip();
        let scripts: Vec<Vec<Move>> = games.iter().cloned().map(script).collect();
        let play = |(game, script): (&Game, &Vec<Move>)| {
            let mut game = game.clone();
            script.iter().for_each(|&action| drop(game.play(action)));
            game.removed()
        };
        let play_twin = |(twin, script): (&twins::Game, &Vec<Move>)| {
            let step = |twin: twins::Game, &action| {
                twin.after(twins::Move::from_numbers(numbers(action))).expect("a legal move").0
            };
            script.iter().fold(twin.clone(), step).removed
        };
        let advance = |(game, script): (&Game, &Vec<Move>)| {
            let mut game = game.clone();
            game.advance(script, &Limits::default()).expect("legal moves");
            game.removed()
        };
        let count = scripts.iter().map(Vec::len).sum::<usize>() as f64;
        let row = |verb: &str, play: &(dyn Fn() -> Vec<u64> + Sync)| {
            let (fast, slow) = race(play, || twins.iter().zip(&scripts).map(play_twin).collect());
            let (rate, twin_rate, ratio) = (count / fast, count / slow, slow / fast);
            println!(
                "| {verb} | {name} | {rate:.0} moves/s | {twin_rate:.0} moves/s | {ratio:.1} |"
            );
        };
        row("`play`, with cascades and events", &|| games.iter().zip(&scripts).map(play).collect());
        row("`advance`, with cascades", &|| games.iter().zip(&scripts).map(advance).collect());

        let best = |game| {
            let plan = plan(game, 3, &Limits::default()).ok()?;
            Some((plan.removed, plan.moves.into_iter().map(numbers).collect()))
        };
        let (fast, slow) = race(
            || games[..4].iter().map(best).collect(),
            || twins[..4].iter().map(|twin| twin.plan(3).ok()).collect(),
        );
        let (time, twin_time, ratio) = (show(fast / 4.0), show(slow / 4.0), slow / fast);
        println!("| `plan`, depth 3 | {name} | {time} | {twin_time} | {ratio:.1} |");
    }
}

/// The seconds that each takes. Their results must agree.
fn race<T: PartialEq>(
    fast: impl Fn() -> Vec<T> + Sync,
    slow: impl Fn() -> Vec<T> + Sync,
) -> (f64, f64) {
    assert!(fast() == slow());
    on_threads(1, || pair(&fast, &slow)).into()
}

pub fn generation() {
    println!("| board, 6 colors | legal moves | time a board |");
    println!("|---|---:|---:|");
    for (side, count) in [(8, 200), (100, 5)] {
        for legal_moves in [0, 1, 40] {
            let mut options = GenerateOptions::default();
            (options.rows, options.columns) = (side, side);
            options.legal_moves = legal_moves..=legal_moves;
            let made =
                || generate(&options, &Limits::default()).expect("valid options").take(count);
            let time = on_threads(1, || seconds(|| assert_eq!(made().flatten().count(), count)));
            println!("| {side}x{side} | {legal_moves} | {} |", show(time / count as f64));
        }
    }
}
