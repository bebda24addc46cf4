//! Checkers for the levels and the coach.

mod motifs;
mod strategy;

use board_core::{Bitboard, Position};
use engine_kit::advice::{Advise, Concession, Motif, Reason};

use crate::layout::Layout;
use crate::{Board, Move};

#[doc(hidden)]
impl Advise for Board {
    const SKILLS: [u8; 9] = [18, 27, 34, 40, 51, 63, 72, 83, 92];
    const NODES_A_SECOND: u64 = 3_000_000;
    const HAS_MATERIAL: bool = true;

    fn level_scale(&self) -> i32 {
        match self.rules().layout() {
            Layout::English => 55,
            Layout::Large => 110,
            Layout::Small => 170,
        }
    }

    fn chance_scale(&self) -> i32 {
        if self.flies() { 100 } else { 70 }
    }

    fn material(&self) -> i32 {
        let worth = |side: Bitboard| 100 * side.len() + 35 * (side & self.kings).len();
        worth(self.own) as i32 - worth(self.other) as i32
    }

    fn reasons(&self, mv: Move) -> Vec<Reason> {
        let after = self.after(mv);
        let is_crowned = (after.other & after.kings).len() > (self.own & self.kings).len();
        let mut reasons = Reason::those_that_hold([
            (Reason::Crowns, is_crowned),
            (Reason::TakesOpposition, strategy::takes_opposition(self, mv)),
        ]);
        let is_met = !after.must_capture() && strategy::chance(&after).is_none();
        reasons.extend(strategy::threat(self).filter(|_| is_met).map(Reason::Stops));
        let is_new = strategy::chance(self).is_none();
        reasons.extend(strategy::threat(&after).filter(|_| is_new).map(Reason::Threatens));
        reasons
    }

    fn achieves(&self, mv: Move, reason: &Reason) -> bool {
        // An exchange may meet a threat too.
        let may_stop =
            matches!(reason, Reason::Stops(_)) && strategy::chance(&self.after(mv)).is_none();
        may_stop || reason.is_among(&self.reasons(mv))
    }

    fn motifs(&self, line: &[Move]) -> Vec<Motif> {
        motifs::of(self, line)
    }

    fn concessions(&self, line: &[Move], better: &[Move]) -> Vec<Concession> {
        strategy::concessions(self, line, better)
    }
}
