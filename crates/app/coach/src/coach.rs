//! The engine, and what it says about one position.

use std::fmt;
use std::time::Duration;

use gameplay::{Analysis, AnalysisLine, Analyst, AnyGame, EngineError, Kind, Limits, Options};
use gameplay::{Player, Query, Score, StopHandle};

use crate::Chance;

/// How long the engine thinks about a hint.
pub const HINT_TIME: Duration = Duration::from_millis(500);
/// The moves of a line that are shown; later ones are too uncertain to be worth the room.
pub(crate) const SHOWN_MOVES: usize = 8;
const EVALUATION_LINES: usize = 3;
const CHECKER_HASH_MB: usize = 4;

/// A full-strength engine for one kind of game, which explains itself.
pub struct Coach {
    pub(crate) analyst: Box<dyn Analyst>,
    /// Tries every move, so that a win that it finds is sure.
    pub(crate) checker: Box<dyn Analyst>,
}

/// A good move. It displays as `Nf3, which wins a pawn`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move.
    pub mv: String,
    /// What it achieves, such as "takes a corner".
    pub reason: Option<String>,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.mv)?;
        self.reason.iter().try_for_each(|reason| write!(f, ", which {reason}"))
    }
}

/// How a position stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Evaluation {
    /// With the best play.
    pub chance: Chance,
    /// The best lines, the best first; none once the game is over.
    pub lines: Vec<EvaluationLine>,
}

/// One way to go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EvaluationLine {
    /// The first player's lead: `+0.35`, `-#3` for a loss in three moves, or a final margin as `+12`.
    pub lead: String,
    /// The first few moves.
    pub moves: Vec<String>,
}

impl Coach {
    /// # Errors
    /// If an engine can't be made with these options.
    pub fn new(kind: Kind, options: Options) -> Result<Self, EngineError> {
        let exhaustive = Options::new().threads(1).hash_mb(CHECKER_HASH_MB).pruning(false);
        Ok(Self { analyst: kind.analyst(options)?, checker: kind.analyst(exhaustive)? })
    }

    /// The best move, unless the game is over.
    pub fn hint(&mut self, game: &dyn AnyGame, limits: Limits, stop: &StopHandle) -> Option<Hint> {
        let line = self.best_line(game, limits, stop).filter(|_| game.ending().is_none())?;
        let reason = self.explain(game, &line, stop);
        Some(Hint { mv: line.first_move().to_owned(), reason })
    }

    /// How the position stands, with a report after each depth.
    pub fn evaluate(
        &mut self,
        game: &dyn AnyGame,
        limits: Limits,
        stop: &StopHandle,
        on_progress: &mut dyn FnMut(Evaluation),
    ) -> Option<Evaluation> {
        if let Some(ending) = game.ending() {
            return Some(Evaluation {
                chance: Chance::of_outcome(ending.outcome),
                lines: Vec::new(),
            });
        }
        let query = Query { lines: EVALUATION_LINES, stop: stop.clone(), ..Query::new(limits) };
        let mut report =
            |so_far: &Analysis| evaluation(game, so_far).into_iter().for_each(&mut *on_progress);
        evaluation(game, &self.analyst.analyse(game, &query, Some(&mut report)))
    }

    pub(crate) fn best_line(
        &mut self,
        game: &dyn AnyGame,
        limits: Limits,
        stop: &StopHandle,
    ) -> Option<AnalysisLine> {
        let query = Query { stop: stop.clone(), ..Query::new(limits) };
        self.analyst.analyse(game, &query, None).lines.into_iter().next()
    }
}

impl fmt::Debug for Coach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Coach").finish_non_exhaustive()
    }
}

fn evaluation(game: &dyn AnyGame, analysis: &Analysis) -> Option<Evaluation> {
    let lines = analysis.lines.iter().map(|line| EvaluationLine {
        lead: lead(line.score, game.turn()),
        moves: line.moves.iter().take(SHOWN_MOVES).cloned().collect(),
    });
    let chance = Chance::of_score(analysis.lines.first()?.score, game);
    Some(Evaluation { chance, lines: lines.collect() })
}

fn lead(score: Score, mover: Player) -> String {
    let sign = if mover == Player::First { 1 } else { -1 };
    match (score.margin(), score.win_in()) {
        (Some(margin), _) => format!("{:+}", sign * margin),
        (None, Some(plies)) => {
            let side = if sign * plies > 0 { '+' } else { '-' };
            format!("{side}#{}", plies.unsigned_abs().div_ceil(2))
        }
        (None, None) => format!("{:+.2}", f64::from(sign * score.value()) / 100.0),
    }
}
