//! What a stone makes along one line, and the table that derives it from the rules.

use std::array;

/// How far from a point a stone can matter to it: four for a five, and one more for an overline
/// or a block.
pub(super) const REACH: u32 = 5;
/// The bits of a window: a point, and [`REACH`] points on each side.
const WINDOW: u32 = (1 << (2 * REACH + 1)) - 1;
/// Its two halves.
const BELOW: u32 = (1 << REACH) - 1;
const ABOVE: u32 = BELOW << (REACH + 1);

/// What a stone on a point would make along one line. Each is named by what it can become.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pattern {
    /// No five can pass through it.
    #[default]
    Dead,
    One,
    OpenOne,
    Two,
    /// One move from an open three.
    OpenTwo,
    /// An open two with three or more such moves.
    WideTwo,
    /// One move from a four.
    Three,
    /// One move from an open four.
    OpenThree,
    /// An open three with two or more such moves.
    WideThree,
    /// One point makes five, or one stone stops all that do.
    Four,
    /// Two points make five.
    OpenFour,
    Five,
    /// An overline or two fours, where those are forbidden.
    Foul,
}

use Pattern::*;

impl Pattern {
    pub(super) const ALL: [Self; 13] = [
        Dead, One, OpenOne, Two, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four, OpenFour,
        Five, Foul,
    ];
}

/// What a line means for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineRule {
    FiveOrMore,
    ExactlyFive,
    /// Exactly five, with renju's fouls.
    Restricted,
    /// Five that are not blocked at both ends, or more.
    UnblockedOrMore,
    ExactlyUnblocked,
}

impl LineRule {
    /// Whether a five between two opposing stones is void, so that those differ from the edge.
    pub(super) fn has_blocks(self) -> bool {
        matches!(self, Self::UnblockedOrMore | Self::ExactlyUnblocked)
    }

    /// How far from a point a stone can matter to it.
    pub(super) fn reach(self) -> u32 {
        if self == Self::FiveOrMore { REACH - 1 } else { REACH }
    }

    /// What the run through the middle is, if it has five stones or more.
    fn judge(self, own: u32, other: u32) -> Option<Pattern> {
        let above = (own >> (REACH + 1)).trailing_ones();
        let below = (own << (32 - REACH)).leading_ones();
        let is_blocked =
            || (other >> (REACH + 1 + above)) & (other >> (REACH - 1 - below)) & 1 != 0;
        match (1 + above + below, self) {
            (..5, _) => None,
            (5, _) if self.has_blocks() && is_blocked() => Some(Dead),
            (5, _) | (_, Self::FiveOrMore | Self::UnblockedOrMore) => Some(Five),
            (_, Self::ExactlyFive | Self::ExactlyUnblocked) => Some(Dead),
            (_, Self::Restricted) => Some(Foul),
        }
    }

    /// Whether one opposing stone voids every five that these points would make.
    fn can_stop(self, fives: u32, own: u32, other: u32, empty: u32) -> bool {
        set_bits(empty).map(|bit| 1 << bit).any(|stone| {
            let is_five = |bit: u32| self.judge(own | 1 << bit, other | stone) == Some(Five);
            !set_bits(fives & !stone).any(is_five)
        })
    }
}

/// The pattern of every window.
///
/// A window's index has a ternary digit for each point but the middle: 0 if it is blocked, 1 if it
/// is empty and 2 if it is the side's own. In caro, two more bits say which halves of the window
/// hold an opposing stone: in those, the nearest blocked point is a stone and not the edge.
#[derive(Debug)]
pub(super) struct PatternTable {
    /// The number that has a 1 digit for each bit of a window.
    ternary: Box<[u16; WINDOW as usize + 1]>,
    patterns: Box<[[Pattern; 1 << 16]; 4]>,
    has_blocks: bool,
}

impl PatternTable {
    pub(super) fn new(rule: LineRule) -> Self {
        let reach = rule.reach();
        let bits: Vec<u32> = (REACH - reach..=REACH + reach).filter(|&bit| bit != REACH).collect();
        let ternary = Box::new(array::from_fn(|window| {
            bits.iter().rev().fold(0, |number, bit| number * 3 + (window >> bit & 1) as u16)
        }));
        let (patterns, has_blocks) = (super::tables::filled([Dead; 1 << 16]), rule.has_blocks());
        let mut table = Self { ternary, patterns, has_blocks };
        let all = bits.iter().fold(0, |all, bit| all | 1 << bit);
        for &halves in &[0, BELOW, ABOVE, BELOW | ABOVE][..if has_blocks { 4 } else { 1 }] {
            // Larger sets of stones come first, since a pattern depends on those with one stone more.
            for own in subsets(all) {
                for empty in subsets(all & !own) {
                    let other = halves & !own & !empty;
                    let (layer, index) = (table.layer(other), table.index(own, empty));
                    table.patterns[layer][index] = table.derive(rule, own, other, empty);
                }
            }
        }
        table
    }

    /// The pattern of a stone in the middle of this window. Other bits are ignored.
    #[inline(always)]
    pub(super) fn get(&self, own: u32, other: u32, empty: u32) -> Pattern {
        self.patterns[self.layer(other)][self.index(own, empty)]
    }

    #[inline(always)]
    fn layer(&self, other: u32) -> usize {
        match self.has_blocks {
            true => usize::from(other & BELOW != 0) + 2 * usize::from(other & ABOVE != 0),
            false => 0,
        }
    }

    #[inline(always)]
    fn index(&self, own: u32, empty: u32) -> usize {
        let digits = |bits: u32| self.ternary[(bits & WINDOW) as usize];
        usize::from(2 * digits(own) + digits(empty))
    }

    fn derive(&self, rule: LineRule, own: u32, other: u32, empty: u32) -> Pattern {
        if let Some(pattern) = rule.judge(own, other) {
            return pattern;
        }
        // For each pattern, the points at which one more stone makes it.
        let mut points = [0_u32; Pattern::ALL.len()];
        for point in set_bits(empty).map(|bit| 1 << bit) {
            points[self.get(own | point, other, empty & !point) as usize] |= point;
        }
        let count = |pattern: Pattern| points[pattern as usize].count_ones();
        let fives = points[Five as usize];
        let is_straight = fives & fives >> 5 != 0;
        match (count(Five), count(OpenFour), count(OpenThree) + count(WideThree)) {
            (2.., ..) if rule == LineRule::Restricted && !is_straight => Foul,
            (2.., ..) if rule.has_blocks() && rule.can_stop(fives, own, other, empty) => Four,
            (2.., ..) => OpenFour,
            (1, ..) => Four,
            (_, 2.., _) => WideThree,
            (_, 1, _) => OpenThree,
            _ if count(Four) > 0 => Three,
            (.., 3..) => WideTwo,
            (.., 1..) => OpenTwo,
            _ if count(Three) > 0 => Two,
            _ if count(OpenTwo) + count(WideTwo) > 0 => OpenOne,
            _ if count(Two) > 0 => One,
            _ => Dead,
        }
    }
}

/// The places of a number's set bits, from the lowest.
fn set_bits(mut bits: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// Every subset of the bits, in falling order.
fn subsets(all: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(all), move |subset| Some(subset.checked_sub(1)? & all))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The pattern of a stone at `*`, under each rule. Beyond the text lies the edge.
    fn patterns<const N: usize>(tables: &[PatternTable; N], line: &str) -> [Pattern; N] {
        let middle = line.find('*').unwrap();
        let bits =
            |letter| line.match_indices(letter).map(|(at, _)| 1 << (at + 5) >> middle).sum::<u32>();
        tables.each_ref().map(|table| table.get(bits('X'), bits('O'), bits('.')))
    }

    #[test]
    fn in_caro_a_stone_blocks_and_the_edge_does_not() {
        let tables = [LineRule::UnblockedOrMore, LineRule::ExactlyUnblocked].map(PatternTable::new);
        for (line, expected) in [
            ("OXX*XXO", [Dead; 2]),
            ("OXX*XX", [Five; 2]),
            ("OXX*XX.", [Five; 2]),
            ("OXX*XXXO", [Five, Dead]),
            ("OXX*X.O", [Dead; 2]),
            ("OXX*X..", [Four; 2]),
            ("..XX*X.O", [Four; 2]),
            ("..XX*X.", [OpenFour; 2]),
            ("O..XX*X..O", [OpenFour; 2]),
        ] {
            assert_eq!(patterns(&tables, line), expected, "{line}");
        }
    }

    #[test]
    fn patterns_follow_each_rule() {
        let tables = [LineRule::FiveOrMore, LineRule::ExactlyFive, LineRule::Restricted]
            .map(PatternTable::new);
        for (line, expected) in [
            ("OXX*XO", [Dead; 3]),
            ("*....", [One; 3]),
            ("....*....", [OpenOne; 3]),
            ("OX*...", [Two; 3]),
            (".X..*.", [OpenTwo; 3]),
            ("...X*...", [WideTwo; 3]),
            ("O.XX*.O", [Three; 3]),
            ("..X.X*..", [OpenThree; 3]),
            ("..XX*..", [WideThree; 3]),
            ("XX.X*", [Four; 3]),
            (".XXX*.", [OpenFour; 3]),
            ("XX*XX", [Five; 3]),
            ("XXX*XX", [Five, Dead, Foul]),
            ("X.X*X.X", [OpenFour, OpenFour, Foul]),
            ("X.*XXX.", [OpenFour, Four, Four]),
            ("*XXX.X", [Four, Dead, Dead]),
        ] {
            assert_eq!(patterns(&tables, line), expected, "{line}");
        }
    }
}
