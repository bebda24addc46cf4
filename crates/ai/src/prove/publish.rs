//! Hands a proved win to the ordinary search, as entries of its table.

use board_core::internal::cpu::Portable;
use engine_kit::search::SearchState;
use engine_kit::search::score::{loss_in, win_in};

use super::node::{Answer, Candidate, Prover};
use crate::Searchable;
use crate::supervisor::Halted;
use crate::transposition::{Bound, TranspositionTable, TtEntry};

impl<P: Searchable> Prover<'_, P> {
    /// Stores each position of the win that follows a move from `ply`, if `budget` proves one.
    /// Gives its length, that move included.
    pub(crate) fn publish_after(
        &mut self,
        mv: P::Move,
        budget: u32,
        ply: usize,
        search_tt: &TranspositionTable,
    ) -> Result<Option<u32>, Halted> {
        for budget in 0..=budget {
            if let Answer::Won(plies) = self.ask_after(mv, budget, ply)? {
                self.state.push(mv);
                let published = self.publish(budget, ply + 1, search_tt);
                self.state.pop();
                return published.map(|()| Some(plies));
            }
        }
        Ok(None)
    }

    fn publish(&mut self, budget: u32, ply: usize, to: &TranspositionTable) -> Result<(), Halted> {
        let (Answer::Won(plies @ 1..), best) = self.try_moves(budget, ply, 0)? else {
            return Ok(());
        };
        for Candidate { mv, cost, .. } in self.take_moves(budget) {
            if best.is_none_or(|best| best == mv) {
                self.publish_after(mv, budget - cost, ply, to)?;
            }
        }
        let (score, bound) = match self.is_attacking() {
            true => (win_in(plies as usize), Bound::Lower),
            false => (loss_in(plies as usize), Bound::Upper),
        };
        let tag = best.map_or(0, |mv| self.state.tag(mv));
        let entry = TtEntry { tag, score: score as i16, depth: u8::MAX, bound, ..TtEntry::BLANK };
        to.put(self.state.key(), entry.stamped::<P, Portable>(&self.state));
        Ok(())
    }
}
