//! The principal variation search of one position below the root.

use board_core::internal::cpu::Cpu;
use engine_kit::search::score::{DRAW, is_decisive};
use engine_kit::search::{Bounds, SearchState, Techniques};

use super::quiescence::QUIESCENCE_MOVES;
use super::singular::Singularity;
use super::worker::{Arrival, NodeResult, Window, Worker};
use crate::Searchable;
use crate::history::Context;
use crate::supervisor::Halted;
use crate::transposition::{Bound, TtEntry};

/// The facts about the position being searched that decide how it is searched.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) window: Window,
    pub(super) depth: i32,
    pub(super) ply: usize,
    pub(super) forced: bool,
    /// Whether the depth covers the rest of the game, so that the score will be exact.
    pub(super) reaches_end: bool,
    /// Whether moves may be pruned and reduced.
    pub(super) selective: bool,
    /// Whether the static score is higher than on the mover's last turn.
    pub(super) improving: bool,
    /// Whether the parent expects a score of at least beta.
    pub(super) expects_cutoff: bool,
    /// Whether this is the search of the other moves that shows if the table's is singular.
    pub(super) skips_tt_move: bool,
    /// Whether the position is or has been on a principal variation, if the table marks those.
    pub(super) was_pv: bool,
    /// These two are known once the moves are looked at.
    pub(super) has_tactical_tt_move: bool,
    pub(super) context: Context,
}

impl Node {
    /// The depth left after a move. On the way to the end it stays, since a pass uses none up.
    #[inline(always)]
    pub(super) fn child_depth(&self) -> i32 {
        self.depth - i32::from(!self.reaches_end)
    }
}

impl<P: Searchable, C: Cpu> Worker<'_, P, C> {
    /// The score of the current position. Outside the window, it is a bound.
    pub(super) fn search(
        &mut self,
        window: Window,
        depth: i32,
        ply: usize,
        expects_cutoff: bool,
    ) -> Result<i32, Halted> {
        self.cpu.run(
            #[inline(always)]
            || self.search_steps(Node { expects_cutoff, ..self.plan(window, depth, ply) }),
        )
    }

    #[inline(always)]
    fn search_steps(&mut self, mut node: Node) -> Result<i32, Halted> {
        let Node { window, ply, .. } = node;
        if node.depth <= 0 {
            self.quiescence_left = QUIESCENCE_MOVES;
            return self.quiesce(window, 0, ply);
        }
        if let Some(rules) = self.frontier_rules(&node) {
            return self.search_frontier(rules, &node);
        }
        let key = self.state.key();
        let mut known = match self.arrive(key, window, ply)? {
            Arrival::Settled(score) => return Ok(score),
            // An open window goes on, to find the line that leads to the known score.
            Arrival::Open(known) => known,
        };
        let entry = self.tt_entry(key);
        let mut known_win = self.lasting_win(entry, ply);
        // Endgame tables don't know which positions of the game may not stand again.
        if known.lower == known.upper && self.trail.has_repetition() {
            known = Bounds { lower: known.lower.min(DRAW), upper: known.upper.max(DRAW) };
            (known_win, node.selective) = (None, false);
        }
        let enough = known_win.filter(|&win| win >= window.beta);
        if let Some(score) = enough.or_else(|| self.tt_cutoff(&node, entry?)) {
            return Ok(score);
        }
        node.was_pv |= entry.is_some_and(|entry| entry.was_pv);
        self.assess(&mut node, entry);
        if entry.is_none() {
            self.store_early(key, &node);
        }
        self.learn_from_static_score(&node);
        self.reconsider_depth(&mut node);
        if let Some(score) = self.cut_off_early(&node, entry)? {
            return Ok(score.clamp(known.lower, known.upper));
        }
        let tt_tag = entry.map_or(0, |entry| entry.tag);
        if tt_tag == 0 {
            self.reduce_unknown_node(&mut node);
        }
        let extension = match self.singular_search(&node, entry)? {
            Singularity::Extension(plies) => plies,
            Singularity::CutOff(score) => return Ok(score.clamp(known.lower, known.upper)),
        };
        let (score, best_move) = self.search_moves(&node, tt_tag, extension)?;
        let score =
            if node.selective { self.blended(score, window.beta, node.depth) } else { score };
        let score = score.clamp(known.lower, known.upper);
        let (bound, was_pv) = (window.bound_of(score), node.was_pv);
        let result = match known_win {
            Some(win) if score <= win.max(window.alpha) => {
                NodeResult { score: win, bound: Bound::Exact, best_move: None, was_pv }
            }
            _ => NodeResult { score, bound, best_move, was_pv },
        };
        if bound == Bound::Upper {
            self.learn_from_fail_low(&node);
        }
        self.learn_static_error(&node, result);
        self.store(key, ply, node.depth, result);
        Ok(result.score)
    }

    /// A shallow cut-off tends to overstate its case.
    #[inline(always)]
    pub(super) fn blended(&self, score: i32, beta: i32, depth: i32) -> i32 {
        let applies = self.uses(Techniques::BLENDED_CUTOFFS) && score > beta;
        match applies && !is_decisive(score) && !is_decisive(beta) {
            true => beta + (score - beta) * depth / (depth + 1),
            false => score,
        }
    }

    /// Extends a forced position, and ends the depth where the game must end.
    #[inline(always)]
    pub(super) fn plan(&self, window: Window, mut depth: i32, ply: usize) -> Node {
        let pruning = self.shared.pruning;
        let forced = self.state.is_forced();
        if self.uses(Techniques::FORCED_EXTENSION)
            && forced
            && self.state.deserves_extension()
            && self.may_extend(ply)
        {
            depth += 1;
        }
        let moves_left = self.state.moves_left().map(|moves| moves as i32);
        let end = moves_left.filter(|&moves| pruning && moves <= depth);
        let (depth, reaches_end) = (end.unwrap_or(depth), end.is_some());
        Node {
            window,
            depth,
            ply,
            forced,
            reaches_end,
            selective: pruning && !reaches_end,
            improving: false,
            expects_cutoff: false,
            skips_tt_move: false,
            was_pv: self.uses(Techniques::PV_FLAG) && window.is_open(),
            has_tactical_tt_move: false,
            context: Context::default(),
        }
    }

    /// Past twice the nominal depth, a run of forcing moves would never let the iteration end.
    #[inline(always)]
    pub(super) fn may_extend(&self, ply: usize) -> bool {
        self.shared.pruning && ply > 0 && (ply as i32) < 2 * self.root_depth
    }

    #[inline(always)]
    fn tt_cutoff(&self, node: &Node, entry: TtEntry) -> Option<i32> {
        let depth = i32::from(entry.depth);
        // A deeper result is better, but it is not what plain negamax would find.
        let deep_enough = depth == node.depth || (depth > node.depth && self.shared.pruning);
        node.window.answer_from(entry, node.ply).filter(|_| deep_enough && !node.window.is_open())
    }
}
