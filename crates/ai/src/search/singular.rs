//! Singular extensions: the table's move gets more depth if no other comes near it.

use board_core::internal::cpu::Cpu;
use engine_kit::search::score::is_decisive;
use engine_kit::search::{PLY, Techniques};

use super::node::Node;
use super::worker::{Window, Worker};
use crate::Searchable;
use crate::supervisor::Halted;
use crate::transposition::{Bound, TtEntry};

const MIN_DEPTH: i32 = 6;
/// The table's score may come from a search this much shallower.
const DEPTH_SHORTFALL: i32 = 3;

pub(super) enum Singularity {
    /// The table's move gets this many more plies, or fewer.
    Extension(i32),
    /// Other moves beat beta too, with this score.
    CutOff(i32),
}

impl<P: Searchable, C: Cpu> Worker<'_, P, C> {
    /// How the table's move stands against the others, by a shallow search without it.
    #[inline(always)]
    pub(super) fn singular_search(
        &mut self,
        node: &Node,
        entry: Option<TtEntry>,
    ) -> Result<Singularity, Halted> {
        let is_trusted = |entry: &TtEntry| {
            entry.tag != 0
                && matches!(entry.bound, Bound::Lower | Bound::Exact)
                && i32::from(entry.depth) >= node.depth - DEPTH_SHORTFALL
                && !is_decisive(entry.score.into())
        };
        let applies = self.uses(Techniques::SINGULAR_EXTENSION)
            && node.selective
            && (!node.forced || self.uses(Techniques::SINGULAR_REPLIES))
            && node.depth >= MIN_DEPTH
            && self.may_extend(node.ply);
        let Some(entry) = entry.filter(|entry| applies && is_trusted(entry)) else {
            return Ok(Singularity::Extension(0));
        };
        let (tuning, tt_score) = (self.tuning(), i32::from(entry.score));
        let bar = tt_score - tuning.singular_margin * node.depth / 16;
        let others = Node {
            window: Window::above(bar - 1),
            depth: (node.depth - 1) / 2,
            skips_tt_move: true,
            ..*node
        };
        let (score, _) = self.search_moves(&others, entry.tag, 0)?;
        let is_pv = node.window.is_open();
        Ok(if score < bar {
            let towers = !is_pv && score < bar - tuning.double_extension_margin;
            Singularity::Extension(1 + i32::from(towers))
        } else if score >= node.window.beta && !is_pv && !is_decisive(score) {
            Singularity::CutOff(score)
        } else {
            let should_cut_off = tt_score >= node.window.beta || node.expects_cutoff;
            Singularity::Extension(if should_cut_off {
                -tuning.negative_extension / PLY
            } else {
                0
            })
        })
    }
}
