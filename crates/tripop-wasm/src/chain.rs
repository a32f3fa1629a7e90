//! What `js/src/chain.ts` calls.

use serde::Serialize;
use tripop::chain::{self, GenerateOptions, Puzzle};
use tripop::internal::{ChainPlayback, parse_moves, position_after};
use wasm_bindgen::prelude::*;

use crate::clock::Clock;
use crate::reply::{Reply, generated, json, puzzles};

/// A result beside its puzzle, as the command line prints it.
#[derive(Serialize)]
struct Answer<T> {
    #[serde(flatten)]
    puzzle: Puzzle,
    #[serde(flatten)]
    result: T,
}

#[wasm_bindgen]
pub fn chain_read(input: &[u8]) -> Reply {
    puzzles(chain::read(input)?)
}

#[wasm_bindgen]
pub fn chain_solve(board: &str, hand: &str, after: Vec<String>, seconds: f64) -> Reply {
    let puzzle = position_after(Puzzle::parse(board, hand)?, &parse_moves(&after)?)?;
    json(&Answer { result: chain::solve(&puzzle, &Clock::start(seconds).limits()), puzzle })
}

#[wasm_bindgen]
pub fn chain_moves(
    board: &str,
    hand: &str,
    top: Option<usize>,
    after: Vec<String>,
    seconds: f64,
) -> Reply {
    let puzzle = position_after(Puzzle::parse(board, hand)?, &parse_moves(&after)?)?;
    json(&Answer { result: chain::moves(&puzzle, top, &Clock::start(seconds).limits()), puzzle })
}

#[wasm_bindgen]
pub fn chain_play(board: &str, hand: &str, moves: Vec<String>) -> Reply {
    let puzzle = Puzzle::parse(board, hand)?;
    let moves = parse_moves(&moves)?;
    json(&ChainPlayback::new(&puzzle, &moves)?)
}

#[wasm_bindgen]
#[expect(clippy::too_many_arguments, reason = "one for each option")]
pub fn chain_generate(
    count: usize,
    seed: Option<u64>,
    length: Option<usize>,
    colors: Option<usize>,
    par: Option<usize>,
    spare: Option<usize>,
    tricky: Option<bool>,
    seconds: f64,
) -> Reply {
    let mut options = GenerateOptions::default();
    options.seed = seed.unwrap_or(options.seed);
    options.length = length.unwrap_or(options.length);
    options.colors = colors.unwrap_or(options.colors);
    options.par = par.unwrap_or(options.par);
    options.spare = spare.unwrap_or(options.spare);
    options.tricky = tricky.unwrap_or(options.tricky);
    let clock = Clock::start(seconds);
    generated(chain::generate(&options, &clock.limits()), count, &clock)
}
