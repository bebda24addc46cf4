//! Late move reductions, and the pruning of single moves: late, futile or losing ones.

use std::array;

use board_core::internal::cpu::Cpu;
use engine_kit::search::score::MAX_ESTIMATE;
use engine_kit::search::{SearchState, Techniques};

use super::node::Node;
use super::pruning::NEAR_HORIZON;
use super::worker::Worker;
use crate::Searchable;

const REDUCTION_MIN_DEPTH: i32 = 3;
/// Reductions are added up in these fractions of a ply.
const PLY: i32 = 1024;
/// This much history takes a ply off a move's reduction.
const HISTORY_A_PLY: i32 = 8192;
/// A move is skipped if its history is this far below zero, for each ply of depth.
const HOPELESS_HISTORY: i32 = 2500;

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

/// A move, with all that decides how it is searched.
#[derive(Clone, Copy)]
pub(super) struct Attempt<M> {
    pub(super) mv: M,
    pub(super) is_quiet: bool,
    /// The number of moves searched before it.
    pub(super) tried: usize,
    pub(super) extension: i32,
    /// How many plies less it gets at first.
    pub(super) reduction: i32,
    history: i32,
}

pub(super) enum Pruning {
    Search,
    Skip,
    /// Skip this move and every quiet one after it.
    SkipQuietMoves,
}

impl<P: Searchable, C: Cpu> Worker<'_, P, C> {
    /// `loses_exchange` marks a tactical move that was put off for that reason.
    #[inline(always)]
    pub(super) fn attempt(
        &self,
        node: &Node,
        mv: P::Move,
        tried: usize,
        loses_exchange: bool,
    ) -> Attempt<P::Move> {
        let is_quiet = !self.state.is_tactical(mv);
        let history = match is_quiet && self.uses(Techniques::LATE_MOVE_REDUCTIONS) {
            true => self.history.score::<P>(node.context, self.state.history_slot(mv)),
            false => 0,
        };
        let is_reducible = is_quiet || (loses_exchange && self.uses(Techniques::EXCHANGE_PRUNING));
        let reduction = if is_reducible { self.reduction(node, tried, history) } else { 0 };
        Attempt { mv, is_quiet, tried, extension: 0, reduction, history }
    }

    /// At least one ply is left.
    #[inline(always)]
    fn reduction(&self, node: &Node, tried: usize, history: i32) -> i32 {
        let is_principal = node.window.is_open();
        if !self.uses(Techniques::LATE_MOVE_REDUCTIONS)
            || !node.selective
            || node.depth < REDUCTION_MIN_DEPTH
            || tried <= usize::from(is_principal)
        {
            return 0;
        }
        let log_product =
            self.logarithms.of(node.depth as usize) * self.logarithms.of(tried + 1) / PLY;
        let mut reduction = log_product * P::TUNING.reduction_scale / 100 + PLY / 2;
        reduction -= history * PLY / HISTORY_A_PLY;
        reduction -= i32::from(is_principal) * PLY;
        reduction += i32::from(!node.improving && !node.forced) * PLY / 2;
        if self.uses(Techniques::CUT_NODE_REDUCTION) && node.expects_cutoff {
            reduction += PLY;
        }
        (reduction / PLY).clamp(0, node.depth - 2)
    }

    /// Whether a move is worth searching, after others that scored at best `best_score`.
    #[inline(always)]
    pub(super) fn prune(
        &self,
        node: &Node,
        attempt: &Attempt<P::Move>,
        best_score: i32,
    ) -> Pruning {
        let by_history = self.uses(Techniques::HISTORY_PRUNING) && attempt.is_quiet;
        let depth = if by_history { node.depth - attempt.reduction } else { node.depth };
        // While every move so far loses, any other may be the only defence.
        let has_fallback = best_score >= -MAX_ESTIMATE;
        if !node.selective || node.forced || !has_fallback || depth > NEAR_HORIZON {
            return Pruning::Search;
        }
        let tuning = P::TUNING;
        let more_to_keep = (node.depth * node.depth) as usize / if node.improving { 1 } else { 2 };
        let best_hope = self.frames[node.ply].static_score + tuning.futility_margin * (depth + 1);
        let late = self.uses(Techniques::LATE_MOVE_PRUNING)
            && attempt.tried >= tuning.late_move_base + more_to_keep;
        let futile = self.uses(Techniques::FUTILITY) && best_hope <= node.window.alpha;
        if attempt.is_quiet && (late || futile) {
            return Pruning::SkipQuietMoves;
        }
        let hopeless = by_history && attempt.history < -HOPELESS_HISTORY * node.depth;
        let loses_too_much = || {
            self.uses(Techniques::EXCHANGE_PRUNING)
                && !self.state.exchange_at_least(attempt.mv, -tuning.exchange_margin * depth)
        };
        if hopeless || loses_too_much() { Pruning::Skip } else { Pruning::Search }
    }
}
