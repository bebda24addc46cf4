//! What a move gives away, against a better one.

use crate::Value::{self, Loss, Margin};
use crate::chance::share;

/// A loss within this many plies is one that a person could have seen.
const QUICK_LOSS: u32 = 10;
/// One within this many is marked if it could have been put off at all.
const PLAIN_LOSS: u32 = 6;
/// Walking into such a loss is at least a mistake, and hastening it an inaccuracy.
const WALKING_INTO_LOSS: f64 = 10.0;
const HASTENING_LOSS: f64 = 5.0;
/// Four discs make an inaccuracy, and eight a mistake.
const POINTS_A_DISC: f64 = 1.25;
/// A move that keeps the result of a solved ending is no blunder.
const MOST_FOR_DISCS: f64 = 14.0;

/// What a move gives away. Chances alone would excuse anything in a game that is lost or won.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Cost {
    /// Points of win chance.
    pub chance: f64,
    /// The margin given away, in an ending that is solved.
    pub discs: Option<u32>,
    /// The opponent's moves until the game is lost, if the move brings on a quick loss.
    pub lost_in: Option<u32>,
    /// The worst of these in points, from which the label and the accuracy come.
    pub(crate) points: f64,
}

impl Cost {
    pub(crate) fn new(best: Value, played: Value, scale: i32) -> Self {
        let (best, played, discs) = match (best, played) {
            (Margin(most), Margin(got)) => (best, played, u32::try_from(most - got).ok()),
            // Where only one of the two is solved, its certainty says nothing about the other.
            _ => (best.unsolved(), played.unsolved(), None),
        };
        let (for_loss, lost_in) = match (best, played) {
            (Loss(later), Loss(plies)) if later <= plies => (0.0, None),
            (Loss(later), Loss(plies)) if plies > PLAIN_LOSS && 2 * later < 3 * plies => {
                (0.0, None)
            }
            (Loss(_), Loss(plies @ ..=QUICK_LOSS)) => (HASTENING_LOSS, Some(plies / 2)),
            (_, Loss(plies @ ..=QUICK_LOSS)) => (WALKING_INTO_LOSS, Some(plies / 2)),
            _ => (0.0, None),
        };
        let chance = (share(best, scale) - share(played, scale)).max(0.0);
        let for_discs = (f64::from(discs.unwrap_or(0)) * POINTS_A_DISC).min(MOST_FOR_DISCS);
        Self { chance, discs, lost_in, points: chance.max(for_loss).max(for_discs) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Label::{self, Blunder, Inaccuracy, Mistake};
    use crate::Value::{Estimate, Win};

    #[test]
    fn a_quick_loss_and_lost_discs_count_where_chances_do_not_move() {
        for (best, played, label) in [
            (Estimate(0), Estimate(-20), None),
            (Estimate(0), Loss(40), Some(Blunder)),
            (Estimate(-2_000), Loss(4), Some(Mistake)),
            (Estimate(-2_000), Loss(20), None),
            (Loss(4), Loss(2), Some(Inaccuracy)),
            (Loss(8), Loss(6), Some(Inaccuracy)),
            (Loss(10), Loss(8), None),
            (Loss(2), Loss(2), None),
            (Win(3), Win(9), None),
            (Margin(-10), Margin(-12), None),
            (Margin(-10), Margin(-14), Some(Inaccuracy)),
            (Margin(-10), Margin(-60), Some(Mistake)),
            (Margin(30), Margin(22), Some(Mistake)),
            (Margin(2), Margin(-2), Some(Blunder)),
            (Estimate(-190), Margin(-2), None),
        ] {
            let cost = Cost::new(best, played, 270);
            assert_eq!(Label::for_loss(cost.points), label, "{best:?}, {played:?}");
        }
    }
}
