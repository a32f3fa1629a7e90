//! The right answer for a chain, and why another is wrong.

use tripop::chain::Level;
use tripop::{Limits, Status, counted};
use tripop_api::chain::par_or_minus_one;
use tripop_api::spell;

use crate::problem::Judged;

impl Judged for Level {
    const LAYOUT: &[usize] = &[1];
    const FORM: &str = "one whole number: the par, or -1";

    fn answer(&self, limits: &Limits) -> Option<Vec<i64>> {
        let solution = self.solve(limits);
        (solution.status != Status::Unknown).then(|| vec![par_or_minus_one(solution.par)])
    }

    fn objection(&self, claim: &[i64], limits: &Limits) -> String {
        let (claim, explanation) = (claim[0], self.explain(limits));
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
}
