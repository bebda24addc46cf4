//! What a position or a move is worth, and the line that shows it.

use gameplay::{AnalysisLine, AnyGame, Player, Score};

/// The search's units in one point of a margin.
const UNIT: i32 = 100;
/// Ranks a win above any estimate.
const WIN: i32 = 1_000_000;

/// What a position is worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Value {
    /// The search's opinion, with 100 for about a pawn, a man or a disc.
    Estimate(i32),
    /// The final lead with the best play, in a game that is scored by one.
    Margin(i32),
    /// A win in so many plies.
    Win(u32),
    /// A loss in so many plies.
    Loss(u32),
}

impl Value {
    pub(crate) fn of_score(score: Score) -> Self {
        match (score.margin(), score.win_in()) {
            (Some(margin), _) => Self::Margin(margin),
            (None, Some(plies @ 1..)) => Self::Win(plies.unsigned_abs()),
            (None, Some(plies)) => Self::Loss(plies.unsigned_abs()),
            (None, None) => Self::Estimate(score.value()),
        }
    }

    /// The value of a game that is over.
    pub(crate) fn of_ending(game: &dyn AnyGame) -> Option<Self> {
        let by_result = match game.ending()?.outcome.winner() {
            Some(winner) if winner == game.turn() => Self::Win(0),
            Some(_) => Self::Loss(0),
            None => Self::Estimate(0),
        };
        Some(game.final_margin().map_or(by_result, Self::Margin))
    }

    /// What the move that led here is worth to the side that made it.
    pub(crate) fn before_move(self) -> Self {
        match self {
            Self::Estimate(lead) => Self::Estimate(-lead),
            Self::Margin(margin) => Self::Margin(-margin),
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Loss(plies) => Self::Win(plies + 1),
        }
    }

    /// A margin as a mere lead, which can be compared with that of an unsolved position.
    pub(crate) fn unsolved(self) -> Self {
        if let Self::Margin(margin) = self { Self::Estimate(margin * UNIT) } else { self }
    }

    /// Greater is better: a win the sooner, and a loss the later.
    pub(crate) fn rank(self) -> i32 {
        match self {
            Self::Estimate(lead) => lead,
            Self::Margin(margin) => margin * UNIT,
            Self::Win(plies) => WIN - plies as i32,
            Self::Loss(plies) => plies as i32 - WIN,
        }
    }

    pub(crate) fn is_certain(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }

    /// The first player's lead: `+0.35`, `-#3` for a loss in three moves, or a margin as `+12`.
    pub(crate) fn lead(self, mover: Player) -> String {
        let sign = if mover == Player::First { 1 } else { -1 };
        match self {
            Self::Estimate(lead) => format!("{:+.2}", f64::from(sign * lead) / f64::from(UNIT)),
            Self::Margin(margin) => format!("{:+}", sign * margin),
            Self::Win(plies) | Self::Loss(plies) => {
                let side = if sign * self.rank() > 0 { '+' } else { '-' };
                format!("{side}#{}", plies.div_ceil(2))
            }
        }
    }

    /// The mover's lead in at most four characters.
    pub(crate) fn brief(self) -> String {
        match self {
            Self::Estimate(lead) if lead.abs() < UNIT / 20 => "0".to_owned(),
            Self::Estimate(lead) => {
                let places = usize::from(lead.abs() < 10 * UNIT - UNIT / 20);
                format!("{:+.places$}", f64::from(lead) / f64::from(UNIT))
            }
            Self::Margin(0) => "0".to_owned(),
            Self::Margin(margin) => format!("{margin:+}"),
            Self::Win(plies) => format!("W{}", plies.div_ceil(2)),
            Self::Loss(plies) => format!("L{}", plies.div_ceil(2)),
        }
    }
}

/// Play from a position, and what it is worth to the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) value: Value,
    /// None once the game is over.
    pub(crate) moves: Vec<String>,
}

impl Line {
    /// The same line from one move earlier.
    pub(crate) fn after(&self, mv: &str) -> Self {
        let moves = [mv.to_owned()].into_iter().chain(self.moves.iter().cloned()).collect();
        Self { value: self.value.before_move(), moves }
    }

    /// The same line from one move later.
    pub(crate) fn rest(&self) -> Self {
        let value = match self.value {
            Value::Win(plies) => Value::Loss(plies.saturating_sub(1)),
            Value::Loss(plies) => Value::Win(plies.saturating_sub(1)),
            value => value.before_move(),
        };
        Self { value, moves: self.moves[1..].to_vec() }
    }

    pub(crate) fn is_better_than(&self, other: &Self) -> bool {
        self.value.rank() > other.value.rank()
    }
}

impl From<AnalysisLine> for Line {
    fn from(line: AnalysisLine) -> Self {
        Self { value: Value::of_score(line.score), moves: line.moves }
    }
}

#[cfg(test)]
mod tests {
    use super::Value::{Estimate, Loss, Margin, Win};
    use super::*;

    #[test]
    fn values_rank_from_the_soonest_loss_and_turn_round_a_move_earlier() {
        let values = [Loss(2), Loss(8), Estimate(-900), Margin(2), Estimate(250), Win(7), Win(1)];
        assert!(values.map(Value::rank).is_sorted());
        assert!(values.map(|it| -it.before_move().rank()).is_sorted());
        let leads = values.map(|value| value.lead(Player::Second));
        assert_eq!(leads, ["+#1", "+#4", "+9.00", "-2", "-2.50", "-#4", "-#1"]);
    }
}
