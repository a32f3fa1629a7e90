//! Holding Ctrl-C back until the program under test is ended and the scratch files are gone.
//!
//! That program has a process group of its own, so the terminal's signal never reaches it.

use std::io;
use std::sync::atomic::{AtomicI32, Ordering};

/// The signal that has come, or 0.
static PENDING: AtomicI32 = AtomicI32::new(0);

/// Fails once the user has asked tripop to stop.
pub fn check() -> io::Result<()> {
    match PENDING.load(Ordering::Relaxed) {
        0 => Ok(()),
        _ => Err(io::ErrorKind::Interrupted.into()),
    }
}

/// Runs `work`, which should [`check`] often. A signal that came meanwhile then takes its effect.
#[cfg(unix)]
#[allow(unsafe_code)]
pub fn deferred<T>(work: impl FnOnce() -> T) -> T {
    extern "C" fn remember(signal: libc::c_int) {
        PENDING.store(signal, Ordering::Relaxed);
    }
    // SAFETY: the handlers set are `remember`, which only stores a number, and the earlier ones.
    let handle = |signal, handler| unsafe { libc::signal(signal, handler) };
    let saved = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT].map(|signal| {
        let earlier = handle(signal, remember as *const () as libc::sighandler_t);
        // What is ignored, as under `nohup`, stays so.
        if earlier == libc::SIG_IGN {
            handle(signal, earlier);
        }
        (signal, earlier)
    });
    let result = work();
    for (signal, earlier) in saved {
        handle(signal, earlier);
    }
    if check().is_err() {
        // SAFETY: raising a signal touches no memory.
        unsafe { libc::raise(PENDING.load(Ordering::Relaxed)) };
    }
    result
}

/// On Windows, Ctrl-C reaches every process of the console by itself.
#[cfg(not(unix))]
pub fn deferred<T>(work: impl FnOnce() -> T) -> T {
    work()
}
