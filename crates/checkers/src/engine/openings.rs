//! The names of the openings.

use std::sync::LazyLock;

use engine_kit::openings::{Ballot, Names, Openings};

use crate::{Board, Rules};

static NAMES: LazyLock<Names> =
    LazyLock::new(|| Names::read(Board::default(), include_str!("openings.txt")));

#[doc(hidden)]
impl Openings for Board {
    /// The three-move ballot.
    fn ballot(_: Rules) -> Ballot {
        Ballot::new(3, 20)
    }

    fn names(rules: Rules) -> Option<&'static Names> {
        (rules == Rules::default()).then(|| &*NAMES)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_line_is_legal_and_names_a_position_of_its_own() {
        assert_eq!(super::NAMES.count(), 34);
    }
}
