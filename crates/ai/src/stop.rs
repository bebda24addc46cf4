use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Controls a search from another thread. Clones control the same search.
///
/// A handle stays stopped, so make a new one for each search.
#[derive(Clone, Default)]
pub struct StopHandle(Arc<Flags>);

#[derive(Default)]
struct Flags {
    stopped: AtomicBool,
    pondering: AtomicBool,
    signal: Option<Box<dyn Fn() -> bool + Send + Sync + RefUnwindSafe>>,
}

impl StopHandle {
    /// A handle that has not been stopped.
    pub fn new() -> Self {
        Self::default()
    }

    /// A handle that also stops once `signal` says so, for where no other thread can call
    /// [`stop`](Self::stop). A search asks it about once a millisecond.
    pub fn when(signal: impl Fn() -> bool + Send + Sync + RefUnwindSafe + 'static) -> Self {
        Self(Arc::new(Flags { signal: Some(Box::new(signal)), ..Flags::default() }))
    }

    /// Ends the search, which returns its best move so far. This may come before the search starts.
    pub fn stop(&self) {
        self.0.stopped.store(true, Relaxed);
    }

    /// Whether [`stop`](Self::stop) was called, or the signal has come.
    pub fn is_stopped(&self) -> bool {
        if self.0.signal.as_ref().is_some_and(|signal| signal()) {
            self.stop();
        }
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

impl fmt::Debug for StopHandle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Flags { stopped, pondering, .. } = &*self.0;
        f.debug_struct("StopHandle")
            .field("stopped", stopped)
            .field("pondering", pondering)
            .finish()
    }
}
