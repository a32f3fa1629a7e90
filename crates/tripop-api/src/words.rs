//! Small pieces of plain output.

use std::fmt::Display;
use std::io::{self, Write};

use tripop::counted;

/// A chance to four digits. One that is not quite 0 or 1 never prints as that.
pub(crate) fn chance(chance: f64) -> String {
    let rounded: f64 = format!("{chance:.3e}").parse().unwrap_or(chance);
    match if chance < 1.0 { rounded.min(0.9999) } else { rounded } {
        tiny if tiny > 0.0 && tiny < 1e-4 => format!("{tiny:e}"),
        usual => usual.to_string(),
    }
}

/// Moves as `play` takes them, or `none`.
pub fn spell(moves: &[impl Display]) -> String {
    let words: Vec<_> = moves.iter().map(ToString::to_string).collect();
    if words.is_empty() { "none".into() } else { words.join(" ") }
}

/// Why a read or a write failed, without its error number.
pub fn cause(error: &io::Error) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().to_owned()
}

/// A line of numbers. This is what a large batch prints, so it skips the formatting machinery.
#[inline]
pub(crate) fn write_numbers<const N: usize>(
    out: &mut impl Write,
    numbers: [impl itoa::Integer; N],
) -> io::Result<()> {
    numbers.into_iter().zip((0..N).rev()).try_for_each(|(number, left)| {
        out.write_all(itoa::Buffer::new().format(number).as_bytes())?;
        out.write_all(if left == 0 { b"\n" } else { b" " })
    })
}

/// A line for each move and its value, or `none`.
pub(crate) fn write_rated(
    out: &mut impl Write,
    mut moves: impl ExactSizeIterator<Item = (impl Display, impl Display)>,
) -> io::Result<()> {
    match moves.len() {
        0 => writeln!(out, "none"),
        _ => moves.try_for_each(|(action, value)| writeln!(out, "{action} {value}")),
    }
}

/// One of the library's drawings, in a terminal's colors or without.
pub(crate) fn write_drawing(
    out: &mut impl Write,
    drawing: &impl Display,
    colored: bool,
) -> io::Result<()> {
    if colored { writeln!(out, "{drawing:#}") } else { writeln!(out, "{drawing}") }
}

/// How many of a list of moves are handed over, where all are too many.
pub(crate) const FEW: usize = 100;

/// What is known of a `play` that a limit has ended after so many moves.
pub(crate) fn got_through(status: tripop::Status, moves: usize) -> Option<String> {
    (status == tripop::Status::Unknown)
        .then(|| format!("it got through {}", counted(moves, "move")))
}
