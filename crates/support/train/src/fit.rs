//! Least squares by stochastic gradient descent, one stage at a time.

use engine_kit::search::score::UNIT;
use fastrand::Rng;
use rayon::prelude::*;

use crate::games::Sample;
use crate::subject::Subject;

/// The learning rate of each pass. After all but the last few, neighbouring stages are blended.
const RATES: [f32; 7] = [0.016, 0.016, 0.012, 0.010, 0.007, 0.004, 0.0015];
const UNBLENDED_PASSES: usize = 3;
/// A stage also learns from this many phases on either side.
const OVERLAP: usize = 1;
/// An entry seen more often than this takes smaller steps, since it takes many.
const COMMON_COUNT: f32 = 100.0;

/// Samples, by phase.
pub(crate) type Samples<S> = Vec<Vec<Sample<<S as Subject>::Board>>>;

/// Each stage's weights. Of tied entries, only the first is used.
pub(crate) struct Model {
    stages: Vec<Vec<f32>>,
    ties: Vec<u32>,
}

impl Model {
    pub(crate) fn blank<S: Subject>() -> Self {
        Self { stages: vec![vec![0.0; S::ENTRIES]; S::STAGES], ties: S::ties() }
    }

    /// Each stage's weights, with the tied entries filled in.
    pub(crate) fn weights(&self) -> Vec<Vec<f32>> {
        let untie =
            |weights: &Vec<f32>| self.ties.iter().map(|&first| weights[first as usize]).collect();
        self.stages.iter().map(untie).collect()
    }

    /// Goes on from the weights so far.
    pub(crate) fn fit<S: Subject>(&mut self, samples: &Samples<S>) {
        let paces: Vec<_> =
            (0..S::STAGES).into_par_iter().map(|stage| self.paces::<S>(samples, stage)).collect();
        for (pass, rate) in RATES.into_iter().enumerate() {
            self.stages.par_iter_mut().enumerate().for_each(|(stage, weights)| {
                let mut lessons = Vec::from_iter(lessons::<S>(samples, stage).copied());
                Rng::with_seed((pass * S::STAGES + stage) as u64).shuffle(&mut lessons);
                descend::<S>(weights, &self.ties, &paces[stage], rate, &lessons);
            });
            if pass + UNBLENDED_PASSES < RATES.len() {
                self.blend();
            }
        }
    }

    /// The root of the mean squared error over the samples of one phase, or several of one stage.
    pub(crate) fn error<S: Subject>(&self, samples: &[Sample<S::Board>]) -> f32 {
        let squares = samples.iter().map(|sample| {
            let weights = &self.stages[S::stage(S::phase(&sample.position))];
            let mut error = -target(sample);
            S::features(&sample.position, |entry| error += weights[self.ties[entry] as usize]);
            error * error
        });
        (squares.sum::<f32>() / samples.len() as f32).sqrt()
    }

    fn paces<S: Subject>(&self, samples: &Samples<S>, stage: usize) -> Vec<f32> {
        let mut counts = vec![0_u32; S::ENTRIES];
        for sample in lessons::<S>(samples, stage) {
            S::features(&sample.position, |entry| counts[self.ties[entry] as usize] += 1);
        }
        counts
            .into_iter()
            .map(|count| (COMMON_COUNT / (COMMON_COUNT + count as f32)).sqrt().max(0.02))
            .collect()
    }

    /// Lets an entry that is rare in one stage profit from what its neighbours have learned.
    fn blend(&mut self) {
        let before = self.stages.clone();
        for (stage, weights) in self.stages.iter_mut().enumerate() {
            let (later, earlier) =
                (&before[stage.saturating_sub(1)], &before[(stage + 1).min(before.len() - 1)]);
            for (weight, (later, earlier)) in weights.iter_mut().zip(later.iter().zip(earlier)) {
                *weight = 0.4 * *weight + 0.3 * (later + earlier);
            }
        }
    }
}

fn target<P>(sample: &Sample<P>) -> f32 {
    f32::from(sample.label) / UNIT as f32
}

fn lessons<S: Subject>(
    samples: &Samples<S>,
    stage: usize,
) -> impl Iterator<Item = &Sample<S::Board>> {
    let is_near = move |phase: &usize| {
        (S::stage(phase.saturating_sub(OVERLAP))..=S::stage(phase + OVERLAP)).contains(&stage)
    };
    (0..samples.len()).filter(is_near).flat_map(|phase| &samples[phase])
}

fn descend<S: Subject>(
    weights: &mut [f32],
    ties: &[u32],
    paces: &[f32],
    rate: f32,
    lessons: &[Sample<S::Board>],
) {
    let mut entries = Vec::new();
    for sample in lessons {
        entries.clear();
        S::features(&sample.position, |entry| entries.push(ties[entry] as usize));
        let step =
            rate * (target(sample) - entries.iter().map(|&entry| weights[entry]).sum::<f32>());
        for &entry in &entries {
            weights[entry] =
                (weights[entry] + step * paces[entry]).clamp(-S::MAX_WEIGHT, S::MAX_WEIGHT);
        }
    }
}

#[cfg(test)]
mod tests {
    use othello::{Board, Position};

    use super::*;
    use crate::othello::Othello;

    #[test]
    fn a_fit_learns_a_rule_that_holds_on_unseen_games() {
        let mut rng = Rng::with_seed(1);
        let mut disc_leads = |count| {
            let positions = (0..count).map(|_| {
                let mut board = Board::default();
                for _ in 0..8 {
                    board.play_unchecked(rng.choice(board.legal_moves()).unwrap());
                }
                let lead =
                    board.disc_count(board.turn()) as i16 - board.disc_count(!board.turn()) as i16;
                Sample { position: board, label: 100 * lead }
            });
            Vec::from_iter(positions)
        };
        let mut samples = vec![Vec::new(); Othello::PHASES];
        samples[52] = disc_leads(3000);
        let (mut model, unseen) = (Model::blank::<Othello>(), disc_leads(200));
        let before = model.error::<Othello>(&unseen);
        model.fit::<Othello>(&samples);
        assert!(model.error::<Othello>(&unseen) < before / 4.0);
    }
}
