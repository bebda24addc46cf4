use std::cmp::Ordering;
use std::fmt;

use gameplay::{AnyGame, Outcome, Player, Score};

/// The share of the points that the first player can expect. A draw is half.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance(f64);

impl Chance {
    /// What a score for the side to move is worth. A result that the search has seen is exact.
    pub(crate) fn of_score(score: Score, game: &dyn AnyGame) -> Self {
        let lead = f64::from(score.value()) / f64::from(game.chance_scale());
        let own = match score.win_in().unwrap_or(0).cmp(&0) {
            Ordering::Greater => 100.0,
            Ordering::Less => 0.0,
            Ordering::Equal => 100.0 / (1.0 + (-lead).exp()),
        };
        Self(Self(own).percent(game.turn()))
    }

    pub(crate) fn of_outcome(outcome: Outcome) -> Self {
        Self(outcome.winner().map_or(50.0, |winner| Self(100.0).percent(winner)))
    }

    /// A side's share, from 0 to 100.
    pub fn percent(self, player: Player) -> f64 {
        if player == Player::First { self.0 } else { 100.0 - self.0 }
    }

    /// A side's share as text, such as `62%`. Only a certainty reads as 0% or 100%.
    pub fn describe(self, player: Player) -> impl fmt::Display {
        let percent = self.percent(player);
        let is_certain = percent == 0.0 || percent == 100.0;
        format!("{:.0}%", if is_certain { percent } else { percent.clamp(1.0, 99.0) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sides_share_the_points_and_only_a_result_is_certain() {
        let won = Chance::of_outcome(Outcome::Win(Player::Second));
        assert_eq!(Player::ALL.map(|side| won.describe(side).to_string()), ["0%", "100%"]);
        assert_eq!(Player::ALL.map(|side| Chance(99.9).describe(side).to_string()), ["99%", "1%"]);
        assert_eq!(Chance::of_outcome(Outcome::Draw).percent(Player::Second), 50.0);
    }
}
