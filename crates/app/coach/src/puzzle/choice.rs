//! Whether the best move at one turn stands out, and is worth asking for.

use gameplay::AnyGame;

use crate::Value;
use crate::chance::share;
use crate::value::Line;

/// The hardest ending that is solved, move by move: about 18 empty squares.
const SOLVER_REACH: u64 = 1_000_000;
/// The hardest ending that a person can count, and the plies of the longest loss that they foresee.
const COUNTABLE: u64 = 10_000;
const LONGEST_LOSS: u32 = 8;

/// In points of win chance: the least for the best move, the most for the second, and the least
/// between them.
const PLAYABLE: f64 = 42.0;
const NOT_WINNING: f64 = 62.0;
pub(super) const GAP: f64 = 25.0;
/// A player's own miss is worth practising where it is this much less clear-cut.
const OWN_MISS: f64 = 8.0;
/// The most moves of the solver's in a solution.
pub(super) const MOST_SOLVER_MOVES: usize = 7;

/// What the solver can do at one turn.
pub(super) struct Choice {
    pub(super) best: Line,
    /// The best of the other moves, if there are any.
    pub(super) second: Option<Line>,
    /// The depth from which the search knew the best move for what it is.
    pub(super) depth: u32,
}

impl Choice {
    pub(super) fn is_clear(&self, game: &dyn AnyGame, played: Option<&str>) -> bool {
        let Some(second) = &self.second else { return false };
        match (self.best.value, second.value) {
            // Nobody counts a long ending to the last disc.
            (Value::Margin(best), Value::Margin(other)) => {
                best.signum() > other.signum() && best - other >= self.best.moves.len() as i32 / 2
            }
            (_, other) => stands_out(game, &self.best, other, played, 0.0),
        }
    }

    /// A plain recapture is no puzzle. What anyone would see, or nobody, is one only for the player
    /// who missed it.
    pub(super) fn is_dull(&self, game: &dyn AnyGame, played: Option<&str>) -> bool {
        let (mv, second) = (&self.best.moves[0], self.second.as_ref().map(|it| it.value));
        let is_missed = played.is_some_and(|played| played != mv);
        if let Value::Win(plies @ 3..) = self.best.value {
            return !is_missed && plies as usize >= 2 * MOST_SOLVER_MOVES;
        }
        let is_sharp = self.is_ahead(game)
            || matches!(second, Some(Value::Margin(_) | Value::Loss(3..=LONGEST_LOSS)));
        let is_long = is_solvable(game) && game.nodes_to_solve() > Some(COUNTABLE);
        game.recaptures().contains(mv)
            || (!is_missed && (!is_sharp || is_long || is_obvious(game, mv)))
    }

    pub(super) fn is_ahead(&self, game: &dyn AnyGame) -> bool {
        is_ahead(game, self.best.value)
    }
}

pub(super) fn is_ahead(game: &dyn AnyGame, value: Value) -> bool {
    matches!(value, Value::Margin(1..)) || chance(game, value) > NOT_WINNING
}

pub(super) fn is_solvable(game: &dyn AnyGame) -> bool {
    game.nodes_to_solve().is_some_and(|nodes| nodes <= SOLVER_REACH)
}

pub(super) fn chance(game: &dyn AnyGame, value: Value) -> f64 {
    share(value.unsolved(), game.chance_scale())
}

pub(super) fn stands_out(
    game: &dyn AnyGame,
    best: &Line,
    second: Value,
    played: Option<&str>,
    slack: f64,
) -> bool {
    // Where the smallest margin wins, the two must lie on either side of a draw.
    let by_margin = game.nodes_to_solve().is_some();
    let (least, most) = if by_margin { (55.0, 45.0) } else { (PLAYABLE, NOT_WINNING) };
    let is_missed = played.is_some_and(|played| played != best.moves[0]);
    let lenience = slack + if is_missed && !by_margin { OWN_MISS } else { 0.0 };
    let (best, second) = (chance(game, best.value), chance(game, second));
    best >= least - lenience && second <= most + slack && best - second >= GAP - lenience
}

/// Whether a novice would play this move before any other, without a thought.
fn is_obvious(game: &dyn AnyGame, mv: &str) -> bool {
    let values = game.greedy_values();
    let own = values.iter().find(|(text, _)| text == mv).map(|(_, value)| value);
    values.iter().all(|(text, value)| text == mv || Some(value) < own)
}
