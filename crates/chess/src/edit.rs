//! What the editor needs beyond a [`Setup`].

use alloc::vec::Vec;

use engine_kit::edit::{Draft, Edit, Right};
use engine_kit::view::PieceView;

use crate::fen::rights;
use crate::setup::{possible_rooks, unchecked};
use crate::view::piece_view;
use crate::{Board, Cell, Piece, PieceKind, Pieces, Rules, Setup, Square};

#[doc(hidden)]
impl Edit for Board {
    fn piece_view(piece: Piece, _: Rules) -> PieceView {
        piece_view(piece)
    }

    /// Each side's king comes first.
    fn palette(_: Rules) -> Vec<PieceView> {
        let armies = Self::PIECES.chunks(PieceKind::ALL.len());
        armies.flat_map(|army| army.iter().rev()).copied().map(piece_view).collect()
    }

    fn grant_rights(setup: &mut Setup, rooks: &[Cell]) {
        let board = unchecked(setup);
        let is_wanted = |rook: &Square| rooks.contains(&rook.cell());
        let wings = possible_rooks(&board);
        setup.extras.castling = wings.filter_map(|(.., all)| all.iter().find(is_wanted)).collect();
    }

    fn castling_rooks(&self) -> Vec<Cell> {
        self.extras().castling.iter().map(Square::cell).collect()
    }

    fn possible_rights(draft: &Draft, rules: Rules) -> Option<Vec<Right>> {
        let (board, mut found) = (unchecked(&draft.setup(rules)), Vec::new());
        for (owner, wing, rooks) in possible_rooks(&board) {
            found.extend(rooks.iter().map(|rook| {
                let letter = rights::letter(&board, owner, wing, rook);
                Right { owner, rook: rook.cell(), wing: wing.notation(), letter }
            }));
        }
        Some(found)
    }
}
