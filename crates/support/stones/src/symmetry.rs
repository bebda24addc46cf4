//! The mirror images of a position, and one key for them all.

use super::{Stones, stone_key};
use board_core::Symmetry;

/// With more stones, a search seldom meets two images of one position.
const MOST_STONES: usize = 10;

impl Stones {
    /// The stones turned or mirrored, if the symmetry fits the board and keeps the sides.
    pub fn image(&self, symmetry: Symmetry) -> Option<Self> {
        let placed = self.placed().map(|(cell, owner)| (symmetry.cell(cell, self.grid), owner));
        (symmetry.fits(self.grid) && !symmetry.swaps_sides())
            .then(|| Self { winner: self.winner, ..Self::with(self.grid, placed, self.turn) })
    }

    /// As [`key`](Self::key), but the same for mirror images while the stones are few.
    pub fn symmetric_key(&self, rules: u8) -> u64 {
        if self.grid.area() - self.vacancies() > MOST_STONES {
            return self.key(rules);
        }
        self.least_image_key(rules)
    }

    /// As [`key`](Self::key), but the same for mirror images.
    pub fn least_image_key(&self, rules: u8) -> u64 {
        let mut images = [0; 8];
        for (cell, owner) in self.placed() {
            for (image, symmetry) in images.iter_mut().zip(Symmetry::ALL) {
                *image ^= stone_key(symmetry.cell(cell, self.grid), owner);
            }
        }
        self.key(rules) ^ images[0] ^ images.into_iter().fold(u64::MAX, u64::min)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_images_with_the_same_turn_share_a_key() {
        let key = |text| Stones::parse(text, 1..=22).unwrap().symmetric_key(3);
        assert_eq!(key("XO./.../... X"), key(".../..O/..X X"));
        assert_eq!(key("XO./... X"), key(".../.OX X"));
        assert_ne!(key("XO./... X"), key("X../O.. X"));
        assert_ne!(key("XO./.../... X"), key("OX./.../... X"));
        assert_ne!(key("XO./.../... X"), key("XO./.../... O"));
    }
}
