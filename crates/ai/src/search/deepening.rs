//! Iterative deepening, and the report of what it found.

use board_core::internal::cpu::{Cpu, Portable};
use engine_kit::search::score::{self, is_decisive};
use engine_kit::search::{MAX_PLY, SearchState};

use super::root::{RootMove, rank};
use super::worker::{Window, Worker};
use crate::budget::Certainty;
use crate::supervisor::Supervisor;
use crate::{Line, Report, Score, Searchable};

/// Leaves room for extensions and quiescence below the deepest iteration.
const MAX_DEPTH: u32 = MAX_PLY as u32 - 28;
/// Iterations past the length of a win, in which a shorter one that was reduced can still show.
const CONFIRMING_PLIES: u32 = 6;

pub(super) type Listener<'a, M> = &'a mut dyn FnMut(&Report<M>);

/// One thread's best lines, and the last depth that it completed.
pub(super) struct Iteration<M> {
    lines: Vec<RootMove<M>>,
    depth: u32,
}

impl<M> Default for Iteration<M> {
    fn default() -> Self {
        Self { lines: Vec::new(), depth: 0 }
    }
}

impl<M: Copy> Iteration<M> {
    /// Another thread's iteration replaces this one only if it is both deeper and no worse.
    pub(super) fn or_better(self, other: Self) -> Self {
        let best = |iteration: &Self| iteration.lines.first().map(|line| line.score);
        if other.depth > self.depth && best(&other) >= best(&self) { other } else { self }
    }

    pub(super) fn report<P: Searchable<Move = M>>(
        &self,
        root: &P,
        supervisor: &Supervisor<'_>,
    ) -> Report<M> {
        let lines = self.lines.iter().map(|line| Line {
            score: Score::new(line.score, plies_to_margin(root, line)),
            moves: line.pv.clone(),
        });
        let (nodes, elapsed) = (supervisor.nodes(), supervisor.elapsed());
        Report { lines: lines.collect(), depth: self.depth, nodes, elapsed }
    }
}

/// The length of the line, if its score is the margin with which it ends the game.
fn plies_to_margin<P: Searchable>(root: &P, line: &RootMove<P::Move>) -> Option<u32> {
    if !P::TUNING.scores_margin {
        return None;
    }
    let mut end = *root;
    for &mv in &line.pv {
        end.play_unchecked(mv);
    }
    end.outcome()?;
    let final_score = P::State::new(&end, Portable).final_score();
    let for_root = if end.turn() == root.turn() { final_score } else { -final_score };
    (for_root == line.score).then_some(line.pv.len() as u32)
}

impl<P: Searchable, C: Cpu> Worker<'_, P, C> {
    /// Searches ever deeper. The thread with the listener also watches the budget.
    pub(super) fn deepen(
        &mut self,
        mut listener: Option<Listener<'_, P::Move>>,
    ) -> Iteration<P::Move> {
        let task = self.shared.task;
        let mut lines = self.root_moves();
        let wanted = task.lines.min(lines.len());
        let mut iteration = Iteration::default();
        if lines.is_empty() {
            return iteration;
        }
        let (mut stable_iterations, mut recent_score) = (0, lines[0].score);
        for depth in 1..=task.limits.depth.map_or(MAX_DEPTH, |depth| depth.clamp(1, MAX_DEPTH)) {
            let previous_best = lines[0].pv[0];
            self.root_depth = depth as i32;
            if listener.is_some() {
                self.prove_short_mates(&mut lines, depth);
            }
            let result =
                (0..wanted).try_for_each(|rank| self.find_best(&mut lines[rank..], depth as i32));
            self.counter.report();
            if result.is_err() {
                // Lines of different depths can't be ranked, but a single one can still improve.
                if iteration.lines.len() <= 1 {
                    iteration.lines = self.with_whole_lines(&mut lines[..1]);
                }
                break;
            }
            rank(&mut lines[..wanted], |line| line.score);
            iteration = Iteration { lines: self.with_whole_lines(&mut lines[..wanted]), depth };
            stable_iterations =
                if lines[0].pv[0] == previous_best { stable_iterations + 1 } else { 0 };
            let certainty = Certainty {
                stable_iterations,
                node_share: lines[0].nodes as f64 / self.counter.total().max(1) as f64,
                fall: f64::from(recent_score - lines[0].score)
                    / f64::from(self.tuning().aspiration_window),
            };
            recent_score = (2 * recent_score + lines[0].score) / 3;
            if let Some(listener) = &mut listener {
                listener(&iteration.report(task.game.position(), self.shared.supervisor));
                if !self.has_time_to_deepen(lines.len(), certainty) {
                    break;
                }
            }
            if self.is_decided(&iteration) {
                break;
            }
        }
        iteration
    }

    fn has_time_to_deepen(&self, choices: usize, certainty: Certainty) -> bool {
        let supervisor = self.shared.supervisor;
        let has_no_choice = choices == 1 && supervisor.saves_time();
        !has_no_choice && supervisor.allows_iteration(certainty)
    }

    /// Whether more depth could change nothing.
    fn is_decided(&self, iteration: &Iteration<P::Move>) -> bool {
        let is_settled = |line: &RootMove<P::Move>| {
            is_decisive(line.score)
                && iteration.depth >= 2 * score::distance(line.score) + CONFIRMING_PLIES
        };
        let is_exact = self.plan(Window::FULL, iteration.depth as i32, 0).reaches_end;
        is_exact || iteration.lines.iter().all(is_settled)
    }
}
