//! Where the answers go. A regular file is written whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use same_file::Handle;
use serde::Serialize;
use tripop_api::cause;
use tripop_judge::interrupt;

use crate::exit::Failure;
use crate::place::{Place, folder};

/// An unbuffered output. Dropped without [`Self::commit`], it leaves a regular file as it was.
pub struct Output {
    pub name: String,
    /// Unless it is no regular file.
    pub place: Option<Place>,
    target: Target,
}

enum Target {
    Stdout,
    /// A device, a FIFO or an inherited descriptor, which cannot be replaced.
    Stream(File),
    /// The text gathers in a file with no name, which the system removes however the run ends.
    Replace {
        spool: File,
        path: PathBuf,
    },
}

impl Output {
    /// Opens a file, or standard output for none and for `-`. It fails now, before any work is
    /// done, if the file cannot be written.
    pub fn create(path: Option<&Path>) -> Result<Self, Failure> {
        let path = path.filter(|path| path.as_os_str() != "-");
        let name = path.map_or("standard output".into(), |path| path.display().to_string());
        let target = path.map_or(Ok(Target::Stdout), Target::open);
        let target = target.map_err(|error| write_failure(&name, &error))?;
        let place = match &target {
            Target::Stdout => Place::of(Handle::stdout()),
            Target::Stream(file) => Place::of(file.try_clone().and_then(Handle::from_file)),
            Target::Replace { path, .. } => Place::at(path),
        };
        Ok(Self { name, place, target })
    }

    pub fn is_stdout(&self) -> bool {
        matches!(self.target, Target::Stdout)
    }

    /// Whether nothing reaches its file before [`Self::commit`].
    pub fn is_replaced(&self) -> bool {
        matches!(self.target, Target::Replace { .. })
    }

    /// By the rules that color the help: a terminal, `NO_COLOR` and `CLICOLOR_FORCE`.
    pub fn is_colored(&self) -> bool {
        self.is_stdout()
            && AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi
    }

    /// Whether what is written may land where progress is drawn.
    pub fn is_terminal(&self) -> bool {
        match &self.target {
            Target::Stdout => io::stdout().is_terminal(),
            Target::Stream(file) => file.is_terminal(),
            Target::Replace { .. } => false,
        }
    }

    /// What an error from a write means for the run.
    pub fn failure(&self, error: &io::Error) -> Failure {
        write_failure(&self.name, error)
    }

    /// Writes the whole text, and puts it in its place.
    pub fn finish(mut self, text: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.write_all(text.as_ref()).map_err(|error| self.failure(&error))?;
        self.commit()
    }

    /// Puts the finished text in its place.
    pub fn commit(mut self) -> Result<(), Failure> {
        let result = match &mut self.target {
            Target::Replace { spool, path } => interrupt::deferred(|| {
                let mut file = tempfile::Builder::new()
                    .make_in(folder(path), |name| File::create_new(name))?;
                if let Ok(old) = fs::metadata(&path) {
                    #[cfg(unix)]
                    {
                        use std::os::unix::fs::{MetadataExt, fchown};
                        // Only a privileged user may give a file away.
                        let _ = fchown(&file, Some(old.uid()), Some(old.gid()));
                    }
                    file.as_file().set_permissions(old.permissions())?;
                }
                spool.rewind()?;
                io::copy(spool, file.as_file_mut())?;
                file.as_file().sync_all()?;
                Ok(file.persist(path).map(drop)?)
            }),
            _ => self.flush(),
        };
        result.map_err(|error| self.failure(&error))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.target {
            Target::Stdout => io::stdout().write(bytes),
            Target::Stream(file) | Target::Replace { spool: file, .. } => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        if matches!(self.target, Target::Stdout) { io::stdout().flush() } else { Ok(()) }
    }
}

fn write_failure(name: &str, error: &io::Error) -> Failure {
    match error.kind() {
        ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::Bad(format!("cannot write {name}: {}", cause(error))),
    }
}

impl Target {
    fn open(path: &Path) -> io::Result<Self> {
        // A link stays a link: what is replaced is the file at its end, even one not there yet.
        let mut path = path.to_owned();
        for _ in 0..40 {
            if path == Path::new("/dev/stdout") {
                return Ok(Self::Stdout);
            }
            // These stand for a descriptor, even where that is open on a regular file.
            if ["/dev/fd", "/dev/stderr", "/proc"].iter().any(|start| path.starts_with(start)) {
                return OpenOptions::new().append(true).open(path).map(Self::Stream);
            }
            let Ok(link) = fs::read_link(&path) else { break };
            path = folder(&path).join(link);
        }
        let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        match OpenOptions::new().write(true).open(&path) {
            Ok(file) if !file.metadata()?.is_file() => Ok(Self::Stream(file)),
            Err(error) if error.kind() != ErrorKind::NotFound || names_folder => Err(error),
            _ => Ok(Self::Replace { spool: tempfile::tempfile_in(folder(&path))?, path }),
        }
    }
}

/// Prints a verdict. Its exit status stands even if nobody reads it, but not if it is lost.
pub fn print_verdict(write: impl FnOnce(&mut Output) -> io::Result<()>) -> Result<(), Failure> {
    let mut output = Output::create(None)?;
    match write(&mut output).map_err(|error| output.failure(&error)).and_then(|()| output.commit())
    {
        Err(Failure::ClosedPipe) => Ok(()),
        written => written,
    }
}

/// One line of JSON.
pub fn write_object(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    out.write_all(b"\n")
}
