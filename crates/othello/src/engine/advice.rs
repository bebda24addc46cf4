//! Othello for the levels and the coach.

mod features;
mod lines;

use board_core::{Bitboard, Player, Position};
use engine_kit::advice::{Advise, Concession, Motif, Reason, threats};

use super::regions::CORNERS;
use crate::{Board, Move};

#[doc(hidden)]
impl Advise for Board {
    const SKILLS: [u8; 9] = [0, 10, 21, 40, 49, 59, 71, 82, 91];
    const CASUAL_LEVEL: u8 = 3;
    const NODES_A_SECOND: u64 = 6_000_000;

    /// A lead is safer the fewer moves are left.
    fn level_scale(&self) -> i32 {
        100 + 24 * self.empty_squares().len() as i32
    }

    fn chance_scale(&self) -> i32 {
        900
    }

    fn reasons(&self, mv: Move) -> Vec<Reason> {
        let Some(square) = mv.square() else { return Vec::new() };
        let after = threats::after(self, mv);
        let mut reasons = Reason::those_that_hold([
            (Reason::TakesCorner(square.cell()), CORNERS.contains(square)),
            (Reason::ForcesPass, after.forced_pass().is_some()),
        ]);
        if let Some(corner) = self.corners_for(after.turn()).into_iter().next()
            && after.corners_for(after.turn()).is_empty()
        {
            reasons.push(Reason::GuardsCorner(corner.cell()));
        }
        reasons.extend(features::merits(self, square));
        reasons
    }

    fn motifs(&self, line: &[Move]) -> Vec<Motif> {
        lines::motifs(self, line)
    }

    fn concessions(&self, line: &[Move], better: &[Move]) -> Vec<Concession> {
        lines::concessions(self, line, better)
    }

    fn achieves(&self, mv: Move, reason: &Reason) -> bool {
        let (after, mover) = (threats::after(self, mv), self.turn());
        // A count that is off by one is as good.
        match *reason {
            // Guarding one corner of two is still guarding a corner.
            Reason::GuardsCorner(_) => {
                self.corners_for(!mover).intersects(!after.corners_for(!mover))
            }
            Reason::LimitsMoves(moves) | Reason::CutsMoves([_, moves]) => {
                after.playable(!mover).len() <= moves + 1
            }
            Reason::GainsMoves([_, moves]) => after.playable(mover).len() + 1 >= moves,
            Reason::LimitsFrontier(discs) => features::frontier(&after, mover).len() <= discs + 1,
            _ => reason.is_among(&self.reasons(mv)),
        }
    }
}

impl Board {
    fn corners_for(&self, player: Player) -> Bitboard {
        self.playable(player) & CORNERS
    }
}
