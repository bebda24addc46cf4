//! What one thread has learned from its searches: how well each move has done lately, and how
//! far off the static score has been.

use board_core::Player;
use board_core::internal::cpu::Cpu;
use engine_kit::search::{SearchState, Searchable, Techniques};

/// No record passes this, either way.
pub(crate) const MAX_HISTORY: i32 = 16_384;
/// Continuation history has a table for answers to the opponent's moves, and one for follow-ups.
const CONTINUATIONS: usize = 2;
/// The structures that have records of their own, for one player.
const STRUCTURES: usize = 256;
/// A position has a correction for each of the game's structure keys, and one for its last moves.
pub(crate) const CORRECTIONS: usize = 4;
/// The corrections for one player and one of those keys.
const CORRECTION_SLOTS: usize = 1 << 14;
/// What each of a context's rows needs.
const ROW_TECHNIQUES: [Techniques; 5] = [
    Techniques::empty(),
    Techniques::CONTINUATION_HISTORY,
    Techniques::CONTINUATION_HISTORY,
    Techniques::DISTANT_HISTORY,
    Techniques::STRUCTURE_HISTORY,
];

/// Where the rows begin in which a position's moves have their records.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Context {
    rows: [u32; ROW_TECHNIQUES.len()],
    detailed_row: u32,
}

/// A move's places in those rows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slots {
    plain: u32,
    detailed: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct History {
    /// Rows with a record for each of the game's slots: a player's own, the structures', and the
    /// continuations'.
    moves: Vec<i16>,
    detailed: Vec<i16>,
    corrections: Vec<i16>,
}

impl Slots {
    #[inline(always)]
    pub(crate) fn of<P: Searchable, C: Cpu>(state: &P::State<C>, mv: P::Move) -> Self {
        Self { plain: state.history_slot(mv) as u32, detailed: state.detailed_slot(mv) as u32 }
    }
}

impl Context {
    /// `earlier` has the slots of the moves one, two and four plies back.
    #[inline(always)]
    pub(crate) fn new<P: Searchable>(
        mover: Player,
        earlier: [Option<u16>; 3],
        structure: u64,
    ) -> Self {
        let start = |row: usize| ((2 * row + mover.index()) * P::HISTORY_SLOTS) as u32;
        let first_continuation = 1 + size_for::<P>(Techniques::STRUCTURE_HISTORY, STRUCTURES);
        let after = |slot: Option<u16>, table: usize| {
            let slot = slot.map_or(P::HISTORY_SLOTS, usize::from);
            start(first_continuation + CONTINUATIONS * slot + table)
        };
        let [last, own, distant] = earlier;
        let structure = start(1 + structure as usize % STRUCTURES);
        Self {
            rows: [start(0), after(last, 0), after(own, 1), after(distant, 1), structure],
            detailed_row: (mover.index() * P::DETAILED_SLOTS) as u32,
        }
    }
}

#[inline(always)]
fn size_for<P: Searchable>(technique: Techniques, size: usize) -> usize {
    if P::TUNING.techniques.contains(technique) { size } else { 0 }
}

impl History {
    pub(crate) fn new<P: Searchable>() -> Self {
        let continuations = CONTINUATIONS * (P::HISTORY_SLOTS + 1);
        let rows = 1
            + size_for::<P>(Techniques::STRUCTURE_HISTORY, STRUCTURES)
            + size_for::<P>(Techniques::CONTINUATION_HISTORY, continuations);
        let corrections =
            size_for::<P>(Techniques::CORRECTION_HISTORY, CORRECTIONS * CORRECTION_SLOTS);
        Self {
            moves: vec![0; 2 * rows * P::HISTORY_SLOTS],
            detailed: vec![0; 2 * P::DETAILED_SLOTS],
            corrections: vec![0; 2 * corrections],
        }
    }

    pub(crate) fn clear(&mut self) {
        self.moves.fill(0);
        self.detailed.fill(0);
        self.corrections.fill(0);
    }

    /// The sum of a quiet move's records.
    #[inline(always)]
    pub(crate) fn score(&self, techniques: Techniques, context: Context, slots: Slots) -> i32 {
        let of = |row: usize| match techniques.contains(ROW_TECHNIQUES[row]) {
            true => i32::from(self.moves[(context.rows[row] + slots.plain) as usize]),
            false => 0,
        };
        let is_detailed = techniques.contains(Techniques::DETAILED_HISTORY);
        let in_detail = if is_detailed { self.in_detail(context, slots) } else { 0 };
        of(0) + of(1) + of(2) + of(3) / 2 + of(4) + in_detail
    }

    /// The one record that a tactical move has.
    #[inline(always)]
    pub(crate) fn in_detail(&self, context: Context, slots: Slots) -> i32 {
        self.detailed[(context.detailed_row + slots.detailed) as usize].into()
    }

    /// Changes all of a quiet move's records.
    #[inline(always)]
    pub(crate) fn learn(
        &mut self,
        techniques: Techniques,
        context: Context,
        slots: Slots,
        change: i32,
    ) {
        for (row, needed) in context.rows.into_iter().zip(ROW_TECHNIQUES) {
            if techniques.contains(needed) {
                adjust(&mut self.moves[(row + slots.plain) as usize], change);
            }
        }
        if techniques.contains(Techniques::DETAILED_HISTORY) {
            self.learn_in_detail(context, slots, change);
        }
    }

    #[inline(always)]
    pub(crate) fn learn_in_detail(&mut self, context: Context, slots: Slots, change: i32) {
        adjust(&mut self.detailed[(context.detailed_row + slots.detailed) as usize], change);
    }

    /// The sum of the corrections of a position with these keys.
    #[inline(always)]
    pub(crate) fn correction(&self, mover: Player, keys: [u64; CORRECTIONS]) -> i32 {
        let of = |table| i32::from(self.corrections[correction_slot(mover, table, keys[table])]);
        of(0) + of(1) + of(2) + of(3)
    }

    /// Notes that a search to `depth` scored `error` more than the corrected static score.
    #[inline(always)]
    pub(crate) fn learn_error(
        &mut self,
        mover: Player,
        keys: [u64; CORRECTIONS],
        depth: i32,
        error: i32,
    ) {
        let change = (8 * error * depth).clamp(-MAX_HISTORY / 4, MAX_HISTORY / 4);
        for (table, key) in keys.into_iter().enumerate() {
            adjust(&mut self.corrections[correction_slot(mover, table, key)], change);
        }
    }
}

#[inline(always)]
fn correction_slot(mover: Player, table: usize, key: u64) -> usize {
    2 * (table * CORRECTION_SLOTS + key as usize % CORRECTION_SLOTS) + mover.index()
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
        let corrections = vec![0; 2 * CORRECTIONS * CORRECTION_SLOTS];
        let mut history = History { moves: Vec::new(), detailed: Vec::new(), corrections };
        let keys = [1, 2, 3, 4];
        for _ in 0..200 {
            let error = 60 - history.correction(Player::First, keys) / 400;
            history.learn_error(Player::First, keys, 4, error);
        }
        let shared = history.correction(Player::First, keys);
        assert!((45..=60).contains(&(shared / 400)), "{shared}");
        assert_eq!(history.correction(Player::First, [1, 3, 2, 4]), shared / 2);
        assert_eq!(history.correction(Player::Second, keys), 0);
    }
}
