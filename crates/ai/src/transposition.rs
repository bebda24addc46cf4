//! The transposition table, which all threads share without locks.
//!
//! A slot is two words: the data, and the key XOR the data. If two threads write at once and the
//! words come from different entries, the key no longer matches, and the slot reads as empty.

use std::collections::TryReserveError;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use board_core::internal::cpu::Cpu;
use engine_kit::search::SearchState;
use engine_kit::search::score::{self, is_decisive};

use crate::Searchable;
use crate::memory::{prefer_huge_pages, prefetch};

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    /// The entry holds only a static score.
    None = 0,
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TtEntry {
    /// The best move's tag, or 0.
    pub(crate) tag: u16,
    /// With any distance counted from the stored position.
    pub(crate) score: i16,
    /// Or what [`stamped`](Self::stamped) put here.
    pub(crate) static_score: i16,
    pub(crate) depth: u8,
    pub(crate) bound: Bound,
    /// Whether the position has been on a principal variation.
    pub(crate) was_pv: bool,
}

const GENERATIONS: u8 = 32;
/// A result this much shallower than the one stored for its position is dropped.
const DEPTH_TOLERANCE: u8 = 4;
/// Each search that has passed makes an entry count as this many plies shallower.
const AGE_PENALTY: i32 = 4;

impl TtEntry {
    pub(crate) const BLANK: Self =
        Self { tag: 0, score: 0, static_score: 0, depth: 0, bound: Bound::None, was_pv: false };

    /// The key doesn't cover the count for the move limit, and a win may not hold at a higher one.
    /// So in place of its static score, a win or a loss keeps the highest count at which it does.
    #[inline(always)]
    pub(crate) fn stamped<P: Searchable, C: Cpu>(self, state: &P::State<C>) -> Self {
        let Some(limit) = P::TUNING.move_limit.filter(|_| is_decisive(self.score.into())) else {
            return self;
        };
        let in_any_line = limit.saturating_sub(score::distance(self.score.into()) as usize);
        Self { static_score: state.limit_counts().0.clamp(in_any_line, limit) as i16, ..self }
    }

    /// The reverse of [`stamped`](Self::stamped): the entry, if it holds at this position's count.
    #[inline(always)]
    pub(crate) fn unstamped<P: Searchable, C: Cpu>(
        self,
        state: &P::State<C>,
        no_score: i32,
    ) -> Option<Self> {
        if P::TUNING.move_limit.is_none() || !is_decisive(self.score.into()) {
            return Some(self);
        }
        let holds = state.limit_counts().1 <= self.static_score as usize;
        holds.then_some(Self { static_score: no_score as i16, ..self })
    }

    #[inline(always)]
    fn pack(self, generation: u8) -> u64 {
        u64::from(self.tag)
            | u64::from(self.score as u16) << 16
            | u64::from(self.static_score as u16) << 32
            | u64::from(self.depth) << 48
            | (self.bound as u64) << 56
            | u64::from(self.was_pv) << 58
            | u64::from(generation) << 59
    }

    #[inline(always)]
    fn unpack(data: u64) -> Option<Self> {
        let bound = match (data >> 56) & 3 {
            0 => Bound::None,
            1 => Bound::Lower,
            2 => Bound::Upper,
            _ => Bound::Exact,
        };
        let (tag, score, static_score) = (data as u16, (data >> 16) as i16, (data >> 32) as i16);
        let (depth, was_pv) = ((data >> 48) as u8, data >> 58 & 1 == 1);
        (data != 0).then_some(Self { tag, score, static_score, depth, bound, was_pv })
    }
}

#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    #[inline(always)]
    fn read(&self, key: u64) -> Option<u64> {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data == key).then_some(data)
    }

    #[inline(always)]
    fn write(&self, key: u64, data: u64) {
        self.data.store(data, Relaxed);
        self.check.store(key ^ data, Relaxed);
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub(crate) struct TranspositionTable {
    buckets: Vec<Bucket>,
    generation: u8,
}

impl TranspositionTable {
    pub(crate) fn new(megabytes: usize) -> Result<Self, TryReserveError> {
        let count = megabytes * ((1 << 20) / size_of::<Bucket>());
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(count)?;
        prefer_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(count, Bucket::default);
        Ok(Self { buckets, generation: 0 })
    }

    pub(crate) fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.generation = 0;
    }

    /// Makes all that is stored one search older.
    pub(crate) fn age(&mut self) {
        self.generation = (self.generation + 1) % GENERATIONS;
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: u64) -> Option<TtEntry> {
        self.bucket(key).iter().find_map(|slot| slot.read(key)).and_then(TtEntry::unpack)
    }

    #[inline(always)]
    pub(crate) fn put(&self, key: u64, mut entry: TtEntry) {
        let bucket = self.bucket(key);
        let (mut victim, mut least_worth) = (&bucket[0], i32::MAX);
        for slot in bucket {
            if let Some(data) = slot.read(key)
                && let Some(old) = TtEntry::unpack(data)
            {
                let much_deeper = old.depth >= entry.depth.saturating_add(DEPTH_TOLERANCE);
                if much_deeper && entry.bound != Bound::Exact && self.age_of(data) == 0 {
                    return;
                }
                if entry.tag == 0 {
                    entry.tag = old.tag;
                }
                victim = slot;
                break;
            }
            let worth = self.worth(slot.data.load(Relaxed));
            if worth < least_worth {
                (victim, least_worth) = (slot, worth);
            }
        }
        victim.write(key, entry.pack(self.generation));
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[Slot; 4] {
        let index = (u128::from(key) * self.buckets.len() as u128) >> 64;
        &self.buckets[index as usize].0
    }

    #[inline(always)]
    fn age_of(&self, data: u64) -> u8 {
        self.generation.wrapping_sub((data >> 59) as u8) % GENERATIONS
    }

    #[inline(always)]
    fn worth(&self, data: u64) -> i32 {
        let age = i32::from(self.age_of(data));
        TtEntry::unpack(data).map_or(i32::MIN, |entry| i32::from(entry.depth) - AGE_PENALTY * age)
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    fn entry(tag: u16, depth: u8) -> TtEntry {
        TtEntry { tag, score: -31_999, static_score: -7, depth, bound: Bound::Lower, was_pv: true }
    }

    #[test]
    fn an_entry_comes_back_whole_until_the_table_is_cleared() {
        let mut table = TranspositionTable::new(1).unwrap();
        assert_eq!(table.get(0), None);
        table.put(42, entry(0xffff, 255));
        assert_eq!((table.get(42), table.get(43)), (Some(entry(0xffff, 255)), None));
        table.clear();
        assert_eq!(table.get(42), None);
    }

    #[test]
    fn a_full_bucket_loses_its_shallowest_entry() {
        let table = TranspositionTable::new(1).unwrap();
        for (key, depth) in [(1, 9), (2, 3), (3, 8), (4, 7), (5, 1)] {
            table.put(key, entry(1, depth));
        }
        assert_eq!(
            [1, 2, 3, 4, 5].map(|key| table.get(key).is_some()),
            [true, false, true, true, true]
        );
    }

    #[test]
    fn a_deep_result_outlasts_shallow_ones_for_one_search() {
        let mut table = TranspositionTable::new(1).unwrap();
        table.put(1, entry(7, 20));
        table.put(1, entry(0, 1));
        assert_eq!(table.get(1), Some(entry(7, 20)));
        table.age();
        table.put(1, entry(0, 1));
        assert_eq!(table.get(1), Some(entry(7, 1)));
    }

    #[test]
    fn racing_writers_never_give_a_key_the_data_of_another() {
        let table = TranspositionTable::new(1).unwrap();
        let key = |tag: u16| engine_kit::hash::mix(tag.into()) >> 16;
        let race = |seed: u16| {
            for tag in (0..200_000_u32).map(|step| step as u16 % 16 + seed) {
                table.put(key(tag), entry(tag, 1));
                assert!(table.get(key(tag + 3)).is_none_or(|found| found.tag == tag + 3));
            }
        };
        thread::scope(|scope| {
            scope.spawn(|| race(1));
            race(5);
        });
    }
}
