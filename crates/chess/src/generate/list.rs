use board_core::{Bitboard, Direction, Square};

use super::king_safety::KingSafety;
use super::lanes::Lanes;
use crate::PieceKind::{self, *};
use crate::chess_move::MoveKind;
use crate::moves::Group;
use crate::side::{self, END_ROWS};
use crate::{Moves, attacks};

impl<L: Lanes> KingSafety<'_, L> {
    #[inline(always)]
    pub(super) fn list(&self, moves: &mut Moves) {
        let board = self.board;
        let (pieces, occupied) = (&board.placement, board.occupied());
        moves.add(
            Group::piece(King, self.king, self.castling_rooks()).in_manner(MoveKind::Castling),
        );
        moves.add(Group::piece(King, self.king, self.king_steps()));
        for from in pieces.kind(Queen) & self.own {
            moves.add(self.slider(Queen, from, attacks::queen(from, occupied)));
        }
        for from in pieces.kind(Rook) & self.own {
            moves.add(self.slider(Rook, from, attacks::rook(from, occupied)));
        }
        for from in pieces.kind(Bishop) & self.own {
            moves.add(self.slider(Bishop, from, attacks::bishop(from, occupied)));
        }
        for from in pieces.kind(Knight) & self.own & !self.pinned {
            moves.add(Group::piece(Knight, from, attacks::knight(from) & self.landings));
        }

        let (pawns, mover) = (self.pawn_targets(), board.mover());
        let (ahead, [rising, falling]) = (side::forward(mover), side::forward_diagonals(mover));
        add_pawn_moves(moves, rising, pawns.captures[0]);
        add_pawn_moves(moves, falling, pawns.captures[1]);
        moves.add(
            Group::pawns(2 * ahead.stride(8), pawns.double_steps).in_manner(MoveKind::DoubleStep),
        );
        add_pawn_moves(moves, ahead, pawns.steps);
        if let Some(target) = board.en_passant {
            for from in board.en_passant_capturers(target) {
                moves.add(Group::piece(Pawn, from, target.into()).in_manner(MoveKind::EnPassant));
            }
        }
    }

    #[inline(always)]
    fn slider(&self, kind: PieceKind, from: Square, mut reach: Bitboard) -> Group {
        if self.pinned.contains(from) {
            reach &= attacks::line(self.king, from);
        }
        Group::piece(kind, from, reach & self.landings)
    }
}

#[inline(always)]
fn add_pawn_moves(moves: &mut Moves, way: Direction, targets: Bitboard) {
    moves.add(Group::pawns(way.stride(8), targets & !END_ROWS));
    if targets.intersects(END_ROWS) {
        for kind in PieceKind::PROMOTIONS {
            moves.add(Group::pawns(way.stride(8), targets & END_ROWS).promoting_to(kind));
        }
    }
}
