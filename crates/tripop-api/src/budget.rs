//! The time, memory and threads that a request may take.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tripop::Limits;
use web_time::Instant;

use crate::values::{Seconds, Whole};

const MIB: usize = 1 << 20;

/// The options that every verb has.
#[derive(Clone, Copy, Debug, clap::Args, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Budget {
    /// Use N threads; the answers are the same [default: all cores]
    #[arg(long, value_name = "N")]
    pub threads: Option<Whole<1, 1024>>,
    /// Answer `unknown` for a puzzle that takes longer; `inf` for no limit
    #[arg(long, value_name = "SECONDS", default_value_t = Self::default().time_limit)]
    #[arg(allow_negative_numbers = true)]
    pub time_limit: Seconds,
    /// Answer `unknown` rather than let all threads together hold more mebibytes
    #[arg(long, value_name = "MIB", default_value_t = Self::default().memory_limit)]
    pub memory_limit: Whole<1, { u32::MAX as u64 }>,
}

impl Default for Budget {
    fn default() -> Self {
        let memory_limit = Whole((Limits::DEFAULT_MEMORY / MIB) as u64);
        Self { threads: None, time_limit: Seconds(60.0), memory_limit }
    }
}

impl Budget {
    /// The memory limit in bytes.
    pub fn memory(&self) -> usize {
        self.memory_limit.get().saturating_mul(MIB)
    }

    /// A clock for the time limit.
    pub fn clock(&self) -> Clock {
        Clock { limit: self.time_limit.duration(), watch: Arc::default() }
    }

    /// Limits with all the memory, which end the work by `clock` or once `stop` says so.
    pub fn limits(&self, clock: &Clock, stop: impl Fn() -> bool + Send + Sync + 'static) -> Limits {
        let clock = clock.clone();
        Limits::default().with_memory(self.memory()).with_stop(move || stop() || clock.is_up())
    }

    /// The limit that ended some work, and the flag that raises it.
    pub fn limit_met(&self, clock: &Clock) -> String {
        match clock.has_expired() {
            true => format!("the time limit of {} s (--time-limit)", self.time_limit),
            false => format!("the memory limit of {} MiB (--memory-limit)", self.memory_limit),
        }
    }
}

/// The time that one puzzle has taken. It starts when the work first asks, about a millisecond in,
/// so that quick puzzles never read the time. A clone is the same clock.
#[derive(Clone, Debug)]
pub struct Clock {
    limit: Duration,
    watch: Arc<Mutex<Watch>>,
}

#[derive(Debug, Default)]
struct Watch {
    started: Option<Instant>,
    charged: Duration,
    expired: bool,
}

impl Watch {
    fn spent(&self) -> Duration {
        self.charged + self.started.map_or(Duration::ZERO, |started| started.elapsed())
    }
}

impl Clock {
    fn watch(&self) -> MutexGuard<'_, Watch> {
        self.watch.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives the next puzzle its own time.
    #[inline]
    pub fn restart(&self) {
        *self.watch() = Watch::default();
    }

    /// The time so far.
    pub fn spent(&self) -> Duration {
        self.watch().spent()
    }

    /// Whether it has ended the work.
    pub fn has_expired(&self) -> bool {
        self.watch().expired
    }

    /// Counts time that is spent elsewhere.
    pub fn charge(&self, time: Duration) {
        self.watch().charged += time;
    }

    pub(crate) fn is_up(&self) -> bool {
        let watch = &mut *self.watch();
        watch.started.get_or_insert_with(Instant::now);
        watch.expired = watch.spent() >= self.limit;
        watch.expired
    }
}
