//! What `check` does for either puzzle. Its exit codes are testlib's.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::Serialize;
use tripop::internal::counted;
use tripop::{Limits, Record};

use crate::batch::write_object;
use crate::exit::{Exit, Failure, cause, note, tell};
use crate::input::{Source, read_failure};
use crate::judge::verdict::{Ruling, Verdict};
use crate::judge::{Problem, answers};
use crate::options::seconds;

pub const EXIT_STATUS: &str = "\
Exit status, as testlib's:
  0  accepted
  1  wrong answer
  2  OUTPUT cannot be read as an answer
  3  bad usage, a bad INPUT, a wrong ANSWER, or the time limit";

#[derive(clap::Args)]
pub struct Flags {
    /// The test: a puzzle, or several
    input: PathBuf,
    /// What the program printed; `-` is standard input
    output: PathBuf,
    /// The expected answer. It is not needed, and is itself checked
    answer: Option<PathBuf>,
    /// Also print the verdict as one JSON object
    #[arg(long)]
    json: bool,
    /// Give up on a puzzle that takes longer to solve; `inf` for no limit
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    time_limit: Duration,
}

/// `status` tells whether tripop knows the right answers, and `verdict` how OUTPUT fared.
#[derive(Serialize)]
struct Report<'a> {
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    message: &'a str,
}

impl Flags {
    /// The verdict goes to standard error, where judges look for a checker's comment.
    pub fn run<P: Problem>(self) -> Result<Exit, Failure> {
        let (status, verdict, message) = match self.judge::<P>() {
            Ok(Ruling { verdict, message }) => ("solved", Some(verdict), message),
            Err(Failure::Bad(message)) => ("error", None, message),
            Err(Failure::Unknown(message)) => ("unknown", None, message),
            Err(other) => return Err(other),
        };
        tell(&match verdict {
            Some(verdict) => format!("{}\n", Ruling::new(verdict, &*message)),
            None => note(&message),
        });
        if self.json {
            // The exit status is the verdict, whether or not anyone reads this.
            let _ = write_object(io::stdout(), &Report { status, verdict, message: &message });
        }
        Ok(Exit::Judged(match verdict {
            Some(Verdict::Accepted) => 0,
            Some(Verdict::WrongAnswer) => 1,
            Some(_) => 2,
            None => 3,
        }))
    }

    /// The judge's own files come first, so that their faults are never blamed on the program.
    fn judge<P: Problem>(&self) -> Result<Ruling, Failure> {
        let tests = self.solved_tests::<P>()?;
        if let Some(path) = &self.answer {
            let ruling = self.judge_file(&tests, path);
            if ruling.verdict != Verdict::Accepted {
                return Err(Failure::Bad(format!(
                    "the ANSWER {} is wrong: {}",
                    path.display(),
                    ruling.message
                )));
            }
        }
        Ok(self.judge_file(&tests, &self.output))
    }

    fn judge_file<P: Problem>(&self, tests: &[Test<P>], path: &Path) -> Ruling {
        let claims = read_answers(path, tests.len())
            .and_then(|bytes| answers::read::<P>(&bytes, tests.len()));
        let claims = match claims {
            Ok(claims) => claims,
            Err(message) => return Ruling::new(Verdict::Unreadable, message),
        };
        let fault = tests.iter().zip(claims).find_map(|(test, claim)| {
            let mut ruling = answers::fault(&test.puzzle, &test.right, &claim, &self.limits())?;
            if tests.len() > 1 {
                ruling.message.insert_str(0, &format!("the puzzle on line {}: ", test.line));
            }
            Some(ruling)
        });
        fault
            .unwrap_or_else(|| Ruling::new(Verdict::Accepted, counted(tests.len(), "right answer")))
    }

    fn solved_tests<P: Problem>(&self) -> Result<Vec<Test<P>>, Failure> {
        let Source { mut bytes, name, options, .. } = Source::open(Some(&self.input))?;
        let mut tests = Vec::new();
        let mut solve = |Record { value, line, .. }: Record<P>| {
            let puzzle = value.map_err(|error| Failure::Bad(format!("{name}, {error}")))?;
            let right = puzzle.answer(&self.limits()).ok_or_else(|| {
                Failure::Unknown(format!("{name}, line {line}: a time or memory limit ended the search for the right answer"))
            })?;
            tests.push(Test { puzzle, line, right });
            Ok(())
        };
        let (mut reader, mut block) = (P::reader(&options), vec![0; 1 << 16]);
        while let length @ 1.. =
            bytes.read(&mut block).map_err(|error| read_failure(&name, &error))?
        {
            P::push(&mut reader, &block[..length]).into_iter().try_for_each(&mut solve)?;
        }
        let last = P::finish(reader)
            .map_err(|error| Failure::Bad(format!("{name}: {}", error.message)))?;
        last.into_iter().try_for_each(solve)?;
        Ok(tests)
    }

    fn limits(&self) -> Limits {
        let (start, time_limit) = (Instant::now(), self.time_limit);
        Limits::default().with_stop(move || start.elapsed() >= time_limit)
    }
}

/// A puzzle of INPUT, with its right answer.
struct Test<P> {
    puzzle: P,
    line: u64,
    right: Vec<i64>,
}

/// The bytes of a file, unless they are far more than `count` answers take.
fn read_answers(path: &Path, count: usize) -> Result<Vec<u8>, String> {
    let most = (1 << 20) + 256 * count;
    let unreadable = |error: io::Error| format!("cannot read {path:?}: {}", cause(&error));
    let file: Box<dyn Read> = match path.as_os_str() == "-" {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(unreadable)?),
    };
    let mut bytes = Vec::new();
    file.take(most as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > most {
        return Err(format!("{path:?} is far too long for {}", counted(count, "answer")));
    }
    Ok(bytes)
}
