//! What a manager sets with `INFO`.

use std::time::Duration;

use gameplay::Timing;
use gomoku::Variant;

use super::UNLIMITED_TIME;
use crate::words::{millis, number, split_word};

/// The table until a manager has told its memory limit, which may come after `START`.
const CAUTIOUS_HASH_MB: usize = 8;
const USUAL_HASH_MB: usize = 64;
/// The program and its first thread, and each further thread. Most of the first is the program's own
/// file, of which the system maps more or less from run to run.
const RESERVE_MB: (usize, usize) = (24, 2);

#[derive(Debug, Default)]
pub(super) struct Settings {
    rule: i64,
    /// Whether the manager is Yixin-Board or one like it, which numbers the rules its own way.
    pub(super) is_yixin: bool,
    turn_time: Option<Duration>,
    /// Zero means that the game has no clock.
    match_time: Option<Duration>,
    /// What the manager has said since our last move, which holds for a new game too.
    time_left: Option<Duration>,
    /// Our own count, for a manager that doesn't say.
    counted_time_left: Option<Duration>,
    increment: Duration,
    depth: Option<u32>,
    nodes: Option<u64>,
    memory_mb: Option<usize>,
    pub(super) hash_mb: Option<usize>,
    pub(super) threads: Option<usize>,
}

impl Settings {
    /// Takes `key value`. `INFO` has no answer, so what can't be read is skipped.
    pub(super) fn set(&mut self, text: &str) {
        let (key, value) = split_word(text);
        let Ok(value) = number(value) else { return };
        let positive = (value >= 1.0).then_some(value);
        match key.to_ascii_lowercase().as_str() {
            "rule" => self.rule = value as i64,
            "timeout_turn" => self.turn_time = Some(millis(value)),
            "timeout_match" => {
                (self.match_time, self.counted_time_left) = (Some(millis(value)), None);
            }
            "time_left" => self.time_left = Some(millis(value)),
            "time_increment" => self.increment = millis(value),
            "max_depth" => self.depth = positive.map(|depth| depth as u32),
            "max_node" => self.nodes = positive.map(|nodes| nodes as u64),
            "max_memory" => {
                self.memory_mb = Some(positive.map_or(usize::MAX, |it| it as usize) >> 20);
            }
            "hash_size" => self.hash_mb = positive.map(|kb| (kb as usize >> 10).min(65_536)),
            "thread_num" => self.threads = positive.map(|count| count.min(1024.0) as usize),
            _ => {}
        }
    }

    pub(super) fn variant(&self) -> Result<Variant, String> {
        match self.rule {
            2 if self.is_yixin => Ok(Variant::Renju),
            0 | 2 => Ok(Variant::Freestyle),
            1 | 3 => Ok(Variant::Standard),
            4 | 5 => Ok(Variant::Renju),
            8 | 10 => Ok(Variant::Caro),
            9 | 11 => Ok(Variant::CaroExact),
            rule => Err(format!("rule {rule} is not supported; 0 to 5 and 8 to 11 are")),
        }
    }

    /// Whether play goes on after a five, whose stones then count for nobody.
    pub(super) fn is_continuous(&self) -> bool {
        self.rule & 2 != 0 && !self.is_yixin
    }

    /// The threads and the size of the table that fit in the memory limit.
    pub(super) fn resources(&self) -> (usize, usize) {
        let usual = self.memory_mb.map_or(CAUTIOUS_HASH_MB, |_| USUAL_HASH_MB);
        let spare = self.memory_mb.unwrap_or(usize::MAX).saturating_sub(RESERVE_MB.0);
        let helpers = (self.threads.unwrap_or(1) - 1).min(spare / 2 / RESERVE_MB.1);
        let hash_mb = self.hash_mb.unwrap_or(usual).min(spare - helpers * RESERVE_MB.1);
        (1 + helpers, hash_mb.max(1))
    }

    pub(super) fn timing(&self) -> Timing {
        let clocks = self.clock().map(|left| [left; 2]);
        let increment = clocks.map_or(Duration::ZERO, |_| self.increment);
        Timing { clocks, increment, time: self.turn_time, depth: self.depth, nodes: self.nodes }
    }

    /// Keeps the clock for a manager that doesn't send `time_left`.
    pub(super) fn spend(&mut self, time: Duration) {
        self.counted_time_left =
            self.clock().map(|left| left.saturating_sub(time) + self.increment);
        self.time_left = None;
    }

    pub(super) fn refill_clock(&mut self) {
        self.counted_time_left = None;
    }

    fn clock(&self) -> Option<Duration> {
        let left = self.time_left.or(self.counted_time_left).or(self.match_time)?;
        let is_unlimited = left.as_secs() >= u64::from(UNLIMITED_TIME / 1000);
        (!is_unlimited && self.match_time != Some(Duration::ZERO)).then_some(left)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(lines: &[&str]) -> Settings {
        let mut settings = Settings::default();
        lines.iter().for_each(|line| settings.set(line));
        settings
    }

    #[test]
    fn the_table_and_the_threads_give_way_to_the_memory_limit() {
        assert_eq!(settings(&[]).resources(), (1, 8));
        assert_eq!(settings(&["max_memory 0"]).resources(), (1, 64));
        assert_eq!(settings(&["max_memory 52428800", "hash_size 999999"]).resources(), (1, 26));
        assert_eq!(settings(&["MAX_MEMORY 1000", "thread_num 64"]).resources(), (1, 1));
    }

    #[test]
    fn a_new_game_keeps_the_time_that_was_told_but_not_the_time_that_was_counted() {
        let mut settings = settings(&["time_left 1000", "timeout_match 90000"]);
        settings.refill_clock();
        assert_eq!(settings.clock(), Some(millis(1000.0)));
        settings.spend(millis(250.0));
        assert_eq!(settings.clock(), Some(millis(750.0)));
        settings.refill_clock();
        assert_eq!(settings.clock(), Some(millis(90_000.0)));
    }

    #[test]
    fn zero_is_no_limit_for_a_game_but_no_time_for_a_move() {
        let timing = settings(&["timeout_match 0", "time_left 5", "timeout_turn 0"]).timing();
        assert_eq!((timing.clocks, timing.time), (None, Some(Duration::ZERO)));
        assert_eq!(settings(&["time_left 2147483647"]).timing().clocks, None);
        assert_eq!(settings(&["time_left -20"]).timing().clocks, Some([Duration::ZERO; 2]));
    }
}
