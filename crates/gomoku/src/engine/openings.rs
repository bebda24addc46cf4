//! The names of the openings, which the other variants borrow from renju.

use std::sync::LazyLock;

use engine_kit::openings::{Ballot, Names, OpeningRule, Openings};

use crate::{Board, Rules};

static NAMES: LazyLock<Names> =
    LazyLock::new(|| Names::read(Board::default(), include_str!("openings.txt")));

#[doc(hidden)]
impl Openings for Board {
    const OPENING_RULES: &'static [OpeningRule] = &super::opening_rules::ALL;

    /// Five stones, as after a whole swap2.
    fn ballot(rules: Rules) -> Ballot {
        Ballot::new((rules.grid().area() / 8).min(5), 50)
    }

    fn names(rules: Rules) -> Option<&'static Names> {
        (rules.size() == Rules::default().size()).then(|| &*NAMES)
    }

    fn opening_key(&self) -> u64 {
        self.stones.least_image_key(0)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_line_is_legal_and_names_a_position_of_its_own() {
        assert_eq!(super::NAMES.count(), 26);
    }
}
