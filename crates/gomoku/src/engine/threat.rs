//! What a stone threatens, on all four lines together.

use super::pattern::Pattern;

/// The strongest thing that a stone on a point would do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    #[default]
    Quiet,
    DoubleThree,
    /// A four that builds nothing else.
    Four,
    /// A four that also prepares another, or an open three.
    FourAndMore,
    FourThree,
    /// An open four or two fours: two points would make five.
    OpenFour,
    Five,
    /// It looks like renju's double three, which only the full rule can confirm.
    Suspect,
    Foul,
}

impl Threat {
    pub(super) const COUNT: usize = Self::Foul as usize + 1;

    /// The threat of these patterns, for a side that has to avoid fouls or not.
    pub(super) fn of(patterns: [Pattern; 4], restricted: bool) -> Self {
        let count = |from, to| patterns.iter().filter(|&&one| from <= one && one <= to).count();
        let has = |pattern| patterns.contains(&pattern);
        let fours = count(Pattern::Four, Pattern::OpenFour);
        let threes = count(Pattern::OpenThree, Pattern::WideThree);
        match (fours, threes) {
            _ if has(Pattern::Five) => Self::Five,
            _ if restricted && (fours > 1 || has(Pattern::Foul)) => Self::Foul,
            (_, 2..) if restricted => Self::Suspect,
            _ if fours > 1 || has(Pattern::OpenFour) => Self::OpenFour,
            (1, 1..) => Self::FourThree,
            (1, _) if count(Pattern::OpenTwo, Pattern::Three) > 0 => Self::FourAndMore,
            (1, _) => Self::Four,
            (_, 2..) => Self::DoubleThree,
            _ => Self::Quiet,
        }
    }

    /// Whether the stone might make a legal four, and so force the reply.
    #[inline(always)]
    pub(super) fn may_force(self) -> bool {
        Self::Four <= self && self < Self::Foul
    }
}
