//! Where an engine gets the time.

use std::ptr;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// A function that tells the time since some fixed moment, if there is one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timer(Option<fn() -> Duration>);

impl Timer {
    /// The platform's own. On bare WebAssembly `Instant::now` traps.
    pub(crate) const SYSTEM: Self = match cfg!(all(target_family = "wasm", target_os = "unknown")) {
        true => Self(None),
        false => Self(Some(system_time)),
    };

    pub(crate) fn new(now: fn() -> Duration) -> Self {
        Self(Some(now))
    }

    /// Without a function each node counts as a microsecond, so that a limit of time still ends.
    pub(crate) fn now(self, nodes: u64) -> Duration {
        self.0.map_or(Duration::from_micros(nodes), |now| now())
    }
}

fn system_time() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

impl PartialEq for Timer {
    fn eq(&self, other: &Self) -> bool {
        match (self.0, other.0) {
            (Some(own), Some(other)) => ptr::fn_addr_eq(own, other),
            (own, other) => own.is_none() && other.is_none(),
        }
    }
}

impl Eq for Timer {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_a_function_nodes_stand_for_time() {
        assert_eq!(Timer(None).now(2000), Duration::from_millis(2));
        assert_eq!(Timer::new(|| Duration::from_secs(7)).now(2000), Duration::from_secs(7));
    }
}
