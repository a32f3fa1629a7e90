//! The files of `grid rate`: the baseline that it reads, and the page that it writes.

use std::fs;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::Value;
use tripop::Decoder;
use tripop::grid::Report;
use tripop_api::grid::{Baseline, Rate};

use crate::answer::{Asked, Files, Puzzles};
use crate::exit::{Exit, Failure, note, tell};
use crate::grid::Grids;
use crate::input::unreadable;

pub fn rate(
    mut asked: Asked<Grids, Rate>,
    baseline: Option<&Path>,
    html: Option<&Path>,
) -> Result<Exit, Failure> {
    asked.request.baseline = baseline.map(read_baseline).transpose()?;
    let Some(html) = html else { return asked.run() };
    if baseline.is_some_and(|it| same_file::is_same_file(it, html).unwrap_or(false)) {
        return Err(Failure::bad("--html names the baseline: give each a file of its own"));
    }
    let (Asked { puzzles, mut request, options }, report) =
        (asked, Arc::<Mutex<Report>>::default());
    request.report = Some(report.clone());
    let mut files = Files::open(puzzles.open()?, &options, Some(("--html", html)))?;
    let page = files.beside.take().expect("it was asked for");
    let exit = files.answer(Box::new(request), &options)?;
    let report = report.lock().unwrap_or_else(PoisonError::into_inner);
    if report.is_empty() {
        tell(&note(format!("no level with goals was rated, so {} is not written", page.name)));
        return Ok(if exit == Exit::Answered { Exit::Bad } else { exit });
    }
    page.finish(report.to_string()).map(|()| exit)
}

fn read_baseline(path: &Path) -> Result<Baseline, Failure> {
    let name = path.display().to_string();
    let bytes = fs::read(path).map_err(|error| Failure::Bad(unreadable(&name, &error)))?;
    let bad = |why: String| {
        Failure::Bad(format!(
            "the baseline {name} is not what rate --json printed for levels with goals: {why}"
        ))
    };
    let mut decoder = Decoder::default();
    let lines =
        serde_json::Deserializer::from_str(decoder.decode(&bytes, true)).into_iter::<Value>();
    let all = lines.collect::<Result<Value, _>>().map_err(|error| bad(error.to_string()))?;
    Baseline::try_from(all).map_err(|_| bad("it has no win chance".into()))
}
