//! Where the answers go. A regular file is written whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use tripop::internal::Style;

use crate::exit::{Failure, cause};
use crate::system;

/// An unbuffered output. Dropped without [`Self::commit`], it leaves a regular file as it was.
pub struct Output {
    name: String,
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
        let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
            return Ok(Self { name: "standard output".into(), target: Target::Stdout });
        };
        let name = path.display().to_string();
        let target = Target::open(path).map_err(|error| write_failure(&name, &error))?;
        Ok(Self { name, target })
    }

    /// In color if this is a terminal and `NO_COLOR` is not set.
    pub fn style(&self) -> Style {
        let colored = matches!(self.target, Target::Stdout)
            && io::stdout().is_terminal()
            && AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi;
        if colored { Style::Ansi } else { Style::Plain }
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

    /// Puts the finished text in its place.
    pub fn commit(mut self) -> Result<(), Failure> {
        let result = match &mut self.target {
            Target::Replace { spool, path } => system::uninterrupted(|| replace(path, spool)),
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

fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Copies `spool` to a new file beside `path`, and renames that over it.
fn replace(path: &Path, spool: &mut File) -> io::Result<()> {
    let create = |path: &Path| File::create_new(path);
    let mut twin = tempfile::Builder::new().prefix(".tripop-").make_in(folder(path), create)?;
    if let Ok(old) = fs::metadata(path) {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root can give a file away, and anyone can keep a group of their own.
            let _ = fchown(twin.as_file(), None, Some(old.gid()));
            let _ = fchown(twin.as_file(), Some(old.uid()), None);
        }
        twin.as_file().set_permissions(old.permissions())?;
    }
    spool.rewind()?;
    io::copy(spool, twin.as_file_mut())?;
    twin.persist(path)?;
    Ok(())
}
