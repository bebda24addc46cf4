//! What spares the search a whole position, or some of its depth.

use board_core::internal::cpu::Cpu;
use engine_kit::search::score::is_decisive;
use engine_kit::search::{PLY, SearchState, Techniques};

use super::node::Node;
use super::worker::{Window, Worker};
use crate::Searchable;
use crate::supervisor::Halted;
use crate::transposition::TtEntry;

/// Techniques that trust the static score or the move order apply up to this depth.
pub(super) const NEAR_HORIZON: i32 = 7;
const NULL_MOVE_MIN_DEPTH: i32 = 3;
/// From this iteration on, a null move is verified where the game fears zugzwang. The earlier ones
/// are over in a moment, and mostly serve to order the moves.
const VERIFYING_ITERATION: i32 = 11;
const RAZORING_MAX_DEPTH: i32 = 4;
const HEAVY_REDUCTION: i32 = 3;
const UNKNOWN_NODE_MIN_DEPTH: i32 = 4;

impl<P: Searchable, C: Cpu> Worker<'_, P, C> {
    /// A score outside the window, if that is likely enough without trying the moves in full.
    #[inline(always)]
    pub(super) fn cut_off_early(
        &mut self,
        node: &Node,
        entry: Option<TtEntry>,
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
        if let Some(score) = self.reverse_futility(node, guess) {
            return Ok(Some(score));
        }
        if let Some(score) = self.razor(node, guess)? {
            return Ok(Some(score));
        }
        if let Some(score) = self.null_move(node, guess, entry.map_or(0, |entry| entry.tag))? {
            return Ok(Some(score));
        }
        if let Some(score) = self.tactical_probcut(node, entry)? {
            return Ok(Some(score));
        }
        self.probcut(node, guess)
    }

    #[inline(always)]
    fn reverse_futility(&self, node: &Node, guess: i32) -> Option<i32> {
        let plies = (node.depth - i32::from(node.improving)).max(1);
        let tuning = self.tuning();
        let margin = (tuning.reverse_futility_base + tuning.reverse_futility_margin * plies).max(0);
        let holds = guess - margin >= node.window.beta;
        (self.uses(Techniques::REVERSE_FUTILITY) && node.depth <= NEAR_HORIZON && holds)
            .then_some((guess + node.window.beta) / 2)
    }

    #[inline(always)]
    fn razor(&mut self, node: &Node, guess: i32) -> Result<Option<i32>, Halted> {
        let Node { window, depth, ply, .. } = *node;
        let margin = self.tuning().razoring_base + self.tuning().razoring_margin * depth;
        if !self.uses(Techniques::RAZORING)
            || depth > RAZORING_MAX_DEPTH
            || guess + margin > window.alpha
        {
            return Ok(None);
        }
        Ok(Some(self.search(window, 0, ply, false)?).filter(|&score| score <= window.alpha))
    }

    #[inline(always)]
    fn null_move(&mut self, node: &Node, guess: i32, tt_tag: u16) -> Result<Option<i32>, Halted> {
        let (Node { window, depth, ply, .. }, tuning) = (*node, self.tuning());
        if !self.uses(Techniques::NULL_MOVE)
            || depth < NULL_MOVE_MIN_DEPTH
            || guess < window.beta + tuning.null_move_margin
            || self.frames[ply].after_null_move
            || !self.state.push_null()
        {
            return Ok(None);
        }
        let reduction = (tuning.null_move_reduction + tuning.null_move_slope * depth) / PLY
            + ((guess - window.beta) / tuning.null_move_lead).clamp(0, 3);
        (self.frames[ply].slot, self.frames[ply].quiet_move) = (None, None);
        self.frames[ply + 1].after_null_move = true;
        let score = -self.search(window.reversed(), depth - reduction, ply + 1, false)?;
        self.frames[ply + 1].after_null_move = false;
        self.pop();
        if score < window.beta || !self.holds_by_a_move(node, depth - reduction, tt_tag)? {
            return Ok(None);
        }
        // A win that needs a null move is no win.
        Ok(Some(if is_decisive(score) { window.beta } else { score }))
    }

    /// Whether a real move does as well as the null move, which in zugzwang none does.
    #[inline(always)]
    fn holds_by_a_move(&mut self, node: &Node, depth: i32, tt_tag: u16) -> Result<bool, Halted> {
        if self.root_depth < VERIFYING_ITERATION || !self.state.fears_zugzwang() {
            return Ok(true);
        }
        let (score, _) = self.search_moves(&Node { depth: depth.max(1), ..*node }, tt_tag, 0)?;
        Ok(score >= node.window.beta)
    }

    /// Once a reduced move's static score is known, it can tell if the reduction was fair.
    #[inline(always)]
    pub(super) fn reconsider_depth(&self, node: &mut Node) {
        if self.uses(Techniques::HINDSIGHT)
            && let reduction @ 1.. = self.frames[node.ply - 1].reduction
            && let Some(gain) = self.last_moves_gain(node.ply)
        {
            node.depth += i32::from(reduction >= HEAVY_REDUCTION && gain > 0);
            node.depth -= i32::from(node.depth >= 2 && gain < -self.tuning().hindsight_margin);
        }
    }

    /// With no known move the order is poor, and a shallower search will supply one.
    #[inline(always)]
    pub(super) fn reduce_unknown_node(&self, node: &mut Node) {
        if self.uses(Techniques::UNKNOWN_NODE_REDUCTION)
            && node.selective
            && node.depth >= UNKNOWN_NODE_MIN_DEPTH
        {
            node.depth -= 1;
        }
    }
}
