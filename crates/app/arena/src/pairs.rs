//! The results of pairs of games. The two games of an opening are not independent, but pairs are.

use crate::Elo;

/// A pair's score, as a share of its two points, by its number of half points.
pub(crate) const SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// How many pairs ended with 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairs(pub [u32; 5]);

impl Pairs {
    /// The difference in strength that these pairs show. There has to be one.
    pub fn elo(self) -> Elo {
        Elo::new(self.points(), 2.0 * self.count(), self)
    }

    pub(crate) fn count(self) -> f64 {
        self.0.iter().sum::<u32>().into()
    }

    pub(crate) fn points(self) -> f64 {
        self.0.iter().zip(SCORES).map(|(&pairs, score)| 2.0 * score * f64::from(pairs)).sum()
    }

    /// The variance of the mean score, if there is a pair.
    ///
    /// Pairs that all ended alike don't prove that the next one will, so it is never less than if
    /// one of them had been half a point off.
    pub(crate) fn variance_of_mean(self) -> Option<f64> {
        let count = Some(self.count()).filter(|&count| count > 0.0)?;
        let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
            self.0.iter().zip(SCORES).map(|(&pairs, score)| f64::from(pairs) * term(score)).sum()
        };
        let mean = sum(&|score| score) / count;
        Some(sum(&|score| (score - mean).powi(2)).max(SCORES[1].powi(2)) / count.powi(2))
    }
}

/// Matches between imagined players, for tests.
#[cfg(test)]
pub(crate) mod simulation {
    use fastrand::Rng;

    use crate::elo::expected_score;

    /// The half points of a pair between players `elo` apart. Each opening favours one side by up
    /// to `bias` of a point, and up to `draws` of the games are drawn.
    pub(crate) fn pair(rng: &mut Rng, elo: f64, bias: f64, draws: f64) -> usize {
        let (score, edge) = (expected_score(elo), bias * rng.f64());
        let game = |score: f64| {
            let (draws, lot) = (draws.min(2.0 * score.min(1.0 - score)), rng.f64());
            usize::from(lot < score - draws / 2.0) + usize::from(lot < score + draws / 2.0)
        };
        [score + edge, score - edge].map(game).iter().sum()
    }
}
