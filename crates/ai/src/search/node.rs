//! The principal variation search of one position below the root.

use arrayvec::ArrayVec;
use board_core::internal::cpu::Cpu;
use board_core::internal::search::score::INFINITE;
use board_core::internal::search::{SearchState, Techniques};

use super::pruning::Decision;
use super::worker::{Arrival, NO_SCORE, Verdict, Window, Worker};
use crate::Searchable;
use crate::supervisor::Halted;
use crate::table::Entry;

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
    pub(super) fn search(&mut self, window: Window, depth: i32, ply: usize) -> Result<i32, Halted> {
        self.cpu.run(
            #[inline(always)]
            || self.search_steps(window, depth, ply),
        )
    }

    #[inline(always)]
    fn search_steps(&mut self, window: Window, depth: i32, ply: usize) -> Result<i32, Halted> {
        let mut node = self.plan(window, depth, ply);
        if node.depth <= 0 {
            return self.quiesce(window, 0, ply);
        }
        self.counter.count()?;
        let key = self.state.key();
        let known = match self.arrive(key, window, ply) {
            Arrival::Settled(score) => return Ok(score),
            // An open window goes on, to find the line that leads to the known score.
            Arrival::Open(known) => known,
        };
        let entry = self.shared.table.get(key);
        if let Some(score) = entry.and_then(|entry| self.table_cutoff(&node, entry)) {
            return Ok(score);
        }
        self.assess(&mut node, entry);
        if let Some(score) = self.cut_off_early(&node, entry)? {
            return Ok(score.clamp(known.lower, known.upper));
        }
        let table_tag = entry.map_or(0, |entry| entry.tag);
        if table_tag == 0 {
            Self::reduce_unknown_node(&mut node);
        }
        let (score, best_move) = self.search_moves(&node, table_tag)?;
        let score = score.clamp(known.lower, known.upper);
        self.store(
            key,
            ply,
            node.depth,
            Verdict { score, bound: window.bound_of(score), best_move },
        );
        Ok(score)
    }

    /// Extends a forced position, and ends the depth where the game must end.
    #[inline(always)]
    pub(super) fn plan(&self, window: Window, mut depth: i32, ply: usize) -> Node {
        let pruning = self.shared.pruning;
        let forced = self.state.is_forced();
        // Past twice the nominal depth, a run of forcing moves would never let the iteration end.
        let may_extend = pruning && ply > 0 && (ply as i32) < 2 * self.root_depth;
        if Self::uses(Techniques::FORCED_EXTENSION) && forced && may_extend {
            depth += 1;
        }
        let moves_left = self.state.moves_left().map(|moves| moves as i32);
        let end = moves_left.filter(|&moves| pruning && moves <= depth);
        let (depth, reaches_end) = (end.unwrap_or(depth), end.is_some());
        let selective = pruning && !reaches_end;
        Node { window, depth, ply, forced, reaches_end, selective, improving: false }
    }

    #[inline(always)]
    fn table_cutoff(&self, node: &Node, entry: Entry) -> Option<i32> {
        let depth = i32::from(entry.depth);
        // A deeper result is better, but it is not what plain negamax would find.
        let deep_enough = depth == node.depth || (depth > node.depth && self.shared.pruning);
        node.window.answer_from(entry, node.ply).filter(|_| deep_enough && !node.window.is_open())
    }

    /// Notes the static score, and how it has moved.
    #[inline(always)]
    pub(super) fn assess(&mut self, node: &mut Node, entry: Option<Entry>) {
        let static_score =
            if node.forced || !node.selective { NO_SCORE } else { self.static_score(entry) };
        let last_turn =
            node.ply.checked_sub(2).map_or(NO_SCORE, |ply| self.frames[ply].static_score);
        node.improving = static_score > last_turn;
        self.frames[node.ply].static_score = static_score;
        self.frames[node.ply + 1].killer = 0;
    }

    /// The best score, and its move if that raised alpha.
    #[inline(always)]
    fn search_moves(
        &mut self,
        node: &Node,
        table_tag: u16,
    ) -> Result<(i32, Option<P::Move>), Halted> {
        let mut node = *node;
        let (mut best_score, mut best_move) = (-INFINITE, None);
        let mut failed_quiet = ArrayVec::<u32, 32>::new();
        let mut tried = 0;
        let is_principal = node.window.is_open();
        let mut picker = self.pick_all(table_tag, node.depth, node.ply);
        while let Some(mv) = self.next_move(&mut picker) {
            let quiet = !self.state.is_tactical(mv);
            match self.decide(&node, mv, quiet, tried, best_score) {
                Decision::Search => {}
                Decision::Skip => continue,
                Decision::SkipQuietMoves => {
                    picker.skip_quiet_moves();
                    continue;
                }
            }
            let score = self.try_move(&node, mv, quiet, tried)?;
            tried += 1;
            best_score = best_score.max(score);
            if score > node.window.alpha {
                best_move = Some(mv);
                if is_principal {
                    self.variations.extend(node.ply, mv);
                }
                if score >= node.window.beta {
                    if quiet {
                        self.learn_from_cutoff(&node, mv, &failed_quiet);
                    }
                    break;
                }
                node.window.alpha = score;
            }
            if quiet && !failed_quiet.is_full() {
                failed_quiet.push(self.state.history_slot(mv) as u32);
            }
        }
        self.release(&picker);
        Ok((if tried == 0 { self.final_score(node.ply) } else { best_score }, best_move))
    }

    /// Scores a move. Any but the first must beat alpha in a cheap search to earn a full one.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        node: &Node,
        mv: P::Move,
        quiet: bool,
        tried: usize,
    ) -> Result<i32, Halted> {
        let Node { window, ply, .. } = *node;
        let depth = node.child_depth();
        let reduction = if quiet { self.late_move_reduction(node, mv, tried) } else { 0 };
        let scout = Window::above(window.alpha).reversed();
        self.push(mv);
        let mut score = INFINITE;
        if reduction > 0 {
            score = -self.search(scout, depth - reduction, ply + 1)?;
        }
        if score > window.alpha && (tried > 0 || !window.is_open()) {
            score = -self.search(scout, depth, ply + 1)?;
        }
        if window.is_open() && score > window.alpha && (tried == 0 || score < window.beta) {
            score = -self.search(window.reversed(), depth, ply + 1)?;
        }
        self.state.pop();
        Ok(score)
    }

    #[inline(always)]
    fn learn_from_cutoff(&mut self, node: &Node, mv: P::Move, failed: &[u32]) {
        let mover = self.state.position().turn();
        self.history.learn(mover, node.depth, self.state.history_slot(mv), failed);
        self.frames[node.ply].killer = self.state.tag(mv);
    }
}
