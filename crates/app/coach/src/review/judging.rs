//! The searches behind a review.
//!
//! Every position is searched once, from the last to the first, so that the table carries back
//! what came later. Two searches of different positions can differ by chance, so a move that seems
//! to cost something gets a second look: the positions after it and after the moves that may be
//! better are searched alike, and only their difference counts.

use gameplay::{AnalysisLine, AnyGame, Limits, Options, PlayedMove, Score, StopHandle};

use super::{Judgement, Review};
use crate::budget::Budget;
use crate::coach::{SHOWN_MOVES, chance};
use crate::searcher::Searcher;
use crate::value::Line;
use crate::{Coach, Cost, ReviewLimits, Value};

/// A default review has a table of its own, so that no setting and no earlier search changes it.
const DEFAULT_HASH_MB: usize = 32;
/// A move that seems to cost this many points gets a second look. It is less than any label's.
const SUSPICIOUS: f64 = 3.0;
/// A move that turns out this much worse than its search thought has a refutation that was missed.
const SURPRISE: f64 = 8.0;
/// The most moves that a second look tries in place of the one that was played.
const MOST_CANDIDATES: usize = 6;
/// What a second look usually takes.
const SEARCHES_A_LOOK: usize = 3;

/// How far a review has got, in percent.
pub type Progress<'a> = &'a mut dyn FnMut(u8);

impl Coach {
    /// Judges a move that is tried in place of the one that `original` judges, in `game` as it
    /// stood before that one. There is no answer if it is illegal, or the search is stopped.
    pub fn retry(
        &mut self,
        game: &dyn AnyGame,
        original: &Judgement,
        mv: &str,
        limits: Limits,
        stop: &StopHandle,
    ) -> Option<Judgement> {
        let tried = game.after(mv).or_else(|| game.continued(mv))?;
        let played = tried.played(game.plies())?;
        if played.text == original.played.text {
            return Some(original.clone());
        }
        let best = Line { value: original.best_value, moves: original.line.clone() };
        let mut searcher = self.searcher(Budget::each(limits), stop);
        let line = match played.text == best.moves[0] {
            true => best.clone(),
            false => searcher.weigh(&*tried)?.after(&played.text),
        };
        let judged = searcher.judge(game, played, original.score, &best, &line);
        Some(Judgement { reason: original.reason.clone(), ..judged })
    }

    /// Judges a game's last move alone. There is no answer if it has none, or the search is stopped.
    pub fn judge_last(
        &mut self,
        game: &dyn AnyGame,
        limits: Limits,
        stop: &StopHandle,
    ) -> Option<Judgement> {
        let (mut before, mut searcher) =
            (game.duplicate(), self.searcher(Budget::each(limits), stop));
        let played = before.undo()?;
        let line = searcher.weigh(game)?.after(&played.text);
        let hoped = searcher.best_line(&*before)?;
        let score = hoped.score.value();
        let best = searcher.best_checked(&*before, &hoped.into(), &line)?;
        Some(searcher.judge(&*before, played, score, &best, &line))
    }

    /// Reviews a game that is this share of all that is to be reviewed.
    pub(super) fn review_part(
        &mut self,
        game: &dyn AnyGame,
        limits: ReviewLimits,
        share: f64,
        stop: &StopHandle,
        on_progress: Progress<'_>,
    ) -> Option<Review> {
        let mut own_analyst;
        let analyst = if !matches!(limits, ReviewLimits::Given(_)) {
            let options = Options::new().threads(1).hash_mb(DEFAULT_HASH_MB);
            own_analyst = self.kind.analyst(options).ok()?;
            &mut *own_analyst
        } else {
            &mut *self.analyst
        };
        analyst.clear();
        self.checker.clear();
        let budget = Budget::for_review(limits, game, share);
        let mut searcher = Searcher { analyst, checker: &mut *self.checker, budget, stop };
        let (firsts, end) = searcher.first_pass(game, on_progress)?;
        let review = searcher.second_pass(game, firsts, end, on_progress)?;
        (!stop.is_stopped()).then_some(review)
    }
}

/// A move, with what the first search made of the position before it.
struct FirstLook {
    played: PlayedMove,
    score: Score,
    hoped: Line,
    is_suspect: bool,
}

impl Searcher<'_> {
    /// A look at each move, from the last to the first, and how the game stands at its end.
    fn first_pass(
        &mut self,
        game: &dyn AnyGame,
        on_progress: Progress<'_>,
    ) -> Option<(Vec<FirstLook>, Line)> {
        on_progress(0);
        self.budget.plan(2 * (game.plies() + 1));
        let end = self.weigh(game)?;
        let (mut before, mut looks) = (game.duplicate(), Vec::<FirstLook>::new());
        while let Some(played) = before.undo() {
            let line @ AnalysisLine { score, .. } = self.best_line(&*before)?;
            let (hoped, reply) = (Line::from(line), looks.last().map_or(&end, |next| &next.hoped));
            let is_suspect = is_suspect(&*before, &hoped, &reply.after(&played.text));
            looks.push(FirstLook { played, score, hoped, is_suspect });
            on_progress((50 * looks.len() / game.plies()) as u8);
        }
        Some((looks, end))
    }

    fn second_pass(
        &mut self,
        game: &dyn AnyGame,
        looks: Vec<FirstLook>,
        end: Line,
        on_progress: Progress<'_>,
    ) -> Option<Review> {
        let mut suspects_left = looks.iter().filter(|look| look.is_suspect).count();
        let (mut before, mut moves, mut reply) = (game.duplicate(), Vec::new(), end);
        let mut start = chance(game, reply.value);
        for look in looks {
            let (after, is_last) = (before.duplicate(), moves.is_empty());
            before.undo();
            let (before, hoped) = (&*before, &look.hoped);
            suspects_left -= usize::from(look.is_suspect);
            self.budget.plan(SEARCHES_A_LOOK * (suspects_left + 1));
            let mut played = reply.after(&look.played.text);
            let mut best = played.clone();
            if is_suspect(before, hoped, &played) || self.walks_into_loss(before, hoped, &played) {
                let is_over = is_last && after.ending().is_some();
                if !played.value.is_certain() && !is_over {
                    let afresh = Line::from(self.best_line(&*after)?).after(&look.played.text);
                    // The game may have shown a blow that no search of this position finds.
                    if cost(before, afresh.value, played.value).points < SURPRISE {
                        played = afresh;
                    }
                }
                best = self.best_checked(before, hoped, &played)?;
            } else if hoped.moves[0] != played.moves[0] && hoped.is_better_than(&played) {
                best = hoped.clone();
            }
            debug_assert!(!played.is_better_than(&best));
            let judged =
                self.judge(before, look.played.clone(), look.score.value(), &best, &played);
            start = judged.at_best;
            moves.push(judged);
            reply = best;
            // A few solved moves don't solve the position before them.
            if !hoped.value.is_certain() {
                reply.value = reply.value.unsolved();
            }
            on_progress((50 + 50 * moves.len() / game.plies()) as u8);
        }
        moves.reverse();
        let graph = [start].into_iter().chain(moves.iter().map(|judged| judged.after)).collect();
        Some(Review { moves, graph })
    }

    /// Whether the search prefers another move, and has missed that it loses in one or two.
    fn walks_into_loss(&mut self, before: &dyn AnyGame, hoped: &Line, played: &Line) -> bool {
        hoped.moves[0] != played.moves[0]
            && hoped.is_better_than(played)
            && before.continued(&hoped.moves[0]).is_some_and(|it| self.quick_win(&*it).is_some())
    }

    /// The best of the played move and those that the search hopes more of. Each is weighed by the
    /// position after it, and one that disappoints makes way for the next.
    fn best_checked(&mut self, before: &dyn AnyGame, hoped: &Line, played: &Line) -> Option<Line> {
        let (mut best, mut tried) = (played.clone(), played.moves[..1].to_vec());
        let mut first = Some(hoped.clone()).filter(|hoped| hoped.moves[0] != tried[0]);
        while tried.len() <= MOST_CANDIDATES {
            let candidate = first.take().or_else(|| self.best_except(before, &tried));
            let Some(candidate) = candidate.filter(|it| it.is_better_than(&best)) else { break };
            let mv = &candidate.moves[0];
            let checked = self.weigh(&*before.continued(mv)?)?.after(mv);
            let is_refuted = cost(before, candidate.value, checked.value).points >= SURPRISE
                || (matches!(checked.value, Value::Loss(_)) && candidate.is_better_than(&checked));
            if checked.is_better_than(&best) {
                best = checked;
            }
            if !is_refuted {
                break;
            }
            tried.push(mv.clone());
        }
        Some(best)
    }

    fn judge(
        &mut self,
        before: &dyn AnyGame,
        mv: PlayedMove,
        score: i32,
        best: &Line,
        played: &Line,
    ) -> Judgement {
        let mut judged = Judgement {
            played: mv,
            score,
            best_value: best.value,
            value: played.value,
            cost: cost(before, best.value, played.value),
            at_best: chance(before, best.value),
            after: chance(before, played.value),
            line: best.moves.iter().take(SHOWN_MOVES).cloned().collect(),
            reason: None,
            why: None,
            refutation: Vec::new(),
            motifs: Vec::new(),
            is_forced: before.moves_except(&played.moves[..1]).is_empty(),
        };
        self.give_reasons(&mut judged, before, best, played);
        judged
    }
}

fn cost(before: &dyn AnyGame, best: Value, played: Value) -> Cost {
    Cost::new(best, played, before.chance_scale())
}

/// Whether the played move falls so far short of the search's hopes that both need checking.
fn is_suspect(before: &dyn AnyGame, hoped: &Line, played: &Line) -> bool {
    match (hoped.value, played.value) {
        (Value::Margin(_), Value::Margin(_)) => false,
        // At the edge of the solver's reach, the other move has to be solved too.
        (_, Value::Margin(_)) if hoped.moves[0] != played.moves[0] => true,
        (_, Value::Loss(_)) => hoped.is_better_than(played),
        _ => cost(before, hoped.value, played.value).points >= SUSPICIOUS,
    }
}
