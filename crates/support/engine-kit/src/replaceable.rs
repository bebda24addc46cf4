//! A game's weights, as one value for the whole process.

use std::sync::{LazyLock, PoisonError, RwLock};

/// A value that is made when it is first needed. Only training replaces it.
#[derive(Debug)]
pub struct Replaceable<T> {
    original: LazyLock<T>,
    replacement: RwLock<Option<T>>,
}

impl<T: Copy> Replaceable<T> {
    /// `make` is called at most once.
    pub const fn new(make: fn() -> T) -> Self {
        Self { original: LazyLock::new(make), replacement: RwLock::new(None) }
    }

    /// The current value.
    pub fn get(&self) -> T {
        let replacement = *self.replacement.read().unwrap_or_else(PoisonError::into_inner);
        replacement.unwrap_or_else(|| *self.original)
    }

    /// Makes this the current value.
    pub fn set(&self, value: T) {
        *self.replacement.write().unwrap_or_else(PoisonError::into_inner) = Some(value);
    }
}
