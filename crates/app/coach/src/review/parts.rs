//! The review of a record, whose null moves cut it into games of their own.

use gameplay::{AnyRecord, PlayedMove, StopHandle};

use super::{Judgement, Progress, Review};
use crate::{Chance, Coach, Cost, ReviewLimits, Value};

impl Coach {
    /// Judges every move of a record's main line, but for the placed moves of an opening, a null move
    /// and a foul that ends it. There is no review if it is stopped first.
    pub fn review(
        &mut self,
        record: &dyn AnyRecord,
        limits: ReviewLimits,
        stop: &StopHandle,
        on_progress: Progress<'_>,
    ) -> Option<Review> {
        let nodes = [vec![record.root()], record.main_line()].concat();
        let (mut left, mut review) = (nodes.len(), Review { moves: Vec::new(), graph: Vec::new() });
        while left > 0 {
            let game = record.game_at(nodes[left - 1]);
            let (done, positions) = (nodes.len() - left, game.plies() + 1);
            left -= positions;
            let null_move = record.played(nodes[left]);
            if null_move.as_ref().is_some_and(|played| !played.is_pass) {
                // A foul: the game was over.
                review = Review { moves: Vec::new(), graph: Vec::new() };
                continue;
            }
            let mut report = |percent: u8| {
                on_progress(((100 * done + usize::from(percent) * positions) / nodes.len()) as u8);
            };
            let share = positions as f64 / nodes.len() as f64;
            let part = self.review_part(&*game, limits, share, stop, &mut report)?;
            let null_move = null_move.map(|played| unjudged(played, part.graph[0]));
            review.moves.splice(..0, null_move.into_iter().chain(part.moves));
            review.graph.splice(..0, part.graph);
        }
        for judged in review.moves.iter_mut().take(record.opening_plies()) {
            let Judgement { score, value, .. } = *judged;
            let placed = unjudged(judged.played.clone(), judged.after);
            *judged = Judgement { score, value, best_value: value, ..placed };
        }
        debug_assert_eq!(review.graph.len(), review.moves.len() + 1);
        Some(review)
    }
}

fn unjudged(played: PlayedMove, after: Chance) -> Judgement {
    Judgement {
        line: vec![played.text.clone()],
        played,
        score: 0,
        best_value: Value::Estimate(0),
        value: Value::Estimate(0),
        cost: Cost::default(),
        at_best: after,
        after,
        reason: None,
        why: None,
        refutation: Vec::new(),
        motifs: Vec::new(),
        is_forced: true,
    }
}
