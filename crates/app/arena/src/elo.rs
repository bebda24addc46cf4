//! A score as a difference in strength, on the logistic scale.

use std::f64::consts::LN_10;
use std::fmt;

use crate::Pairs;

/// The standard deviations that hold 95% of a normal distribution.
const Z_95: f64 = 1.959_964;

/// An estimate of a difference in strength.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Elo {
    /// The difference.
    pub difference: f64,
    /// Half the width of its 95% interval, once a pair of games is complete.
    pub error: Option<f64>,
}

impl Elo {
    /// The estimate from `points` in `games`, of which `pairs` are the complete pairs.
    /// A clean sweep has no finite estimate, so it counts as if one more game had been drawn.
    pub(crate) fn new(points: f64, games: f64, pairs: Pairs) -> Self {
        let sweep = 0.5 / (games + 1.0);
        let score = (points / games).clamp(sweep, 1.0 - sweep);
        let slope = 400.0 / (LN_10 * score * (1.0 - score));
        Self {
            difference: 400.0 * (score / (1.0 - score)).log10(),
            error: pairs.variance_of_mean().map(|variance| Z_95 * variance.sqrt() * slope),
        }
    }
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:+.1}", self.difference)?;
        self.error.map_or(Ok(()), |error| write!(f, " +/- {error:.1}"))
    }
}

pub(crate) fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pairs::simulation;

    fn of(counts: [u32; 5]) -> Elo {
        let pairs = Pairs(counts);
        Elo::new(pairs.points(), 2.0 * pairs.count(), pairs)
    }

    #[test]
    fn worked_values() {
        // The mean is 0.5625 and the variance 0.06171875, so the standard error is 0.024843.
        // 400 log10(9/7) is 43.66, and there a whole score is worth 705.9 Elo.
        assert_eq!(of([5, 15, 40, 30, 10]).to_string(), "+43.7 +/- 34.4");
        assert_eq!(of([10, 30, 40, 15, 5]).to_string(), "-43.7 +/- 34.4");
        assert_eq!(Elo::new(3.0, 4.0, Pairs::default()).to_string(), "+190.8");
    }

    #[test]
    fn uniform_results_give_finite_figures_and_no_false_certainty() {
        // 10.5 points of 11 are odds of 21.
        assert_eq!(format!("{:.1}", of([0, 0, 0, 0, 5]).difference), "528.9");
        assert_eq!(of([0, 0, 10, 0, 0]).to_string(), "+0.0 +/- 34.0");
    }

    #[test]
    fn the_interval_holds_the_truth_19_times_in_20_however_biased_the_openings() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (elo, bias, draws) in [(0.0, 0.0, 0.0), (30.0, 0.45, 0.3), (-150.0, 0.2, 0.6)] {
            let mut holds = |_: &u32| {
                let mut counts = [0; 5];
                (0..100).for_each(|_| counts[simulation::pair(&mut rng, elo, bias, draws)] += 1);
                (of(counts).difference - elo).abs() <= of(counts).error.unwrap()
            };
            let held = (0..4000).filter(&mut holds).count();
            assert!((3740..=3860).contains(&held), "{held} of 4000 at {elo}");
        }
    }
}
