//! Late move reductions, and the pruning of single moves: late, futile or losing ones.

use std::array;

use board_core::internal::cpu::Cpu;
use engine_kit::search::score::MAX_ESTIMATE;
use engine_kit::search::{PLY, SearchState, Techniques};

use super::node::Node;
use super::picker::Picker;
use super::pruning::NEAR_HORIZON;
use super::worker::Worker;
use crate::Searchable;
use crate::history::{MAX_HISTORY, Slots};

/// After this many cut-offs against a position's moves, the rest are likely to be refuted too.
const MANY_CUTOFFS: u8 = 3;
/// Moves whose order score is this far below the first's are all alike.
const MAX_SHORTFALL: i32 = 4 * MAX_HISTORY;
/// This much of a tactical move's record excuses a point that it loses in an exchange.
const HISTORY_A_POINT: i32 = 96;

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
    pub(super) slots: Slots,
    /// How much less it should get at first, in fractions of a ply.
    reduction: i32,
    history: i32,
}

pub(super) enum Pruning {
    Search,
    Skip,
    /// Skip this move and every quiet one after it.
    SkipQuietMoves,
}

impl<P: Searchable, C: Cpu> Worker<'_, P, C> {
    /// `picker` is the one that has just handed the move out.
    #[inline(always)]
    pub(super) fn attempt(
        &self,
        node: &Node,
        mv: P::Move,
        tried: usize,
        picker: Option<&Picker<P::Move>>,
    ) -> Attempt<P::Move> {
        let (is_quiet, slots) = (!self.state.is_tactical(mv), Slots::of::<P, C>(&self.state, mv));
        let reduces = self.uses(Techniques::LATE_MOVE_REDUCTIONS);
        let history = match is_quiet {
            true if reduces => self.history.score(self.techniques(), node.context, slots),
            false if self.uses(Techniques::TACTICAL_HISTORY) => {
                self.history.in_detail(node.context, slots)
            }
            _ => 0,
        };
        let loses_exchange = picker.is_some_and(Picker::is_at_losing_moves);
        let is_late = reduces && node.selective && tried > usize::from(node.window.is_open());
        let reduction = match () {
            () if !is_late => 0,
            () if is_quiet || (loses_exchange && self.uses(Techniques::EXCHANGE_PRUNING)) => {
                let shortfall = picker.map_or(0, Picker::shortfall).min(MAX_SHORTFALL);
                self.reduction(node, tried, history)
                    + shortfall * self.tuning().order_reduction / MAX_HISTORY
            }
            () if self.uses(Techniques::TACTICAL_REDUCTION) => {
                self.reduction(node, tried, history) - self.tuning().tactical_relief
            }
            () => 0,
        };
        Attempt { mv, is_quiet, tried, extension: 0, slots, reduction, history }
    }

    #[inline(always)]
    fn reduction(&self, node: &Node, tried: usize, history: i32) -> i32 {
        let (tuning, when) = (self.tuning(), |applies: bool, amount| i32::from(applies) * amount);
        let log_product =
            self.logarithms.of(node.depth as usize) * self.logarithms.of(tried + 1) / PLY;
        let is_cut_node = self.uses(Techniques::CUT_NODE_REDUCTION) && node.expects_cutoff;
        log_product * tuning.reduction_scale / 100 + tuning.reduction_base
            - history * PLY / tuning.history_a_ply
            - when(node.window.is_open(), tuning.pv_relief)
            - when(node.was_pv, tuning.pv_flag_relief)
            + when(!node.improving && !node.forced, tuning.falling_reduction)
            + when(is_cut_node, tuning.cut_node_reduction)
            + when(node.has_tactical_tt_move, tuning.tactical_tt_reduction)
            + when(self.frames[node.ply + 1].cutoffs >= MANY_CUTOFFS, tuning.refuted_reduction)
    }

    /// In plies, for the move that has just been made. At least one ply is left.
    #[inline(always)]
    pub(super) fn reduction_once_made(&self, node: &Node, attempt: &Attempt<P::Move>) -> i32 {
        let relief = self.tuning().forcing_relief;
        let relief = if relief > 0 && self.state.is_forced() { relief } else { 0 };
        ((attempt.reduction - relief) / PLY).min(node.depth - 2).max(0)
    }

    /// Whether a move is worth searching, after others that scored at best `best_score`.
    #[inline(always)]
    pub(super) fn prune(
        &self,
        node: &Node,
        attempt: &Attempt<P::Move>,
        best_score: i32,
    ) -> Pruning {
        let tuning = self.tuning();
        let by_history = self.uses(Techniques::HISTORY_PRUNING) && attempt.is_quiet;
        let reduced = (node.depth - attempt.reduction / PLY).max(tuning.least_pruning_depth / PLY);
        let depth = if by_history { reduced.min(node.depth) } else { node.depth };
        // While every move so far loses, any other may be the only defence.
        let has_fallback = best_score >= -MAX_ESTIMATE;
        if !node.selective || node.forced || !has_fallback || depth > NEAR_HORIZON {
            return Pruning::Search;
        }
        let growth = node.depth * node.depth * tuning.late_move_growth / 100;
        let kept = tuning.late_move_base + if node.improving { growth } else { growth / 2 };
        let best_hope = self.frames[node.ply].static_score
            + tuning.futility_base
            + tuning.futility_margin * depth;
        let late = self.uses(Techniques::LATE_MOVE_PRUNING) && attempt.tried as i32 >= kept;
        let futile = self.uses(Techniques::FUTILITY) && best_hope <= node.window.alpha;
        if attempt.is_quiet && (late || futile) {
            return Pruning::SkipQuietMoves;
        }
        let hopeless = by_history && attempt.history < -tuning.hopeless_history * node.depth;
        let tolerated_loss = match attempt.is_quiet {
            true => tuning.quiet_exchange_margin * depth * depth,
            false => (tuning.exchange_margin * depth + attempt.history / HISTORY_A_POINT).max(0),
        };
        let loses_too_much = || {
            self.uses(Techniques::EXCHANGE_PRUNING)
                && !self.state.exchange_at_least(attempt.mv, -tolerated_loss)
        };
        if hopeless || loses_too_much() { Pruning::Skip } else { Pruning::Search }
    }
}
