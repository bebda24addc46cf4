//! From a value to win chances.

use std::fmt;

use gameplay::Player;

use crate::Value;

/// An undecided game leaves each side this many points, so that no rounding makes it look decided.
const LEAST_HOPE: f64 = 1.0;

/// The share of the points that the first player can expect. A draw is half.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Chance(f64);

impl Chance {
    /// What a value is worth where a lead of `scale` gives odds of e to 1.
    pub(crate) fn new(value: Value, mover: Player, scale: i32) -> Self {
        Self(Self(share(value, scale)).percent(mover))
    }

    /// A side's share, from 0 to 100. Only a decided game gives less than 1 or more than 99.
    pub fn percent(self, player: Player) -> f64 {
        if player == Player::First { self.0 } else { 100.0 - self.0 }
    }

    /// A side's share as text, such as `62%`.
    pub fn describe(self, player: Player) -> impl fmt::Display {
        format!("{:.0}%", self.percent(player))
    }
}

/// The mover's share, in percent.
pub(crate) fn share(value: Value, scale: i32) -> f64 {
    let Value::Estimate(lead) = value else { return f64::from(50 + 50 * value.rank().signum()) };
    let share = 100.0 / (1.0 + (-f64::from(lead) / f64::from(scale)).exp());
    share.clamp(LEAST_HOPE, 100.0 - LEAST_HOPE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sides_share_the_points_and_only_a_result_is_certain() {
        for (value, expected) in [
            (Value::Win(5), ["0%", "100%"]),
            (Value::Margin(-2), ["100%", "0%"]),
            (Value::Margin(0), ["50%", "50%"]),
            (Value::Estimate(55), ["27%", "73%"]),
            (Value::Estimate(19_000), ["1%", "99%"]),
        ] {
            let chance = Chance::new(value, Player::Second, 55);
            assert_eq!(Player::ALL.map(|side| chance.describe(side).to_string()), expected);
        }
    }
}
