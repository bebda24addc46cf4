//! The searches behind a review.
//!
//! Every position is searched once, from the last to the first, so that the table carries back
//! what came later. Two searches of different positions can differ by chance, so a move that seems
//! to lose something gets a second look: the positions after it and after the best move are
//! searched alike, and only their difference counts.

use std::time::Duration;

use gameplay::{AnalysisLine, AnyGame, Limits, PlayedMove, Query, StopHandle};

use super::{Judgement, Review};
use crate::coach::SHOWN_MOVES;
use crate::{Chance, Coach, Label};

/// What each of the two passes may take, by default.
const PASS_TIME: Duration = Duration::from_secs(5);
/// However long the game, a search gets at least the first of these, and never over the second.
const SEARCH_TIMES: (Duration, Duration) = (Duration::from_millis(10), Duration::from_millis(250));
/// A move that seems to lose this many points gets a second look. It is less than any label's.
const SUSPICIOUS_LOSS: f64 = 3.0;
/// A move that turns out this much worse than its search thought is no longer taken for the best.
const SURPRISE: f64 = 10.0;
/// Deep enough to meet a game's endgame tables, if it ended in or near them.
const WARMING_DEPTH: u32 = 3;

/// How hard a review looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewLimits {
    /// About ten seconds for the whole game.
    Default,
    /// These limits for each search.
    Each(Limits),
}

impl ReviewLimits {
    /// The limits for each of so many searches.
    fn limits(self, searches: usize) -> Limits {
        let share = PASS_TIME.div_f64(searches.max(1) as f64);
        match self {
            Self::Default => Limits::new().time(share.clamp(SEARCH_TIMES.0, SEARCH_TIMES.1)),
            Self::Each(limits) => limits,
        }
    }
}

/// How far a review has got, in percent.
pub type Progress<'a> = &'a mut dyn FnMut(u8);

/// How a position stands, and the best play from it unless the game is over.
type Standing = (Chance, Option<AnalysisLine>);

impl Coach {
    /// Judges every move of a game. There is no review if it is stopped first.
    pub fn review(
        &mut self,
        game: &dyn AnyGame,
        pace: ReviewLimits,
        stop: &StopHandle,
        on_progress: Progress<'_>,
    ) -> Option<Review> {
        let mut review = self.first_pass(game, pace, stop, on_progress)?;
        let suspects = (0..game.plies()).filter(|&ply| review.moves[ply].loss() >= SUSPICIOUS_LOSS);
        let suspects = Vec::from_iter(suspects.rev());
        let limits = pace.limits(2 * suspects.len());
        for (done, &ply) in suspects.iter().enumerate() {
            on_progress((50 + 50 * done / suspects.len()) as u8);
            let judged = &mut review.moves[ply];
            self.look_again(game, ply, judged, limits, stop)?;
            review.graph[ply + 1] = judged.after;
        }
        (!stop.is_stopped()).then_some(review)
    }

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
        let tried = game.after(mv)?;
        let played = tried.played(game.plies())?;
        let after = match &played.text {
            text if *text == original.line[0] => original.at_best,
            text if *text == original.played.text => original.after,
            _ => self.weigh(&*tried, limits, stop)?.0,
        };
        Some(Judgement { played, after, ..original.clone() })
    }

    fn first_pass(
        &mut self,
        game: &dyn AnyGame,
        pace: ReviewLimits,
        stop: &StopHandle,
        on_progress: Progress<'_>,
    ) -> Option<Review> {
        let plies = game.plies();
        let limits = pace.limits(plies + 1);
        on_progress(0);
        // A search with no time limit waits for the tables, which the timed ones then have.
        let near_the_end = game.rewound(plies.saturating_sub(1));
        self.best_line(&*near_the_end, Limits::new().depth(WARMING_DEPTH), stop);
        let mut after = self.weigh(game, limits, stop)?.0;
        let (mut moves, mut graph) = (Vec::new(), vec![after]);
        let mut before = game.duplicate();
        while let Some(played) = before.undo() {
            let (at_best, mut line) =
                self.best_in_hindsight(&*before, &played, after, limits, stop)?;
            line.moves.truncate(SHOWN_MOVES);
            let is_better = at_best.percent(played.mover) > after.percent(played.mover);
            let chance = if is_better { at_best } else { after };
            moves.push(Judgement {
                at_best,
                after,
                played,
                score: line.score,
                line: line.moves,
                reason: None,
                is_forced: before.legal_moves().len() == 1,
            });
            graph.push(chance);
            after = chance;
            on_progress((50 * moves.len() / plies) as u8);
        }
        moves.reverse();
        graph.reverse();
        Some(Review { moves, graph })
    }

    /// The best line and its chances, given those after the move that was played. The search may
    /// like that move only because it misses what the game went on to show.
    fn best_in_hindsight(
        &mut self,
        before: &dyn AnyGame,
        played: &PlayedMove,
        after: Chance,
        limits: Limits,
        stop: &StopHandle,
    ) -> Option<(Chance, AnalysisLine)> {
        let rated = |line: AnalysisLine| (Chance::of_score(line.score, before), line);
        let gain = |chance: Chance| chance.percent(played.mover) - after.percent(played.mover);
        let (hoped, line) =
            rated(self.best_line(before, limits, stop).filter(|_| !stop.is_stopped())?);
        if line.first_move() != played.text {
            return Some((hoped, line));
        }
        let others = before.legal_moves().into_iter().map(|mv| mv.text);
        let among = Vec::from_iter(others.filter(|mv| *mv != played.text));
        if gain(hoped) < SURPRISE || among.is_empty() {
            return Some((after, line));
        }
        let query = Query { among, stop: stop.clone(), ..Query::new(limits) };
        let other = self.analyst.analyse(before, &query, None).lines.into_iter().next().map(rated);
        Some(other.filter(|&(chance, _)| gain(chance) > 0.0).unwrap_or((after, line)))
    }

    fn look_again(
        &mut self,
        game: &dyn AnyGame,
        ply: usize,
        judged: &mut Judgement,
        limits: Limits,
        stop: &StopHandle,
    ) -> Option<()> {
        let before = game.rewound(ply);
        let actual = game.rewound(ply + 1);
        // A game that went on past a draw by rule was not drawn there.
        let is_played_on = ply + 1 < game.plies() && actual.ending().is_some();
        if !is_played_on {
            judged.after = self.weigh(&*actual, limits, stop)?.0;
        }
        // Nor can the best move be made in such a game, and its first score has to do.
        if let Some(better) = before.after(&judged.line[0]) {
            let (chance, reply) = self.weigh(&*better, limits, stop)?;
            judged.at_best = chance;
            judged.line.truncate(1);
            judged.line.extend(reply.into_iter().flat_map(|it| it.moves).take(SHOWN_MOVES - 1));
        }
        if Label::for_loss(judged.loss()).is_some() {
            let line = AnalysisLine { score: judged.score, moves: judged.line.clone() };
            judged.reason = self.explain(&*before, &line, stop);
        }
        Some(())
    }

    fn weigh(&mut self, game: &dyn AnyGame, limits: Limits, stop: &StopHandle) -> Option<Standing> {
        if let Some(ending) = game.ending() {
            return Some((Chance::of_outcome(ending.outcome), None));
        }
        let line = self.best_line(game, limits, stop).filter(|_| !stop.is_stopped())?;
        Some((Chance::of_score(line.score, game), Some(line)))
    }
}
