//! `grid tune --write`: new move limits in the levels' own files.

use std::fs;
use std::io::Write;
use std::mem::take;
use std::path::{Path, PathBuf};

use tripop::grid::{Level, with_move_limits};
use tripop::{ParseError, ReadOptions, Record};
use tripop_api::grid::{Choices, Tune};
use tripop_api::{RuleOptions, Sink};

use crate::exit::{Exit, Failure, note, tell};
use crate::form::{Form, Format, Job, Summary};
use crate::input::{Names, files_in, name_after, unreadable};
use crate::options::Options;
use crate::output::Output;
use crate::progress::Progress;

/// Tunes the levels of each file, and then replaces that file. One that fails costs only itself.
pub fn write_limits(
    paths: &[PathBuf],
    rules: Choices,
    tune: Tune,
    options: &Options,
) -> Result<Exit, Failure> {
    if paths.is_empty() || paths.iter().any(|path| path.as_os_str() == "-") {
        return Err(Failure::bad("--write changes files: name them, or their folder"));
    }
    let (files, output) = (files_in(paths).map_err(Failure::Bad)?, Output::create(None)?);
    let format = if options.json { Format::Json } else { Format::Text { colored: false } };
    let form = Form {
        request: Box::new(tune),
        budget: options.claim(),
        format,
        draws: false,
        source: None,
    };
    let mut tuner =
        Tuner { form, rules, output, progress: Progress::new(), summary: Summary::default() };
    for (done, path) in files.iter().enumerate() {
        let share = |part| (done as f64 + part) / files.len() as f64;
        if let Err(Failure::Bad(why) | Failure::Unknown(why)) = tuner.rewrite(path, share) {
            tuner.progress.suspend(|| tell(&note(why)));
            tuner.summary.exit = Exit::Bad;
        }
    }
    Ok(tuner.summary.exit)
}

struct Tuner {
    form: Form<Level>,
    rules: Choices,
    output: Output,
    progress: Progress,
    summary: Summary,
}

impl Tuner {
    /// `share` tells how much of all the work is done with a part of this file.
    fn rewrite(&mut self, path: &Path, share: impl Fn(f64) -> f64) -> Result<(), Failure> {
        let name = path.display().to_string();
        self.form.source = Some(Names::of(&name));
        let text =
            fs::read_to_string(path).map_err(|error| Failure::Bad(unreadable(&name, &error)))?;
        let bad = |error: ParseError| Failure::Bad(format!("{name}: {}", error.message));
        let records =
            Level::reader(&ReadOptions::default(), self.rules.get()).read(text.as_bytes());
        let (records, mut limits) = (self.rules.check_all(records.map_err(bad)?), Vec::new());
        let count = records.len() as f64;
        for mut record in records {
            name_after(path, &mut record);
            limits.push(self.tune(&record));
            self.progress.set(
                self.summary.count,
                "tuned",
                Some(share(limits.len() as f64 / count)),
            );
        }
        if limits.iter().all(Option::is_none) {
            return Ok(());
        }
        let edited = with_move_limits(&text, &limits).map_err(bad)?;
        if edited == text { Ok(()) } else { Output::create(Some(path))?.finish(edited) }
    }

    /// Prints a level's line, and gives its new limit if it has one.
    fn tune(&mut self, record: &Record<Level>) -> Option<u64> {
        let Self { form, summary, output, progress, .. } = self;
        let (job, clock) = (Job::of(record, summary.count), form.budget.clock());
        let outcome = form.answer(&job, &form.budget.limits(&clock, || false));
        form.conclude(&job, &outcome, || form.budget.limit_met(&clock), summary);
        progress.suspend(|| {
            // The files are what is wanted, whether or not anyone reads this.
            let _ = output.write_all(&Sink::gather(|out| form.write(&job, &outcome, out)));
            tell(&take(&mut summary.notes));
        });
        outcome.ok()?.new_limit()
    }
}
