//! The prover's answers in the table, and what they may depend on beside the position.
//!
//! An answer that the move limit has shaped is kept under its own count of reversible plies, and
//! any other under the position alone. Of the game's history, only the positions that have stood
//! twice matter: a third time draws, and a side that can win never needs to repeat any other.

use engine_kit::hash::{mix, mix_pair};
use engine_kit::search::SearchState;

use super::node::{Answer, MAX_BUDGET, Prover};
use crate::transposition::{Bound, TtEntry};
use crate::{Game, Position, Searchable};

/// The positions of a game that would stand for the third time if they came again.
pub(super) struct Repetitions {
    /// In order.
    keys: Vec<u64>,
    hash: u64,
}

impl Repetitions {
    pub(super) fn of<P: Position>(game: &Game<P>) -> Self {
        let recent = game.positions().iter().rev().take(game.position().reversible_plies() + 1);
        let mut all: Vec<u64> = recent.map(P::key).collect();
        all.sort_unstable();
        let runs = all.chunk_by(|one, other| one == other);
        let keys: Vec<u64> = runs.filter(|run| run.len() > 1).map(|run| run[0]).collect();
        Self { hash: keys.iter().fold(0, |hash, &key| mix_pair(hash, key)), keys }
    }

    /// Whether any could still come again, in a position this far from the root.
    pub(super) fn matter(&self, position: &impl Position, ply: usize) -> bool {
        !self.keys.is_empty() && position.reversible_plies() >= ply
    }

    pub(super) fn contain(&self, position: &impl Position) -> bool {
        self.keys.binary_search(&position.key()).is_ok()
    }
}

/// Where a position's answers are kept.
#[derive(Clone, Copy)]
pub(super) struct Keys {
    position: u64,
    with_count: u64,
}

impl<P: Searchable> Prover<'_, P> {
    /// Salted, so that neither the search nor the other attacker takes these entries for its own.
    pub(super) fn keys(&self, ply: usize) -> Keys {
        let here = self.state.position();
        let history = if self.repetitions.matter(here, ply) { self.repetitions.hash } else { 0 };
        let position = self.state.proof_key() ^ mix(self.attacker.index() as u64) ^ history;
        Keys { position, with_count: position ^ mix(2 + here.reversible_plies() as u64) }
    }

    /// The stored answer for this budget, or else the tag of a move to try first, or 0.
    pub(super) fn recall(&mut self, keys: Keys, budget: u32) -> Result<Answer, u16> {
        let entry = self.tt.get(keys.position);
        match entry.and_then(|entry| Self::answer_in(entry, budget)) {
            Some(Answer::Won(plies)) if !self.ends_within_limit(plies) => {}
            Some(answer) => return Ok(answer),
            None => {}
        }
        let counts = P::TUNING.move_limit.is_some() || self.state.position().reversible_plies() > 0;
        let counted = if counts { self.tt.get(keys.with_count) } else { None };
        let answer = counted.and_then(|entry| Self::answer_in(entry, budget));
        self.limit_hits += u64::from(answer.is_some());
        answer.ok_or(counted.or(entry).map_or(0, |entry| entry.tag))
    }

    /// `met_limit` says whether the move limit decided any line below.
    pub(super) fn store(&self, keys: Keys, budget: u32, answer: Answer, tag: u16, met_limit: bool) {
        let (bound, plies, budget, depends_on_count) = match answer {
            Answer::Won(plies) => (Bound::Exact, plies, budget, !self.ends_within_limit(plies)),
            Answer::Open => (Bound::Upper, 0, budget, met_limit),
            Answer::Refuted => (Bound::Upper, 0, MAX_BUDGET + 1, met_limit),
        };
        let entry =
            TtEntry { tag, score: plies as i16, depth: budget as u8, bound, ..TtEntry::BLANK };
        self.tt.put(if depends_on_count { keys.with_count } else { keys.position }, entry);
    }

    /// Whether a line of this length is sure to end before the move limit, whatever its moves.
    fn ends_within_limit(&self, plies: u32) -> bool {
        let (_, count) = self.state.limit_counts();
        P::TUNING.move_limit.map_or(count == 0, |limit| count + plies as usize <= limit)
    }

    fn answer_in(entry: TtEntry, budget: u32) -> Option<Answer> {
        let spent = u32::from(entry.depth);
        match entry.bound {
            Bound::Exact if P::TUNING.proves_shortest && spent > budget => None,
            Bound::Exact => Some(Answer::Won(entry.score as u32)),
            _ if spent > MAX_BUDGET => Some(Answer::Refuted),
            _ => (spent >= budget).then_some(Answer::Open),
        }
    }
}
