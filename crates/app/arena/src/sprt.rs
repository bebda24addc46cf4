//! The sequential probability ratio test, which ends a match as soon as its question is answered.
//!
//! This is the generalised test: under each hypothesis, the five results of a pair have the
//! likeliest probabilities that give its mean score. Unlike the normal approximation, that stays
//! cautious while there are few pairs.

use std::str::FromStr;

use gameplay::text::quote;

use crate::Pairs;
use crate::elo::expected_score;
use crate::pairs::SCORES;

/// How often each hypothesis may be wrongly rejected.
const ERROR_RATE: f64 = 0.05;
/// Stands in for a result that has not yet occurred, so that every mean can be reached.
const UNSEEN: f64 = 1e-3;
const BISECTIONS: usize = 40;
const LARGEST_ELO: f64 = 1000.0;

/// A test of whether the first player is `elo0` stronger (H0) or `elo1` stronger (H1).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    /// The difference under H0.
    pub elo0: f64,
    /// The difference under H1, which is greater.
    pub elo1: f64,
}

/// The hypothesis that a test accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hypothesis {
    /// The smaller difference.
    H0,
    /// The greater difference.
    H1,
}

impl Sprt {
    /// How far from zero the [ratio](Self::log_ratio) must get.
    pub fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// The logarithm of how much likelier the results are under H1 than under H0.
    pub fn log_ratio(self, pairs: Pairs) -> f64 {
        let counts = pairs.0.map(|count| f64::from(count).max(UNSEEN));
        log_likelihood(counts, expected_score(self.elo1))
            - log_likelihood(counts, expected_score(self.elo0))
    }

    /// The hypothesis that the results accept, if they decide.
    pub fn verdict(self, pairs: Pairs) -> Option<Hypothesis> {
        let ratio = self.log_ratio(pairs);
        (ratio.abs() >= Self::bound()).then_some(if ratio > 0.0 {
            Hypothesis::H1
        } else {
            Hypothesis::H0
        })
    }
}

/// The greatest log-likelihood of any distribution with this mean, up to a constant.
///
/// That distribution divides each observed share by `1 + tilt * (score - mean)`.
fn log_likelihood(counts: [f64; 5], mean: f64) -> f64 {
    let terms = || counts.into_iter().zip(SCORES.map(|score| score - mean));
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..BISECTIONS {
        let tilt = f64::midpoint(low, high);
        let excess: f64 = terms().map(|(count, gap)| count * gap / (1.0 + tilt * gap)).sum();
        *(if excess > 0.0 { &mut low } else { &mut high }) = tilt;
    }
    -terms().map(|(count, gap)| count * (f64::midpoint(low, high) * gap).ln_1p()).sum::<f64>()
}

/// Reads `0,5`.
impl FromStr for Sprt {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let elo = |text: &str| text.trim().parse().ok().filter(|it: &f64| it.abs() <= LARGEST_ELO);
        match text.split_once(',').and_then(|(low, high)| elo(low).zip(elo(high))) {
            Some((elo0, elo1)) if elo0 < elo1 => Ok(Self { elo0, elo1 }),
            _ => Err(format!(
                "'{}' is not two Elo differences within {LARGEST_ELO}, the smaller first, such as 0,5",
                quote(text)
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pairs::simulation;

    fn assert_near(found: f64, expected: f64, tolerance: f64) {
        assert!((found - expected).abs() < tolerance, "{found} is not {expected}");
    }

    #[test]
    fn worked_values() {
        assert_near(Sprt::bound(), 2.944_439, 1e-6);
        // With sweeps alone it is Wald's test of a coin: 30 ln(0.640065/0.5) + 20 ln(0.359935/0.5).
        let wide = Sprt { elo0: 0.0, elo1: 100.0 };
        assert_near(wide.log_ratio(Pairs([20, 0, 0, 0, 30])), 0.8352, 1e-3);
        // With many pairs it nears n (s1 - s0) (2 mean - s0 - s1) / (2 variance).
        // Here the mean is 0.51, the variance 0.0549 and s1 0.507195.
        let narrow = Sprt { elo0: 0.0, elo1: 5.0 };
        assert_near(narrow.log_ratio(Pairs([500, 2200, 4200, 2600, 500])), 8.391, 0.03);
    }

    #[test]
    fn a_few_uniform_pairs_decide_nothing() {
        let sprt = Sprt { elo0: 0.0, elo1: 10.0 };
        assert_eq!(sprt.verdict(Pairs::default()), None);
        assert_eq!(sprt.verdict(Pairs([0, 0, 0, 0, 10])), None);
        assert_eq!(sprt.verdict(Pairs([0, 0, 10, 0, 0])), None);
        assert_eq!(sprt.verdict(Pairs([0, 0, 0, 0, 200])), Some(Hypothesis::H1));
        assert_eq!(sprt.verdict(Pairs([0, 0, 200, 0, 0])), Some(Hypothesis::H0));
    }

    #[test]
    fn each_error_rate_holds() {
        let (sprt, mut rng) = (Sprt { elo0: 0.0, elo1: 50.0 }, fastrand::Rng::with_seed(1));
        for (bias, draws) in [(0.0, 0.1), (0.4, 0.7)] {
            for (elo, wrong) in [(sprt.elo0, Hypothesis::H1), (sprt.elo1, Hypothesis::H0)] {
                let mut run = || {
                    let mut pairs = Pairs::default();
                    loop {
                        pairs.0[simulation::pair(&mut rng, elo, bias, draws)] += 1;
                        if let Some(verdict) = sprt.verdict(pairs) {
                            return verdict;
                        }
                    }
                };
                // 5% of 2,000 runs is 100, give or take 10; overshooting a bound makes it fewer.
                let errors = (0..2000).filter(|_| run() == wrong).count();
                assert!((40..=120).contains(&errors), "{errors} at {elo} with {draws} drawn");
            }
        }
    }

    #[test]
    fn the_bounds_are_two_rising_numbers() {
        assert_eq!("-2.5, 3".parse(), Ok(Sprt { elo0: -2.5, elo1: 3.0 }));
        for text in ["5,0", "1,1", "5", "0,nan", "0,1e9"] {
            assert!(text.parse::<Sprt>().unwrap_err().starts_with(&format!("'{text}' is not two")));
        }
    }
}
