//! Which boards the bounds leave to the complete search.

use super::Bracket;
use super::ladder::narrow;
use crate::chain::{self, Board, Game, Hand, Puzzle};
use crate::limits::unlimited;
use crate::{Color, Limits, Random};

/// Whether the bounds and their replays leave the par of `puzzle` open.
pub(super) fn needs_search(puzzle: &Puzzle) -> bool {
    let (game, mut bracket) = (Game::new(puzzle), Bracket::open());
    unlimited(|meter| {
        narrow(game.puzzle().board().balls(), &puzzle.hand().stock(), &mut bracket, meter)
    });
    !bracket.is_closed()
}

#[test]
fn the_bounds_settle_every_known_case() {
    for name in ["random", "pairs", "planted", "traps", "gaps", "hard", "slow", "long", "unlimited"]
    {
        let path = format!("{}/tests/data/chain-{name}.tsv", env!("CARGO_MANIFEST_DIR"));
        for record in chain::read(std::fs::read(path).unwrap()).unwrap() {
            let puzzle = record.value.unwrap();
            assert!(!needs_search(&puzzle), "{puzzle}");
        }
    }
}

fn color(number: usize) -> Color {
    Color::palette().nth(number).expect("a color")
}

/// A board with no run, in which `pairs` percent of the runs are pairs.
fn board(random: &mut Random, length: usize, colors: usize, pairs: usize) -> Board {
    let mut number = 0;
    let runs = std::iter::repeat_with(|| {
        number = (number + random.between(1, colors - 1)) % colors;
        std::iter::repeat_n(color(number), 1 + usize::from(random.chance(pairs)))
    });
    Board::new(runs.flatten().take(length)).expect("a board")
}

fn hand(random: &mut Random, size: usize, colors: usize) -> Hand {
    Hand::new((0..size).map(|_| color(random.below(colors)))).expect("a hand")
}

/// A random hand that has `spare` more balls than an unlimited one needs.
fn tight(random: &mut Random, board: Board, colors: usize, spare: usize) -> Puzzle {
    let par = chain::solve(&Puzzle::new(board.clone(), Hand::unlimited()), &Limits::default()).par;
    Puzzle::new(board, hand(random, par.expect("a par") + spare, colors))
}

/// Counts the boards that fall to the complete search, where that is likeliest.
#[test]
#[ignore = "takes minutes"]
fn few_boards_are_left_to_the_search() {
    println!("| pair-rich boards, 2 to 4 colors | count | left to the search |\n|---|---|---|");
    let random = &mut Random::new(3, 0);
    for (count, shortest, longest) in [(1_000_000, 10, 32), (200_000, 33, 56), (5_000, 57, 100)] {
        let hard = (0..count).filter(|n| {
            let (colors, length, pairs) =
                (2 + n % 3, random.between(shortest, longest), random.between(60, 100));
            let board = board(random, length, colors, pairs);
            // A quarter of the hands are unlimited, and a quarter may hold a color that the board lacks.
            let puzzle = match n % 4 {
                0 => Puzzle::new(board, Hand::unlimited()),
                kind => tight(random, board, colors + usize::from(kind == 1), n % 5),
            };
            let hard = needs_search(&puzzle);
            if hard {
                eprintln!("left to the search: {puzzle}");
            }
            hard
        });
        let hard = hard.count();
        println!("| {shortest} to {longest} balls, tight or unlimited hands | {count} | {hard} |");
        assert_eq!(hard, 0);
    }
}
