//! The engine, and what it says about one position.

use std::fmt;
use std::time::Duration;

use gameplay::{Analysis, AnalysisLine, Analyst, AnyGame, EngineError, Kind, Limits, Options};
use gameplay::{Query, Reason, StopHandle};

use crate::budget::Budget;
use crate::searcher::Searcher;
use crate::value::Line;
use crate::{Chance, Value};

/// How long the engine thinks about a hint.
pub const HINT_TIME: Duration = Duration::from_millis(500);
/// The moves of a line that are shown; later ones are too uncertain to be worth the room.
pub(crate) const SHOWN_MOVES: usize = 8;
const CHECKER_HASH_MB: usize = 4;

/// A full-strength engine for one kind of game, which explains itself.
pub struct Coach {
    pub(crate) kind: Kind,
    pub(crate) analyst: Box<dyn Analyst>,
    pub(crate) checker: Box<dyn Analyst>,
}

/// A good move. It displays as `Nf3, which wins a pawn`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Hint {
    /// The move.
    pub mv: String,
    /// What it achieves.
    pub reason: Option<Reason>,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.mv)?;
        self.reason.as_ref().map_or(Ok(()), |reason| write!(f, ", which {reason}"))
    }
}

/// How a position stands.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Evaluation {
    /// With the best play.
    pub chance: Chance,
    /// The best lines, the best first; none once the game is over.
    pub lines: Vec<EvaluationLine>,
}

/// One way to go on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct EvaluationLine {
    /// The first player's lead: `+0.35`, `-#3` for a loss in three moves, or a final margin as `+12`.
    pub lead: String,
    /// The mover's, short enough for a cell of the board.
    pub brief: String,
    /// The first few moves.
    pub moves: Vec<String>,
}

impl Coach {
    /// # Errors
    /// If an engine can't be made with these options.
    pub fn new(kind: Kind, options: Options) -> Result<Self, EngineError> {
        let exhaustive = Options::new().threads(1).hash_mb(CHECKER_HASH_MB).pruning(false);
        Ok(Self { kind, analyst: kind.analyst(options)?, checker: kind.analyst(exhaustive)? })
    }

    /// The best move, unless the game is over.
    pub fn hint(&mut self, game: &dyn AnyGame, limits: Limits, stop: &StopHandle) -> Option<Hint> {
        if game.ending().is_some() {
            return None;
        }
        let line = self.searcher(Budget::each(limits), stop).best_line(game)?;
        let reason = self.explain(game, &line, limits, stop);
        Some(Hint { mv: line.first_move().to_owned(), reason })
    }

    /// What the first move of a line achieves. Each search that checks it keeps to the limits' time.
    pub fn explain(
        &mut self,
        game: &dyn AnyGame,
        line: &AnalysisLine,
        limits: Limits,
        stop: &StopHandle,
    ) -> Option<Reason> {
        let mut searcher = self.searcher(Budget::each(limits), stop);
        Some(searcher.explain(game, &line.clone().into(), None)?.reason)
    }

    /// How the position stands and its best `lines`, with a report after each depth.
    pub fn evaluate(
        &mut self,
        game: &dyn AnyGame,
        lines: usize,
        limits: Limits,
        stop: &StopHandle,
        on_progress: &mut dyn FnMut(Evaluation),
    ) -> Option<Evaluation> {
        if let Some(value) = Value::of_ending(game) {
            return Some(Evaluation { chance: chance(game, value), lines: Vec::new() });
        }
        let mut searcher = self.searcher(Budget::each(limits), stop);
        // A search for several lines doesn't solve an ending.
        let solved = searcher.budget.solving_limits(game).and_then(|it| searcher.search(game, it));
        let solved = solved.map(Line::from).filter(|line| line.value.is_certain());
        let query = Query { lines, ..searcher.query(limits) };
        let mut report = |so_far: &Analysis| {
            if let Some(evaluation) = evaluation(game, solved.as_ref(), so_far) {
                on_progress(evaluation);
            }
        };
        evaluation(game, solved.as_ref(), &self.analyst.analyse(game, &query, Some(&mut report)))
    }

    pub(crate) fn searcher<'a>(&'a mut self, budget: Budget, stop: &'a StopHandle) -> Searcher<'a> {
        Searcher { analyst: &mut *self.analyst, checker: &mut *self.checker, budget, stop }
    }
}

impl fmt::Debug for Coach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Coach").finish_non_exhaustive()
    }
}

fn evaluation(game: &dyn AnyGame, solved: Option<&Line>, found: &Analysis) -> Option<Evaluation> {
    let is_other = |line: &Line| solved.is_none_or(|best| best.moves[0] != line.moves[0]);
    let others = found.lines.iter().cloned().map(Line::from).filter(is_other);
    let lines =
        Vec::from_iter(solved.cloned().into_iter().chain(others).take(found.lines.len().max(1)));
    let chance = chance(game, lines.first()?.value);
    let lines = lines.into_iter().map(|line| EvaluationLine {
        lead: line.value.lead(game.turn()),
        brief: line.value.brief(),
        moves: line.moves.into_iter().take(SHOWN_MOVES).collect(),
    });
    Some(Evaluation { chance, lines: lines.collect() })
}

/// What a value is worth to the side to move in this game.
pub(crate) fn chance(game: &dyn AnyGame, value: Value) -> Chance {
    Chance::new(value, game.turn(), game.chance_scale())
}
