//! `generate --tests`: a folder of NAME.in and NAME.out, or a package for Kattis.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tripop::counted;
use tripop_api::RuleOptions;

use crate::cases::{Case, Suite};
use crate::error::{Error, within};
use crate::problem::Problem;
use crate::{answers, interrupt, kattis};

/// The tests in a pack unless `--count` says otherwise: several turns of every family.
pub const PACK_SIZE: usize = 100;

const MAX_COUNT: usize = 10_000;

/// Writes all of a pack into `folder`, or none of it. `progress` is told how many tests are made.
pub fn write_pack<P: Problem>(
    folder: &Path,
    suite: Suite<P>,
    for_kattis: bool,
    progress: impl Fn(u64),
) -> Result<(), Error> {
    within("--count", suite.count, 1, MAX_COUNT)?;
    let (subtasks, digits) = (suite.subtasks()?, suite.count.to_string().len().max(3));
    interrupt::deferred(|| {
        let (mut created, mut made) = (Created::default(), 0);
        if for_kattis {
            let sizes: Vec<_> = subtasks.iter().map(|cases| cases.sizes).collect();
            for (path, text, is_script) in kattis::validators::<P>(&sizes, suite.rules.get()) {
                created.file(folder.join(path), text, is_script)?;
            }
            let (name, settings) = kattis::SETTINGS;
            if !folder.join(name).exists() {
                created.file(folder.join(name), settings, false)?;
            }
        }
        let (all, ending) = if for_kattis {
            (folder.join("data/secret"), "ans")
        } else {
            (folder.to_owned(), "out")
        };
        for (mut cases, number) in subtasks.into_iter().zip(1..) {
            let (own, sizes) = match cases.tier {
                Some(tier) => (all.join(format!("subtask{number}")), format!("the sizes {tier}")),
                None => (all.clone(), "these sizes".to_owned()),
            };
            if for_kattis && cases.tier.is_some() {
                let (name, limits) = kattis::limits(&cases.sizes);
                created.file(own.join(name), limits, false)?;
            }
            for found in 0..cases.count {
                let too_few = || {
                    let found = counted(found, "different test");
                    Error::Bad(format!("{sizes} give only {found}: lower --count"))
                };
                let Case { family, puzzle, right } = cases.deal()?.ok_or_else(too_few)?;
                made += 1;
                let is_sample = for_kattis && made == 1 && cases.count > 1;
                let place = if is_sample { &folder.join("data/sample") } else { &own };
                let path = |ending| place.join(format!("{made:0digits$}-{family}.{ending}"));
                created.file(path("in"), format_args!("{puzzle}\n"), false)?;
                created.file(path(ending), answers::text::<P>(&right), false)?;
                progress(made);
            }
        }
        created.keep();
        Ok(())
    })
}

/// The folders and files of a pack so far. Dropped after a failure or Ctrl-C, it takes them away.
#[derive(Default)]
struct Created {
    /// Each before those inside it.
    folders: Vec<PathBuf>,
    files: Vec<PathBuf>,
}

impl Created {
    fn folder(&mut self, path: &Path) -> Result<(), Error> {
        let new: Vec<_> = path.ancestors().take_while(|above| !above.exists()).collect();
        self.folders.extend(new.into_iter().rev().map(Path::to_owned));
        fs::create_dir_all(path).map_err(|error| unwritable(path, &error))
    }

    fn file(&mut self, path: PathBuf, text: impl Display, is_script: bool) -> Result<(), Error> {
        path.parent().map_or(Ok(()), |folder| self.folder(folder))?;
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(
            &mut options,
            if is_script { 0o777 } else { 0o666 },
        );
        #[cfg(not(unix))]
        let _ = is_script;
        let written = options.write(true).create_new(true).open(&path).and_then(|file| {
            self.files.push(path.clone());
            let mut file = BufWriter::new(file);
            write!(file, "{text}")?;
            file.flush()?;
            interrupt::check()
        });
        written.map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => {
                let advice = "a pack overwrites nothing: name a new folder";
                Error::Bad(format!("{} exists, and {advice}", path.display()))
            }
            _ => unwritable(&path, &error),
        })
    }

    fn keep(mut self) {
        self.files.clear();
        self.folders.clear();
    }
}

impl Drop for Created {
    fn drop(&mut self) {
        // The first error is the one to report, and nothing more can be done about these.
        self.files.iter().for_each(|path| drop(fs::remove_file(path)));
        self.folders.iter().rev().for_each(|path| drop(fs::remove_dir(path)));
    }
}

fn unwritable(path: &Path, error: &io::Error) -> Error {
    Error::because(format!("cannot write {}", path.display()), error)
}
