//! The classes of points, by which the learned weights know them.
//!
//! A class is a point's three strongest patterns, in any order. The fourth tells too little to be
//! worth the rare classes that it would add.

use super::pattern::Pattern;
use super::threat::Threat;

/// What an empty point offers one side, as a small number.
pub(super) type Class = u8;

/// The class of a point that no stone of the side supports. It counts for nothing.
pub(super) const BARE: Class = 0;
/// The number of classes.
pub(super) const CLASSES: usize = FOUL as usize + 1;

/// The classes made of patterns up to a four come before this one.
const OPEN_FOUR: Class = rank([Pattern::OpenFour, Pattern::Dead, Pattern::Dead]);
const FIVE: Class = OPEN_FOUR + 1;
const FOUL: Class = OPEN_FOUR + 2;

/// How urgent a point of this class is: 0, or 1 if it makes an open three, or 2 for a four or more.
#[inline(always)]
pub(super) fn urgency(class: Class) -> usize {
    static URGENCIES: [u8; 256] = {
        let three = rank([Pattern::OpenThree, Pattern::Dead, Pattern::Dead]) as usize;
        let four = rank([Pattern::Four, Pattern::Dead, Pattern::Dead]) as usize;
        let (mut table, mut class) = ([0; 256], 0);
        while class < table.len() {
            table[class] = (class >= three) as u8 + (class >= four) as u8;
            class += 1;
        }
        table
    };
    URGENCIES[usize::from(class)].into()
}

pub(super) fn of(mut patterns: [Pattern; 4], threat: Threat) -> Class {
    patterns.sort_unstable();
    match (threat, patterns) {
        (Threat::Suspect | Threat::Foul, _) => FOUL,
        (Threat::Five, _) => FIVE,
        (Threat::OpenFour, _) => OPEN_FOUR,
        (_, [.., strongest]) if strongest <= Pattern::OpenOne => BARE,
        (_, [_, third, second, strongest]) => rank([strongest, second, third]),
    }
}

/// The place of three patterns, the strongest first, among all such.
const fn rank([a, b, c]: [Pattern; 3]) -> Class {
    let (a, b, c) = (a as usize, b as usize, c as usize);
    (a * (a + 1) * (a + 2) / 6 + b * (b + 1) / 2 + c) as Class
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::pattern::Pattern::*;

    #[test]
    fn only_the_three_strongest_patterns_count() {
        let class = |patterns| of(patterns, Threat::of(patterns, false));
        assert_eq!(class([Four, Dead, Two, OpenTwo]), class([Two, OpenTwo, One, Four]));
        assert_ne!(class([Four, Dead, Two, OpenTwo]), class([Four, Dead, One, OpenTwo]));
        assert_eq!(class([OpenOne, One, Dead, OpenOne]), BARE);
        assert!(class([Four, WideThree, WideThree, WideThree]) < class([Four, Four, Dead, Dead]));
    }
}
