//! What an editor asks of a game.

use board_core::Game;

use super::{AnyGame, Playable};
use crate::edit::{Draft, Fault, Right};
use crate::view::PieceView;

/// Setting up positions under a game's rules.
pub trait Editing {
    /// The current position, to be changed.
    fn draft(&self) -> Draft;
    /// Every piece that can be placed, the first player's first.
    fn palette(&self) -> Vec<PieceView>;
    /// The rights that a draft may be given, or `None` if the game has no castling.
    fn possible_rights(&self, draft: &Draft) -> Option<Vec<Right>>;
    /// A game that starts as the draft shows. If that is the current position, it keeps what no
    /// draft holds, such as a capture en passant.
    ///
    /// # Errors
    /// With every fault of the draft.
    fn set_up(&self, draft: &Draft) -> Result<Box<dyn AnyGame>, Vec<Fault>>;
}

impl<P: Playable> Editing for Game<P> {
    fn draft(&self) -> Draft {
        Draft::of(self.position())
    }

    fn palette(&self) -> Vec<PieceView> {
        P::palette(self.position().rules())
    }

    fn possible_rights(&self, draft: &Draft) -> Option<Vec<Right>> {
        P::possible_rights(draft, self.position().rules())
    }

    fn set_up(&self, draft: &Draft) -> Result<Box<dyn AnyGame>, Vec<Fault>> {
        let (current, rules) = (*self.position(), self.position().rules());
        let made = P::from_draft(draft, rules)?;
        let is_current = Draft::of(&made) == Draft::of(&current);
        Ok(Box::new(Self::from_position(if is_current { current } else { made })))
    }
}
