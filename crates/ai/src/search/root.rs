//! The search of the root, which keeps a score and a line for its moves.

use board_core::internal::cpu::Cpu;
use engine_kit::search::score::{INFINITE, is_decisive};
use engine_kit::search::{SearchState, Techniques};

use super::worker::{Window, Worker};
use crate::Searchable;
use crate::supervisor::Halted;

/// Before this depth, scores move too much for a narrow window.
const ASPIRATION_MIN_DEPTH: i32 = 4;
/// The most plies that failing high takes off an iteration.
const MAX_FAIL_HIGH_REDUCTION: i32 = 3;

#[derive(Clone, Debug)]
pub(super) struct RootMove<M> {
    /// The last score with which the move led; the static score until it has.
    pub(super) score: i32,
    /// The move, then the play expected after it.
    pub(super) pv: Vec<M>,
    /// What this thread has spent on it.
    pub(super) nodes: u64,
}

impl<P: Searchable, C: Cpu> Worker<'_, P, C> {
    /// The moves to choose from, the most promising first.
    pub(super) fn root_moves(&mut self) -> Vec<RootMove<P::Move>> {
        let task = self.shared.task;
        let tt_tag = self.shared.tt.get(self.state.key()).map_or(0, |entry| entry.tag);
        let mut moves = self.all_moves(tt_tag, i32::MAX, 0);
        // The game may have left out moves as hopeless that the caller wants to hear about.
        if moves.len() < task.lines || !task.among.is_empty() {
            let legal_moves = self.state.position().legal_moves();
            let left_out: Vec<_> = legal_moves.filter(|mv| !moves.contains(mv)).collect();
            moves.extend(left_out);
        }
        if moves.iter().any(|mv| task.among.contains(mv)) {
            moves.retain(|mv| task.among.contains(mv));
        }
        let score = self.horizon_score(0);
        moves.into_iter().map(|mv| RootMove { score, pv: vec![mv], nodes: 0 }).collect()
    }

    /// Brings the best of `lines` to the front, with its exact score at this depth.
    ///
    /// If it is halted, the front is still the best that is known.
    pub(super) fn find_best(
        &mut self,
        lines: &mut [RootMove<P::Move>],
        depth: i32,
    ) -> Result<(), Halted> {
        let expected = lines[0].score;
        let mut width = self.tuning().aspiration_window;
        let mut window = match depth >= ASPIRATION_MIN_DEPTH && !is_decisive(expected) {
            true => Window { alpha: expected - width, beta: expected + width },
            false => Window::FULL,
        };
        let reduces = self.uses(Techniques::FAIL_HIGH_REDUCTION)
            && depth >= ASPIRATION_MIN_DEPTH
            && self.plan(window, depth, 0).selective;
        let mut reduction = 0;
        loop {
            let score = self.search_root(lines, window, depth - reduction)?;
            width += (width * self.tuning().aspiration_growth / 100).max(1);
            if score <= window.alpha {
                if reduces {
                    (window.beta, reduction) = (window.alpha.midpoint(window.beta), 0);
                }
                window.alpha = (score - width).max(-INFINITE);
            } else if score >= window.beta {
                window.beta = (score + width).min(INFINITE);
                reduction = (reduction + i32::from(reduces)).min(MAX_FAIL_HIGH_REDUCTION);
            } else {
                return Ok(());
            }
            if is_decisive(score) {
                (window, reduction) = (Window::FULL, 0);
            }
        }
    }

    fn search_root(
        &mut self,
        lines: &mut [RootMove<P::Move>],
        window: Window,
        depth: i32,
    ) -> Result<i32, Halted> {
        let mut node = self.plan(window, depth, 0);
        self.assess(&mut node, None);
        node.context = self.context(0);
        let mut best_score = -INFINITE;
        for tried in 0..lines.len() {
            let attempt = self.attempt(&node, lines[tried].pv[0], tried, None);
            let earlier_nodes = self.counter.total();
            let score = self.try_move(&node, &attempt, best_score)?;
            lines[tried].nodes += self.counter.total() - earlier_nodes;
            best_score = best_score.max(score);
            if score > node.window.alpha {
                let line = &mut lines[tried];
                line.score = score;
                // A move that fails high has no line yet. The one it had is better than none,
                // unless it is taken for the way to a win.
                if score < window.beta {
                    line.pv.truncate(1);
                    line.pv.extend(self.variations.line(1));
                } else if is_decisive(score) {
                    line.pv.truncate(1);
                }
                lines[..=tried].rotate_right(1);
                if score >= window.beta {
                    break;
                }
                node.window.alpha = score;
            }
        }
        Ok(best_score)
    }
}

/// A stable sort of a short list, the highest first. Each use of the library's would be compiled for
/// every game, which adds seconds to the first build.
pub(super) fn rank<T>(items: &mut [T], score: impl Fn(&T) -> i32) {
    for mut index in 1..items.len() {
        while index > 0 && score(&items[index]) > score(&items[index - 1]) {
            items.swap(index, index - 1);
            index -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn equal_scores_keep_their_order() {
        let mut items = [(1, 'a'), (3, 'b'), (1, 'c'), (3, 'd'), (2, 'e')];
        super::rank(&mut items, |item| item.0);
        assert_eq!(items.map(|item| item.1), ['b', 'd', 'e', 'a', 'c']);
    }
}
