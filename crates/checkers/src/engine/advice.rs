//! Checkers for the levels and the coach.

use board_core::Bitboard;
use engine_kit::advice::Advise;

use crate::{Board, Move};

#[doc(hidden)]
impl Advise for Board {
    const SKILLS: [u8; 9] = [18, 27, 34, 40, 51, 63, 72, 83, 92];

    fn chance_scale(&self) -> i32 {
        55
    }

    fn material(&self) -> i32 {
        let worth = |side: Bitboard| 100 * side.len() + 35 * (side & self.kings).len();
        worth(self.own) as i32 - worth(self.other) as i32
    }

    fn reason(&self, mv: Move) -> Option<String> {
        let after = self.after(mv);
        let is_crowned = (after.other & after.kings).len() > (self.own & self.kings).len();
        is_crowned.then(|| "crowns a king".into())
    }
}
