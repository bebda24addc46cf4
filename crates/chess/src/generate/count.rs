use super::king_safety::{KingSafety, PawnTargets, sliders};
use super::lanes::{Lanes, Leaps};
use crate::PieceKind::Knight;
use crate::side::END_ROWS;

impl<L: Lanes> KingSafety<'_, L> {
    /// The number of legal moves, with no loop over pieces: in any one direction, no two pieces
    /// reach the same square.
    #[inline(always)]
    pub(super) fn count(&self) -> usize {
        let (cpu, board) = (self.cpu, self.board);
        let landings = L::splat(cpu, self.landings);
        let sliders = sliders::<L>(cpu, board).and(self.unheld());
        let [forwards, backwards] = sliders.slides(L::splat(cpu, !board.occupied()));
        let knights = L::splat(cpu, board.placement.kind(Knight) & self.own & !self.pinned);
        let mut count = L::total([
            forwards.and(landings),
            backwards.and(landings),
            knights.leap(Leaps::KNIGHT[0]).and(landings),
            knights.leap(Leaps::KNIGHT[1]).and(landings),
        ]);

        let PawnTargets { steps, double_steps, captures: [rising, falling] } = self.pawn_targets();
        count += (steps | double_steps).len() + rising.len() + falling.len();
        if (steps | rising | falling).intersects(END_ROWS) {
            // Each promotion has been counted once already.
            count += 3
                * ((steps & END_ROWS).len()
                    + (rising & END_ROWS).len()
                    + (falling & END_ROWS).len());
        }
        if let Some(target) = board.en_passant {
            count += board.en_passant_capturers(target).len();
        }
        count + self.king_steps().len() + self.castling_rooks().len()
    }
}
