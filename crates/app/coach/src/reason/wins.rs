//! Forced wins. The search is selective, so a win that it reports is proved before it is promised.

use gameplay::{AnyGame, Outcome, Reason};

use super::{Finding, Rival};
use crate::searcher::Searcher;
use crate::value::{Line, Value};

/// A review has many wins to check, so counting the moves of one gets this part of a proof's nodes.
const SHARE_FOR_COUNTING: u64 = 8;
/// No longer win can be checked move by move within those nodes.
const LONGEST_COUNTED_WIN: u32 = 9;
/// A longer win is not played out.
pub(super) const LONGEST_SHOWN_WIN: u32 = 39;

impl Searcher<'_> {
    /// The win that a line's first move forces, unless the rival line has it too.
    pub(super) fn win(
        &mut self,
        game: &dyn AnyGame,
        line: &Line,
        rival: Rival<'_>,
    ) -> Option<Finding> {
        let other = rival.line(game).map(|(_, other)| other.value);
        let counting =
            self.budget.proving_nodes / if other.is_some() { SHARE_FOR_COUNTING } else { 1 };
        let win = self.sure_win(game, line, counting)?;
        if other.is_some_and(|other| !is_missed(&win, other, game.chance_scale())) {
            return None;
        }
        Some(match self.played_out(game, line) {
            Some(moves) => Finding::of_line(game, win, moves),
            None => Finding::plain(win),
        })
    }

    /// The moves of a winning line to the end of the game, if short searches find their way there.
    pub(super) fn played_out(&mut self, game: &dyn AnyGame, line: &Line) -> Option<Vec<String>> {
        let Value::Win(plies @ ..=LONGEST_SHOWN_WIN) = line.value else { return None };
        let moves = self.extend(game, line, plies as usize + 4)?;
        let end = moves.iter().try_fold(game.duplicate(), |game, mv| game.continued(mv))?;
        (end.ending()?.outcome == Outcome::Win(game.turn())).then_some(moves)
    }

    fn sure_win(&mut self, game: &dyn AnyGame, line: &Line, counting: u64) -> Option<Reason> {
        if !matches!(line.value, Value::Win(_) | Value::Margin(1..)) {
            return None;
        }
        let (after, won) = (game.continued(line.moves.first()?)?, Outcome::Win(game.turn()));
        if let Some(ending) = after.ending() {
            return (ending.outcome == won).then_some(Reason::WinsIn(1));
        }
        if let Value::Win(plies @ ..=LONGEST_COUNTED_WIN) = line.value
            && let Some(defence) = self.check(&*after, plies - 1, counting)
            && let Value::Loss(plies) = Value::of_score(defence.score)
        {
            return Some(Reason::WinsIn(1 + plies / 2));
        }
        let proof = self.prove(&*after, self.budget.proving_nodes)?;
        let by_margin = proof.margins.map(|margins| Reason::WinsBy(-margins.end()));
        (proof.outcome == Some(won)).then(|| by_margin.unwrap_or(Reason::WinsByForce))
    }
}

/// Whether a line of this value lacks such a win. One that stays far ahead may still win by force.
fn is_missed(win: &Reason, value: Value, scale: i32) -> bool {
    match (win, value) {
        (&Reason::WinsIn(moves), Value::Win(plies)) => plies > 2 * moves,
        (Reason::WinsIn(1), _) | (Reason::WinsIn(_), Value::Estimate(_)) => true,
        (&Reason::WinsBy(most), Value::Margin(margin)) => margin < most,
        (Reason::WinsByForce, Value::Estimate(lead)) => lead <= 2 * scale,
        _ => value.rank() <= 0,
    }
}
