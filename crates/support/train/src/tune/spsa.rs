//! Simultaneous perturbation stochastic approximation. Each pair of games is between two tunings
//! that differ in every number, and all numbers then move towards the winner's.

use anyhow::Result;
use engine_kit::hash::mix;
use engine_kit::search::{Parameter, Tuning};
use fastrand::Rng;

use super::log::{self, Log};
use super::settings;

/// A number is perturbed by this share of its first value, or by its least step.
const PERTURBATION: f64 = 0.22;
/// The share of a perturbation by which a won game moves it at first. That falls in a line to nothing.
const FIRST_RATE: f64 = 0.03;
const PAIRS_A_REPORT: usize = 1024;

struct Estimate {
    parameter: Parameter,
    value: f64,
    perturbation: f64,
}

/// `play` gives the first tuning's half points in the pair with a seed.
pub(super) fn run(
    mut log: Log,
    mut first: Tuning,
    pairs: usize,
    play: impl Fn([Tuning; 2], usize) -> Result<u8> + Sync + Send,
) -> Result<Tuning> {
    let mut estimates = Vec::from_iter(settings::in_use(first).map(|parameter| {
        let value = f64::from(*(parameter.field)(&mut first));
        let perturbation = (PERTURBATION * value.abs()).max(parameter.step.into());
        Estimate { parameter, value, perturbation }
    }));
    for batch in log::batches(pairs) {
        let rivals = |seed| [1.0, -1.0].map(|side| perturbed(first, &estimates, seed, side));
        let results = log.results(batch.clone(), |seed| play(rivals(seed), seed))?;
        for (seed, &half_points) in batch.clone().zip(results) {
            let rate = FIRST_RATE * (1.0 - seed as f64 / pairs as f64);
            let step = rate * (f64::from(half_points) - 2.0);
            for (estimate, sign) in estimates.iter_mut().zip(signs(seed)) {
                let moved = estimate.value + step * sign * estimate.perturbation;
                estimate.value = moved.max(estimate.parameter.least.into());
            }
        }
        if batch.end % PAIRS_A_REPORT == 0 {
            let so_far = settings::listed(perturbed(first, &estimates, 0, 0.0));
            eprint!("after {} pairs:\n{so_far}", batch.end);
        }
    }
    Ok(perturbed(first, &estimates, 0, 0.0))
}

/// The direction in which each number is perturbed in the pair with this seed.
fn signs(seed: usize) -> impl Iterator<Item = f64> {
    let mut rng = Rng::with_seed(mix(!(seed as u64)));
    std::iter::repeat_with(move || if rng.bool() { 1.0 } else { -1.0 })
}

fn perturbed(mut tuning: Tuning, estimates: &[Estimate], seed: usize, side: f64) -> Tuning {
    for (Estimate { parameter, value, perturbation }, sign) in estimates.iter().zip(signs(seed)) {
        let value = (value + side * sign * perturbation).round() as i32;
        *(parameter.field)(&mut tuning) = value.max(parameter.least);
    }
    tuning
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Games that the window nearer to 50 tends to win.
    fn play(tunings: [Tuning; 2], seed: usize) -> Result<u8> {
        let [own, other] = tunings.map(|tuning| f64::from(tuning.aspiration_window - 50).abs());
        let mut rng = Rng::with_seed(mix(seed as u64));
        Ok((0..4).filter(|_| rng.f64() < 0.5 + 0.02 * (other - own)).count() as u8)
    }

    #[test]
    fn a_number_that_matters_finds_its_best_value_and_a_stop_changes_nothing() {
        let work = tempfile::tempdir().unwrap();
        let log = |name| Log::open(work.path(), name).unwrap();
        let whole = run(log("whole"), Tuning::CAUTIOUS, 1000, play).unwrap();
        assert!((48..=52).contains(&whole.aspiration_window), "{whole:?}");
        assert_eq!(whole.futility_margin, Tuning::CAUTIOUS.futility_margin);

        let until_stopped = |tunings, seed| {
            anyhow::ensure!(seed < 500, "stopped");
            play(tunings, seed)
        };
        let stop = run(log("stopped"), Tuning::CAUTIOUS, 1000, until_stopped).unwrap_err();
        assert_eq!(stop.to_string(), "stopped");
        assert_eq!(run(log("stopped"), Tuning::CAUTIOUS, 1000, play).unwrap(), whole);
    }
}
