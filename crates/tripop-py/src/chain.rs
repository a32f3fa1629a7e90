//! What `python/tripop/chain.py` calls.

use pyo3::prelude::*;
use pyo3::types::PyList;
use tripop::Limits;
use tripop::chain::{self, GenerateOptions, Move, Puzzle};
use tripop::internal::{ChainPlayback, parse_moves, position_after};

use crate::reply::{Failure, generated, json, list, puzzles, status};
use crate::work::{Clock, PATIENCE, run, run_batch};

type Written = (String, String);
type Solution =
    (String, String, &'static str, Option<usize>, Option<usize>, Option<Vec<(char, usize)>>);
type Moves = (String, String, &'static str, Option<usize>, Vec<RatedMove>);
type RatedMove = (char, usize, &'static str, Option<usize>);

fn parse((board, hand): Written) -> Result<Puzzle, tripop::ParseError> {
    Puzzle::parse(&board, &hand)
}

fn position(puzzle: Written, after: &[String]) -> Result<Puzzle, Failure> {
    Ok(position_after(parse(puzzle)?, &parse_moves(after)?)?)
}

fn written(puzzle: &Puzzle) -> Written {
    (puzzle.board().to_string(), puzzle.hand().to_string())
}

fn solve(puzzle: &Puzzle, limits: &Limits) -> Solution {
    let ((board, hand), found) = (written(puzzle), chain::solve(puzzle, limits));
    let pair = |action: Move| (action.color.to_char(), action.index);
    let moves = found.moves.map(|moves| moves.into_iter().map(pair).collect());
    (board, hand, status(found.status), found.par, found.lower_bound, moves)
}

#[pyfunction]
pub fn chain_read<'py>(py: Python<'py>, text: Vec<u8>) -> PyResult<Bound<'py, PyList>> {
    list(py, run(py, f64::INFINITY, |_| Ok(puzzles(chain::read(text)?)?))?.iter().map(written))
}

#[pyfunction]
pub fn chain_solve(
    py: Python,
    puzzle: Written,
    after: Vec<String>,
    seconds: f64,
) -> PyResult<Solution> {
    let puzzle = position(puzzle, &after)?;
    // Most chains take less time than a hand-over to another thread, so try briefly on this one.
    let brief = Clock::start(seconds.min(PATIENCE.as_secs_f64()));
    match py.detach(|| solve(&puzzle, &brief.limits())) {
        (_, _, "unknown", ..) if seconds > PATIENCE.as_secs_f64() => {
            run(py, seconds, move |clock| Ok(solve(&puzzle, &clock.limits())))
        }
        solution => Ok(solution),
    }
}

#[pyfunction]
pub fn chain_solve_batch(
    py: Python<'_>,
    puzzles: Vec<Written>,
    threads: usize,
    seconds: f64,
) -> PyResult<Bound<'_, PyList>> {
    list(py, run_batch(py, puzzles, threads, seconds, parse, solve)?)
}

#[pyfunction]
pub fn chain_moves(
    py: Python,
    puzzle: Written,
    top: Option<usize>,
    after: Vec<String>,
    seconds: f64,
) -> PyResult<Moves> {
    run(py, seconds, move |clock| {
        let puzzle = position(puzzle, &after)?;
        let ((board, hand), found) =
            (written(&puzzle), chain::moves(&puzzle, top, &clock.limits()));
        let moves = found.moves.iter().map(|rated| {
            (rated.action.color.to_char(), rated.action.index, status(rated.status), rated.par_left)
        });
        Ok((board, hand, status(found.status), found.par, moves.collect()))
    })
}

#[pyfunction]
pub fn chain_play(py: Python, puzzle: Written, moves: Vec<String>) -> PyResult<String> {
    Ok(py.detach(|| {
        let moves = parse_moves(&moves)?;
        Ok::<_, Failure>(json(&ChainPlayback::new(&parse(puzzle)?, &moves)?))
    })?)
}

#[pyfunction]
pub fn chain_generate(
    py: Python,
    count: usize,
    request: (u64, usize, usize, usize, usize, bool),
    seconds: f64,
) -> PyResult<(String, Option<String>)> {
    let mut options = GenerateOptions::default();
    (options.seed, options.length, options.colors, options.par, options.spare, options.tricky) =
        request;
    run(py, seconds, move |clock| {
        Ok(generated(chain::generate(&options, &clock.limits()), count, clock))
    })
}
