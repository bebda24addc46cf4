//! The numbers of the evaluation and of the move order.
//!
//! A side's strength is the sum of the values of all empty points to it.

use super::pattern::Pattern;
use super::threat::Threat;

/// The score of having the move.
const TEMPO: i32 = 20;
/// The weights of the mover's strength and of the opponent's, in sixteenths.
const SHARES: [i32; 2] = [10, 8];

/// What a pattern is worth alone, and how well it combines with one on another line.
const fn worth(pattern: Pattern) -> (i16, i16) {
    match pattern {
        Pattern::Dead | Pattern::Foul => (0, 0),
        Pattern::One | Pattern::OpenOne => (1, 0),
        Pattern::Two => (2, 1),
        Pattern::OpenTwo => (5, 2),
        Pattern::WideTwo => (6, 2),
        Pattern::Three => (8, 3),
        Pattern::OpenThree => (16, 5),
        Pattern::WideThree => (20, 5),
        Pattern::Four => (20, 6),
        Pattern::OpenFour => (40, 6),
        Pattern::Five => (60, 0),
    }
}

/// The value of an empty point to the side that has these patterns there.
pub(super) fn value(patterns: [Pattern; 4], threat: Threat) -> i16 {
    if threat >= Threat::Suspect {
        return 0;
    }
    let (mut value, mut support) = (0, 0);
    for (alone, combined) in patterns.map(worth) {
        value += alone + combined * support;
        support += combined;
    }
    value
}

/// The score for the mover, from each side's strength.
#[inline(always)]
pub(super) fn score(mover: i32, opponent: i32) -> i32 {
    TEMPO + (SHARES[0] * mover - SHARES[1] * opponent) / 16
}

/// The order of a move, from its point's value to each side.
#[inline(always)]
pub(super) fn order(mover: i16, opponent: i16) -> i32 {
    600 * i32::from(mover) + 400 * i32::from(opponent)
}
