//! What the editor needs beyond a [`Setup`](crate::Setup).

use engine_kit::edit::Edit;
use engine_kit::view::PieceView;

use crate::view::disc;
use crate::{Board, Player, Rules};

#[doc(hidden)]
impl Edit for Board {
    fn piece_view(owner: Player, _: Rules) -> PieceView {
        disc(owner)
    }
}
