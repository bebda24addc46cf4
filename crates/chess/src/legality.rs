//! The legality of single moves, decided without listing any.

use board_core::{Bitboard, MoveError, Square};

use crate::PieceKind::{self, *};
use crate::castling::CastlingPath;
use crate::chess_move::MoveKind;
use crate::{Board, Move, Piece, Wing, attacks, side};

/// A move as somebody asks for it, which may fit any number of legal moves.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Request {
    Castle(Wing),
    PieceMove(PieceMove),
}

/// The request to take one piece to a square.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PieceMove {
    /// Left out only where `from` is one square.
    pub(crate) kind: Option<PieceKind>,
    /// Where the piece may stand.
    pub(crate) from: Bitboard,
    pub(crate) to: Square,
    pub(crate) promotion: Option<PieceKind>,
}

impl PieceMove {
    /// The square that the piece leaves, if the request names it.
    #[inline(always)]
    pub(crate) fn origin(&self) -> Option<Square> {
        self.from.first().filter(|&square| self.from == square.into())
    }
}

impl Board {
    /// The legal move between two squares.
    ///
    /// To castle, move the king onto its rook, or two or more squares to where it will end.
    ///
    /// ```
    /// use chess::{Board, Square};
    ///
    /// let refusal = Board::default().find_move(Square::A1, Square::A3, None).unwrap_err();
    /// assert_eq!(refusal.to_string(), "the rook on a1 is blocked by the pawn on a2");
    /// ```
    ///
    /// # Errors
    /// If there is no such move, or `promotion` is not given exactly when a pawn promotes.
    pub fn find_move(
        &self,
        from: Square,
        to: Square,
        promotion: Option<PieceKind>,
    ) -> Result<Move, MoveError> {
        self.grant(Request::PieceMove(PieceMove { kind: None, from: from.into(), to, promotion }))
    }

    /// Whether a move, from whatever position, is legal in this one.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        match mv.castling() {
            Some(wing) => self.castling(wing) == Some(mv),
            None => {
                self.origins(mv.piece(), mv.target).contains(mv.from)
                    && self.compose(mv.piece(), mv.from, mv.target, mv.promotion()) == Some(mv)
                    && self.checkers_after(mv).is_empty()
            }
        }
    }

    /// The one legal move that fits, or the reason why there is none.
    pub(crate) fn grant(&self, request: Request) -> Result<Move, MoveError> {
        self.select(request).ok_or_else(|| self.refuse(request))
    }

    /// The legal move that fits, if there is exactly one.
    #[inline(always)]
    pub(crate) fn select(&self, request: Request) -> Option<Move> {
        let piece_move = match request {
            Request::Castle(wing) => return self.castling(wing),
            Request::PieceMove(piece_move) => piece_move,
        };
        let kind = self.moving_kind(&piece_move)?;
        if kind == King
            && let Some(wing) = self.castling_meant(&piece_move)
        {
            return self.castling(wing);
        }
        let mut found = None;
        for from in self.origins(kind, piece_move.to) & piece_move.from {
            let mv = self.compose(kind, from, piece_move.to, piece_move.promotion)?;
            if self.checkers_after(mv).is_empty() && found.replace(mv).is_some() {
                return None;
            }
        }
        found
    }

    #[inline(always)]
    pub(crate) fn moving_kind(&self, piece_move: &PieceMove) -> Option<PieceKind> {
        piece_move.kind.or_else(|| self.placement.kind_at(piece_move.origin()?))
    }

    /// The wing, if a king's move between two named squares stands for castling.
    #[inline]
    pub(crate) fn castling_meant(&self, piece_move: &PieceMove) -> Option<Wing> {
        let (mover, to) = (self.mover(), piece_move.to);
        let king = piece_move.origin().filter(|&from| from == self.king(mover))?;
        let (wing, home) = (Wing::of(to, king), side::row(mover, 0));
        let leaps = to == wing.king_landing(king) && to.column().abs_diff(king.column()) > 1;
        let meant = leaps || self.rights.rooks(mover).contains(to);
        (meant && king.row() == home && piece_move.promotion.is_none()).then_some(wing)
    }

    /// The mover's pieces of this kind that could go to `to`, were their king no concern.
    #[inline(always)]
    pub(crate) fn origins(&self, kind: PieceKind, to: Square) -> Bitboard {
        let (mover, occupied) = (self.mover(), self.occupied());
        if self.occupied_by(mover).contains(to) {
            return Bitboard::EMPTY;
        }
        let starts = if kind == Pawn && !occupied.contains(to) && self.en_passant != Some(to) {
            let behind = side::advance(!mover, to.into());
            let further = side::advance(!mover, behind & !occupied);
            behind | (further & Bitboard::row(side::row(mover, 1)))
        } else {
            attacks::of(Piece { owner: !mover, kind }, to, occupied)
        };
        starts & self.squares_of(mover, kind)
    }

    /// The move of a piece among the [`origins`](Self::origins), unless `promotion` doesn't suit it.
    #[inline(always)]
    pub(crate) fn compose(
        &self,
        kind: PieceKind,
        from: Square,
        target: Square,
        promotion: Option<PieceKind>,
    ) -> Option<Move> {
        let promotes = kind == Pawn && side::END_ROWS.contains(target);
        let move_kind = match promotion {
            Some(Knight | Bishop | Rook | Queen) if promotes => MoveKind::Promotion,
            Some(_) => return None,
            None if promotes => return None,
            None if kind != Pawn => MoveKind::Plain,
            None if from.index().abs_diff(target.index()) == 16 => MoveKind::DoubleStep,
            None if self.en_passant == Some(target) => MoveKind::EnPassant,
            None => MoveKind::Plain,
        };
        Some(Move { from, target, lands_as: promotion.unwrap_or(kind), move_kind })
    }

    /// What would attack the mover's king after a move other than castling.
    #[inline(always)]
    pub(crate) fn checkers_after(&self, mv: Move) -> Bitboard {
        let mover = self.mover();
        let king = if mv.lands_as == King { mv.target } else { self.king(mover) };
        let gone = Bitboard::of(mv.from) | mv.victim_square().into();
        let occupied = (self.occupied() & !gone) | mv.target.into();
        self.placement.attackers(king, occupied) & self.occupied_by(!mover) & !gone
    }

    /// The pawns that may legally take the one that has skipped `target`.
    ///
    /// Rare, so out of line, and by value, so that callers can keep their board in registers.
    #[inline(never)]
    pub(crate) fn en_passant_capturers(self, target: Square) -> Bitboard {
        let mover = self.mover();
        let capture = |from| Move { from, target, lands_as: Pawn, move_kind: MoveKind::EnPassant };
        let pawns = attacks::pawn(!mover, target) & self.squares_of(mover, Pawn);
        pawns.iter().filter(|&from| self.checkers_after(capture(from)).is_empty()).collect()
    }

    pub(crate) fn castling(&self, wing: Wing) -> Option<Move> {
        let (king, rook) = (self.king(self.mover()), self.castling_rook(self.mover(), wing)?);
        let blocked = CastlingPath::new(king, rook).must_be_empty.intersects(self.occupied());
        (!blocked && self.castling_hazard(king, rook).is_none()).then_some(Move::castle(king, rook))
    }

    /// A square on the castling king's way that is attacked, and its attacker.
    pub(crate) fn castling_hazard(&self, king: Square, rook: Square) -> Option<(Square, Square)> {
        // In Chess960 the rook may be all that shields the king's new square.
        let occupied = self.occupied() ^ rook.into();
        let enemies = self.occupied_by(!self.mover());
        CastlingPath::new(king, rook).must_be_safe.iter().find_map(|square| {
            Some((square, (self.placement.attackers(square, occupied) & enemies).first()?))
        })
    }
}
