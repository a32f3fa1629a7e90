//! Limits that end a search with no clock.

use std::sync::atomic::{AtomicUsize, Ordering};

use tripop::Limits;

/// Limits that stop a search once it has asked this many times.
pub fn stop_after(checks: usize) -> Limits {
    let asked = AtomicUsize::new(0);
    Limits::default().with_stop(move || asked.fetch_add(1, Ordering::Relaxed) >= checks)
}
