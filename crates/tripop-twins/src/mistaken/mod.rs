//! Other people's programs: small solvers, each with one mistake, that the judge's tests must defeat.

mod chain;
mod grid;
mod ordered;

/// Each puzzle, with the mistakes that its solver can make.
pub const MISTAKES: [(&str, &[&str]); 2] = [("chain", &chain::MISTAKES), ("grid", &grid::MISTAKES)];

/// What a solver prints for an input. `puzzle` is `chain` or `grid`, with the flags of any rules.
/// The mistake `none` gives a right solver.
pub fn answer(puzzle: &str, mistake: &str, input: &str) -> String {
    match puzzle {
        "chain" => chain::answer(mistake, input),
        _ if puzzle.starts_with("chain") => ordered::answer(puzzle, mistake, input),
        _ => grid::answer(puzzle, mistake, input),
    }
}
