//! What training and tuning both must know about a game.

use ai::{Position, Searchable};
use engine_kit::weights::Header;
use fastrand::Rng;

/// A game whose evaluation is a weights file.
pub(crate) trait Learned {
    type Board: Searchable;

    const NAME: &str;
    const HEADER: Header;

    /// A legal move that is a fair guess for a player who doesn't look ahead.
    fn random_move(board: &Self::Board, rng: &mut Rng) -> Option<<Self::Board as Position>::Move> {
        rng.choice(board.legal_moves())
    }

    /// Makes later searches use this body of a weights file.
    fn install(body: &[u8]);
}
