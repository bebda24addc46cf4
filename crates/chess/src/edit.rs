//! Setting a position up piece by piece.

use alloc::vec::Vec;

use board_core::{Bitboard, Cell, Player, Square};
use engine_kit::edit::{Draft, Edit, Fault, Right};
use engine_kit::view::PieceView;

use crate::PieceKind::{self, *};
use crate::castling::Rights;
use crate::fen::{rights, validate};
use crate::placement::Placement;
use crate::view::{figure, piece_view};
use crate::{Board, Piece, Rules, Wing};

const KINDS: [PieceKind; 6] = [King, Queen, Rook, Bishop, Knight, Pawn];

#[doc(hidden)]
impl Edit for Board {
    fn palette() -> Vec<PieceView> {
        let army = |owner| KINDS.map(|kind| piece_view(Piece { owner, kind }));
        Player::ALL.into_iter().flat_map(army).collect()
    }

    fn from_draft(draft: &Draft, rules: Rules) -> Result<Self, Vec<Fault>> {
        let mut board = unchecked(draft, rules);
        let faults = validate::faults(&board);
        if !faults.is_empty() {
            return Err(faults);
        }
        let mut rooks = Bitboard::EMPTY;
        for owner in Player::ALL {
            for wing in Wing::ALL {
                let mut possible = rights::possible_rooks(&board, owner, wing).iter();
                if let Some(rook) = possible.find(|rook| draft.castling.contains(&rook.cell())) {
                    rooks |= rook.into();
                }
            }
        }
        board.rights = Rights::on(rooks);
        Ok(board)
    }

    fn castling_rooks(&self) -> Vec<Cell> {
        let rooks = Player::ALL.into_iter().flat_map(|owner| self.rights.rooks(owner));
        rooks.map(Square::cell).collect()
    }

    fn possible_rights(draft: &Draft, rules: Rules) -> Option<Vec<Right>> {
        let (board, mut found) = (unchecked(draft, rules), Vec::new());
        for owner in Player::ALL.into_iter().filter(|&it| board.squares_of(it, King).len() == 1) {
            for wing in Wing::ALL {
                found.extend(rights::possible_rooks(&board, owner, wing).iter().map(|rook| {
                    let letter = rights::letter(&board, owner, wing, rook);
                    Right { owner, rook: rook.cell(), wing: wing.notation(), letter }
                }));
            }
        }
        Some(found)
    }
}

/// The pieces and the turn, whatever is wrong with them.
fn unchecked(draft: &Draft, rules: Rules) -> Board {
    let mut placement = Placement::default();
    for (cell, piece) in draft.pieces() {
        let kind = KINDS.into_iter().find(|&kind| figure(kind) == piece.figure);
        if let (Some(kind), Some(square)) = (kind, Square::from_cell(cell)) {
            placement.put(Piece { owner: piece.owner, kind }, square);
        }
    }
    let ply = draft.turn.index() as u32;
    Board { placement, ply, rights: Rights::empty(), halfmove_clock: 0, en_passant: None, rules }
}
