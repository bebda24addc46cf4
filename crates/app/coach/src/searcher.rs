//! The coach's searches, all paid for from one budget.

use gameplay::{Analysis, AnalysisLine, Analyst, AnyGame, Limits, Proof, Query, StopHandle};

use crate::budget::Budget;
use crate::value::{Line, Value};

/// A win in two moves is never left to the selective search.
const QUICK_WIN_PLIES: u32 = 3;
const QUICK_WIN_NODES: u64 = 30_000;
/// With more moves than this, those nodes don't reach that depth.
const MOST_CHECKED_MOVES: usize = 100;
/// For each search that carries on a line which was cut short.
const GLANCE_NODES: u64 = 4_000;
/// The solver visits this many nodes in the time that the search takes for one.
const SOLVER_SPEED: u64 = 10;

/// A search that is stopped gives `None`.
pub(crate) struct Searcher<'a> {
    pub(crate) analyst: &'a mut dyn Analyst,
    /// Tries every move, so that a win that it finds is sure.
    pub(crate) checker: &'a mut dyn Analyst,
    pub(crate) budget: Budget,
    pub(crate) stop: &'a StopHandle,
}

impl Searcher<'_> {
    /// How a position stands: by its result, or else by its best line.
    pub(crate) fn weigh(&mut self, game: &dyn AnyGame) -> Option<Line> {
        match Value::of_ending(game) {
            Some(value) => Some(Line { value, moves: Vec::new() }),
            None => self.best_line(game).map(Line::from),
        }
    }

    /// The best line, also in a game that could have been claimed as a draw.
    pub(crate) fn best_line(&mut self, game: &dyn AnyGame) -> Option<AnalysisLine> {
        let line = match self.budget.solving_limits(game) {
            Some(limits) => self.run(game, self.query(limits), SOLVER_SPEED)?,
            None => self.search(game, self.budget.limits())?,
        };
        if matches!(Value::of_score(line.score), Value::Win(..=QUICK_WIN_PLIES)) {
            return Some(line);
        }
        Some(self.quick_win(game).unwrap_or(line))
    }

    pub(crate) fn search(&mut self, game: &dyn AnyGame, limits: Limits) -> Option<AnalysisLine> {
        self.run(game, self.query(limits), 1)
    }

    /// The moves that a short search expects.
    pub(crate) fn glance(&mut self, game: &dyn AnyGame) -> Option<Vec<String>> {
        Some(self.search(game, self.budget.limits().nodes(GLANCE_NODES))?.moves)
    }

    /// The best line that starts with none of these moves, if there is one.
    pub(crate) fn best_except(&mut self, game: &dyn AnyGame, excluded: &[String]) -> Option<Line> {
        let among = Some(game.moves_except(excluded)).filter(|moves| !moves.is_empty())?;
        self.run(game, Query { among, ..self.query(self.budget.limits()) }, 1).map(Line::from)
    }

    /// A win in one or two moves, against every defence.
    pub(crate) fn quick_win(&mut self, game: &dyn AnyGame) -> Option<AnalysisLine> {
        if game.nodes_to_solve().is_some() || game.legal_moves().len() > MOST_CHECKED_MOVES {
            return None;
        }
        let line = self.check(game, QUICK_WIN_PLIES, QUICK_WIN_NODES)?;
        matches!(Value::of_score(line.score), Value::Win(..=QUICK_WIN_PLIES)).then_some(line)
    }

    /// The best line of the last depth at which every move was tried.
    pub(crate) fn check(
        &mut self,
        game: &dyn AnyGame,
        plies: u32,
        nodes: u64,
    ) -> Option<AnalysisLine> {
        let query = self.query(self.budget.limits().depth(plies).nodes(nodes));
        let mut complete = None;
        let mut note = |so_far: &Analysis| complete = so_far.lines.first().cloned();
        let analysis = self.checker.analyse(game, &query, Some(&mut note));
        self.budget.spend(analysis.nodes, analysis.elapsed);
        complete
    }

    /// What can be proved in the time of so many nodes, or else in an ending within reach.
    pub(crate) fn prove(&mut self, game: &dyn AnyGame, nodes: u64) -> Option<Proof> {
        let speed = if game.nodes_to_solve().is_some() { SOLVER_SPEED } else { 1 };
        let usual = self.budget.limits().nodes(nodes * speed);
        let query = self.query(self.budget.solving_limits(game).unwrap_or(usual));
        let proof = self.analyst.prove(game, &query, None)?;
        self.budget.spend(proof.nodes / speed, proof.elapsed);
        Some(proof)
    }

    pub(crate) fn query(&self, limits: Limits) -> Query {
        Query { stop: self.stop.clone(), ..Query::new(limits) }
    }

    fn run(&mut self, game: &dyn AnyGame, query: Query, speed: u64) -> Option<AnalysisLine> {
        let analysis = self.analyst.analyse(game, &query, None);
        self.budget.spend(analysis.nodes / speed, analysis.elapsed);
        analysis.lines.into_iter().next().filter(|_| !self.stop.is_stopped())
    }
}
