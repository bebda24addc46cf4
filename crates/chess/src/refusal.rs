//! Why a move is illegal, in the player's terms.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use board_core::MoveErrorKind::{self, *};
use board_core::{Bitboard, MoveError, Position, Square};

use crate::PieceKind::{self, *};
use crate::castling::Passage;
use crate::legality::{Request, Travel};
use crate::{Board, Move, Piece, Wing, attacks, side};

type Reason = (MoveErrorKind, String);

impl Board {
    /// The refusal of a move that is not legal here.
    #[cold]
    pub(crate) fn refuse_move(&self, mv: Move) -> MoveError {
        let (kind, from) = (Some(mv.piece()), mv.from.into());
        let travel = Travel { kind, from, to: mv.target, promotion: mv.promotion() };
        let request = mv.castling().map_or(Request::Travel(travel), Request::Castle);
        self.grant(request).err().unwrap_or_else(|| {
            MoveError::new(Unreachable, format_args!("that {mv} belongs to another position"))
        })
    }

    /// The refusal of a request that doesn't fit exactly one legal move.
    #[cold]
    pub(crate) fn refuse(&self, request: Request) -> MoveError {
        if self.count_moves() == 0 {
            return MoveError::game_over();
        }
        let (kind, message) = match request {
            Request::Castle(wing) => self.against_castling(wing),
            Request::Travel(travel) => self.against_travel(&travel),
        };
        MoveError::new(kind, message)
    }

    fn against_castling(&self, wing: Wing) -> Reason {
        let (mover, king) = (self.mover(), self.king(self.mover()));
        let Some(rook) = self.castling_rook(mover, wing) else {
            let (side, wing) = (side::name(mover), wing.name());
            return (Forbidden, format!("{side} has lost the right to castle {wing}"));
        };
        if self.is_check() {
            return (Check, "you can't castle out of check".into());
        }
        if let Some(square) = (Passage::new(king, rook).must_be_empty & self.occupied()).first() {
            return (Occupied, format!("castling is blocked by {}", self.describe(square)));
        }
        match self.castling_hazard(king, rook) {
            Some((square, enemy)) if square != wing.king_landing(king) => (
                Check,
                format!("you can't castle through check: {square} is attacked from {enemy}"),
            ),
            _ => (Check, "you can't castle into check".into()),
        }
    }

    fn against_travel(&self, travel: &Travel) -> Reason {
        let (mover, to) = (self.mover(), travel.to);
        let kind = self.traveller(travel).unwrap_or(Pawn);
        let pieces = self.pieces(mover, kind) & travel.from;
        if pieces.is_empty() {
            return (NoPiece, self.absence(kind, travel));
        }
        if let Some(wing) = self.castling_meant(travel) {
            return self.against_castling(wing);
        }
        if self.occupied_by(mover).contains(to) {
            let own = self.placement.kind_at(to).unwrap_or(kind);
            return (Occupied, format!("your own {own} is on {to}"));
        }
        let able = self.origins(kind, to) & travel.from;
        if able.is_empty() {
            return self.out_of_reach(kind, pieces, to);
        }
        let promotes = kind == Pawn && side::END_ROWS.contains(to);
        let moves =
            able.iter().filter_map(|from| self.compose(kind, from, to, promotes.then_some(Queen)));
        let (legal, exposing): (Vec<_>, Vec<_>) = moves.partition(|&mv| self.is_legal(mv));
        match (&legal[..], &exposing[..], travel.promotion) {
            ([], &[mv, ..], _) => (Check, self.exposure(mv)),
            (_, _, Some(_)) if !promotes => {
                (Forbidden, "only a pawn that reaches the last rank is promoted".into())
            }
            (_, _, Some(kind @ (Pawn | King))) => {
                (Forbidden, format!("a pawn can't become a {kind}"))
            }
            (&[mv], _, _) => {
                let example = self.move_text(mv);
                (
                    Ambiguous,
                    format!("a promotion must name its piece (Q, R, B or N), as in {example}"),
                )
            }
            _ => {
                let choices: Vec<_> = legal.iter().map(|&mv| self.move_text(mv)).collect();
                (Ambiguous, format!("that is ambiguous: it could be {}", choices.join(" or ")))
            }
        }
    }

    fn absence(&self, kind: PieceKind, travel: &Travel) -> String {
        let Some(from) = travel.origin() else {
            let on_column = |&column: &u8| !travel.from.intersects(!Bitboard::column(column));
            return match ((0..8).find(on_column), travel.from.first()) {
                (Some(column), _) => {
                    format!("you have no {kind} on the {}-file", char::from(b'a' + column))
                }
                (None, Some(first)) if travel.from == Bitboard::row(first.row()) => {
                    format!("you have no {kind} on rank {}", first.row() + 1)
                }
                _ => format!("you have no {kind} that could go to {}", travel.to),
            };
        };
        match self.piece_at(from) {
            None => format!("there is no piece on {from}"),
            Some(Piece { owner, .. }) if owner != self.mover() => {
                format!("{} is {}'s", self.describe(from), side::name(owner))
            }
            Some(piece) => format!("the piece on {from} is a {}, not a {kind}", piece.kind),
        }
    }

    fn out_of_reach(&self, kind: PieceKind, pieces: Bitboard, to: Square) -> Reason {
        let mover = self.mover();
        let mut on_empty_board = *self;
        on_empty_board.placement.clear(!pieces);
        if let Some(from) = on_empty_board.origins(kind, to).first() {
            let in_the_way = attacks::between(from, to)
                & self.occupied()
                & attacks::queen(from, self.occupied());
            let blocker = self.describe(in_the_way.first().unwrap_or(to));
            return (Unreachable, format!("{} is blocked by {blocker}", self.describe(from)));
        }
        if kind == Pawn && attacks::pawn(!mover, to).intersects(pieces) {
            let passed = side::advance(!mover, to.into()) & self.pieces(!mover, Pawn);
            let message = if to.row() == side::row(mover, 5) && !passed.is_empty() {
                "en passant must follow the double step at once, and not expose your king".into()
            } else {
                format!("a pawn moves diagonally only to capture, and {to} is empty")
            };
            return (NothingCaptured, message);
        }
        match pieces.first().filter(|_| pieces.len() == 1) {
            Some(from) => (Unreachable, format!("{} can't move to {to}", self.describe(from))),
            None => (Unreachable, format!("no {kind} of yours can move to {to}")),
        }
    }

    fn exposure(&self, mv: Move) -> String {
        let squares: Vec<_> = self.checkers_after(mv).iter().map(|at| format!("{at}")).collect();
        let verb = if mv.piece() == King { "puts" } else { "leaves" };
        format!("that {verb} your king in check from {}", squares.join(" and "))
    }

    fn describe(&self, square: Square) -> String {
        match self.placement.kind_at(square) {
            Some(kind) => format!("the {kind} on {square}"),
            None => format!("{square}"),
        }
    }
}
