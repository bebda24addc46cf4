//! The names of the openings, and one key for a position's mirror images.

use std::sync::LazyLock;

use engine_kit::openings::{Ballot, Names, Openings};

use crate::{Board, Encode, Position, Rules};

static NAMES: LazyLock<Names> =
    LazyLock::new(|| Names::read(Board::default(), include_str!("openings.txt")));

#[doc(hidden)]
impl Openings for Board {
    /// As XOT: eight plies, and within two discs.
    fn ballot(_: Rules) -> Ballot {
        Ballot::new(8, 200)
    }

    fn names(_: Rules) -> Option<&'static Names> {
        Some(&NAMES)
    }

    fn opening_key(&self) -> u64 {
        self.images().fold(u64::MAX, |least, (_, image)| least.min(image.key()))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_line_is_legal_and_names_a_position_of_its_own() {
        assert_eq!(super::NAMES.count(), 66);
    }
}
