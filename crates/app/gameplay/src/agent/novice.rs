//! The players that don't search.

use ai::StopHandle;
use fastrand::Rng;

use super::{Agent, Forfeit, Timing, no_move};
use crate::AnyGame;
use crate::opening::Opening;
use crate::random;

/// Picks at random among the moves that it likes best.
pub(super) struct Novice {
    favourites: fn(&dyn AnyGame) -> Vec<String>,
    rng: Rng,
}

impl Novice {
    pub(super) fn random() -> Self {
        Self::liking(|game| game.move_texts())
    }

    pub(super) fn greedy() -> Self {
        Self::liking(|game| {
            let values = game.greedy_values();
            let best = values.iter().map(|&(_, value)| value).max();
            values.into_iter().filter(|&(_, value)| Some(value) == best).map(|(mv, _)| mv).collect()
        })
    }

    fn liking(favourites: fn(&dyn AnyGame) -> Vec<String>) -> Self {
        Self { favourites, rng: Rng::new() }
    }
}

impl Agent for Novice {
    fn new_game(&mut self, seed: u64) {
        self.rng.seed(seed);
    }

    fn choose(
        &mut self,
        game: &dyn AnyGame,
        _: &Timing,
        _: &StopHandle,
    ) -> Result<String, Forfeit> {
        random::choice(&mut self.rng, (self.favourites)(game)).ok_or_else(no_move)
    }

    fn open(
        &mut self,
        game: &dyn AnyGame,
        opening: &Opening,
        _: &Timing,
        _: &StopHandle,
    ) -> Result<String, Forfeit> {
        let mut words = Vec::from_iter(opening.choices(game).into_iter().map(|it| it.word));
        if words.is_empty() {
            words.extend(opening.open_moves(game).into_iter().map(|it| it.text));
            let favourites = (self.favourites)(game);
            if words.iter().any(|it| favourites.contains(it)) {
                words.retain(|it| favourites.contains(it));
            }
        }
        random::choice(&mut self.rng, words).ok_or_else(no_move)
    }
}
