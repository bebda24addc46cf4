//! From lost chances to labels and accuracy. The thresholds and the curve are lichess's.

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    /// It lost at least 5 points of win chance.
    Inaccuracy,
    /// It lost at least 10.
    Mistake,
    /// It lost at least 15.
    Blunder,
}

impl Label {
    /// Every label, the mildest first.
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    pub(crate) fn for_loss(points: f64) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&label| points >= [5.0, 10.0, 15.0][label as usize])
    }

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// Its name after "a" or "an".
    pub fn with_article(self) -> &'static str {
        ["an inaccuracy", "a mistake", "a blunder"][self as usize]
    }

    /// A number of such moves, as in "2 blunders".
    pub fn counted(self, count: usize) -> String {
        let plural = ["inaccuracies", "mistakes", "blunders"][self as usize];
        format!("{count} {}", if count == 1 { self.name() } else { plural })
    }

    /// The mark that follows such a move.
    pub fn symbol(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }

    /// The same mark as a record numbers it.
    pub(crate) fn nag(self) -> u8 {
        [6, 2, 4][self as usize]
    }
}

/// The accuracy, from 0 to 100, of moves that lost these numbers of points.
///
/// It lies midway between their mean and their harmonic mean, so that a long game doesn't hide a blunder.
pub(crate) fn accuracy(losses: &[f64]) -> Option<f64> {
    let of_move = |loss: &f64| (103.1668 * (-0.043544 * loss).exp() - 2.1669).clamp(0.0, 100.0);
    let (each, count) = (losses.iter().map(of_move), losses.len() as f64);
    let mean = each.clone().sum::<f64>() / count;
    // Without a floor, one move at 0 would make it 0 whatever the others were.
    let harmonic = count / each.map(|accuracy| accuracy.max(10.0).recip()).sum::<f64>();
    (!losses.is_empty()).then(|| f64::midpoint(mean, harmonic.min(mean)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_begin_at_five_ten_and_fifteen_points() {
        let names =
            [4.9, 5.0, 9.9, 10.0, 15.0, 100.0].map(|it| Label::for_loss(it).map(Label::name));
        let expected = ["", "inaccuracy", "inaccuracy", "mistake", "blunder", "blunder"];
        assert_eq!(names.map(Option::unwrap_or_default), expected);
    }

    #[test]
    fn accuracy_follows_the_curve_and_feels_one_blunder() {
        let rounded = |losses: &[f64]| accuracy(losses).map(f64::round);
        assert_eq!([0.0, 10.0, 100.0].map(|loss| rounded(&[loss])), [100.0, 65.0, 0.0].map(Some));
        assert_eq!(rounded(&[[0.0; 39].as_slice(), &[50.0]].concat()), Some(90.0));
        assert_eq!(rounded(&[]), None);
    }
}
