//! Whether one position's margin is above a given value.

use std::marker::PhantomData;

use arrayvec::ArrayVec;
use board_core::internal::cpu::Cpu;
use engine_kit::search::Endgame;

use super::proofs::{Proof, Proofs};
use super::selectivity::Level;
use super::split::Job;
use crate::Searchable;
use crate::frontier::Frontier;
use crate::search::Resources;
use crate::supervisor::{Halted, Supervisor};

/// With this many moves left, the children's proofs are worth their cache misses.
const CHILD_PROOFS_MIN_MOVES: u32 = 12;
/// With this many moves left, a subtree outweighs the cost of handing it to another thread.
const SPLIT_MIN_MOVES: u32 = 13;
const SELECTIVE_SPLIT_MIN_MOVES: u32 = 16;
/// The shallow searches are cheap beside what hangs on them, so they cut off cautiously.
const FRONTIER_CONFIDENCE: i32 = 150;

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

/// What an earlier test of a position has found.
#[derive(Clone, Copy)]
pub(super) struct Forecast {
    /// A good move, or 0.
    pub(super) tag: u16,
    /// Whether no move is likely to be good enough, so that their order matters little.
    pub(super) fails: bool,
}

/// What all threads share. It has no state of its own, so a waiting thread can take on any job.
#[derive(Clone, Copy)]
pub(super) struct Solver<'a, P: Searchable, C: Cpu> {
    pub(super) cpu: C,
    pub(super) rules: P::Endgame<C>,
    pub(super) proofs: Proofs<'a>,
    pub(super) supervisor: &'a Supervisor<'a>,
    pub(super) threads: usize,
    pub(super) level: Level,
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
        Self { cpu, rules, proofs, supervisor, threads, level: Level::EXACT, game: PhantomData }
    }

    pub(super) fn at(&self, level: Level) -> Self {
        Self { level, ..*self }
    }

    #[inline(always)]
    pub(super) fn frontier(&self) -> Frontier<P, C> {
        Frontier::new(self.cpu, self.rules, FRONTIER_CONFIDENCE)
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
        let (lower, upper, level) = (-Self::MAX_MARGIN, Self::MAX_MARGIN, self.level);
        let unknown = Proof { lower, upper, tag: 0, level };
        let stored = self.proofs.get(key).unwrap_or(unknown);
        let known =
            if stored.level >= level { stored } else { Proof { tag: stored.tag, ..unknown } };
        if let Some(bound) = known.answer(alpha) {
            return Ok(bound);
        }
        let mut best = Best { margin: lower, tag: 0 };
        if moves_left >= CHILD_PROOFS_MIN_MOVES {
            best = self.drop_proved_children(&mut children, alpha, best);
        }
        if best.margin <= alpha {
            best = match self.probcut(position, alpha, job) {
                Some(margin) => Best { margin, tag: known.tag },
                None => {
                    let forecast = Forecast { tag: known.tag, fails: stored.upper <= alpha };
                    self.test_children(position, &mut children, forecast, alpha, best, job)?
                }
            };
        }
        // A selective level can contradict itself, and then its later word stands.
        let proof = match best.margin > alpha {
            true => Proof {
                lower: best.margin,
                upper: known.upper.max(best.margin),
                tag: best.tag,
                level,
            },
            false => {
                Proof { lower: known.lower.min(best.margin), upper: best.margin, level, ..known }
            }
        };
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
            let proof = self.proofs.get(child.position.key()).filter(|it| it.level >= self.level);
            let Some(bound) = proof.and_then(|proof| proof.answer(-alpha - 1)) else { return true };
            best = best.max(Best { margin: -bound, tag: child.tag });
            false
        });
        best
    }

    /// Tries the moves, the forecast's and then the cheapest, until one is above `alpha`.
    ///
    /// The younger ones wait for the eldest, which usually settles the question alone.
    #[inline(always)]
    pub(super) fn test_children(
        &self,
        position: &P,
        mut children: &mut [Child<P>],
        forecast: Forecast,
        alpha: i32,
        mut best: Best,
        job: &mut Job<'_>,
    ) -> Result<Best, Halted> {
        let mut eldest = usize::from(!forecast.fails);
        if let Some(index) = children.iter().position(|child| child.tag == forecast.tag) {
            best = best.max(self.test_child(&children[index], alpha, job)?);
            if best.margin > alpha {
                return Ok(best);
            }
            children.swap(0, index);
            (children, eldest) = (&mut children[1..], 0);
        }
        self.order(position, forecast, alpha, children, job);
        let least =
            if self.level < Level::EXACT { SELECTIVE_SPLIT_MIN_MOVES } else { SPLIT_MIN_MOVES };
        let may_split = self.threads > 1 && self.rules.moves_left(position) >= least;
        for tried in 0..children.len() {
            let rest = &mut children[tried..];
            if may_split && tried >= eldest && rest.len() > 1 {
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
