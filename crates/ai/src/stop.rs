use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Controls a search from another thread. Clones control the same search.
///
/// A handle stays stopped, so make a new one for each search.
#[derive(Clone, Debug, Default)]
pub struct StopHandle(Arc<Flags>);

#[derive(Debug, Default)]
struct Flags {
    stopped: AtomicBool,
    pondering: AtomicBool,
}

impl StopHandle {
    /// A handle that has not been stopped.
    pub fn new() -> Self {
        Self::default()
    }

    /// Ends the search, which returns its best move so far. This may come before the search starts.
    pub fn stop(&self) {
        self.0.stopped.store(true, Relaxed);
    }

    /// Whether [`stop`](Self::stop) was called.
    pub fn is_stopped(&self) -> bool {
        self.0.stopped.load(Relaxed)
    }

    /// While pondering, the search ignores its time and clock. Afterwards they apply again,
    /// counted from the start of the search.
    pub fn set_pondering(&self, pondering: bool) {
        self.0.pondering.store(pondering, Relaxed);
    }

    /// Whether the search is set to ponder.
    pub fn is_pondering(&self) -> bool {
        self.0.pondering.load(Relaxed)
    }
}
