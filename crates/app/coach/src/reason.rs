//! Why a move is good. A reason is checked before it is given, and else none is.

mod material;

use gameplay::{AnyGame, Outcome, Reason};

use crate::searcher::Searcher;
use crate::value::{Line, Value};

/// What checking a win may cost: a few tenths of a second.
const CHECKING_NODES: u64 = 400_000;
/// No longer win can be checked move by move within those nodes.
const LONGEST_COUNTED_WIN: u32 = 9;

impl Searcher<'_> {
    /// What the first move of a line achieves, and that of a worse line doesn't.
    pub(crate) fn explain(
        &mut self,
        game: &dyn AnyGame,
        line: &Line,
        worse: Option<&Line>,
    ) -> Option<Reason> {
        let (mv, other) = (&line.moves[0], worse.map(|worse| worse.moves[0].as_str()));
        let recaptures = game.recaptures();
        let is_recapture = |mv: &str| recaptures.iter().any(|it| it == mv);
        let only_this_recaptures = is_recapture(mv) && !other.is_some_and(is_recapture);
        self.sure_win(game, line)
            .filter(|win| worse.is_none_or(|worse| is_missed(win, worse.value)))
            .or_else(|| (game.legal_moves().len() == 1).then_some(Reason::OnlyMove))
            .or_else(|| self.material_won(game, line, worse))
            .or_else(|| only_this_recaptures.then_some(Reason::Recaptures))
            .or_else(|| {
                let reason = game.reason(mv, other).filter(|_| !game.allows_win(mv))?;
                match (&reason, worse) {
                    // A move that leaves the piece where it is may still keep it, by a threat.
                    (&Reason::Saves(figure, _), Some(worse)) => {
                        material::is_lost(game, worse, figure).then_some(reason)
                    }
                    _ => Some(reason),
                }
            })
    }

    /// The search is selective, so a win that it reports is proved before it is promised.
    fn sure_win(&mut self, game: &dyn AnyGame, line: &Line) -> Option<Reason> {
        if !matches!(line.value, Value::Win(_) | Value::Margin(1..)) {
            return None;
        }
        let (after, won) = (game.continued(&line.moves[0])?, Outcome::Win(game.turn()));
        if let Some(ending) = after.ending() {
            return (ending.outcome == won).then_some(Reason::WinsIn(1));
        }
        if let Value::Win(plies @ ..=LONGEST_COUNTED_WIN) = line.value
            && let Some(defence) = self.check(&*after, plies - 1, CHECKING_NODES)
            && let Value::Loss(plies) = Value::of_score(defence.score)
        {
            return Some(Reason::WinsIn(1 + plies / 2));
        }
        let proof = self.prove(&*after, CHECKING_NODES)?;
        let by_margin = proof.margins.map(|margins| Reason::WinsBy(-margins.end()));
        (proof.outcome == Some(won)).then(|| by_margin.unwrap_or(Reason::WinsByForce))
    }
}

/// Whether a move of this value lets such a win go. One that stays ahead may still win by force.
fn is_missed(win: &Reason, value: Value) -> bool {
    match (win, value) {
        (Reason::WinsIn(1), _) => true,
        (Reason::WinsIn(_), Value::Estimate(_)) => true,
        (&Reason::WinsBy(most), Value::Margin(margin)) => margin < most,
        _ => value.rank() <= 0,
    }
}
