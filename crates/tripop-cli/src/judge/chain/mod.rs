//! The chain as a contest problem: LeetCode 488.

mod draft;
mod families;
mod traps;

use serde::Serialize;
use tripop::Limits;
use tripop::Status;
use tripop::chain::{self, Puzzle};
use tripop::internal::{Style, counted};

use super::family::Family;
use super::{Problem, within};
use crate::batch::spell;
use crate::chain::par_or_minus_one;
use crate::exit::Failure;
use crate::explain::Explanation;
use draft::{COLORS, Draft};

/// The most balls on the board and in the hand, and the most colors.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub length: usize,
    pub hand: usize,
    pub colors: usize,
}

impl Sizes {
    /// The limits of the problem's statement.
    pub const ORIGINAL: Self = Self { length: 16, hand: 5, colors: COLORS.len() };

    /// Larger tests are allowed as far as every answer is still quick to prove.
    pub fn checked(self) -> Result<Self, Failure> {
        Ok(Self {
            length: within("--length", self.length, 1, 40)?,
            hand: within("--hand", self.hand, 1, 10)?,
            colors: within("--colors", self.colors, 1, COLORS.len())?,
        })
    }
}

impl Problem for Puzzle {
    type Sizes = Sizes;

    const FAMILIES: &[Family<Self>] = families::FAMILIES;
    const LAYOUT: &[usize] = &[1];
    const FORM: &str = "one whole number: the par, or -1";

    fn answer(&self, limits: &Limits) -> Option<Vec<i64>> {
        let solution = chain::solve(self, limits);
        (solution.status != Status::Unknown).then(|| vec![par_or_minus_one(solution.par) as i64])
    }

    fn objection(&self, claim: &[i64], limits: &Limits) -> String {
        let (claim, explanation) = (claim[0], chain::explain(self, limits));
        let solution = explanation.solution;
        let truth = match (solution.par, solution.moves, explanation.reason) {
            (Some(0), ..) => "the board is clear before any move".to_owned(),
            (Some(par), Some(moves), _) if (0..par as i64).contains(&claim) => {
                format!("no solution is that short: the par is {par}, as in {}", spell(&moves))
            }
            (Some(par), Some(moves), _) => {
                format!("the board is cleared in {}: {}", counted(par, "move"), spell(&moves))
            }
            (.., Some(reason)) => format!("the board cannot be cleared ({reason})"),
            _ if solution.status == Status::Impossible => "the board cannot be cleared".to_owned(),
            _ => "that is not the par".to_owned(),
        };
        format!("it says {claim}, but {truth}")
    }

    fn explained(&self, style: Style) -> (String, impl Serialize) {
        let explanation = chain::explain(self, &Limits::default());
        (explanation.styled(style), explanation)
    }

    fn simpler(&self) -> Vec<Self> {
        Draft::of(self).simpler().into_iter().filter_map(Draft::finish).collect()
    }
}
