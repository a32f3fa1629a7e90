//! What `python/tripop/grid.py` calls.

use pyo3::prelude::*;
use pyo3::types::PyList;
use tripop::grid::{self, Axis, Board, Game, GenerateOptions, Move, Refill, Score};
use tripop::internal::{GridPlayback, parse_moves};
use tripop::{Limits, ParseError};

use crate::reply::{Failure, generated, json, list, puzzles, status};
use crate::work::{Clock, run, run_batch};

type PlainMove = (&'static str, usize, usize);
type Solution = (&'static str, u64, u64, Option<PlainMove>);

/// A board as its rows, or as a text in any form.
#[derive(FromPyObject)]
pub enum Written {
    Rows(Vec<String>),
    Text(String),
}

impl Written {
    fn parse(self) -> Result<Board, ParseError> {
        match self {
            Self::Rows(rows) => Board::from_rows(rows),
            Self::Text(text) => text.parse(),
        }
    }

    /// Whether solving it takes less time than a hand-over to another thread.
    fn is_small(&self) -> bool {
        const MOST_BYTES: usize = 1024;
        match self {
            Self::Rows(rows) => rows.iter().map(String::len).sum::<usize>() <= MOST_BYTES,
            Self::Text(text) => text.len() <= MOST_BYTES,
        }
    }
}

fn score(cells: bool) -> Score {
    if cells { Score::Cells } else { Score::Pieces }
}

fn refill(seed: Option<u64>) -> Refill {
    seed.map_or(Refill::Blanks, Refill::Seeded)
}

fn plain(Move { axis, index, shift, .. }: Move) -> PlainMove {
    (if axis == Axis::Row { "row" } else { "column" }, index, shift)
}

fn solve(board: &Board, cells: bool, limits: &Limits) -> Solution {
    let found = grid::solve(board, score(cells), limits);
    (status(found.status), found.legal_moves, found.max_pieces, found.best.map(plain))
}

#[pyfunction]
pub fn grid_read(py: Python, text: Vec<u8>) -> PyResult<String> {
    run(py, f64::INFINITY, |_| Ok(json(&puzzles(grid::read(text)?)?)))
}

#[pyfunction]
pub fn grid_solve(py: Python, board: Written, cells: bool, seconds: f64) -> PyResult<Solution> {
    let small = board.is_small();
    let work = move |clock: &Clock| Ok(solve(&board.parse()?, cells, &clock.limits()));
    if small {
        py.detach(|| work(&Clock::start(seconds))).map_err(Failure::into)
    } else {
        run(py, seconds, work)
    }
}

#[pyfunction]
pub fn grid_solve_batch(
    py: Python<'_>,
    boards: Vec<Written>,
    cells: bool,
    threads: usize,
    seconds: f64,
) -> PyResult<Bound<'_, PyList>> {
    let solve = move |board: &Board, limits: &Limits| solve(board, cells, limits);
    list(py, run_batch(py, boards, threads, seconds, Written::parse, solve)?)
}

#[pyfunction]
pub fn grid_moves(
    py: Python<'_>,
    board: Written,
    cells: bool,
    top: Option<usize>,
    seconds: f64,
) -> PyResult<(&'static str, u64, Bound<'_, PyList>)> {
    let found = run(py, seconds, move |clock| {
        Ok(grid::moves(&board.parse()?, score(cells), top, &clock.limits()))
    })?;
    let moves = found.moves.iter().map(|rated| (plain(rated.action), rated.pieces));
    Ok((status(found.status), found.legal_moves, list(py, moves)?))
}

#[pyfunction]
pub fn grid_play(
    py: Python,
    board: Written,
    moves: Vec<String>,
    seed: Option<u64>,
) -> PyResult<String> {
    run(py, f64::INFINITY, move |_| {
        let (board, moves) = (board.parse()?, parse_moves(&moves)?);
        Ok(json(&GridPlayback::new(&board, refill(seed), &moves)?))
    })
}

#[pyfunction]
pub fn grid_plan(
    py: Python,
    board: Written,
    depth: usize,
    seed: Option<u64>,
    after: Vec<String>,
    seconds: f64,
) -> PyResult<(&'static str, u64, Vec<PlainMove>)> {
    run(py, seconds, move |clock| {
        let mut game = Game::new(&board.parse()?, refill(seed));
        for action in parse_moves(&after)? {
            game.play(action)?;
        }
        let plan = grid::plan(&game, depth, &clock.limits())?;
        Ok((status(plan.status), plan.removed, plan.moves.into_iter().map(plain).collect()))
    })
}

#[pyfunction]
pub fn grid_generate(
    py: Python,
    count: usize,
    request: (u64, usize, usize, usize),
    legal_moves: (u64, u64),
    seconds: f64,
) -> PyResult<(String, Option<String>)> {
    let mut options = GenerateOptions::default();
    (options.seed, options.rows, options.columns, options.colors) = request;
    options.legal_moves = legal_moves.0..=legal_moves.1;
    run(py, seconds, move |clock| {
        Ok(generated(grid::generate(&options, &clock.limits()), count, clock))
    })
}
