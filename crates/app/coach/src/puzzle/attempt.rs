//! Whether a move that is tried in a puzzle will do.

use gameplay::{AnyGame, Limits, StopHandle};

use crate::budget::Budget;
use crate::chance::share;
use crate::coach::SHOWN_MOVES;
use crate::{Coach, Value};

/// A move that loses fewer points of win chance than an inaccuracy is as good.
const TOLERANCE: f64 = 5.0;
/// Each of the two searches takes a quarter of a second, counted in nodes.
const SEARCHES_A_SECOND: u64 = 4;

/// The verdict on a move that is tried in a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Attempt {
    /// The move as the game writes it.
    pub mv: String,
    /// Whether it is the solution's move, or as good.
    pub is_right: bool,
    /// The play after it, from the opponent's reply on. After a right move this is the rest of the
    /// solution, and the puzzle is solved if there is none. After a wrong one it is the refutation.
    pub line: Vec<String>,
}

impl Coach {
    /// Judges a move where `rest` is left of a puzzle's solution, which then starts with the
    /// solver's move. There is no answer if the move is illegal, or the search is stopped.
    pub fn attempt(
        &mut self,
        game: &dyn AnyGame,
        rest: &[String],
        mv: &str,
        stop: &StopHandle,
    ) -> Option<Attempt> {
        let (expected, tried) = (game.after(rest.first()?)?, game.after(mv)?);
        let mv = tried.played(game.plies())?.text;
        if mv == expected.played(game.plies())?.text {
            return Some(Attempt { mv, is_right: true, line: rest[1..].to_vec() });
        }
        let limits = Limits::new().nodes(game.nodes_a_second() / SEARCHES_A_SECOND);
        let mut searcher = self.searcher(Budget::each(limits), stop);
        let best = searcher.weigh(&*expected)?.value.before_move();
        let reply = searcher.weigh(&*tried)?;
        let is_right = is_as_good(reply.value.before_move(), best, game.chance_scale());
        let mut line = reply.moves;
        // Another way is no longer than the solution, and ends with a move of the solver's too.
        line.truncate(if is_right { line.len().min(rest.len() - 1) / 2 * 2 } else { SHOWN_MOVES });
        Some(Attempt { mv, is_right, line })
    }
}

/// A slower win will do, but a mere lead is not as good as a forced win.
fn is_as_good(tried: Value, best: Value, scale: i32) -> bool {
    match (tried, best) {
        (Value::Win(_), _) => true,
        (_, Value::Win(_)) => false,
        (Value::Loss(_), _) => tried.rank() >= best.rank(),
        (Value::Margin(tried), Value::Margin(best)) => tried.signum() >= best.signum(),
        _ => share(best.unsolved(), scale) - share(tried.unsolved(), scale) < TOLERANCE,
    }
}
