//! Time limits, by the host's clock: wasm has none of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tripop::Limits;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// In milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

pub struct Clock {
    seconds: f64,
    /// The bits of an `f64`.
    started: Arc<AtomicU64>,
}

impl Clock {
    pub fn start(seconds: f64) -> Self {
        Self { seconds, started: Arc::new(now().to_bits().into()) }
    }

    /// Gives the next puzzle its own time.
    pub fn restart(&self) {
        self.started.store(now().to_bits(), Relaxed);
    }

    pub fn limits(&self) -> Limits {
        let (allowed, started) = (self.seconds * 1000.0, Arc::clone(&self.started));
        Limits::default()
            .with_stop(move || now() - f64::from_bits(started.load(Relaxed)) >= allowed)
    }
}
