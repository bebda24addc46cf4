//! The numbers of the evaluation and of the move order.
//!
//! A side's strength is the sum of what all empty points are worth to it. The same points are worth
//! more to the side that moves, above all where two lines cross.

use super::pattern::Pattern;
use super::threat::Threat;

/// Strength is counted in these fractions of a point of score.
const GRAIN: i32 = 4;
/// The score of having the move.
const TEMPO: i32 = 12;

/// What a pattern is worth alone, and its support: two patterns on one point add the product of
/// their supports.
type Weight = (i16, i16);

/// The pattern's weight in the strength of the side to move, in that of the side that waits, and in
/// the move order. A wide pattern counts for less alone, since it shows at more points.
const fn weights(pattern: Pattern) -> [Weight; 3] {
    match pattern {
        Pattern::Dead | Pattern::Foul => [(0, 0), (0, 0), (0, 0)],
        Pattern::One => [(0, 0), (0, 0), (1, 0)],
        Pattern::OpenOne => [(1, 0), (1, 0), (1, 0)],
        Pattern::Two => [(2, 1), (2, 1), (2, 1)],
        Pattern::OpenTwo => [(11, 4), (12, 2), (5, 2)],
        Pattern::WideTwo => [(2, 8), (4, 4), (6, 3)],
        Pattern::Three => [(20, 5), (26, 2), (8, 3)],
        Pattern::OpenThree => [(90, 16), (70, 9), (16, 5)],
        Pattern::WideThree => [(45, 30), (50, 11), (20, 6)],
        Pattern::Four => [(125, 20), (95, 24), (16, 6)],
        Pattern::OpenFour | Pattern::Five => [(300, 20), (200, 24), (40, 6)],
    }
}

/// What an empty point means to one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Worth {
    /// Its part in the side's strength: when it is to move, and when it waits.
    pub(super) strength: [i16; 2],
    appeal: u8,
    pub(super) threat: Threat,
}

impl Worth {
    /// The worth of a point with these patterns, to a side that has to avoid fouls or not.
    pub(super) fn of(patterns: [Pattern; 4], restricted: bool) -> Self {
        let threat = Threat::of(patterns, restricted);
        if threat >= Threat::Suspect {
            return Self { threat, ..Self::default() };
        }
        let [moving, waiting, appeal] = [0, 1, 2].map(|column| {
            let (mut sum, mut supports) = (0, 0);
            for (alone, support) in patterns.map(|pattern| weights(pattern)[column]) {
                sum += alone + support * supports;
                supports += support;
            }
            sum
        });
        Self { strength: [moving, waiting], appeal: appeal.try_into().unwrap_or(u8::MAX), threat }
    }
}

/// The score for the mover, from each side's sums of [`Worth::strength`].
#[inline(always)]
pub(super) fn score([mover, _]: [i32; 2], [_, opponent]: [i32; 2]) -> i32 {
    TEMPO + (mover - opponent) / GRAIN
}

/// The order of a move, from its point's worth to each side. It outweighs most history.
#[inline(always)]
pub(super) fn order(mover: Worth, opponent: Worth) -> i32 {
    600 * i32::from(mover.appeal) + 400 * i32::from(opponent.appeal)
}
