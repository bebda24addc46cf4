use std::fmt;

use engine_kit::search::score::{self, UNIT};

/// What a search thinks of a line, for the side to move. A greater score is a better one.
///
/// It displays as `+0.35`, `win in 3` (plies) or, with a margin, `win by 12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    value: i32,
    /// Whether the value is the margin with which the game ends.
    is_margin: bool,
    /// The length of the line that reaches that end, if it is known.
    plies_to_margin: Option<u32>,
}

impl Score {
    pub(crate) fn new(value: i32, plies_to_margin: Option<u32>) -> Self {
        Self { value, is_margin: plies_to_margin.is_some(), plies_to_margin }
    }

    /// A proved margin, whose line a limit may have cut short.
    pub(crate) fn of_margin(margin: i32, plies: Option<u32>) -> Self {
        Self { value: margin * UNIT, is_margin: true, plies_to_margin: plies }
    }

    /// The score as a number, on the scale of the game's evaluation: 100 is about a pawn, a man or
    /// a disc. Wins and losses at a known distance lie beyond ±20,000, the nearer the further.
    pub fn value(self) -> i32 {
        self.value
    }

    /// The plies until the game is won, or negative until it is lost, if the search saw that far.
    /// The line of this score is then that long, and ends the game.
    pub fn win_in(self) -> Option<i32> {
        let decisive = score::is_decisive(self.value).then(|| score::distance(self.value));
        let plies = decisive.or(self.plies_to_margin).filter(|_| self.value != score::DRAW)?;
        Some(plies as i32 * self.value.signum())
    }

    /// The final lead, in a game that is scored by one, if the search saw to the end.
    pub fn margin(self) -> Option<i32> {
        self.is_margin.then_some(self.value / UNIT)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let result = if self.value > 0 { "win" } else { "loss" };
        f.pad(&match (self.margin(), self.win_in()) {
            (Some(0), _) => "draw".to_owned(),
            (Some(margin), _) => format!("{result} by {}", margin.abs()),
            (None, Some(plies)) => format!("{result} in {}", plies.abs()),
            (None, None) => format!("{:+.2}", f64::from(self.value) / f64::from(UNIT)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_score_reads_as_it_should() {
        let cases = [
            (Score::new(score::loss_in(4), None), "loss in 4", Some(-4)),
            (Score::new(-1200, Some(9)), "loss by 12", Some(-9)),
            (Score::of_margin(-2, None), "loss by 2", None),
            (Score::new(-35, None), "-0.35", None),
            (Score::new(0, Some(9)), "draw", None),
            (Score::new(score::win_in(3), None), "win in 3", Some(3)),
        ];
        for (score, text, win_in) in cases {
            assert_eq!((score.to_string().as_str(), score.win_in()), (text, win_in));
        }
        assert!(cases.map(|(score, ..)| score).is_sorted());
    }
}
