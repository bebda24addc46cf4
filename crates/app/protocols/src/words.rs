//! The words and numbers of a protocol line.

use std::time::Duration;

use gameplay::text::quote;

/// Longer than any game, and short enough for any sum of times.
const LONGEST_SECONDS: f64 = 1e8;

/// The first word, and the rest with no space around it.
pub(crate) fn split_word(line: &str) -> (&str, &str) {
    let line = line.trim();
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

/// Any finite number. Callers cast it, which saturates, so no count is too large or too small.
pub(crate) fn number(text: &str) -> Result<f64, String> {
    let number = text.trim().parse().ok().filter(|number: &f64| number.is_finite());
    number.ok_or_else(|| format!("'{}' is not a number", quote(text)))
}

/// A time in seconds. A negative one, from an overdrawn clock, is zero.
pub(crate) fn seconds(count: f64) -> Duration {
    Duration::from_secs_f64(count.clamp(0.0, LONGEST_SECONDS))
}

/// As [`seconds`], in milliseconds.
pub(crate) fn millis(count: f64) -> Duration {
    seconds(count / 1000.0)
}

/// Nodes a second.
pub(crate) fn speed(nodes: u64, elapsed: Duration) -> u64 {
    (nodes as f64 / elapsed.as_secs_f64().max(1e-6)) as u64
}
