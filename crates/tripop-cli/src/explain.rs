//! What `explain` does for either puzzle.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;
use tripop::internal::Style;
use tripop::{Limits, chain, grid};

use crate::batch::{self, Outcome, Reply, Shape, lock};
use crate::exit::{Exit, Failure};
use crate::input::{Input, Puzzle};
use crate::options::Options;
use crate::output::Output;

/// The explanation of either puzzle.
pub trait Explanation: Serialize {
    fn styled(&self, style: Style) -> String;
    fn picture(&self) -> String;
}

macro_rules! explanation {
    ($($explanation:ty),*) => {$(
        impl Explanation for $explanation {
            fn styled(&self, style: Style) -> String {
                if style == Style::Ansi { self.to_ansi() } else { self.to_string() }
            }

            fn picture(&self) -> String {
                self.to_svg()
            }
        }
    )*};
}

explanation!(chain::Explanation, grid::Explanation);

#[derive(clap::Args)]
pub struct Flags {
    /// Also draw the explanation of one puzzle to FILE; `-` prints the picture in place of the text
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

/// Explains each puzzle of `input`. A picture is written only if that was one good puzzle.
pub fn run<P: Puzzle, E: Explanation>(
    input: Input<P>,
    Flags { svg, options }: Flags,
    explain: impl Fn(&P, &Limits, &mut Reply) -> (E, Outcome) + Sync,
) -> Result<Exit, Failure> {
    // Where both would go to one place, the picture is the answer.
    let is_stdout = |path: &Path| ["-", "/dev/stdout"].iter().any(|name| path == Path::new(name));
    let is_answer = svg.as_deref().is_some_and(|svg| match &options.output {
        Some(output) => svg == output,
        None => is_stdout(svg),
    });
    let file =
        svg.as_deref().filter(|_| !is_answer).map(|path| Output::create(Some(path))).transpose()?;
    let (picture, is_batch) = (Mutex::new(String::new()), AtomicBool::new(false));

    let exit = batch::run(input, &options, Shape::Paragraphs, |puzzle, limits, reply| {
        let (explanation, outcome) = explain(puzzle, limits, reply);
        if !reply.is_first() {
            is_batch.store(true, Ordering::Relaxed);
        } else if file.is_some() {
            *lock(&picture) = explanation.picture();
        }
        match (is_answer, reply.json) {
            (true, _) => reply.line(explanation.picture().trim_end()),
            (false, true) => reply.object(explanation),
            (false, false) => reply.line(explanation.styled(reply.style)),
        }
        outcome
    })?;

    if svg.is_some() && is_batch.into_inner() {
        return Err(Failure::bad(
            "--svg draws one puzzle, and the input holds more: give each a run of its own",
        ));
    }
    if let Some(mut file) = file.filter(|_| exit != Exit::Bad) {
        file.write_all(lock(&picture).as_bytes()).map_err(|error| file.failure(&error))?;
        file.commit()?;
    }
    Ok(exit)
}
