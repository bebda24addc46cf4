//! What one thread has learned from its searches: how well each quiet move has done lately, and how
//! far off the static score has been.

use board_core::Player;
use engine_kit::search::{Searchable, Techniques};

/// No record passes this, either way.
pub(crate) const MAX_HISTORY: i32 = 16_384;
/// Continuation history looks this many moves back.
pub(crate) const EARLIER_MOVES: usize = 2;
/// The corrections for one player and one of the game's structure keys.
const CORRECTION_SLOTS: usize = 1 << 14;
/// The sum of a position's corrections counts this many for one point of score.
const CORRECTION_GRAIN: i32 = 400;

/// The rows in which a position's moves have their records: the mover's own, and then one for each
/// of the moves before.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Context([u32; 1 + EARLIER_MOVES]);

#[derive(Clone, Debug)]
pub(crate) struct History {
    /// Rows with a record for each of the game's slots.
    moves: Vec<i16>,
    corrections: Vec<i16>,
}

impl Context {
    /// `earlier` has the slots of the last moves, the latest first.
    #[inline(always)]
    pub(crate) fn new<P: Searchable>(mover: Player, earlier: [Option<u16>; EARLIER_MOVES]) -> Self {
        let start = |row: usize| ((2 * row + mover.index()) * P::HISTORY_SLOTS) as u32;
        let after = |back: usize| {
            let slot = earlier[back].map_or(P::HISTORY_SLOTS, usize::from);
            start(1 + EARLIER_MOVES * slot + back)
        };
        Self([start(0), after(0), after(1)])
    }

    #[inline(always)]
    fn rows<P: Searchable>(&self) -> &[u32] {
        let continues = P::TUNING.techniques.contains(Techniques::CONTINUATION_HISTORY);
        &self.0[..if continues { 1 + EARLIER_MOVES } else { 1 }]
    }
}

impl History {
    pub(crate) fn new<P: Searchable>() -> Self {
        let size_for =
            |technique, size| if P::TUNING.techniques.contains(technique) { size } else { 0 };
        let continuations = EARLIER_MOVES * (P::HISTORY_SLOTS + 1);
        let rows = 2 * (1 + size_for(Techniques::CONTINUATION_HISTORY, continuations));
        let corrections = size_for(Techniques::CORRECTION_HISTORY, 2 * 3 * CORRECTION_SLOTS);
        Self { moves: vec![0; rows * P::HISTORY_SLOTS], corrections: vec![0; corrections] }
    }

    pub(crate) fn clear(&mut self) {
        self.moves.fill(0);
        self.corrections.fill(0);
    }

    #[inline(always)]
    pub(crate) fn score<P: Searchable>(&self, context: Context, slot: usize) -> i32 {
        context.rows::<P>().iter().map(|&row| i32::from(self.moves[row as usize + slot])).sum()
    }

    /// Rewards the move that cut off, and penalises those that were tried before it.
    #[inline]
    pub(crate) fn learn<P: Searchable>(
        &mut self,
        context: Context,
        depth: i32,
        best: usize,
        failed: &[u32],
    ) {
        let bonus = (depth * 160 - 80).min(1600);
        for &row in context.rows::<P>() {
            adjust(&mut self.moves[row as usize + best], bonus);
            for &slot in failed {
                adjust(&mut self.moves[(row + slot) as usize], -bonus);
            }
        }
    }

    /// What to add to the static score of a position with these structure keys.
    #[inline(always)]
    pub(crate) fn correction(&self, mover: Player, keys: [u64; 3]) -> i32 {
        let [a, b, c] = correction_slots(mover, keys);
        let of = |slot: usize| i32::from(self.corrections[slot]);
        (of(a) + of(b) + of(c)) / CORRECTION_GRAIN
    }

    /// Notes that a search to `depth` scored `error` more than the corrected static score.
    #[inline(always)]
    pub(crate) fn learn_error(&mut self, mover: Player, keys: [u64; 3], depth: i32, error: i32) {
        let change = (8 * error * depth).clamp(-MAX_HISTORY / 4, MAX_HISTORY / 4);
        for slot in correction_slots(mover, keys) {
            adjust(&mut self.corrections[slot], change);
        }
    }
}

#[inline(always)]
fn correction_slots(mover: Player, [a, b, c]: [u64; 3]) -> [usize; 3] {
    let slot = |table: usize, key: u64| {
        2 * (table * CORRECTION_SLOTS + key as usize % CORRECTION_SLOTS) + mover.index()
    };
    [slot(0, a), slot(1, b), slot(2, c)]
}

/// The nearer a record is to the limit, the less it moves towards it, so old results fade.
#[inline(always)]
fn adjust(record: &mut i16, change: i32) {
    *record += (change - i32::from(*record) * change.abs() / MAX_HISTORY) as i16;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_saturates_and_recovers() {
        let mut record = 0;
        (0..1000).for_each(|_| adjust(&mut record, 1600));
        assert!((16_000..=MAX_HISTORY).contains(&record.into()));
        (0..1000).for_each(|_| adjust(&mut record, -MAX_HISTORY / 4));
        assert!((-MAX_HISTORY..=-16_000).contains(&record.into()));
    }

    #[test]
    fn a_correction_follows_the_errors_of_its_own_player_and_keys() {
        let mut history = History { moves: Vec::new(), corrections: vec![0; 6 * CORRECTION_SLOTS] };
        for _ in 0..200 {
            let error = 60 - history.correction(Player::First, [1, 2, 3]);
            history.learn_error(Player::First, [1, 2, 3], 4, error);
        }
        let shared = history.correction(Player::First, [1, 2, 3]);
        assert!((45..=60).contains(&shared), "{shared}");
        assert_eq!(history.correction(Player::First, [1, 3, 2]), shared / 3);
        assert_eq!(history.correction(Player::Second, [1, 2, 3]), 0);
    }
}
