//! Whether one position's margin is above a given value.

use std::marker::PhantomData;

use arrayvec::ArrayVec;
use board_core::internal::cpu::Cpu;
use engine_kit::search::Endgame;

use super::proofs::{Proof, Proofs};
use super::split::Job;
use crate::Searchable;
use crate::search::Resources;
use crate::supervisor::{Halted, Supervisor};

/// With this many moves left, the children's proofs are worth their cache misses.
const CHILD_PROOFS_MIN_MOVES: u32 = 12;
/// With this many moves left, a subtree outweighs the cost of handing it to another thread.
const SPLIT_MIN_MOVES: u32 = 13;

/// A legal move and where it leads.
#[derive(Clone, Copy)]
pub(super) struct Child<P: Searchable> {
    pub(super) position: P,
    pub(super) mv: P::Move,
    pub(super) tag: u16,
    /// The lowest is tried first.
    pub(super) cost: i32,
}

pub(super) type Children<P> = ArrayVec<Child<P>, 64>;

/// The best bound among some moves, and the tag of the move that has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Best {
    pub(super) margin: i32,
    pub(super) tag: u16,
}

/// What all threads share. It has no state of its own, so a waiting thread can take on any job.
pub(super) struct Solver<'a, P: Searchable, C: Cpu> {
    pub(super) cpu: C,
    pub(super) rules: P::Endgame<C>,
    pub(super) proofs: Proofs<'a>,
    pub(super) supervisor: &'a Supervisor<'a>,
    pub(super) threads: usize,
    game: PhantomData<P>,
}

impl<'a, P: Searchable, C: Cpu> Solver<'a, P, C> {
    pub(super) const MAX_MARGIN: i32 = <P::Endgame<C>>::MAX_MARGIN;

    pub(super) fn new(
        cpu: C,
        rules: P::Endgame<C>,
        resources: &'a Resources,
        supervisor: &'a Supervisor<'a>,
    ) -> Self {
        let (proofs, threads) = (Proofs(&resources.tt), resources.threads());
        Self { cpu, rules, proofs, supervisor, threads, game: PhantomData }
    }

    /// A lower bound above `alpha`, or else an upper bound of at most `alpha`.
    #[inline(always)]
    pub(super) fn test(&self, position: &P, alpha: i32, job: &mut Job<'_>) -> Result<i32, Halted> {
        if self.rules.moves_left(position) <= <P::Endgame<C>>::FINISHING_MOVES {
            return Ok(self.rules.finish(position, alpha, &mut job.nodes));
        }
        self.test_with_table(position, alpha, job)
    }

    fn test_with_table(&self, position: &P, alpha: i32, job: &mut Job<'_>) -> Result<i32, Halted> {
        self.cpu.run(
            #[inline(always)]
            || self.test_steps(position, alpha, job),
        )
    }

    #[inline(always)]
    fn test_steps(&self, position: &P, alpha: i32, job: &mut Job<'_>) -> Result<i32, Halted> {
        let (key, moves_left) = (position.key(), self.rules.moves_left(position));
        // The table is read last, so that its cache miss passes while the moves are generated.
        self.proofs.0.prefetch(key);
        job.visit(self.supervisor)?;
        if let Some(ceiling) = self.rules.ceiling(position, alpha) {
            return Ok(ceiling);
        }
        let mut children = Children::new();
        self.generate(position, &mut children);
        if children.is_empty() {
            return Ok(self.rules.final_margin(position));
        }
        let unknown = Proof { lower: -Self::MAX_MARGIN, upper: Self::MAX_MARGIN, tag: 0 };
        let known = self.proofs.get(key).unwrap_or(unknown);
        if let Some(bound) = known.answer(alpha) {
            return Ok(bound);
        }
        let mut best = Best { margin: -Self::MAX_MARGIN, tag: 0 };
        if moves_left >= CHILD_PROOFS_MIN_MOVES {
            best = self.drop_proved_children(&mut children, alpha, best);
        }
        if best.margin <= alpha {
            self.order(position, key, known.tag, alpha, &mut children, job);
            best = self.test_children(&mut children, moves_left, alpha, best, job)?;
        }
        let proof = match best.margin > alpha {
            true => Proof { lower: best.margin, tag: best.tag, ..known },
            false => Proof { upper: best.margin, ..known },
        };
        debug_assert!(proof.lower <= proof.upper);
        self.proofs.put(key, moves_left, proof);
        Ok(best.margin)
    }

    #[inline(always)]
    pub(super) fn generate(&self, position: &P, children: &mut Children<P>) {
        self.rules.children(
            position,
            #[inline(always)]
            |mv, tag, child| {
                let cost = self.rules.cost(position, mv, &child);
                children.push(Child { position: child, mv, tag, cost });
            },
        );
    }

    /// Takes out the moves whose answer is known, and returns the best of them.
    #[inline(always)]
    fn drop_proved_children(&self, children: &mut Children<P>, alpha: i32, mut best: Best) -> Best {
        children.iter().for_each(|child| self.proofs.0.prefetch(child.position.key()));
        children.retain(|child| {
            let proof = self.proofs.get(child.position.key());
            let Some(bound) = proof.and_then(|proof| proof.answer(-alpha - 1)) else { return true };
            best = best.max(Best { margin: -bound, tag: child.tag });
            false
        });
        best
    }

    /// Tries the moves, cheapest first, until one is above `alpha`.
    ///
    /// The younger ones wait for the eldest: it usually settles the question alone.
    #[inline(always)]
    pub(super) fn test_children(
        &self,
        children: &mut [Child<P>],
        moves_left: u32,
        alpha: i32,
        mut best: Best,
        job: &mut Job<'_>,
    ) -> Result<Best, Halted> {
        let may_split = self.threads > 1 && moves_left >= SPLIT_MIN_MOVES;
        for tried in 0..children.len() {
            let rest = &mut children[tried..];
            if may_split && tried > 0 && rest.len() > 1 {
                rest.sort_unstable_by_key(|child| child.cost);
                return Ok(best.max(self.split(rest, alpha, job)?));
            }
            let cheapest = (0..rest.len()).min_by_key(|&index| rest[index].cost).unwrap_or(0);
            rest.swap(0, cheapest);
            best = best.max(self.test_child(&rest[0], alpha, job)?);
            if best.margin > alpha {
                break;
            }
        }
        Ok(best)
    }

    #[inline(always)]
    pub(super) fn test_child(
        &self,
        child: &Child<P>,
        alpha: i32,
        job: &mut Job<'_>,
    ) -> Result<Best, Halted> {
        Ok(Best { margin: -self.test(&child.position, -alpha - 1, job)?, tag: child.tag })
    }
}
