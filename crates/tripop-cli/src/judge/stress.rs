//! Running `stress`, for either puzzle.

use std::io::Write;
use std::path::Path;

use tripop_judge::{Problem, Stress};

use super::pulse::Pulse;
use crate::exit::{Exit, Failure};
use crate::output::{print_verdict, write_object};

/// A request to test a program, with the form of its report.
#[derive(clap::Args)]
pub struct Stressed<P: Problem> {
    #[command(flatten)]
    stress: Stress<P>,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
}

impl<P: Problem> Stressed<P> {
    pub fn run(self, solution: Option<&Path>) -> Result<Exit, Failure> {
        let report = self.stress.run(solution, &Pulse::new())?;
        print_verdict(|output| match (self.json, output.is_colored()) {
            (true, _) => write_object(output, &report),
            (false, true) => writeln!(output, "{report:#}"),
            (false, false) => writeln!(output, "{report}"),
        })?;
        Ok(Exit::Judged(report.has_finding().into()))
    }
}
