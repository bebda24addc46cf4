//! The keys of the positions that lead to the current one, from the game and from the search.

use board_core::internal::cpu::Cpu;
use engine_kit::search::{MAX_PLY, SearchState};

use crate::{Game, Searchable};

/// The keys of the positions before the root that could stand again, oldest first.
pub(super) fn earlier_keys<P: Searchable, C: Cpu>(game: &Game<P>, cpu: C) -> Vec<u64> {
    let played = game.moves().len();
    let first = played.saturating_sub(game.position().reversible_plies());
    game.positions()[first..played]
        .iter()
        .map(|earlier| P::State::new(earlier, cpu).key())
        .collect()
}

pub(super) struct KeyTrail {
    keys: Vec<u64>,
    root: usize,
    has_repetition: bool,
}

impl KeyTrail {
    pub(super) fn new(earlier_keys: &[u64], root_key: u64) -> Self {
        let mut keys = earlier_keys.to_vec();
        keys.resize(earlier_keys.len() + MAX_PLY + 1, root_key);
        let mut of_game = keys[..=earlier_keys.len()].to_vec();
        of_game.sort_unstable();
        let has_repetition = of_game.windows(2).any(|pair| pair[0] == pair[1]);
        Self { keys, root: earlier_keys.len(), has_repetition }
    }

    /// Whether a position of the game has stood twice, and could come again.
    #[inline(always)]
    pub(super) fn has_repetition(&self) -> bool {
        self.has_repetition
    }

    #[inline(always)]
    pub(super) fn note(&mut self, ply: usize, key: u64) {
        self.keys[self.root + ply] = key;
    }

    /// Notes the key at this ply, and says whether it counts as a draw by repetition.
    ///
    /// A cycle within the search could be repeated at will, so one is enough. A position from the
    /// game, the root included, has to stand for the third time.
    #[inline(always)]
    pub(super) fn repeats(&mut self, ply: usize, key: u64, reversible_plies: usize) -> bool {
        self.note(ply, key);
        let here = self.root + ply;
        let mut stood_in_game = false;
        let mut back = 2;
        while back <= reversible_plies.min(here) {
            if self.keys[here - back] == key {
                if back < ply || stood_in_game {
                    return true;
                }
                stood_in_game = true;
            }
            back += 2;
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether the last key of `line` repeats.
    fn repeats(earlier: &[u64], root: u64, line: &[u64], reversible_plies: usize) -> bool {
        let mut trail = KeyTrail::new(earlier, root);
        let answers = (1..).zip(line).map(|(ply, &key)| trail.repeats(ply, key, reversible_plies));
        answers.collect::<Vec<_>>()[line.len() - 1]
    }

    #[test]
    fn one_cycle_inside_the_search_draws() {
        assert!(repeats(&[], 1, &[2, 3, 4, 5, 2], 9));
        assert!(!repeats(&[], 1, &[2, 3, 4, 5, 2], 3));
    }

    #[test]
    fn a_position_from_the_game_draws_the_third_time() {
        assert!(!repeats(&[2, 3, 4], 1, &[2], 9));
        assert!(repeats(&[2, 3, 4, 1, 2, 3, 4], 1, &[2], 9));
    }
}
