//! Game clocks.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use board_core::Player;

use crate::units::parse_time_in;

/// Each side's time for the game, and what is added after each of its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// The time at the start.
    pub base: Duration,
    /// The time added after each move.
    pub increment: Duration,
}

/// Reads `10s+0.1s`, or `5+3` for minutes plus seconds. The increment may be left out.
impl FromStr for TimeControl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::parse_in(text, "m")
    }
}

impl TimeControl {
    /// Those that a menu offers.
    pub fn usual() -> [Self; 7] {
        [(1, 0), (3, 2), (5, 0), (5, 3), (10, 5), (15, 10), (30, 0)].map(|(minutes, seconds)| {
            Self {
                base: Duration::from_secs(60 * minutes),
                increment: Duration::from_secs(seconds),
            }
        })
    }

    /// Such as "5 min + 3 s".
    pub fn label(self) -> String {
        let base = match self.base.as_secs() {
            seconds @ 60.. if seconds.is_multiple_of(60) => format!("{} min", seconds / 60),
            _ => format!("{} s", self.base.as_secs_f64()),
        };
        if self.increment.is_zero() {
            base
        } else {
            format!("{base} + {} s", self.increment.as_secs_f64())
        }
    }

    /// As PGN's `TimeControl` has it, such as `300+3`.
    pub fn in_seconds(self) -> String {
        format!("{}+{}", self.base.as_secs_f64(), self.increment.as_secs_f64())
    }

    /// Reads a time control in which a bare base is in `base_unit`.
    pub(crate) fn parse_in(text: &str, base_unit: &str) -> Result<Self, String> {
        let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
        let (base, increment) = (parse_time_in(base, base_unit)?, parse_time_in(increment, "s")?);
        if base.is_zero() {
            return Err("a clock can't start at zero".to_owned());
        }
        Ok(Self { base, increment })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}s+{}s", self.base.as_secs_f64(), self.increment.as_secs_f64())
    }
}

/// Both sides' clocks, of which at most one runs. The caller says what time it is, counted
/// from any fixed moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clocks {
    control: TimeControl,
    banked: [Duration; 2],
    running: Option<(Player, Duration)>,
}

impl Clocks {
    /// Full clocks, both stopped.
    pub fn new(control: TimeControl) -> Self {
        Self::showing(control, [control.base; 2])
    }

    /// Stopped clocks with these readings.
    pub fn showing(control: TimeControl, remaining: [Duration; 2]) -> Self {
        Self { control, banked: remaining, running: None }
    }

    /// The time control.
    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// A side's time left.
    pub fn remaining(&self, player: Player, now: Duration) -> Duration {
        let since = self.running.filter(|&(running, _)| running == player).map(|(_, since)| since);
        let used = since.map_or(Duration::ZERO, |since| now.saturating_sub(since));
        self.banked[player.index()].saturating_sub(used)
    }

    /// Whose clock runs.
    pub fn running(&self) -> Option<Player> {
        self.running.map(|(player, _)| player)
    }

    /// Runs this side's clock, or none.
    pub fn run(&mut self, player: Option<Player>, now: Duration) {
        self.banked = Player::ALL.map(|player| self.remaining(player, now));
        self.running = player.map(|player| (player, now));
    }

    /// Stops both clocks, and gives the mover its increment.
    pub fn finish_move(&mut self, mover: Player, now: Duration) {
        self.run(None, now);
        self.add_increment(mover);
    }

    /// Gives each side the other's stopped clock.
    pub(crate) fn swap(&mut self) {
        self.banked.reverse();
        self.running = None;
    }

    pub(crate) fn add_increment(&mut self, mover: Player) {
        self.banked[mover.index()] += self.control.increment;
    }

    /// Takes back the increments of these sides' moves, but leaves a little time to play on with,
    /// even after a flag has fallen.
    pub(crate) fn take_back(&mut self, movers: impl Iterator<Item = Player>) {
        let reserve = self.control.base / 10;
        for mover in movers {
            let left = &mut self.banked[mover.index()];
            *left = left.saturating_sub(self.control.increment).max(reserve.min(*left));
        }
        self.banked = self.banked.map(|left| if left.is_zero() { reserve } else { left });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds(count: u64) -> Duration {
        Duration::from_secs(count)
    }

    #[test]
    fn bare_numbers_are_minutes_plus_seconds() {
        assert_eq!("5+3".parse(), Ok(TimeControl { base: seconds(300), increment: seconds(3) }));
        let control: TimeControl = "10s+0.1s".parse().unwrap();
        assert_eq!(control.increment, Duration::from_millis(100));
        assert_eq!(control.to_string().parse(), Ok(control));
        for (text, cause) in
            [("0+1", "start at zero"), ("+", "not a time"), ("5+x", "'x'"), ("1+2+3", "'2+3'")]
        {
            assert!(text.parse::<TimeControl>().unwrap_err().contains(cause), "{text}");
        }
    }

    #[test]
    fn only_the_running_clock_loses_time() {
        let start = seconds(1000);
        let mut clocks = Clocks::new("60s+2s".parse().unwrap());
        clocks.run(Some(Player::First), start);
        clocks.finish_move(Player::First, start + seconds(10));
        clocks.run(Some(Player::Second), start + seconds(10));
        let at = |time| Player::ALL.map(|player| clocks.remaining(player, start + seconds(time)));
        assert_eq!(at(15), [seconds(52), seconds(55)]);
        assert_eq!(at(500), [seconds(52), Duration::ZERO]);
    }
}
