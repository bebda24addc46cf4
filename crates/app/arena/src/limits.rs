//! One player's limits.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use gameplay::text::quote;
use gameplay::units::parse_time;
use gameplay::{TimeControl, Timing};

/// A clock's overdraft lasts the whole game, and an engine can plan for it.
const CLOCK_MARGIN: Duration = Duration::from_millis(100);
/// Engines aim at a move's time, not below it, and a busy machine adds to that.
const MOVE_MARGIN: Duration = Duration::from_millis(500);

/// What one player may spend. With no limit, it chooses its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerLimits {
    /// Its clock.
    pub clock: Option<TimeControl>,
    /// Its time, depth and nodes for each move.
    pub each_move: Timing,
}

impl PlayerLimits {
    /// How far past its time a player may go, unless the user says otherwise.
    pub fn usual_margin(&self) -> Duration {
        if self.clock.is_some() { CLOCK_MARGIN } else { MOVE_MARGIN }
    }
}

/// Reads `none`, or a list such as `depth=10,time=2s` of `time`, `clock`, `depth` and `nodes`.
impl FromStr for PlayerLimits {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut limits = Self::default();
        for limit in text.split(',').map(str::trim).filter(|_| text != "none") {
            match limit.split_once('=') {
                Some(("time", time)) => limits.each_move.time = Some(parse_time(time)?),
                Some(("clock", clock)) => limits.clock = Some(clock.parse()?),
                Some(("depth", depth)) => limits.each_move.depth = Some(count(depth)?),
                Some(("nodes", nodes)) => limits.each_move.nodes = Some(count(nodes)?),
                _ => {
                    let known = "time=T, clock=C, depth=N, nodes=N or none";
                    return Err(format!("'{}' is no limit; choose {known}", quote(limit)));
                }
            }
        }
        Ok(limits)
    }
}

fn count<T: FromStr + Default + PartialOrd>(text: &str) -> Result<T, String> {
    let count = text.parse().ok().filter(|count| *count > T::default());
    count.ok_or_else(|| format!("'{}' is not a count of 1 or more", quote(text)))
}

impl fmt::Display for PlayerLimits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limits = [
            self.clock.map(|clock| format!("clock={clock}")),
            self.each_move.time.map(|time| format!("time={time:?}")),
            self.each_move.depth.map(|depth| format!("depth={depth}")),
            self.each_move.nodes.map(|nodes| format!("nodes={nodes}")),
        ];
        let limits = Vec::from_iter(limits.into_iter().flatten());
        f.write_str(&if limits.is_empty() { "none".to_owned() } else { limits.join(",") })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_read_back_as_written() {
        for text in ["none", "depth=10", "clock=1s+0.01s,time=20ms,nodes=5000"] {
            assert_eq!(text.parse::<PlayerLimits>().unwrap().to_string(), text);
        }
        for (text, cause) in
            [("", "no limit"), ("depth=0", "1 or more"), ("time=5", "unit"), ("ply=3", "no limit")]
        {
            let error = text.parse::<PlayerLimits>().unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
    }
}
