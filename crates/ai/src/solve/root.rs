//! Closes in on the root's margin by asking, again and again, whether it is above a guess.

use std::sync::{Mutex, MutexGuard, PoisonError};

use board_core::internal::cpu::Cpu;
use engine_kit::search::Endgame;
use engine_kit::search::score::UNIT;

use super::node::{Best, Children, Forecast, Solver};
use super::selectivity::Level;
use super::split::Job;
use crate::supervisor::{Halted, Tick};
use crate::{Outcome, Report, Searchable, Solution};

#[derive(Clone, Copy)]
struct Progress<M> {
    lower: i32,
    upper: i32,
    /// It reaches `lower`, or while nothing is proved it is the likeliest.
    best_move: Option<M>,
    /// The margin by the last selective level that was completed.
    likely: Option<i32>,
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
        let progress =
            Mutex::new(Progress { lower, upper, best_move: presearch.best_move(), likely: None });
        Self { solver, position, first_guess, progress }
    }

    /// Narrows one level's bounds until they meet.
    pub(super) fn narrow(&self, level: Level, tick: Tick<'_>) -> Result<(), Halted> {
        let solver = self.solver.at(level);
        let Progress { mut lower, mut upper, mut best_move, likely } = *self.progress();
        let mut guess = likely.unwrap_or(self.first_guess);
        while lower < upper {
            let alpha = guess.clamp(lower + Self::STEP, upper) - 1;
            let (margin, mv) = ask(&solver, self.position, alpha, best_move, tick)?;
            guess = margin.clamp(lower, upper);
            if margin > alpha {
                (lower, best_move) = (guess, mv);
            } else {
                upper = guess;
            }
            let mut progress = self.progress();
            progress.best_move = best_move;
            if level == Level::EXACT {
                (progress.lower, progress.upper) = (lower, upper);
            }
        }
        self.progress().likely = Some(lower);
        Ok(())
    }

    /// The margin by the last level that was completed, within what is proved.
    pub(super) fn likely_margin(&self) -> Option<i32> {
        let Progress { lower, upper, likely, .. } = *self.progress();
        likely.map(|margin| margin.clamp(lower, upper))
    }

    pub(super) fn solution(&self) -> Solution<P::Move> {
        let Progress { lower, upper, best_move, .. } = *self.progress();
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

    /// The best move, followed by perfect play as far as that is proved in time, or else by the
    /// likely play as far as the table has it.
    pub(super) fn line(&self) -> Vec<P::Move> {
        let Progress { lower, upper, best_move, .. } = *self.progress();
        let (mut position, mut margin, mut next) = (*self.position, lower, best_move);
        let mut line = Vec::new();
        while let Some(mv) = next {
            line.push(mv);
            position.play_unchecked(mv);
            margin = -margin;
            // The margin is known here, so any move that reaches it is perfect.
            next = match lower == upper {
                true => {
                    ask(self.solver, &position, margin - 1, None, None).ok().and_then(|it| it.1)
                }
                false => stored_move(self.solver, &position),
            };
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

    fn progress(&self) -> MutexGuard<'_, Progress<P::Move>> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// As [`Solver::test`], with the move that is above `alpha`. `first` is tried first.
fn ask<P: Searchable, C: Cpu>(
    solver: &Solver<'_, P, C>,
    position: &P,
    alpha: i32,
    first: Option<P::Move>,
    tick: Tick<'_>,
) -> Result<(i32, Option<P::Move>), Halted> {
    let (mut job, mut children) = (Job::new(tick), Children::new());
    solver.generate(position, &mut children);
    let first = first.or_else(|| stored_move(solver, position));
    let tag = children.iter().find(|child| Some(child.mv) == first).map_or(0, |child| child.tag);
    let (forecast, worst) = (Forecast { tag, fails: false }, Best { margin: i32::MIN, tag: 0 });
    let result = solver.test_children(position, &mut children, forecast, alpha, worst, &mut job);
    job.report(solver.supervisor);
    let Best { margin, tag } = result?;
    Ok((margin, children.iter().find(|child| child.tag == tag).map(|child| child.mv)))
}

fn stored_move<P: Searchable, C: Cpu>(solver: &Solver<'_, P, C>, position: &P) -> Option<P::Move> {
    let (wanted, mut found) = (solver.proofs.get(position.key())?.tag, None);
    solver.rules.children(position, |mv, tag, _| found = found.or((tag == wanted).then_some(mv)));
    found
}
