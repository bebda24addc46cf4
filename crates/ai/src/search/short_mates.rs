//! Proofs of short mates, to which a selective search is blind.
//!
//! A mate by zugzwang is hidden by the null move, and one by a sacrifice by the pruning of moves
//! that lose material, often for twenty iterations. So between iterations the prover looks for the
//! mover's mates, and for the opponent's after the best move. What it proves goes into the table,
//! where wins last. Where it proves nothing, the search's tree is just as it would be without it.

use board_core::internal::cpu::Cpu;
use engine_kit::search::Techniques;
use engine_kit::search::score::{MAX_ESTIMATE, loss_in, win_in};

use super::root::{RootMove, rank};
use super::worker::Worker;
use crate::Searchable;
use crate::prove::Prover;
use crate::supervisor::{Halted, NodeCounter};

/// A mate in two takes a few hundred nodes, and is looked for before every iteration.
const SHORT_MOVES: u32 = 2;
/// A mate in three takes thousands. It is looked for once, when the search has had this many.
const LONG_MOVES: u32 = 3;
const NODES_BEFORE_LONG: u64 = 25_000;
/// The most that one look may take.
const ALLOWANCE: u64 = 30_000;

impl<P: Searchable, C: Cpu> Worker<'_, P, C> {
    /// Looks for the mates that an iteration of `depth` ought to see, and puts the mover's first.
    pub(super) fn prove_short_mates(&mut self, moves: &mut [RootMove<P::Move>], depth: u32) {
        let shared = self.shared;
        let Some(mate_tt) = shared.mate_tt.filter(|_| self.uses(Techniques::SHORT_MATES)) else {
            return;
        };
        let is_due =
            shared.supervisor.nodes() >= NODES_BEFORE_LONG || moves[0].score > MAX_ESTIMATE;
        let is_long = is_due && !self.sought_long_mates && depth >= 2 * LONG_MOVES - 1;
        self.sought_long_mates |= is_long;
        let longest = if is_long { LONG_MOVES } else { SHORT_MOVES }.min(depth.div_ceil(2));

        let supervisor = shared.supervisor.side_job(ALLOWANCE);
        let mut prover =
            Prover::new(shared.task.game, mate_tt, NodeCounter::new(&supervisor, None));
        // Out of nodes or time, it keeps what it has proved.
        let _ = self.prove_mates(&mut prover, moves, longest, SHORT_MOVES.min(depth / 2));
    }

    fn prove_mates(
        &self,
        prover: &mut Prover<'_, P>,
        moves: &mut [RootMove<P::Move>],
        own_moves: u32,
        opponents_moves: u32,
    ) -> Result<(), Halted> {
        let (tt, wanted) = (self.shared.tt, self.shared.task.lines.min(moves.len()));
        // Each pass finds mates of one length, so a shorter one is never missed for a longer.
        for length in SHORT_MOVES..=own_moves {
            let mate = win_in(2 * length as usize - 1);
            for index in 0..moves.len() {
                if moves[..wanted].iter().any(|root_move| root_move.score < mate)
                    && moves[index].score < mate
                    && let Some(plies) =
                        prover.publish_after(moves[index].pv[0], length - 1, 0, tt)?
                {
                    moves[index].score = win_in(plies as usize);
                    moves[index].pv.truncate(1);
                    rank(&mut moves[..=index], |root_move| root_move.score.max(MAX_ESTIMATE));
                }
            }
        }
        if opponents_moves == SHORT_MOVES && moves[0].score <= MAX_ESTIMATE {
            prover.attacker = !prover.attacker;
            if let Some(plies) = prover.publish_after(moves[0].pv[0], opponents_moves, 0, tt)? {
                moves[0].score = loss_in(plies as usize);
                moves[0].pv.truncate(1);
                // If the next iteration is halted at once, it plays the first move.
                rank(moves, |root_move| root_move.score.min(-MAX_ESTIMATE));
            }
        }
        Ok(())
    }
}
