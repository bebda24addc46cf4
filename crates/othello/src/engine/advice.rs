//! Othello for the levels and the coach.

use board_core::Position;
use engine_kit::advice::{Advise, threats};

use super::regions::CORNERS;
use crate::{Board, Move};

#[doc(hidden)]
impl Advise for Board {
    const SKILLS: [u8; 9] = [0, 10, 21, 41, 51, 61, 73, 84, 93];
    const CASUAL_LEVEL: u8 = 3;

    /// A lead is safer the fewer moves are left.
    fn chance_scale(&self) -> i32 {
        100 + 24 * self.empty_squares().len() as i32
    }

    fn reason(&self, mv: Move) -> Option<String> {
        let (square, after) = (mv.square()?, threats::after(self, mv));
        let offers_corner = |board: &Self| board.playable(after.turn()).intersects(CORNERS);
        if CORNERS.contains(square) {
            Some("takes a corner".into())
        } else if after.forced_pass().is_some() {
            Some("makes the opponent pass".into())
        } else {
            (offers_corner(self) && !offers_corner(&after)).then(|| "guards a corner".into())
        }
    }
}
