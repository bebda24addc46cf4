//! One key for a position's mirror images. No opening has a name.

use engine_kit::openings::Openings;

use crate::Board;

#[doc(hidden)]
impl Openings for Board {
    fn opening_key(&self) -> u64 {
        self.stones.least_image_key(0)
    }
}
