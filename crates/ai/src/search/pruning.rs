//! The selective techniques: what the search skips or looks at less deeply.

use std::array;

use board_core::internal::cpu::Cpu;
use board_core::internal::search::score::{MAX_ESTIMATE, is_decisive};
use board_core::internal::search::{SearchState, Techniques, probcut_depth};

use super::node::Node;
use super::worker::{Window, Worker};
use crate::Searchable;
use crate::history::MAX_HISTORY;
use crate::supervisor::Halted;
use crate::table::Entry;

/// Techniques that trust the static score or the move order apply up to this depth.
const NEAR_HORIZON: i32 = 7;
const NULL_MOVE_MIN_DEPTH: i32 = 3;
const PROBCUT_MIN_DEPTH: i32 = 4;
const UNKNOWN_NODE_MIN_DEPTH: i32 = 4;
const REDUCTION_MIN_DEPTH: i32 = 3;
/// Reductions are added up in these fractions of a ply.
const PLY: i32 = 1024;

/// Natural logarithms of small numbers, in fractions of a ply.
pub(super) struct Logarithms([i32; 64]);

impl Logarithms {
    pub(super) fn new() -> Self {
        Self(array::from_fn(|number| ((number.max(1) as f64).ln() * f64::from(PLY)) as i32))
    }

    #[inline(always)]
    fn of(&self, number: usize) -> i32 {
        self.0[number.min(self.0.len() - 1)]
    }
}

pub(super) enum Decision {
    Search,
    Skip,
    /// Skip this move and every quiet one after it.
    SkipQuietMoves,
}

impl<P: Searchable, C: Cpu> Worker<'_, P, C> {
    /// A score outside the window, if that is likely enough without trying the moves in full.
    #[inline(always)]
    pub(super) fn cut_off_early(
        &mut self,
        node: &Node,
        entry: Option<Entry>,
    ) -> Result<Option<i32>, Halted> {
        let Window { alpha, beta } = node.window;
        let seeks_a_win = is_decisive(alpha) || is_decisive(beta);
        if !node.selective || node.forced || node.window.is_open() || seeks_a_win {
            return Ok(None);
        }
        // A shallower search that points the same way beats the static score.
        let stored = entry.and_then(|entry| node.window.answer_from(entry, node.ply));
        let guess = stored.filter(|&score| !is_decisive(score));
        let guess = guess.unwrap_or(self.frames[node.ply].static_score);
        if let Some(score) = Self::reverse_futility(node, guess) {
            return Ok(Some(score));
        }
        if let Some(score) = self.null_move(node, guess)? {
            return Ok(Some(score));
        }
        self.probcut(node, guess)
    }

    #[inline(always)]
    fn reverse_futility(node: &Node, guess: i32) -> Option<i32> {
        let plies = (node.depth - i32::from(node.improving)).max(1);
        let holds = guess - P::TUNING.reverse_futility_margin * plies >= node.window.beta;
        (Self::uses(Techniques::REVERSE_FUTILITY) && node.depth <= NEAR_HORIZON && holds)
            .then_some((guess + node.window.beta) / 2)
    }

    #[inline(always)]
    fn null_move(&mut self, node: &Node, guess: i32) -> Result<Option<i32>, Halted> {
        let Node { window, depth, ply, .. } = *node;
        if !Self::uses(Techniques::NULL_MOVE)
            || depth < NULL_MOVE_MIN_DEPTH
            || guess < window.beta
            || self.frames[ply].after_null_move
            || !self.state.push_null()
        {
            return Ok(None);
        }
        let reduction = 3 + depth / 3 + ((guess - window.beta) / 200).min(3);
        self.frames[ply + 1].after_null_move = true;
        let score = -self.search(window.reversed(), depth - reduction, ply + 1)?;
        self.frames[ply + 1].after_null_move = false;
        self.state.pop();
        // A win that needs a null move is no win.
        Ok((score >= window.beta).then_some(if is_decisive(score) { window.beta } else { score }))
    }

    #[inline(always)]
    fn probcut(&mut self, node: &Node, guess: i32) -> Result<Option<i32>, Halted> {
        let Node { window, depth, ply, .. } = *node;
        if !Self::uses(Techniques::PROBCUT) {
            return Ok(None);
        }
        let unfitted = (depth >= PROBCUT_MIN_DEPTH).then_some(P::TUNING.probcut_margin);
        let Some(margin) = self.state.probcut_margin(depth).or(unfitted) else { return Ok(None) };
        let expects_cutoff = guess >= window.beta;
        let (test, verdict) = match expects_cutoff {
            true => (window.alpha + margin, window.beta),
            false => (window.alpha - margin, window.alpha),
        };
        if test.abs() >= MAX_ESTIMATE {
            return Ok(None);
        }
        let above = match probcut_depth(depth) {
            0 => guess > test,
            shallow => self.search(Window::above(test), shallow, ply)? > test,
        };
        Ok((above == expects_cutoff).then_some(verdict))
    }

    /// With no known move the order is poor, and a shallower search will supply one.
    #[inline(always)]
    pub(super) fn reduce_unknown_node(node: &mut Node) {
        if Self::uses(Techniques::UNKNOWN_NODE_REDUCTION)
            && node.selective
            && node.depth >= UNKNOWN_NODE_MIN_DEPTH
        {
            node.depth -= 1;
        }
    }

    /// Whether a move is worth searching, after `tried` others that scored at best `best_score`.
    #[inline(always)]
    pub(super) fn decide(
        &self,
        node: &Node,
        mv: P::Move,
        quiet: bool,
        tried: usize,
        best_score: i32,
    ) -> Decision {
        let Node { depth, window, .. } = *node;
        // While every move so far loses, any other may be the only defence.
        let has_fallback = best_score >= -MAX_ESTIMATE;
        if !node.selective || node.forced || !has_fallback || depth > NEAR_HORIZON {
            return Decision::Search;
        }
        let tuning = P::TUNING;
        let moves_to_keep =
            tuning.late_move_base + (depth * depth) as usize / if node.improving { 1 } else { 2 };
        let best_hope = self.frames[node.ply].static_score + tuning.futility_margin * (depth + 1);
        let late = Self::uses(Techniques::LATE_MOVE_PRUNING) && tried >= moves_to_keep;
        let futile = Self::uses(Techniques::FUTILITY) && best_hope <= window.alpha;
        if quiet && (late || futile) {
            Decision::SkipQuietMoves
        } else if Self::uses(Techniques::EXCHANGE_PRUNING)
            && !self.state.exchange_at_least(mv, -tuning.exchange_margin * depth)
        {
            Decision::Skip
        } else {
            Decision::Search
        }
    }

    /// How many plies less a quiet move gets at first. At least one ply is left.
    #[inline(always)]
    pub(super) fn late_move_reduction(&self, node: &Node, mv: P::Move, tried: usize) -> i32 {
        let is_principal = node.window.is_open();
        if !Self::uses(Techniques::LATE_MOVE_REDUCTIONS)
            || !node.selective
            || node.depth < REDUCTION_MIN_DEPTH
            || tried <= usize::from(is_principal)
        {
            return 0;
        }
        let lateness =
            self.logarithms.of(node.depth as usize) * self.logarithms.of(tried + 1) / PLY;
        let history = self.history.score(self.state.position().turn(), self.state.history_slot(mv));
        let mut reduction = lateness * P::TUNING.reduction_scale / 100 + PLY / 2;
        reduction -= history * 2 * PLY / MAX_HISTORY;
        reduction -= i32::from(is_principal) * PLY;
        reduction += i32::from(!node.improving && !node.forced) * PLY / 2;
        (reduction / PLY).clamp(0, node.depth - 2)
    }
}
