//! Reading and writing answers, which are whole numbers apart by any white space.

use tripop::Limits;
use tripop::internal::{counted, decode};

use super::Problem;
use super::capture::escaped;
use super::verdict::{Ruling, Verdict};

/// The answers to `count` puzzles, or why `bytes` are not that.
pub fn read<P: Problem>(bytes: &[u8], count: usize) -> Result<Vec<Vec<i64>>, String> {
    let each: usize = P::LAYOUT.iter().sum();
    let form = format!("an answer is {}", P::FORM);
    let mut numbers = Vec::new();
    for (line, text) in (1..).zip(decode(bytes).lines()) {
        for word in text.split_whitespace() {
            let bad = |_| format!("line {line} holds \"{}\", but {form}", escaped(word, 40));
            numbers.push(word.parse::<i64>().map_err(bad)?);
        }
    }
    if numbers.len() != count * each {
        let found = counted(numbers.len(), "number");
        return Err(format!("found {found} for {}, but {form}", counted(count, "puzzle")));
    }
    Ok(numbers.chunks(each).map(<[i64]>::to_vec).collect())
}

/// An answer as a judge expects it.
pub fn text<P: Problem>(answer: &[i64]) -> String {
    let mut words = answer.iter().map(ToString::to_string);
    let line = |&length| words.by_ref().take(length).collect::<Vec<_>>().join(" ") + "\n";
    P::LAYOUT.iter().map(line).collect()
}

/// What is wrong with `claim`, if anything.
pub fn fault<P: Problem>(
    puzzle: &P,
    right: &[i64],
    claim: &[i64],
    limits: &Limits,
) -> Option<Ruling> {
    (claim != right).then(|| Ruling::new(Verdict::WrongAnswer, puzzle.objection(claim, limits)))
}
