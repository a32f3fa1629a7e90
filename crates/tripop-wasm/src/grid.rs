//! What `js/src/grid.ts` calls. A board comes as its `rows`, or as a `text` in any form.

use tripop::ParseError;
use tripop::grid::{self, Board, Game, GenerateOptions, Refill, Score};
use tripop::internal::{GridPlayback, parse_moves};
use wasm_bindgen::prelude::*;

use crate::clock::Clock;
use crate::reply::{Reply, generated, json, puzzles};

fn board(text: Option<String>, rows: Vec<String>) -> Result<Board, ParseError> {
    text.map_or_else(|| Board::from_rows(rows), |text| text.parse())
}

fn score(cells: bool) -> Score {
    if cells { Score::Cells } else { Score::Pieces }
}

fn refill(seed: Option<u64>) -> Refill {
    seed.map_or(Refill::Blanks, Refill::Seeded)
}

#[wasm_bindgen]
pub fn grid_read(input: &[u8]) -> Reply {
    puzzles(grid::read(input)?)
}

#[wasm_bindgen]
pub fn grid_solve(text: Option<String>, rows: Vec<String>, cells: bool, seconds: f64) -> Reply {
    json(&grid::solve(&board(text, rows)?, score(cells), &Clock::start(seconds).limits()))
}

#[wasm_bindgen]
pub fn grid_moves(
    text: Option<String>,
    rows: Vec<String>,
    cells: bool,
    top: Option<usize>,
    seconds: f64,
) -> Reply {
    json(&grid::moves(&board(text, rows)?, score(cells), top, &Clock::start(seconds).limits()))
}

#[wasm_bindgen]
pub fn grid_play(
    text: Option<String>,
    rows: Vec<String>,
    moves: Vec<String>,
    seed: Option<u64>,
) -> Reply {
    json(&GridPlayback::new(&board(text, rows)?, refill(seed), &parse_moves(&moves)?)?)
}

#[wasm_bindgen]
pub fn grid_plan(
    text: Option<String>,
    rows: Vec<String>,
    depth: usize,
    seed: Option<u64>,
    after: Vec<String>,
    seconds: f64,
) -> Reply {
    let mut game = Game::new(&board(text, rows)?, refill(seed));
    for action in parse_moves(&after)? {
        game.play(action)?;
    }
    json(&grid::plan(&game, depth, &Clock::start(seconds).limits())?)
}

#[wasm_bindgen]
#[expect(clippy::too_many_arguments, reason = "one for each option")]
pub fn grid_generate(
    count: usize,
    seed: Option<u64>,
    rows: Option<usize>,
    columns: Option<usize>,
    colors: Option<usize>,
    fewest_moves: Option<u64>,
    most_moves: Option<u64>,
    seconds: f64,
) -> Reply {
    let mut options = GenerateOptions::default();
    options.seed = seed.unwrap_or(options.seed);
    options.rows = rows.unwrap_or(options.rows);
    options.columns = columns.unwrap_or(options.columns);
    options.colors = colors.unwrap_or(options.colors);
    if let (Some(fewest), Some(most)) = (fewest_moves, most_moves) {
        options.legal_moves = fewest..=most;
    }
    let clock = Clock::start(seconds);
    generated(grid::generate(&options, &clock.limits()), count, &clock)
}
