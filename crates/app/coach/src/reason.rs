//! Why a move is good. A reason is checked before it is given, and else none is.

mod material;

use gameplay::{AnalysisLine, AnyGame, Limits, Outcome, Query, StopHandle};

use crate::Coach;

/// What checking a win may cost: about a tenth of a second.
const CHECKING_NODES: u64 = 400_000;
/// The solver of a game with a margin is this many times as fast as the search.
const SOLVER_SPEED: u64 = 50;
/// No longer win can be checked move by move within those nodes.
const LONGEST_COUNTED_WIN: i32 = 9;

impl Coach {
    /// What the first move of a line achieves, as a phrase such as "wins a knight".
    pub fn explain(
        &mut self,
        game: &dyn AnyGame,
        line: &AnalysisLine,
        stop: &StopHandle,
    ) -> Option<String> {
        let is_forced = game.legal_moves().len() == 1;
        self.sure_win(game, line, stop)
            .or_else(|| is_forced.then(|| "is the only move".to_owned()))
            .or_else(|| material::describe(game, line))
            .or_else(|| {
                game.reason(line.first_move()).filter(|_| !game.allows_win(line.first_move()))
            })
    }

    /// The search is selective, so a win that it reports is proved before it is promised.
    fn sure_win(
        &mut self,
        game: &dyn AnyGame,
        line: &AnalysisLine,
        stop: &StopHandle,
    ) -> Option<String> {
        let plies = line.score.win_in().filter(|&plies| plies > 0)?;
        let (after, won) = (game.after(line.first_move())?, Outcome::Win(game.turn()));
        if let Some(ending) = after.ending() {
            return (ending.outcome == won).then(|| "wins at once".to_owned());
        }
        let query = |limits| Query { stop: stop.clone(), ..Query::new(limits) };
        let has_margin = line.score.margin().is_some();
        if !has_margin && plies <= LONGEST_COUNTED_WIN {
            let limits = Limits::new().depth(plies as u32 - 1).nodes(CHECKING_NODES);
            let mut loss_in = None;
            // Only a complete depth has tried every defence.
            let mut note = |it: &gameplay::Analysis| loss_in = it.lines[0].score.win_in();
            self.checker.analyse(&*after, &query(limits), Some(&mut note));
            if let Some(plies @ ..0) = loss_in {
                return Some(format!("wins in {}", 1 - plies / 2));
            }
        }
        let nodes = CHECKING_NODES * if has_margin { SOLVER_SPEED } else { 1 };
        let proof = self.analyst.prove(&*after, &query(Limits::new().nodes(nodes)), &mut |_| ())?;
        (proof.outcome == Some(won)).then(|| match proof.margins {
            Some(margins) => format!("wins by {}", -margins.end()),
            None => "wins by force".to_owned(),
        })
    }
}
