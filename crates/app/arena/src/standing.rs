//! The score of a match.

use std::collections::HashMap;

use crate::{Elo, Pairs, Sprt, Verdict};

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
    /// The complete pairs.
    pub pairs: Pairs,
    /// The first verdict that the test reached.
    pub verdict: Option<Verdict>,
    /// The half points of each pair that still lacks a game.
    halves: HashMap<usize, usize>,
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

    /// The difference in strength, once there is a game.
    pub fn elo(&self) -> Option<Elo> {
        (self.games() > 0).then(|| Elo::new(self.points(), self.games().into(), self.pairs))
    }

    /// Counts the game with this index. Games may end in any order.
    pub(crate) fn add(&mut self, index: usize, half_points: usize, sprt: Option<Sprt>) {
        *[&mut self.losses, &mut self.draws, &mut self.wins][half_points] += 1;
        match self.halves.remove(&(index / 2)) {
            Some(other) => self.pairs.0[other + half_points] += 1,
            None => _ = self.halves.insert(index / 2, half_points),
        }
        self.verdict = self.verdict.or_else(|| sprt?.verdict(self.pairs));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_pair_up_by_opening_whatever_their_order() {
        let mut standing = Standing::default();
        for (index, half_points) in [(2, 2), (0, 0), (5, 1), (3, 2), (1, 1)] {
            standing.add(index, half_points, None);
        }
        assert_eq!((standing.wins, standing.draws, standing.losses), (2, 2, 1));
        assert_eq!(standing.pairs, Pairs([0, 1, 0, 0, 1]));
    }
}
