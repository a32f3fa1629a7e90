//! Running `validate`, for either puzzle.

use std::path::PathBuf;

use serde::Serialize;
use tripop_judge::{Breach, Convention, Problem, validate};

use crate::exit::{Exit, Failure, note, tell};
use crate::input::Source;
use crate::output::{print_verdict, write_object};

pub const VALIDATE_STATUS: &str = "\
Exit status:
  0  every file is valid (42 with --kattis)
  1  one is not (43 with --kattis)
  2  bad usage, or a file cannot be read";

// A subtask's flags come after those of its package's validator, and take their place.
#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct Validate<P: Problem> {
    /// Files of one test each; with none, or `-`, standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    sizes: P::Sizes,
    #[command(flatten)]
    convention: Convention,
    /// Also print one JSON object a file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: P::Choices,
}

#[derive(Serialize)]
struct Validated<'a> {
    file: &'a str,
    valid: bool,
    #[serde(flatten)]
    breach: Option<&'a Breach>,
}

impl<P: Problem> Validate<P> {
    pub fn run(self) -> Result<Exit, Failure> {
        let mut invalid = 0;
        for path in &self.files {
            let Source { name, bytes, .. } =
                Source::open(Some(path), Default::default()).map_err(Failure::Bad)?;
            let breach = validate::<P>(&name, bytes, self.sizes, self.rules)?;
            if let Some(breach) = &breach {
                invalid += 1;
                tell(&note(format!("{name}, {breach}")));
            }
            if self.json {
                let object =
                    Validated { file: &name, valid: breach.is_none(), breach: breach.as_ref() };
                print_verdict(|output| write_object(output, &object))?;
            }
        }
        if invalid == 0 {
            tell(&format!("valid: {}\n", tripop::counted(self.files.len(), "test")));
        }
        Ok(Exit::Judged(self.convention.validity(invalid == 0)))
    }
}
