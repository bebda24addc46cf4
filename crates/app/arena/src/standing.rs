//! The score of a match.

use std::collections::{HashMap, HashSet};

use crate::{Elo, Hypothesis, Pairs, Sprt};

/// What the score needs to know of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GameResult {
    /// The half points of the player who was named first.
    pub(crate) half_points: usize,
    /// The player who forfeited, if one did.
    pub(crate) offender: Option<usize>,
    /// Equal for games in which the same players made the same moves.
    pub(crate) fingerprint: u64,
}

/// The score of a match, for the player who was named first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    /// The games won.
    pub wins: u32,
    /// The games drawn.
    pub draws: u32,
    /// The games lost.
    pub losses: u32,
    /// The games that each player forfeited.
    pub forfeits: [u32; 2],
    /// The complete pairs of new games, which are the evidence.
    pub pairs: Pairs,
    /// The pairs that repeat a game of one of those.
    pub repeats: Pairs,
    /// The first verdict that the test reached.
    pub verdict: Option<Hypothesis>,
    /// How many of the latest pairs were repeats.
    pub(crate) repeats_in_a_row: usize,
    /// Pairs are counted in the order of play, so that it is no race which is the repeat.
    next_pair: usize,
    waiting: HashMap<usize, GameResult>,
    seen: HashSet<u64>,
}

impl Standing {
    /// The games played.
    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// A point for a win, and half for a draw.
    pub fn points(&self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    /// The games that are left out of the statistics.
    pub fn repeated_games(&self) -> u32 {
        2 * self.repeats.count() as u32
    }

    /// The difference in strength, once there is a game.
    pub fn elo(&self) -> Option<Elo> {
        let (points, games) =
            (self.points() - self.repeats.points(), self.games() - self.repeated_games());
        (games > 0).then(|| Elo::new(points, games.into(), self.pairs))
    }

    /// Whether the game with this index has been counted.
    pub(crate) fn has(&self, index: usize) -> bool {
        index / 2 < self.next_pair || self.waiting.contains_key(&index)
    }

    /// Counts the game with this index. Games may end in any order.
    pub(crate) fn add(&mut self, index: usize, result: GameResult, sprt: Option<Sprt>) {
        debug_assert!(!self.has(index));
        if let Some(offender) = result.offender {
            self.forfeits[offender] += 1;
        }
        *[&mut self.losses, &mut self.draws, &mut self.wins][result.half_points] += 1;
        self.waiting.insert(index, result);
        while let indices = [2 * self.next_pair, 2 * self.next_pair + 1]
            && let [Some(&one), Some(&other)] = indices.map(|index| self.waiting.get(&index))
        {
            indices.iter().for_each(|index| _ = self.waiting.remove(index));
            self.next_pair += 1;
            let fingerprints = [one.fingerprint, other.fingerprint];
            if fingerprints.iter().any(|fingerprint| self.seen.contains(fingerprint)) {
                self.repeats.0[one.half_points + other.half_points] += 1;
                self.repeats_in_a_row += 1;
            } else {
                self.seen.extend(fingerprints);
                self.pairs.0[one.half_points + other.half_points] += 1;
                self.repeats_in_a_row = 0;
                self.verdict = self.verdict.or_else(|| sprt?.verdict(self.pairs));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each game is its index, its half points and its fingerprint.
    fn standing(games: impl IntoIterator<Item = (usize, usize, u64)>) -> Standing {
        let (mut standing, sprt) = (Standing::default(), Sprt { elo0: 0.0, elo1: 50.0 });
        for (index, half_points, fingerprint) in games {
            standing.add(
                index,
                GameResult { half_points, offender: None, fingerprint },
                Some(sprt),
            );
        }
        standing
    }

    #[test]
    fn games_pair_up_by_opening_whatever_their_order() {
        let standing = standing([(2, 2, 2), (0, 0, 0), (5, 1, 5), (3, 2, 3), (1, 1, 1)]);
        assert_eq!((standing.wins, standing.draws, standing.losses), (2, 2, 1));
        assert_eq!(standing.pairs, Pairs([0, 1, 0, 0, 1]));
    }

    #[test]
    fn repeats_move_neither_the_test_nor_the_interval() {
        let wins = |games, distinct| standing((0..games).map(|it| (it, 2, it as u64 % distinct)));
        let repeated = wins(208, 2);
        assert_eq!((repeated.wins, repeated.repeated_games(), repeated.verdict), (208, 206, None));
        assert_eq!(repeated.elo(), wins(2, 2).elo());
        assert_eq!(wins(208, 208).verdict, Some(Hypothesis::H1));
    }

    #[test]
    fn of_two_pairs_that_share_a_game_the_later_is_the_repeat() {
        let standing = standing([(2, 2, 7), (3, 2, 9), (0, 2, 7), (1, 0, 8)]);
        assert_eq!([standing.pairs.0, standing.repeats.0], [[0, 0, 1, 0, 0], [0, 0, 0, 0, 1]]);
    }
}
