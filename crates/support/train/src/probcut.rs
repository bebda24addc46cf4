//! How far a deep search's score lies from that of ProbCut's shallow one.

use ai::{Engine, Game, Limits, Options};
use anyhow::Result;
use board_core::internal::cpu::Portable;
use engine_kit::search::score::UNIT;
use engine_kit::search::{SearchState, Searchable, probcut_depth};
use rayon::prelude::*;

use crate::fit::Samples;
use crate::subject::Subject;

const POSITIONS_A_STAGE: usize = 120;
/// Beyond this score a position is too lopsided to be typical.
const BALANCED: i16 = 24 * UNIT as i16;

/// For each stage, the root of the mean squared difference at each depth.
///
/// Only depths up to `deepest` are searched; the rest repeat the last of the same parity.
pub(crate) fn measure<S: Subject>(samples: &Samples<S>, deepest: usize) -> Result<Vec<Vec<f32>>> {
    let of_stage = |stage| {
        let phases = (0..S::PHASES).filter(|&phase| S::stage(phase) == stage);
        let balanced =
            phases.flat_map(|phase| &samples[phase]).filter(|sample| sample.label.abs() < BALANCED);
        let positions = Vec::from_iter(balanced.map(|sample| sample.position));
        let spaced = positions.iter().step_by(positions.len().div_ceil(POSITIONS_A_STAGE).max(1));
        let mut engine = Engine::new(Options::new().threads(1).hash_mb(4))?;
        let scores: Vec<_> =
            spaced.map(|position| scores_by_depth(&mut engine, position, deepest)).collect();
        let measured =
            |depth: usize| if depth > deepest { deepest - (depth - deepest) % 2 } else { depth };
        Ok((0..S::SPREAD_DEPTHS).map(|depth| spread(&scores, measured(depth))).collect())
    };
    (0..S::STAGES).into_par_iter().map(of_stage).collect()
}

/// From depth 0 to `deepest`. A search that ends sooner has its final score from there on.
fn scores_by_depth<P: Searchable>(
    engine: &mut Engine<P>,
    position: &P,
    deepest: usize,
) -> Vec<i32> {
    let mut scores = vec![P::State::new(position, Portable).evaluate(); deepest + 1];
    let game = Game::from_position(*position);
    let request = engine.prepare_search(&game, Limits::new().depth(deepest as u32));
    let note = |report: &ai::Report<P::Move>| {
        scores[report.depth() as usize..].fill(report.score().map_or(0, |score| score.value()));
    };
    request.on_progress(note).run();
    scores
}

fn spread(scores: &[Vec<i32>], depth: usize) -> f32 {
    let shallow = probcut_depth(depth as i32) as usize;
    let squares = scores
        .iter()
        .map(|scores| ((scores[depth] - scores[shallow]) as f32 / UNIT as f32).powi(2));
    (squares.sum::<f32>() / scores.len().max(1) as f32).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spread_compares_a_depth_with_its_shallow_one() {
        let scores = [vec![0, 0, 100, 0, 400], vec![0, 0, 0, 0, -300]];
        assert_eq!(spread(&scores, 4), 3.0);
    }
}
