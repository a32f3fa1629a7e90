//! The few things that only the C library can do for the process. Elsewhere than on Unix, they are
//! not needed or not possible.

pub use platform::{address_space, prepare, uninterrupted};

#[cfg(unix)]
#[allow(unsafe_code)]
mod platform {
    /// Call first, before any thread starts.
    pub fn prepare() {
        // Past `ulimit -f`, a write should fail as on a full disk, and not kill the process.
        // SAFETY: ignoring a signal runs no code.
        unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };

        // glibc sets 64 MiB of addresses aside for each thread, which `ulimit -v` counts.
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        if let Some(bytes) = address_space() {
            let arenas = (bytes >> 29).clamp(1, 64) as libc::c_int;
            // SAFETY: this sets a number, and no other thread is allocating yet.
            unsafe { libc::mallopt(libc::M_ARENA_MAX, arenas) };
        }
    }

    /// The bytes that `ulimit -v` or `ulimit -d` leaves the process, if either is set.
    pub fn address_space() -> Option<usize> {
        let limit = |resource| {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: `limit` is valid to write to.
            let known = unsafe { libc::getrlimit(resource, &mut limit) } == 0;
            let bytes = (known && limit.rlim_cur != libc::RLIM_INFINITY).then_some(limit.rlim_cur);
            usize::try_from(bytes?).ok()
        };
        [libc::RLIMIT_AS, libc::RLIMIT_DATA].into_iter().filter_map(limit).min()
    }

    /// Runs a short piece of `work` to its end, whatever Ctrl-C, `kill` or a hang-up may ask.
    pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
        let saved = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT].map(|signal| {
            // SAFETY: all zeros is a valid `sigaction`, and ignoring a signal runs no code.
            unsafe {
                let (mut ignore, mut old): (libc::sigaction, libc::sigaction) = std::mem::zeroed();
                ignore.sa_sigaction = libc::SIG_IGN;
                libc::sigaction(signal, &ignore, &mut old);
                (signal, old)
            }
        });
        let result = work();
        for (signal, old) in saved {
            // SAFETY: this puts back exactly what was there.
            unsafe { libc::sigaction(signal, &old, std::ptr::null_mut()) };
        }
        result
    }
}

#[cfg(not(unix))]
mod platform {
    pub fn prepare() {}

    pub fn address_space() -> Option<usize> {
        None
    }

    pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}
