//! Setting a position up piece by piece.

use alloc::vec::Vec;

use board_core::{Cell, Player};
use engine_kit::edit::{Draft, Edit, Fault};
use engine_kit::view::{Figure, PieceView};

use crate::view::piece_view;
use crate::{Board, Piece, Rules, Square};

#[doc(hidden)]
impl Edit for Board {
    fn palette() -> Vec<PieceView> {
        let pieces = |owner| {
            [Piece::man(owner), Piece::king(owner)].map(|it| piece_view(it, Rules::default()))
        };
        Player::ALL.into_iter().flat_map(pieces).collect()
    }

    fn from_draft(draft: &Draft, rules: Rules) -> Result<Self, Vec<Fault>> {
        let (mut pieces, mut faults) = (Vec::new(), Vec::new());
        for (cell, PieceView { owner, figure, .. }) in draft.pieces() {
            let piece = if figure == Figure::Disc { Piece::man(owner) } else { Piece::king(owner) };
            match dark_square(cell, rules) {
                Ok(square) => pieces.push((square, piece)),
                Err(fault) => faults.push(fault),
            }
        }
        if !faults.is_empty() {
            return Err(faults);
        }
        let board = Self::from_pieces(pieces, draft.turn, rules);
        board.map_err(|error| Vec::from([Fault::new(None::<Cell>, error)]))
    }
}

/// The square on a cell of the board, if a piece can stand there.
pub(crate) fn dark_square(cell: Cell, rules: Rules) -> Result<Square, Fault> {
    rules.square_at(cell).ok_or_else(|| {
        let text = format_args!("{cell} is a light square, and pieces keep to the dark ones");
        Fault::new([cell], text)
    })
}
