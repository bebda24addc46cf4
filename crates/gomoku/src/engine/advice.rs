//! Gomoku for the levels and the coach.

use engine_kit::advice::Advise;
use engine_kit::advice::threats::{
    after, can_threaten, prevents, stops_win, threatened_wins, wins,
};

use crate::{Board, Cell};

#[doc(hidden)]
impl Advise for Board {
    const SKILLS: [u8; 9] = [7, 12, 16, 21, 26, 31, 36, 42, 60];
    const CASUAL_LEVEL: u8 = 6;

    fn chance_scale(&self) -> i32 {
        270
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
        let next = after(self, cell);
        let has_three = |board: &Self| can_threaten(board, is_open_four);
        let phrase = if stops_win(self, cell) {
            "stops five in a row"
        } else if prevents(self, cell, is_open_four) {
            "stops an open four"
        } else if threatened_wins(&next).len() > wins(self).count() {
            "makes a four"
        } else if !has_three(self) && next.with_turn_passed().is_some_and(|it| has_three(&it)) {
            "makes an open three"
        } else {
            return None;
        };
        Some(phrase.into())
    }
}

/// Whether two of the points that make five lie at the two ends of a line of four.
fn is_open_four(fives: &[Cell]) -> bool {
    let are_ends = |one: Cell, other: Cell| {
        let apart = (one.column().abs_diff(other.column()), one.row().abs_diff(other.row()));
        matches!(apart, (5, 0 | 5) | (0, 5))
    };
    fives.iter().any(|&one| fives.iter().any(|&other| are_ends(one, other)))
}
