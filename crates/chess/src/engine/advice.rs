//! Chess for the levels and the coach.

use board_core::Position;
use engine_kit::advice::{Advise, threats};

use super::exchange;
use crate::{Board, Move};

#[doc(hidden)]
impl Advise for Board {
    const SKILLS: [u8; 9] = [18, 26, 34, 41, 56, 66, 75, 83, 91];

    fn chance_scale(&self) -> i32 {
        150
    }

    fn material(&self) -> i32 {
        exchange::material(self, self.mover()) - exchange::material(self, !self.mover())
    }

    fn with_turn_passed(&self) -> Option<Self> {
        self.after_null_move().ok()
    }

    fn reason(&self, mv: Move) -> Option<String> {
        if threats::stops_win(self, mv) {
            Some("stops a mate in one".into())
        } else if let Some(kind) = mv.promotion() {
            Some(format!("promotes to a {kind}"))
        } else {
            self.is_rescue(mv).then(|| format!("saves the {}", mv.piece()))
        }
    }
}

impl Board {
    /// Whether the piece could be taken at a profit where it stands, and nothing can once it has moved.
    fn is_rescue(&self, mv: Move) -> bool {
        let profits = |board: Self| {
            board.legal_moves().filter(move |&capture| exchange::at_least(&board, capture, 1))
        };
        let is_hanging = |passed| profits(passed).any(|capture| capture.to() == mv.from());
        self.captured_by(mv).is_none()
            && self.with_turn_passed().is_some_and(is_hanging)
            && profits(threats::after(self, mv)).next().is_none()
    }
}
