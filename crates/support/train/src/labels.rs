//! Labels for the positions of a game, from its searches and from what came of them.

use crate::games::Step;

/// What was thought and done in one position.
pub(crate) struct Turn {
    pub(crate) choice: u16,
    /// `None` if there was no search.
    pub(crate) score: Option<i32>,
    /// Whether the next position's label says anything about this one's.
    pub(crate) follows_on: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Blend {
    /// The share of a label that comes from the next position's label rather than from the search.
    pub(crate) trace: f32,
    /// What is left of a score a ply earlier. Below 1, a nearer win is a better one.
    pub(crate) discount: f32,
}

impl Blend {
    /// Labels a game from its end, where the side to move has `final_score`.
    pub(crate) fn label(self, turns: &[Turn], final_score: i32) -> Vec<Step> {
        let Self { trace, discount } = self;
        let mut next = final_score as f32;
        let labelled = turns.iter().rev().map(|turn| {
            next = discount
                * match turn.score.map(|score| score as f32) {
                    None => -next,
                    Some(score) if turn.follows_on => (1.0 - trace) * score - trace * next,
                    Some(score) => score,
                };
            Step { choice: turn.choice, label: next.round() as i16 }
        });
        let mut steps = Vec::from_iter(labelled);
        steps.reverse();
        steps
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_flows_back_until_a_move_that_the_search_did_not_choose() {
        let turn = |score, follows_on| Turn { choice: 0, score, follows_on };
        let turns = [turn(Some(50), false), turn(Some(-100), true), turn(None, true)];
        let labels = |discount| {
            let steps = Blend { trace: 0.8, discount }.label(&turns, -600);
            Vec::from_iter(steps.iter().map(|step| step.label))
        };
        assert_eq!(labels(1.0), [50, -500, 600]);
        assert_eq!(labels(0.5), [25, -130, 300]);
    }
}
