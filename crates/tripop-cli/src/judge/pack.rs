//! `generate --tests`: a folder of NAME.in and NAME.out.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tripop::Limits;
use tripop::internal::counted;

use super::family::{Case, Cases};
use super::{Problem, answers, interrupt, within};
use crate::exit::{Exit, Failure, cause, note, tell};
use crate::generate::Series;
use crate::progress::Progress;

/// The tests in a pack unless `--count` says otherwise: several turns of every family.
pub const DEFAULT_COUNT: &str = "100";

/// A pack is made in memory before its first file is written.
const MAX_COUNT: usize = 10_000;

/// Writes all of a pack into `folder`, or none of it.
pub fn write<P: Problem>(folder: &Path, series: &Series, sizes: P::Sizes) -> Result<Exit, Failure> {
    let count = usize::try_from(series.count).unwrap_or(usize::MAX);
    let files = make::<P>(series.seed, within("--count", count, 1, MAX_COUNT)?, sizes)?;
    let files: Vec<_> = files.into_iter().map(|(name, text)| (folder.join(name), text)).collect();
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        let path = path.display();
        return Err(Failure::Bad(format!(
            "{path} exists, and a pack overwrites nothing: name a new folder"
        )));
    }
    interrupt::deferred(|| store(folder, &files)).map_err(|error| {
        Failure::Bad(format!("cannot write {}: {}", folder.display(), cause(&error)))
    })?;
    tell(&note(format!("wrote {} to {}", counted(count, "test"), folder.display())));
    Ok(Exit::Answered)
}

/// The name and the text of each file.
fn make<P: Problem>(
    seed: u64,
    count: usize,
    sizes: P::Sizes,
) -> Result<Vec<(String, String)>, Failure> {
    let (mut cases, progress) = (Cases::<P>::new(seed, sizes), Progress::new("made"));
    let digits = count.to_string().len().max(3);
    let mut files = Vec::new();
    for made in 0..count {
        let Case { family, puzzle } = cases.next().ok_or_else(|| {
            Failure::Bad(format!(
                "these sizes give only {}: lower --count",
                counted(made, "different test")
            ))
        })?;
        let answer = puzzle.answer(&Limits::default());
        let answer = answer.ok_or_else(|| {
            Failure::Unknown("a test is too large to solve: lower the sizes".into())
        })?;
        let name = format!("{:0digits$}-{family}", made + 1);
        files.push((format!("{name}.in"), format!("{puzzle}\n")));
        files.push((format!("{name}.out"), answers::text::<P>(&answer)));
        progress.set(made as u64 + 1, Some((made + 1) as f64 / count as f64));
    }
    Ok(files)
}

/// Creates the folder and the files. On a failure or Ctrl-C it takes away all that it has created.
fn store(folder: &Path, files: &[(PathBuf, String)]) -> io::Result<()> {
    let new_folders: Vec<_> = folder.ancestors().take_while(|above| !above.exists()).collect();
    let mut created = 0;
    let result = fs::create_dir_all(folder).and_then(|()| {
        files.iter().try_for_each(|(path, text)| {
            let mut file = File::create_new(path)?;
            created += 1;
            file.write_all(text.as_bytes())?;
            interrupt::check()
        })
    });
    if result.is_err() {
        // The first error is the one to report, and nothing more can be done about these.
        files[..created].iter().for_each(|(path, _)| drop(fs::remove_file(path)));
        new_folders.iter().for_each(|folder| drop(fs::remove_dir(folder)));
    }
    result
}
