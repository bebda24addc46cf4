//! One key for a position's mirror images. No opening has a name.

use engine_kit::openings::{Ballot, Openings};

use crate::{Board, Rules};

#[doc(hidden)]
impl Openings for Board {
    fn ballot(rules: Rules) -> Ballot {
        Ballot::new((rules.grid().area() / 8).clamp(2, 4), 20)
    }

    fn opening_key(&self) -> u64 {
        self.stones.least_image_key(0)
    }
}
