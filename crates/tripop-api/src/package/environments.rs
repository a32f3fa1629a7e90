//! Many of the library's environments, stepped together.

#[cfg(feature = "parallel")]
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tripop::GenerateError;
use tripop::grid::{Environment, GenerateOptions};

use super::arguments::options;
use super::worker::to_json;
use crate::error::Error;
use crate::grid::Choices;
use crate::puzzle::RuleOptions;
use crate::values::Whole;

/// The most cells on all boards together.
const MOST_CELLS: usize = 1 << 26;

#[derive(Serialize, Deserialize)]
#[serde(default)]
struct Request {
    num_envs: Whole<1, { 1 << 20 }>,
    rows: Whole<1, 100>,
    columns: Whole<1, 100>,
    colors: Whole<1, 36>,
    depth: Whole<1, { u32::MAX as u64 }>,
    threads: Option<Whole<1, 1024>>,
    #[serde(flatten)]
    rules: Choices,
}

impl Default for Request {
    fn default() -> Self {
        let GenerateOptions { rows, columns, colors, .. } = GenerateOptions::default();
        let ([rows, columns], colors) =
            ([rows, columns].map(|it| Whole(it as u64)), Whole(colors as u64));
        let (num_envs, depth, threads, rules) = (Whole(1), Whole(30), None, Choices::default());
        Self { num_envs, rows, columns, colors, depth, threads, rules }
    }
}

/// Environments of one kind. Each writes a *record*: its reward as an `f64` and its moves left as a
/// `u64`, both little-endian; a byte each for stuck and for out of moves; its cells; and its mask.
#[derive(Clone)]
pub struct Environments {
    all: Vec<Environment>,
    /// The threads that the caller allows, if it has said.
    pub threads: Option<usize>,
}

impl Environments {
    /// Reads their options. They are of no use before a reset.
    pub fn new(json: &str) -> Result<Self, Error> {
        let Request { num_envs, rows, columns, colors, depth, threads, rules } = options(json)?;
        let mut board = GenerateOptions::default();
        (board.rows, board.columns, board.colors) = (rows.get(), columns.get(), colors.get());
        if num_envs.get().saturating_mul(board.rows * board.columns) > MOST_CELLS {
            return Err(Error::Range(format!(
                "the boards together pass the limit of {MOST_CELLS} cells"
            )));
        }
        let first = Environment::new(&board, rules.get(), depth.0).map_err(failure)?;
        Ok(Self { all: vec![first; num_envs.get()], threads: threads.map(Whole::get) })
    }

    /// What they have in common, as JSON: their size, each color with its fill and ink, and each move.
    pub fn description(&self) -> Vec<u8> {
        let (first, board) = (&self.all[0], self.all[0].game().board());
        let colors: Vec<_> = first.palette().map(|it| (it, it.rgb(), it.ink())).collect();
        let moves: Vec<_> = (0..).map_while(|number| first.action(number)).collect();
        to_json(
            &json!({"shape": [board.rows(), board.columns()], "colors": colors, "moves": moves}),
        )
    }

    /// The bytes of all records.
    pub fn bytes(&self) -> usize {
        self.all.len() * (18 + self.all[0].cells().count() + self.all[0].mask().len())
    }

    /// Whether a step is long enough to share among threads.
    pub fn is_worth_threads(&self) -> bool {
        self.threads != Some(1) && self.all.len() > 1 && self.bytes() > 1 << 15
    }

    /// A save of one's game.
    pub fn save(&self, index: usize) -> Option<String> {
        Some(self.all.get(index)?.game().save())
    }

    /// Resets those that are `chosen`, each with its seed if it has one.
    pub fn reset(
        &mut self,
        orders: &[(bool, Option<u64>)],
        records: &mut [u8],
    ) -> Result<(), Error> {
        self.each(
            orders,
            records,
            |one, &(chosen, seed)| {
                if chosen { one.reset(seed).map(|()| 0) } else { Ok(0) }
            },
        )
    }

    /// Makes a move in each. With `resets`, one that is over starts its next episode instead.
    pub fn step(&mut self, actions: &[i64], resets: bool, records: &mut [u8]) -> Result<(), Error> {
        let count = self.all[0].mask().len() as i64;
        let is_bad =
            |(one, action): &(&Environment, &i64)| !(0..count).contains(action) && !one.is_over();
        if let Some((_, action)) = self.all.iter().zip(actions).find(is_bad) {
            return Err(Error::Range(format!(
                "an action must be from 0 to {}, not {action}",
                count - 1
            )));
        }
        self.each(actions, records, |one, &action| match resets && one.is_over() {
            true => one.reset(None).map(|()| 0),
            false => Ok(one.step(action as usize)),
        })
    }

    fn each<T: Sync>(
        &mut self,
        orders: &[T],
        records: &mut [u8],
        work: impl Fn(&mut Environment, &T) -> Result<u64, GenerateError> + Sync,
    ) -> Result<(), Error> {
        let (count, given) = (self.all.len(), orders.len());
        if given != count {
            return Err(Error::Range(format!("there are {count} environments, not {given}")));
        }
        let size = records.len() / count;
        let work = |((one, order), record): ((&mut Environment, &T), &mut [u8])| {
            work(one, order).map(|reward| write(one, reward, record)).map_err(failure)
        };
        #[cfg(feature = "parallel")]
        if self.is_worth_threads() {
            let all = self.all.par_iter_mut().zip(orders).zip(records.par_chunks_mut(size));
            return all.try_for_each(work);
        }
        self.all.iter_mut().zip(orders).zip(records.chunks_mut(size)).try_for_each(work)
    }
}

#[inline]
fn write(one: &Environment, reward: u64, record: &mut [u8]) {
    let (numbers, rest) = record.split_at_mut(18);
    let (cells, mask) = rest.split_at_mut(rest.len() - one.mask().len());
    numbers[..8].copy_from_slice(&(reward as f64).to_le_bytes());
    numbers[8..16].copy_from_slice(&one.moves_left().to_le_bytes());
    [numbers[16], numbers[17]] = [one.is_stuck().into(), (one.moves_left() == 0).into()];
    cells.iter_mut().zip(one.cells()).for_each(|(byte, cell)| *byte = cell);
    mask.iter_mut().zip(one.mask()).for_each(|(byte, &is_legal)| *byte = is_legal.into());
}

fn failure(error: GenerateError) -> Error {
    Error::Generate { message: error.to_string(), puzzles: b"[]".to_vec() }
}
