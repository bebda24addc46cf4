//! How well each quiet move has done lately.

use board_core::Player;

/// No score passes this, either way.
pub(crate) const MAX_HISTORY: i32 = 16_384;

#[derive(Clone, Debug)]
pub(crate) struct History {
    /// For each of the game's slots, a score for each player.
    scores: Vec<[i16; 2]>,
}

impl History {
    pub(crate) fn new(slots: usize) -> Self {
        Self { scores: vec![[0; 2]; slots] }
    }

    pub(crate) fn clear(&mut self) {
        self.scores.fill([0; 2]);
    }

    #[inline(always)]
    pub(crate) fn score(&self, player: Player, slot: usize) -> i32 {
        self.scores[slot][player.index()].into()
    }

    /// Rewards the move that cut off, and penalises those that were tried before it.
    #[inline]
    pub(crate) fn learn(&mut self, player: Player, depth: i32, best: usize, failed: &[u32]) {
        let bonus = (depth * 160 - 80).min(1600);
        self.adjust(player, best, bonus);
        for &slot in failed {
            self.adjust(player, slot as usize, -bonus);
        }
    }

    /// The nearer a score is to the limit, the less it moves towards it, so old results fade.
    #[inline]
    fn adjust(&mut self, player: Player, slot: usize, change: i32) {
        let score = &mut self.scores[slot][player.index()];
        *score += (change - i32::from(*score) * change.abs() / MAX_HISTORY) as i16;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_saturate_and_belong_to_one_player() {
        let mut history = History::new(2);
        (0..1000).for_each(|_| history.learn(Player::First, 100, 0, &[1]));
        assert!((16_000..=MAX_HISTORY).contains(&history.score(Player::First, 0)));
        assert!((-MAX_HISTORY..=-16_000).contains(&history.score(Player::First, 1)));
        assert_eq!(history.score(Player::Second, 0), 0);
    }
}
