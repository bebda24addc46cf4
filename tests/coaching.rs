//! Hints and reviews.

mod annotation;
mod files;
mod judging;
mod reasons;
mod review;
mod why;

use coach::Coach;
use gameplay::{Kind, Limits, Options};

/// On one thread with a limit of nodes, so that it always says the same.
fn coach_for(kind: Kind) -> (Coach, Limits) {
    (Coach::new(kind, Options::new().threads(1).hash_mb(4)).unwrap(), Limits::new().nodes(30_000))
}
