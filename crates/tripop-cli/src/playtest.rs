//! The files of `grid rate --baseline`, `grid rate --html` and `grid tune --write`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::Value;
use tripop::grid::{Level, Report, with_move_limits};
use tripop::{Decoder, ReadOptions};
use tripop_api::grid::{Baseline, Choices, Rate, Tune};
use tripop_api::{Labels, RuleOptions, Sink};

use crate::answer::{Asked, Puzzles, answer};
use crate::exit::{Exit, Failure, note, tell};
use crate::form::{Form, Format, Job, Summary};
use crate::grid::Grids;
use crate::input::{Names, files_in, name_after, unreadable};
use crate::options::Options;
use crate::output::Output;
use crate::progress::Progress;

pub fn read_baseline(path: &Path) -> Result<Baseline, Failure> {
    let name = path.display().to_string();
    let bytes = fs::read(path).map_err(|error| Failure::Bad(unreadable(&name, &error)))?;
    let bad = |why: String| {
        Failure::Bad(format!(
            "the baseline {name} is not what rate --json printed for levels with goals: {why}"
        ))
    };
    let mut decoder = Decoder::default();
    let all = serde_json::Deserializer::from_str(decoder.decode(&bytes, true)).into_iter::<Value>();
    let all = all.collect::<Result<Vec<_>, _>>().map_err(|error| bad(error.to_string()))?;
    let all =
        all.into_iter().flat_map(|it| if let Value::Array(all) = it { all } else { vec![it] });
    Baseline::try_from(Value::from_iter(all)).map_err(|_| bad("it has no win chance".into()))
}

/// Rates as usual, and then writes the page to `path`.
pub fn rate_with_page(
    asked: Asked<Grids, Rate>,
    path: &Path,
    baseline: Option<&Path>,
) -> Result<Exit, Failure> {
    let Asked { puzzles, mut request, options } = asked;
    let (input, mut page) = (puzzles.open()?, Output::create(Some(path))?);
    let answers = Output::create(options.output.as_deref())?.place.take();
    let is_baseline = baseline.is_some_and(|it| same_file::is_same_file(it, path).unwrap_or(false));
    if is_baseline
        || page.place.is_some() && page.place == answers
        || input.holds(page.place.as_ref())
    {
        return Err(Failure::bad(
            "--html names the input, the baseline or the answers: give each a file of its own",
        ));
    }
    let report = Arc::<Mutex<Report>>::default();
    request.report = Some(report.clone());
    let exit = answer(input, Box::new(request), &options, None)?;
    let report = report.lock().unwrap_or_else(PoisonError::into_inner);
    if report.is_empty() {
        tell(&note(format!("no level with goals was rated, so {} is not written", page.name)));
        return Ok(if exit == Exit::Answered { Exit::Bad } else { exit });
    }
    page.write_all(report.to_string().as_bytes()).map_err(|error| page.failure(&error))?;
    page.commit().map(|()| exit)
}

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
    let (files, mut output, progress) =
        (files_in(paths).map_err(Failure::Bad)?, Output::create(None)?, Progress::new());
    let format = if options.json { Format::Json } else { Format::Text { colored: false } };
    let mut form = Form {
        request: Box::new(tune),
        budget: options.claim(),
        format,
        draws: false,
        source: None,
    };
    let (clock, mut summary) = (form.budget.clock(), Summary::default());
    let limits = form.budget.limits(&clock, || false);
    for (done, path) in files.iter().enumerate() {
        let name = path.display().to_string();
        form.source = Some(Names::of(&name));
        let mut tune_file = || {
            let text = fs::read_to_string(path)
                .map_err(|error| Failure::Bad(unreadable(&name, &error)))?;
            let bad =
                |error: tripop::ParseError| Failure::Bad(format!("{name}: {}", error.message));
            let records = rules.check_all(
                Level::reader(&ReadOptions::default(), rules.get())
                    .read(text.as_bytes())
                    .map_err(bad)?,
            );
            let (count, mut found) = (records.len(), Vec::new());
            for mut record in records {
                name_after(path, &mut record);
                clock.restart();
                let job = Job::of(&record, summary.count);
                let outcome = form.answer(&job, &limits);
                let json = Sink::gather(|out| {
                    outcome.as_ref().map_or(Ok(()), |reply| reply.json(&Labels::default(), out))
                });
                let tuned =
                    serde_json::from_slice::<Value>(&json).ok().filter(|it| it["tuned"] == true);
                found.push(tuned.and_then(|it| it["move_limit"].as_u64()));
                form.conclude(&job, &outcome, || form.budget.limit_met(&clock), &mut summary);
                progress.suspend(|| {
                    // The files are what is wanted, whether or not anyone reads this.
                    let _ = output.write_all(&Sink::gather(|out| form.write(&job, &outcome, out)));
                    tell(&std::mem::take(&mut summary.notes));
                });
                let share = (done as f64 + found.len() as f64 / count as f64) / files.len() as f64;
                progress.set(summary.count, "tuned", Some(share));
            }
            let edited = if found.iter().any(Option::is_some) {
                with_move_limits(&text, &found).map_err(bad)?
            } else {
                text.clone()
            };
            if edited != text {
                let mut file = Output::create(Some(path))?;
                file.write_all(edited.as_bytes()).map_err(|error| file.failure(&error))?;
                file.commit()?;
            }
            Ok(())
        };
        if let Err(Failure::Bad(why) | Failure::Unknown(why)) = tune_file() {
            progress.suspend(|| tell(&note(why)));
            summary.exit = Exit::Bad;
        }
    }
    Ok(summary.exit)
}
