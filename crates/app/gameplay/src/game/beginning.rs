//! What a game knows of the ways in which it may begin.

use board_core::Game;
use engine_kit::openings::{Ballot, Names, OpeningRule};
use fastrand::Rng;

use super::{AnyGame, Playable};
use crate::random;

/// What a game knows of the ways in which it may begin.
pub trait Beginning {
    /// The opening rules of its tournaments, for whichever variant.
    fn opening_rules(&self) -> &'static [OpeningRule];
    /// The form of its balanced openings.
    fn ballot(&self) -> Ballot;
    /// A key that the position shares with its mirror images alone.
    fn opening_key(&self) -> u64;
    /// A copy after a random opening of that form and `extra` more plies, unless it ends the game.
    fn balloted(&self, extra: usize, rng: &mut Rng) -> Option<Box<dyn AnyGame>>;
}

impl<P: Playable> Beginning for Game<P> {
    fn opening_rules(&self) -> &'static [OpeningRule] {
        P::OPENING_RULES
    }

    fn ballot(&self) -> Ballot {
        P::ballot(self.position().rules())
    }

    fn opening_key(&self) -> u64 {
        self.position().opening_key()
    }

    fn balloted(&self, extra: usize, rng: &mut Rng) -> Option<Box<dyn AnyGame>> {
        let (mut game, Ballot { plies, follows_names, .. }) = (self.clone(), self.ballot());
        let names = follows_names.then(|| P::names(self.position().rules())).flatten();
        let is_named = names.is_some_and(|names| follow_names(&mut game, names, plies, rng));
        for _ in 0..extra + if is_named { 0 } else { plies } {
            let plausible = game.legal_moves().filter(|&mv| game.position().is_plausible(mv));
            game.play(random::choice(rng, plausible)?).ok()?;
        }
        game.outcome().is_none().then(|| Box::new(game) as _)
    }
}

/// Makes so many random moves within the named openings, or else none. Says whether it did.
fn follow_names<P: Playable>(
    game: &mut Game<P>,
    names: &Names,
    plies: usize,
    rng: &mut Rng,
) -> bool {
    let mut moves = Vec::from_iter(game.legal_moves());
    random::shuffle(rng, &mut moves);
    plies == 0
        || moves.into_iter().any(|mv| {
            let mut next = *game.position();
            next.play_unchecked(mv);
            if !names.contains(&next) || game.play(mv).is_err() {
                return false;
            }
            let goes_on = follow_names(game, names, plies - 1, rng);
            if !goes_on {
                game.undo();
            }
            goes_on
        })
}
