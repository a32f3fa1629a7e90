//! Running `check`, for either puzzle.

use same_file::Handle;
use serde::Serialize;
use tripop::ReadOptions;
use tripop_api::{Budget, Puzzle};
use tripop_judge::{Call, Error, Judged, Ruling, Verdict, check};

use crate::exit::{Exit, Failure, note, tell};
use crate::input::Source;
use crate::intake::Intake;
use crate::options::claim;
use crate::output::{Output, print_verdict, write_object};
use crate::place::Place;

pub const CHECK_STATUS: &str = "\
Exit status, as testlib's:
  0  accepted
  1  wrong answer
  2  OUTPUT cannot be read as an answer
  3  bad usage, a bad INPUT, a wrong ANSWER, or a limit

With --kattis the arguments are INPUT ANSWER FEEDBACK_DIR and any flags of the problem, which are
ignored. The output is on standard input. The status is then 42 in place of 0, and 43 in place of 1 and 2.";

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Give up on a puzzle that takes longer to solve; `inf` for no limit")))]
#[command(mut_arg("memory_limit", |flag| flag.help("Give up on a puzzle that takes more mebibytes to solve")))]
pub struct Check<P: Puzzle> {
    #[command(flatten)]
    call: Call,
    /// Also print the verdict as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    budget: Budget,
    #[command(flatten)]
    rules: P::Choices,
}

/// `status` tells whether tripop knows the right answers, and `verdict` how OUTPUT fared.
#[derive(Serialize)]
struct Checked<'a> {
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    message: &'a str,
}

impl<P: Puzzle + Judged> Check<P> {
    /// The verdict goes to standard error, where judges look for a checker's comment.
    pub fn run(self, options: ReadOptions) -> Result<Exit, Failure> {
        let mut ruling = self.judge(options);
        if let Err(Failure::Bad(why)) = self.report(&ruling) {
            ruling = Err(Error::Bad(why));
        }
        let (status, verdict, message) = match &ruling {
            Ok(Ruling { verdict, message }) => ("solved", Some(*verdict), message),
            Err(Error::Bad(message)) => ("error", None, message),
            Err(Error::Unknown(message)) => ("unknown", None, message),
        };
        tell(&ruling.as_ref().map_or_else(|_| note(message), |ruling| format!("{ruling}\n")));
        let print =
            || print_verdict(|output| write_object(output, &Checked { status, verdict, message }));
        if let Some(Err(Failure::Bad(why))) = self.json.then(print) {
            tell(&note(&why));
            ruling = Err(Error::Bad(why));
        }
        Ok(Exit::Judged(self.call.status(&ruling)))
    }

    /// Leaves the reason in the file that the judge has named, if any.
    fn report(&self, ruling: &Result<Ruling, Error>) -> Result<(), Failure> {
        let Some((path, text)) = self.call.feedback(ruling) else { return Ok(()) };
        let report = Output::create(Some(&path))?;
        let read = [Some(&*self.call.input), Some(self.call.output()), self.call.answer()];
        let is_report = |path| Place::of(Handle::from_path(path)) == report.place;
        if report.is_replaced()
            && read.into_iter().flatten().filter(|path| path.is_file()).any(is_report)
        {
            return Err(Failure::Bad(format!("the report would replace {}", report.name)));
        }
        report.finish(text)
    }

    fn judge(&self, options: ReadOptions) -> Result<Ruling, Error> {
        self.call.check()?;
        let source = Source::open(Some(&self.call.input), options).map_err(Error::Bad)?;
        let name = source.name.clone();
        let tests =
            Intake::<P>::new(source, self.rules).records().map(|test| test.map_err(Error::Bad));
        check(&name, tests, self.call.output(), self.call.answer(), &claim(self.budget))
    }
}
