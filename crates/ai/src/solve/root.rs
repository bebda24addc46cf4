//! Closes in on the root's margin by asking, again and again, whether it is above a guess.

use std::sync::{Mutex, MutexGuard, PoisonError};

use board_core::internal::cpu::Cpu;
use engine_kit::search::Endgame;
use engine_kit::search::score::UNIT;

use super::node::{Best, Child, Children, Solver};
use super::split::Job;
use crate::supervisor::{Halted, Tick};
use crate::{Outcome, Report, Searchable, Solution};

#[derive(Clone, Copy)]
struct Progress<M> {
    lower: i32,
    upper: i32,
    /// It reaches `lower`.
    best_move: Option<M>,
}

pub(super) struct Root<'a, P: Searchable, C: Cpu> {
    solver: &'a Solver<'a, P, C>,
    position: &'a P,
    first_guess: i32,
    /// Locked, because another thread reports it.
    progress: Mutex<Progress<P::Move>>,
}

impl<'a, P: Searchable, C: Cpu> Root<'a, P, C> {
    const STEP: i32 = <P::Endgame<C>>::MARGIN_STEP;

    pub(super) fn new(
        solver: &'a Solver<'a, P, C>,
        position: &'a P,
        presearch: &Report<P::Move>,
    ) -> Self {
        let limit = Solver::<P, C>::MAX_MARGIN;
        let known = position.outcome().map(|_| solver.rules.final_margin(position));
        let (lower, upper) = (known.unwrap_or(-limit), known.unwrap_or(limit));
        let estimate = f64::from(presearch.score().map_or(0, |score| score.value()));
        let first_guess = (estimate / f64::from(UNIT * Self::STEP)).round() as i32 * Self::STEP;
        let progress = Mutex::new(Progress { lower, upper, best_move: presearch.best_move() });
        Self { solver, position, first_guess, progress }
    }

    /// Narrows the bounds until they meet or the solver is halted.
    pub(super) fn close_in(&self, tick: Tick<'_>) {
        let mut guess = self.first_guess;
        loop {
            let Progress { lower, upper, best_move } = *self.progress();
            debug_assert!(lower <= upper);
            if lower == upper {
                return;
            }
            let alpha = guess.clamp(lower + Self::STEP, upper) - 1;
            let Ok((margin, mv)) = self.ask(self.position, alpha, best_move, tick) else { return };
            let mut progress = self.progress();
            if margin > alpha {
                (progress.lower, progress.best_move) = (margin, mv);
            } else {
                progress.upper = margin;
            }
            guess = margin;
        }
    }

    pub(super) fn solution(&self) -> Solution<P::Move> {
        let Progress { lower, upper, best_move } = *self.progress();
        let supervisor = self.solver.supervisor;
        let (nodes, elapsed) = (supervisor.nodes(), supervisor.elapsed());
        let outcome = (lower == upper).then(|| match lower {
            1.. => Outcome::Win(self.position.turn()),
            0 => Outcome::Draw,
            _ => Outcome::Win(!self.position.turn()),
        });
        let line = Vec::from_iter(best_move);
        Solution { outcome, margins: Some(lower..=upper), line, nodes, elapsed }
    }

    /// The best move, followed by perfect play as far as that is proved in time.
    pub(super) fn line(&self) -> Vec<P::Move> {
        let Progress { lower, upper, best_move } = *self.progress();
        let (mut position, mut margin, mut next) = (*self.position, lower, best_move);
        let mut line = Vec::new();
        while let Some(mv) = next {
            line.push(mv);
            position.play_unchecked(mv);
            margin = -margin;
            // The margin is known here, so any move that reaches it is perfect.
            let perfect = (lower == upper).then(|| self.ask(&position, margin - 1, None, None));
            next = perfect.and_then(Result::ok).and_then(|(_, mv)| mv);
        }
        line
    }

    pub(super) fn ends_game(&self, line: &[P::Move]) -> bool {
        let mut position = *self.position;
        for &mv in line {
            position.play_unchecked(mv);
        }
        position.outcome().is_some()
    }

    /// As [`Solver::test`], with the move that is above `alpha`. `first` is tried first.
    fn ask(
        &self,
        position: &P,
        alpha: i32,
        first: Option<P::Move>,
        tick: Tick<'_>,
    ) -> Result<(i32, Option<P::Move>), Halted> {
        let solver = self.solver;
        let (key, mut job) = (position.key(), Job::new(tick));
        let mut children = Children::new();
        solver.generate(position, &mut children);
        let first = children
            .iter()
            .find(|child: &&Child<P>| Some(child.mv) == first)
            .map(|child| child.tag);
        let first = first.or(solver.proofs.get(key).map(|proof| proof.tag)).unwrap_or(0);
        solver.order(position, key, first, alpha, &mut children, &mut job);
        let worst = Best { margin: i32::MIN, tag: 0 };
        let moves_left = solver.rules.moves_left(position);
        let result = solver.test_children(&mut children, moves_left, alpha, worst, &mut job);
        job.report(solver.supervisor);
        let Best { margin, tag } = result?;
        Ok((margin, children.iter().find(|child| child.tag == tag).map(|child| child.mv)))
    }

    fn progress(&self) -> MutexGuard<'_, Progress<P::Move>> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
