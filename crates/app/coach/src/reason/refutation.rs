//! What the opponent makes of a move, and so what the move gives away.

use gameplay::{AnyGame, Concession, Outcome, Reason};

use super::wins::LONGEST_SHOWN_WIN;
use super::{Finding, Rival};
use crate::coach::SHOWN_MOVES;
use crate::searcher::Searcher;
use crate::value::{Line, Value};
use crate::why::is_defence;
use crate::{Judgement, Why};

/// A draw that comes later than this many plies is not the move's doing.
const LATEST_DRAW: usize = 20;

impl Searcher<'_> {
    /// Gives a judgement its refutation, and if it has a label its reasons.
    pub(crate) fn give_reasons(
        &mut self,
        judged: &mut Judgement,
        before: &dyn AnyGame,
        best: &Line,
        played: &Line,
    ) -> Option<()> {
        let (after, reply) = (before.continued(&played.moves[0])?, played.rest());
        let is_lost = matches!(reply.value, Value::Win(..=LONGEST_SHOWN_WIN));
        // It ends with a move of the side that refutes.
        let shown = if is_lost { reply.moves.len() } else { SHOWN_MOVES + 1 };
        judged.refutation = reply.moves.iter().take(shown).cloned().collect();
        judged.motifs = if is_lost { after.motifs(&reply.moves) } else { Vec::new() };
        judged.label()?;

        let missed = self.explain(before, best, Some(played));
        judged.reason = missed.as_ref().map(|it| it.reason.clone());
        let (instead, other_reply) = (before.continued(&best.moves[0])?, best.rest());
        let rival = Rival::Otherwise(&*instead, &other_reply);
        let allowed = self.punishment(&*after, &reply, rival);
        if let Some(found) = allowed.as_ref().filter(|it| !it.moves.is_empty()) {
            // A win's whole line says more than the material on its way.
            if found.reason.is_win() || !is_lost {
                judged.motifs.clone_from(&found.motifs);
                if !judged.refutation.starts_with(&found.moves) {
                    judged.refutation.clone_from(&found.moves);
                }
            }
        }

        let (slight, mut concessions): (Vec<_>, Vec<_>) =
            concessions(before, best, played).into_iter().partition(Concession::is_slight);
        if best.value.rank() > 0 {
            concessions.splice(..0, self.draw(before, played).map(Concession::Draw));
        }
        let allows = |reason: Reason| Why::Allows(reply.moves[0].clone(), reason);
        let is_worse_than_missed = |allowed: &Finding| match &missed {
            Some(missed) if *missed.reason.gain() == Reason::WinsIn(1) => false,
            _ if allowed.reason.is_win() => true,
            Some(missed) if missed.reason.is_win() => played.value.rank() < 0,
            Some(missed) => allowed.material >= missed.material,
            None => true,
        };
        let misses =
            |holds: fn(&Reason) -> bool| judged.reason.clone().filter(holds).map(Why::Misses);
        judged.why = (allowed.filter(is_worse_than_missed).map(|it| allows(it.reason)))
            .or_else(|| misses(is_gain))
            .or_else(|| concessions.first().cloned().map(Why::Concedes))
            .or_else(|| misses(is_defence))
            .or_else(|| threat(&*after, &reply, &*instead, &other_reply).map(allows))
            .or_else(|| misses(Reason::is_threat))
            .or_else(|| slight.first().cloned().map(Why::Concedes))
            .or_else(|| misses(|_| true));
        let told = slight
            .first()
            .filter(|_| matches!(judged.why, Some(Why::Concedes(_))) && concessions.is_empty());
        for motif in concessions.iter().chain(told).flat_map(Concession::motifs) {
            if judged.motifs.iter().all(|known| known.kind != motif.kind) {
                judged.motifs.push(motif);
            }
        }
        Some(())
    }

    /// The reason for the draw in which a line soon ends.
    fn draw(&mut self, game: &dyn AnyGame, line: &Line) -> Option<String> {
        let moves =
            (line.value == Value::Estimate(0)).then(|| self.extend(game, line, LATEST_DRAW))??;
        let mut game = game.duplicate();
        let ending = moves.iter().take(LATEST_DRAW).find_map(|mv| {
            game = game.continued(mv)?;
            game.ending()
        })?;
        // A full board is no news: what counts there is the win that was missed.
        (ending.outcome == Outcome::Draw && game.has_material()).then_some(ending.reason)
    }

    /// The win, the material or the promotion that a reply gets.
    fn punishment(&mut self, game: &dyn AnyGame, line: &Line, rival: Rival<'_>) -> Option<Finding> {
        line.moves.first()?;
        // A margin is told by the discs that it costs.
        let win = matches!(line.value, Value::Win(_)).then(|| self.win(game, line, rival));
        win.flatten()
            .or_else(|| self.material_won(game, line, rival))
            .or_else(|| self.promotion(game, line, rival))
    }
}

fn is_gain(reason: &Reason) -> bool {
    use Reason::{Recaptures, WinsByForce, WinsIn, WinsMaterial};
    matches!(reason.gain(), WinsIn(_) | WinsByForce | WinsMaterial { .. } | Recaptures)
}

/// The game's own account of the two lines, and then the discs of a solved ending.
fn concessions(before: &dyn AnyGame, best: &Line, played: &Line) -> Vec<Concession> {
    let mut found = before.concessions(&played.moves, &best.moves);
    if let (Value::Margin(margin), Value::Margin(most)) = (played.value, best.value) {
        found.push(Concession::Discs([margin, most]));
    }
    found
}

/// The threat that the reply makes, if after the better move neither it nor the best reply makes one.
fn threat(game: &dyn AnyGame, line: &Line, instead: &dyn AnyGame, other: &Line) -> Option<Reason> {
    let threat = |game: &dyn AnyGame, mv| game.reasons(mv).into_iter().find(Reason::is_threat);
    let reply = line.moves.first()?;
    let is_new = [reply, other.moves.first()?].iter().all(|mv| threat(instead, mv).is_none());
    threat(game, reply).filter(|_| is_new)
}
