//! Judging other people's answers: what `check`, `stress` and `generate --tests` share.

pub mod answers;
pub mod capture;
pub mod chain;
pub mod family;
pub mod grid;
pub mod interrupt;
pub mod leetcode;
mod leftovers;
pub mod pack;
mod palette;
pub mod program;
pub mod shrink;
pub mod verdict;

use std::fmt::Display;
use std::hash::Hash;

use serde::Serialize;
use tripop::Limits;
use tripop::internal::Style;

use crate::exit::Failure;
use crate::input::Puzzle;
use family::Family;

/// Either kind of puzzle, as a contest problem. It prints as a program's input.
pub trait Problem: Puzzle + Clone + Eq + Hash + Display {
    /// The upper limits of a test.
    type Sizes: Copy;

    const FAMILIES: &[Family<Self>];

    /// How many numbers stand on each line of an answer.
    const LAYOUT: &[usize];

    /// What an answer is, in words.
    const FORM: &str;

    /// The one right answer, unless a limit ends the search.
    fn answer(&self, limits: &Limits) -> Option<Vec<i64>>;

    /// Why `claim`, which is not the right answer, is wrong.
    fn objection(&self, claim: &[i64], limits: &Limits) -> String;

    /// The explanation, as text and for JSON.
    fn explained(&self, style: Style) -> (String, impl Serialize);

    /// Tests that are one step simpler and still within the problem's limits, the best first.
    fn simpler(&self) -> Vec<Self>;
}

/// `value`, if the flag that set it allows it in a test.
fn within(flag: &str, value: usize, least: usize, most: usize) -> Result<usize, Failure> {
    if (least..=most).contains(&value) {
        return Ok(value);
    }
    Err(Failure::Bad(format!("{flag} of a test is from {least} to {most}, not {value}")))
}
