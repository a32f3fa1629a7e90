//! Running `sheet`, for either puzzle.

use std::path::PathBuf;

use tripop::{AnyLevel, ParseError, SheetError, Status};
use tripop_api::{Budget, SheetOptions};

use crate::answer::Puzzles;
use crate::exit::{Exit, Failure, tell};
use crate::form::placed_note;
use crate::input::Input;
use crate::intake::Intake;
use crate::options::claim;
use crate::output::Output;

/// A request for a worksheet, with where its puzzles come from and where it goes.
#[derive(clap::Args)]
pub struct Printed<P: Puzzles> {
    #[command(flatten)]
    puzzles: P,
    #[command(flatten)]
    request: SheetOptions,
    /// Write to FILE, whole or not at all
    #[arg(short, long, value_name = "FILE", help_heading = "Output and limits")]
    output: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Output and limits")]
    budget: Budget,
}

impl<P: Puzzles> Printed<P> {
    /// A bad puzzle is reported and left out, and the others make the sheet.
    pub fn run(self) -> Result<Exit, Failure> {
        let (input, output) = (self.puzzles.open()?, Output::create(self.output.as_deref())?);
        if input.holds(output.place.as_ref()) {
            return Err(Failure::bad(
                "the sheet would replace its input: give each a file of its own",
            ));
        }
        let (budget, source) = (claim(self.budget), input.names());
        let (clock, mut sheet) = (budget.clock(), self.request.blank());
        let (limits, mut exit, mut is_empty) =
            (budget.limits(&clock, || false), Exit::Answered, true);
        let mut add = |puzzle: Result<P::Level, ParseError>, name: &str, (number, line)| {
            clock.restart();
            let added = puzzle.map(|puzzle| puzzle.add_to(&mut sheet, name, &limits));
            is_empty &= !matches!(added, Ok(Ok(_)));
            let (status, line, column, message) = match added {
                Ok(Ok(Status::Unknown)) => {
                    let why = format!(
                        "{} ended the search: {}",
                        budget.limit_met(&clock),
                        SheetOptions::UNKNOWN
                    );
                    (Exit::Unknown, line, None, why)
                }
                Ok(Ok(_)) => return Ok(()),
                Ok(Err(why @ SheetError::Stopped)) => {
                    return Err(Failure::Unknown(format!("{why} (--memory-limit)")));
                }
                Ok(Err(why @ SheetError::Full)) => return Err(Failure::bad(why)),
                Ok(Err(why)) => (Exit::Bad, line, None, why.to_string()),
                Err(error) => (Exit::Bad, error.line, Some(error.column), error.message),
            };
            tell(&placed_note(
                source.as_ref().map(|names| names.at(number)).as_deref(),
                line,
                column,
                &message,
            ));
            exit = exit.max(status);
            Ok(())
        };
        match input {
            Input::Arguments(puzzle) => add(puzzle, "", (0, 1))?,
            Input::Stream(stream, rules) => {
                for (number, record) in (0..).zip(Intake::new(stream, rules).records()) {
                    let record = record.map_err(Failure::Bad)?;

                    let name = SheetOptions::name(&record);
                    add(record.value, &name, (number, record.line))?;
                }
            }
        }
        if !is_empty {
            output.finish(sheet.to_string())?;
        }
        Ok(exit)
    }
}
