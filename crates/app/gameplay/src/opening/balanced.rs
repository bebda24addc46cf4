//! Short random openings that a search finds level.

use std::collections::HashSet;
use std::fmt;

use ai::EngineError;
use fastrand::Rng;

use super::judge::Judge;
use crate::{AnyGame, Kind};

const NODES: u64 = 8_000;
/// After so many draws in a row with nothing new, the openings of this length have run out.
const MOST_MISSES: usize = 100;
const MOST_EXTRA_PLIES: usize = 8;
/// Past this many positions, the first ones may come again.
const MOST_REMEMBERED: usize = 1 << 21;

/// Draws balanced openings, and none twice: when those of the usual length run out, they grow by a
/// ply. Only a board too small for more begins again.
pub struct Balancer {
    judge: Judge,
    tried: HashSet<u64>,
    extra_plies: usize,
}

impl Balancer {
    /// # Errors
    /// If there is no memory for its engine.
    pub fn new(kind: Kind) -> Result<Self, EngineError> {
        Ok(Self { judge: Judge::new(kind, NODES)?, tried: HashSet::new(), extra_plies: 0 })
    }

    /// The moves of the next opening from `start`. Where no position is level, they lead to the
    /// nearest that was found, and where every opening ends the game there are none.
    pub fn draw(&mut self, start: &dyn AnyGame, seed: u64) -> Vec<String> {
        let (mut rng, mut misses) = (Rng::with_seed(seed), 0);
        let room = (start.board().grid.area() / 2).saturating_sub(start.ballot().plies);
        let Self { judge, tried, extra_plies } = self;
        let found = judge.find_level(&mut || {
            if misses == MOST_MISSES || tried.len() == MOST_REMEMBERED {
                (misses, *extra_plies) = (0, (*extra_plies + 1) % (room.min(MOST_EXTRA_PLIES) + 1));
                tried.clear();
            }
            let game = start.balloted(*extra_plies, &mut rng);
            let fresh = game.filter(|game| tried.insert(game.opening_key()));
            misses = if fresh.is_some() { 0 } else { misses + 1 };
            fresh
        });
        found.iter().flat_map(|game| game.history().skip(start.plies())).map(|it| it.text).collect()
    }
}

impl fmt::Debug for Balancer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Balancer").finish_non_exhaustive()
    }
}
