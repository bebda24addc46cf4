//! The principal variation search of one position below the root.

use arrayvec::ArrayVec;
use board_core::internal::cpu::Cpu;
use engine_kit::search::score::{DRAW, INFINITE};
use engine_kit::search::{Bounds, SearchState, Techniques};

use super::quiescence::QUIESCENCE_MOVES;
use super::reduction::{Attempt, Pruning};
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
        self.assess(&mut node, entry);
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
        let score = score.clamp(known.lower, known.upper);
        let result = match known_win {
            Some(win) if score <= win.max(window.alpha) => {
                NodeResult { score: win, bound: Bound::Exact, best_move: None }
            }
            _ => NodeResult { score, bound: window.bound_of(score), best_move },
        };
        self.learn_static_error(&node, result);
        self.store(key, ply, node.depth, result);
        Ok(result.score)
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
            context: self.context(ply),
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

    /// The best score, and its move if that raised alpha. The first move gets `extension`.
    #[inline(always)]
    pub(super) fn search_moves(
        &mut self,
        node: &Node,
        tt_tag: u16,
        extension: i32,
    ) -> Result<(i32, Option<P::Move>), Halted> {
        self.cpu.run(
            #[inline(always)]
            || self.move_loop(node, tt_tag, extension),
        )
    }

    #[inline(always)]
    fn move_loop(
        &mut self,
        node: &Node,
        tt_tag: u16,
        extension: i32,
    ) -> Result<(i32, Option<P::Move>), Halted> {
        let mut node = *node;
        let (mut best_score, mut best_move) = (-INFINITE, None);
        let mut failed_quiet = ArrayVec::<u32, 32>::new();
        let mut tried = 0;
        let is_principal = node.window.is_open();
        let mut picker = self.pick_all(tt_tag, node.depth, node.ply);
        if node.skips_tt_move {
            picker.skip_tt_move();
        }
        while let Some(mv) = self.next_move(&mut picker) {
            let mut attempt = self.attempt(&node, mv, tried, picker.is_at_losing_moves());
            attempt.extension = if tried == 0 { extension } else { 0 };
            match self.prune(&node, &attempt, best_score) {
                Pruning::Search => {}
                Pruning::Skip => continue,
                Pruning::SkipQuietMoves => {
                    picker.skip_quiet_moves();
                    continue;
                }
            }
            let score = self.try_move(&node, &attempt)?;
            tried += 1;
            best_score = best_score.max(score);
            if score > node.window.alpha {
                best_move = Some(mv);
                if is_principal {
                    self.variations.extend(node.ply, mv);
                }
                if score >= node.window.beta {
                    if attempt.is_quiet {
                        self.learn_from_cutoff(&node, mv, &failed_quiet);
                    }
                    break;
                }
                node.window.alpha = score;
            }
            if attempt.is_quiet && !failed_quiet.is_full() {
                failed_quiet.push(self.state.history_slot(mv) as u32);
            }
        }
        self.release(&picker);
        let is_over = tried == 0 && !node.skips_tt_move;
        Ok((if is_over { self.final_score(node.ply) } else { best_score }, best_move))
    }

    /// Scores a move. Any but the first must beat alpha in a cheap search to earn a full one.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        node: &Node,
        attempt: &Attempt<P::Move>,
    ) -> Result<i32, Halted> {
        let Node { window, ply, .. } = *node;
        let Attempt { mv, tried, extension, reduction, .. } = *attempt;
        debug_assert!(reduction == 0 || (tried > 0 && reduction < node.child_depth()));
        let depth = node.child_depth() + extension;
        let scout = Window::above(window.alpha).reversed();
        if depth > 0
            && let Some(key) = self.state.key_after(mv)
        {
            self.shared.tt.prefetch(key);
        }
        self.push(mv, ply);
        let mut score = INFINITE;
        if reduction > 0 {
            score = -self.search(scout, depth - reduction, ply + 1, true)?;
        }
        if score > window.alpha && (tried > 0 || !window.is_open()) {
            score = -self.search(scout, depth, ply + 1, !node.expects_cutoff)?;
        }
        if window.is_open() && score > window.alpha && (tried == 0 || score < window.beta) {
            score = -self.search(window.reversed(), depth, ply + 1, false)?;
        }
        self.pop();
        Ok(score)
    }

    #[inline(always)]
    fn learn_from_cutoff(&mut self, node: &Node, mv: P::Move, failed: &[u32]) {
        self.history.learn::<P>(node.context, node.depth, self.state.history_slot(mv), failed);
        self.frames[node.ply].killer = self.state.tag(mv);
    }
}
