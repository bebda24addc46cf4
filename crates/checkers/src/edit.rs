//! What the editor needs beyond a [`Setup`](crate::Setup).

use engine_kit::edit::Edit;
use engine_kit::view::PieceView;

use crate::view::piece_view;
use crate::{Board, Piece, Rules};

#[doc(hidden)]
impl Edit for Board {
    fn piece_view(piece: Piece, rules: Rules) -> PieceView {
        piece_view(piece, rules)
    }
}
