//! Ending every process that a program under test has started.

pub use system::Sweeper;

#[cfg(unix)]
mod system {
    use std::fs;
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

    /// A program runs in a process group of its own, which one signal ends. A process can leave its
    /// group; on Linux tripop adopts such orphans, and so can still find them.
    pub struct Sweeper {
        /// The children that tripop had before it ran anything. A shell may hand some on, as in
        /// `tripop … > >(tee log)`, and they are not ours to end.
        inherited: Vec<Pid>,
    }

    impl Sweeper {
        pub fn new() -> Self {
            // Where this is refused, the process group still covers all ordinary programs.
            #[cfg(target_os = "linux")]
            let _ = process::set_child_subreaper(Some(process::getpid()));
            Self { inherited: children() }
        }

        pub fn prepare(&self, command: &mut Command) {
            command.process_group(0);
        }

        /// Ends a program that is still running, even if it has left its group.
        pub fn kill(&self, id: u32) {
            let _ = process::kill_process(pid(id), Signal::KILL);
        }

        /// Ends what is left once the program itself has been waited for.
        pub fn sweep(&self, id: u32) {
            // An error here only says that the group is empty, as it should be.
            let _ = process::kill_process_group(pid(id), Signal::KILL);
            loop {
                let mut orphans = children();
                orphans.retain(|child| !self.inherited.contains(child));
                orphans.retain(|&orphan| process::kill_process(orphan, Signal::KILL).is_ok());
                if orphans.is_empty() {
                    return;
                }
                // As each one ends, its own children become ours.
                for orphan in orphans {
                    let _ = process::waitpid(Some(orphan), WaitOptions::empty());
                }
            }
        }
    }

    fn pid(id: u32) -> Pid {
        Pid::from_raw(id.cast_signed()).expect("a child's id is positive")
    }

    /// tripop's own children, as far as `/proc` tells.
    fn children() -> Vec<Pid> {
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        if process::waitid(WaitId::All, peek).is_err() {
            return Vec::new();
        }
        let own_id = std::process::id().to_string();
        let as_child = |entry: fs::DirEntry| {
            let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            // The file reads `id (name) state parent …`, and the name may hold anything.
            let stat = fs::read(entry.path().join("stat")).ok()?;
            let after_name = stat.rsplit(|&byte| byte == b')').next()?;
            let parent = str::from_utf8(after_name).ok()?.split_whitespace().nth(1)?;
            (parent == own_id).then_some(id)
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(as_child).collect()
    }
}

#[cfg(not(unix))]
mod system {
    use std::process::Command;

    /// Windows has no process groups to signal. `taskkill` ends the tree below a running program.
    pub struct Sweeper;

    impl Sweeper {
        pub fn new() -> Self {
            Self
        }

        pub fn prepare(&self, _: &mut Command) {}

        pub fn kill(&self, id: u32) {
            let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id.to_string()]).output();
        }

        pub fn sweep(&self, _: u32) {}
    }
}
