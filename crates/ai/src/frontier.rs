//! A shallow alpha-beta search with ProbCut, on positions that are passed by value.
//!
//! It has no table, history or line, which near the horizon cost more than they save. The main
//! search hands it its last plies, and the solver asks it which move to try first and what to skip.

use std::marker::PhantomData;

use arrayvec::ArrayVec;
use board_core::internal::cpu::Cpu;
use engine_kit::search::score::{INFINITE, UNIT};
use engine_kit::search::{Endgame, probcut_depth};

use crate::Searchable;

pub(crate) struct Frontier<P: Searchable, C: Cpu> {
    cpu: C,
    rules: P::Endgame<C>,
    /// As [`Tuning::probcut_confidence`](engine_kit::search::Tuning::probcut_confidence).
    confidence: i32,
    /// The positions that it has estimated.
    pub(crate) nodes: u64,
    game: PhantomData<P>,
}

impl<P: Searchable, C: Cpu> Frontier<P, C> {
    #[inline(always)]
    pub(crate) fn new(cpu: C, rules: P::Endgame<C>, confidence: i32) -> Self {
        Self { cpu, rules, confidence, nodes: 0, game: PhantomData }
    }

    #[inline(always)]
    pub(crate) fn estimate(&mut self, position: &P) -> i32 {
        self.nodes += 1;
        let (cpu, rules) = (self.cpu, self.rules);
        cpu.run(
            #[inline(always)]
            move || rules.estimate(position),
        )
    }

    /// The score of a position whose own estimate is known. Outside `alpha..beta` it is a bound.
    #[inline(always)]
    pub(crate) fn search(
        &mut self,
        position: &P,
        estimate: i32,
        depth: i32,
        window: (i32, i32),
    ) -> i32 {
        if depth == 0 { estimate } else { self.search_further(position, estimate, depth, window) }
    }

    fn search_further(
        &mut self,
        position: &P,
        estimate: i32,
        depth: i32,
        window: (i32, i32),
    ) -> i32 {
        self.cpu.run(
            #[inline(always)]
            || match self.probcut(position, estimate, depth, window) {
                Some(bound) => bound,
                None => self.search_moves(position, depth, window),
            },
        )
    }

    #[inline(always)]
    fn margin(&self, position: &P, depth: i32) -> i32 {
        self.rules.spread(position, depth) * self.confidence / 100
    }

    #[inline(always)]
    fn probcut(
        &mut self,
        position: &P,
        estimate: i32,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Option<i32> {
        let (test, shift) = match self.margin(position, depth) {
            margin if estimate >= beta => (beta + margin - 1, -margin),
            margin if estimate <= alpha => (alpha - margin, margin),
            _ => return None,
        };
        let score = self.search(position, estimate, probcut_depth(depth), (test, test + 1));
        ((score > test) == (estimate >= beta)).then_some(score + shift)
    }

    #[inline(always)]
    fn search_moves(&mut self, position: &P, depth: i32, (alpha, beta): (i32, i32)) -> i32 {
        let mut children = ArrayVec::<(P, i32), 64>::new();
        self.rules.children(
            position,
            #[inline(always)]
            |_, _, child| children.push((child, 0)),
        );
        if children.is_empty() {
            return UNIT * self.rules.final_margin(position);
        }
        let mut best = -INFINITE;
        for (child, estimate) in &mut children {
            *estimate = self.estimate(child);
            best = best.max(-*estimate);
            // Where a child would be cut off by its estimate alone, the others need none.
            if -*estimate >= beta && probcut_depth(depth - 1) == 0 {
                let margin = if depth == 1 { 0 } else { self.margin(child, depth - 1) };
                if -*estimate - margin >= beta {
                    return -*estimate - margin;
                }
            }
        }
        if depth == 1 {
            return best;
        }
        best = -INFINITE;
        while best < beta
            && let Some(index) = (0..children.len()).min_by_key(|&index| children[index].1)
        {
            let (child, estimate) = children.swap_remove(index);
            best = best.max(-self.search(&child, estimate, depth - 1, (-beta, -alpha.max(best))));
        }
        best
    }
}
