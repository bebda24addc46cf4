//! The names of the openings, and Polyglot's moves.

use std::sync::LazyLock;

use engine_kit::openings::{Ballot, Names, Openings};

use crate::{Board, Move, Rules, StableKey};

static NAMES: LazyLock<Names> =
    LazyLock::new(|| Names::read(Board::default(), include_str!("openings.txt")));

#[doc(hidden)]
impl Openings for Board {
    fn ballot(_: Rules) -> Ballot {
        Ballot { follows_names: true, ..Ballot::new(8, 40) }
    }

    fn names(rules: Rules) -> Option<&'static Names> {
        (rules == Rules::default()).then(|| &*NAMES)
    }

    fn polyglot_key(&self) -> Option<u64> {
        Some(self.stable_key())
    }

    fn polyglot_move(mv: Move) -> u16 {
        let [from, to] = [mv.from, mv.target].map(|it| u16::from(8 * it.row() + it.column()));
        mv.promotion().map_or(0, |kind| kind as u16) << 12 | from << 6 | to
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_line_is_legal_and_names_a_position_of_its_own() {
        assert_eq!(super::NAMES.count(), 3807);
    }
}
