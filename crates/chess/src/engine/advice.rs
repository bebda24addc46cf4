//! Chess for the levels and the coach.

mod endings;
mod motifs;

use board_core::Position;
use engine_kit::advice::{Advise, Concession, Motif, Reason, threats};

use super::exchange;
use crate::view::figure;
use crate::{Board, Move};

#[doc(hidden)]
impl Advise for Board {
    const SKILLS: [u8; 9] = [18, 26, 34, 41, 53, 64, 73, 82, 90];
    const NODES_A_SECOND: u64 = 1_500_000;
    const HAS_MATERIAL: bool = true;

    fn level_scale(&self) -> i32 {
        150
    }

    fn chance_scale(&self) -> i32 {
        270
    }

    fn material(&self) -> i32 {
        exchange::material(self, self.mover()) - exchange::material(self, !self.mover())
    }

    fn with_turn_passed(&self) -> Option<Self> {
        self.after_null_move().ok()
    }

    fn reasons(&self, mv: Move) -> Vec<Reason> {
        Reason::those_that_hold([
            (Reason::StopsMate, threats::stops_win(self, mv)),
            (Reason::Promotes(figure(mv.lands_as)), mv.promotion().is_some()),
            (Reason::Saves(figure(mv.piece()), mv.from().cell()), self.is_rescue(mv)),
        ])
    }

    fn motifs(&self, line: &[Move]) -> Vec<Motif> {
        motifs::of(self, line)
    }

    fn concessions(&self, line: &[Move], better: &[Move]) -> Vec<Concession> {
        endings::concessions(self, line, better)
    }

    fn achieves(&self, mv: Move, reason: &Reason) -> bool {
        let Reason::Saves(_, home) = *reason else { return self.reasons(mv).contains(reason) };
        // A piece is also saved by guarding or shielding it, or by taking its attacker.
        let cell = if mv.from().cell() == home { mv.to().cell() } else { home };
        threats::after(self, mv).winning_captures().all(|capture| capture.to().cell() != cell)
    }
}

impl Board {
    /// Whether the piece could be taken at a profit where it stands, and nothing can once it has moved.
    fn is_rescue(&self, mv: Move) -> bool {
        let is_hanging = |passed: Self| passed.winning_captures().any(|it| it.to() == mv.from());
        self.captured_by(mv).is_none()
            && self.with_turn_passed().is_some_and(is_hanging)
            && threats::after(self, mv).winning_captures().next().is_none()
    }

    fn winning_captures(self) -> impl Iterator<Item = Move> {
        self.legal_moves().filter(move |&capture| exchange::at_least(&self, capture, 1))
    }
}
