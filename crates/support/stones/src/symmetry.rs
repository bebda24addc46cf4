//! One key for all the mirror images of a position.

use super::{Stones, stone_key};
use board_core::{Cell, Player};

/// With more stones, a search seldom meets two images of one position.
const MOST_STONES: usize = 10;

impl Stones {
    /// As [`key`](Self::key), but the same for mirror images while the stones are few.
    pub fn symmetric_key(&self, rules: u8) -> u64 {
        if self.grid.area() - self.vacancies() > MOST_STONES {
            return self.key(rules);
        }
        self.least_image_key(rules)
    }

    /// As [`key`](Self::key), but the same for mirror images.
    pub fn least_image_key(&self, rules: u8) -> u64 {
        let (width, height) = (self.grid.width(), self.grid.height());
        let mut images = [0; 8];
        for player in Player::ALL {
            for cell in self.of(player) {
                for (number, image) in images.iter_mut().enumerate() {
                    let column =
                        if number & 1 == 0 { cell.column() } else { width - 1 - cell.column() };
                    let row = if number & 2 == 0 { cell.row() } else { height - 1 - cell.row() };
                    let swaps = number & 4 != 0 && width == height;
                    let seen = if swaps { Cell::new(row, column) } else { Cell::new(column, row) };
                    *image ^= stone_key(seen, player);
                }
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
