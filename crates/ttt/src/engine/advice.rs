//! Tic-tac-toe for the levels and the coach.

use engine_kit::advice::Advise;
use engine_kit::advice::threats::{after, prevents, stops_win, threatened_wins};

use crate::{Board, Cell, Position};

#[doc(hidden)]
impl Advise for Board {
    const SKILLS: [u8; 9] = [4, 10, 16, 23, 30, 40, 52, 63, 78];
    const CASUAL_LEVEL: u8 = 5;

    fn chance_scale(&self) -> i32 {
        105
    }

    fn is_plausible(&self, cell: Cell) -> bool {
        self.stones.is_near_play(cell)
    }

    fn with_turn_passed(&self) -> Option<Self> {
        let mut passed = *self;
        passed.stones.pass();
        Some(passed)
    }

    fn reason(&self, cell: Cell) -> Option<String> {
        let length = self.rules().in_a_row;
        if stops_win(self, cell) {
            Some(format!("stops {length} in a row"))
        } else if prevents(self, cell, |wins| wins.len() > 1) {
            Some("stops a double threat".into())
        } else {
            let threatens = !threatened_wins(&after(self, cell)).is_empty();
            threatens.then(|| format!("threatens {length} in a row"))
        }
    }
}
