use std::error::Error;
use std::time::Duration;
use std::{fmt, thread};

use crate::timer::Timer;

const MAX_THREADS: usize = 1024;
const MAX_HASH_MB: usize = 1 << 16;

/// What an [`Engine`](crate::Engine) may use.
///
/// ```
/// let options = ai::Options::new().threads(2).hash_mb(256);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Options {
    pub(crate) threads: usize,
    pub(crate) hash_mb: usize,
    pub(crate) pruning: bool,
    pub(crate) endgame_tables: bool,
    pub(crate) portable: bool,
    pub(crate) timer: Timer,
}

impl Options {
    /// Every core, and a table of 64 MB.
    pub fn new() -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Self {
            threads: cores.min(MAX_THREADS),
            hash_mb: 64,
            pruning: true,
            endgame_tables: true,
            portable: false,
            timer: Timer::SYSTEM,
        }
    }

    /// The number of threads, from 1 to 1,024.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The size of the transposition table, from 1 to 65,536 MB.
    pub fn hash_mb(self, hash_mb: usize) -> Self {
        Self { hash_mb, ..self }
    }

    /// With `false`, every legal move is searched to exactly the given depth, so that the score is
    /// that of plain negamax. This is much weaker, and serves to test a game.
    pub fn pruning(self, pruning: bool) -> Self {
        Self { pruning, ..self }
    }

    /// With `false`, the search does without a game's endgame tables, and so never waits for them
    /// to be worked out. [`Engine::solve`](crate::Engine::solve) uses them all the same.
    pub fn endgame_tables(self, endgame_tables: bool) -> Self {
        Self { endgame_tables, ..self }
    }

    /// Makes the engine read the time from `now`, which counts from any fixed moment.
    ///
    /// The default is the system's clock. `wasm32-unknown-unknown` has none, and until it is given
    /// one, each position counts as a microsecond.
    pub fn timer(self, now: fn() -> Duration) -> Self {
        Self { timer: Timer::new(now), ..self }
    }

    /// With `true`, the search uses no optional CPU feature. Its results are the same. This serves
    /// our own tests, and is no promise.
    #[doc(hidden)]
    pub fn portable(self, portable: bool) -> Self {
        Self { portable, ..self }
    }

    pub(crate) fn check(self) -> Result<(), EngineError> {
        let refuse = |message| Err(EngineError::new(EngineErrorKind::OutOfRange, message));
        let Self { threads, hash_mb, .. } = self;
        if !(1..=MAX_THREADS).contains(&threads) {
            return refuse(format!("the number of threads is 1 to {MAX_THREADS}, not {threads}"));
        }
        if !(1..=MAX_HASH_MB).contains(&hash_mb) {
            return refuse(format!("the hash size is 1 to {MAX_HASH_MB} MB, not {hash_mb}"));
        }
        Ok(())
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}

/// Why an [`Engine`](crate::Engine) could not be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineError {
    kind: EngineErrorKind,
    message: String,
}

/// The class of an [`EngineError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EngineErrorKind {
    /// An option is outside its range.
    OutOfRange,
    /// The system refused the memory or the threads.
    Resources,
}

impl EngineError {
    pub(crate) fn new(kind: EngineErrorKind, message: String) -> Self {
        Self { kind, message }
    }

    /// The class of the error.
    pub fn kind(&self) -> EngineErrorKind {
        self.kind
    }
}

impl fmt::Display for EngineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Error for EngineError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn absurd_options_are_refused_by_name() {
        let message = |options: Options| options.check().unwrap_err().to_string();
        assert!(message(Options::new().threads(0)).contains("threads"));
        assert!(message(Options::new().threads(100_000)).contains("threads"));
        assert!(message(Options::new().hash_mb(0)).contains("hash"));
        assert!(message(Options::new().hash_mb(usize::MAX)).contains("hash"));
    }
}
