//! The pieces: where they stand, how freely they move and what they threaten.

use board_core::{Bitboard, Player};

use super::{Tapered, king, pawns, squares};
use crate::PieceKind::{self, *};
use crate::{Board, Piece, attacks, side};

const BISHOP_PAIR: Tapered = Tapered::new(25, 55);
const PAWN_ON_BISHOPS_COLOUR: Tapered = Tapered::new(-2, -5);
const KNIGHT_ON_OUTPOST: Tapered = Tapered::new(24, 16);
/// For a file without own pawns, and again for one without any.
const ROOK_ON_CLEAR_FILE: Tapered = Tapered::new(16, 5);

const PAWN_THREAT: Tapered = Tapered::new(50, 35);
const THREAT_TO_DEARER_PIECE: Tapered = Tapered::new(38, 25);
const UNDEFENDED_TARGET: Tapered = Tapered::new(16, 18);

/// By kind and number of safe squares. Each further square adds less than the one before.
static MOBILITY: [[Tapered; 28]; 6] = {
    // The usual number of squares, and what one more is worth there.
    const USUAL: [(i32, i32, i32); 6] =
        [(1, 0, 0), (4, 6, 6), (6, 5, 6), (6, 3, 5), (12, 2, 4), (1, 0, 0)];
    let mut table = [[Tapered::new(0, 0); 28]; 6];
    let mut index = 0;
    while index < 6 * 28 {
        let ((usual, middle, end), count) = (USUAL[index / 28], (index % 28) as i32);
        let (above, damping) = (3 * usual * (count - usual), count + 2 * usual);
        table[index / 28][index % 28] =
            Tapered::new(middle * above / damping, end * above / damping);
        index += 1;
    }
    table
};

/// What one pass over a side's pieces finds.
pub(super) struct Army {
    pub(super) merit: Tapered,
    pub(super) attacks_by: [Bitboard; 6],
    pub(super) attacks: Bitboard,
    pub(super) attacks_twice: Bitboard,
    /// The summed weight of the pieces that bear on the enemy king.
    pub(super) pressure: i32,
}

impl Army {
    #[inline(always)]
    pub(super) fn survey(board: &Board, side: Player) -> Self {
        let (own_pawns, king) = (board.pieces(side, Pawn), board.king(side));
        let mut army = Self {
            merit: squares::worth(Piece { owner: side, kind: King }, king) + posts(board, side),
            attacks_by: [Bitboard::EMPTY; 6],
            attacks: Bitboard::EMPTY,
            attacks_twice: Bitboard::EMPTY,
            pressure: 0,
        };
        army.note_attacks(Pawn, attacks::pawns(side, own_pawns));
        army.note_attacks(King, attacks::king(king));
        for square in own_pawns {
            army.merit += squares::worth(Piece { owner: side, kind: Pawn }, square);
        }
        // Spelled out, so that each loop is compiled for its kind.
        army.survey_kind(board, Piece { owner: side, kind: Knight });
        army.survey_kind(board, Piece { owner: side, kind: Bishop });
        army.survey_kind(board, Piece { owner: side, kind: Rook });
        army.survey_kind(board, Piece { owner: side, kind: Queen });
        army
    }

    #[inline(always)]
    fn survey_kind(&mut self, board: &Board, piece: Piece) {
        let Piece { owner, kind } = piece;
        let unsafe_or_stuck = attacks::pawns(!owner, board.pieces(!owner, Pawn))
            | (board.pieces(owner, Pawn) & side::advance(!owner, board.occupied()))
            | board.pieces(owner, King);
        // A battery counts as if the front piece were not there.
        let transparent = match kind {
            Bishop => board.pieces(owner, Queen),
            Rook => board.pieces(owner, Queen) | board.pieces(owner, Rook),
            _ => Bitboard::EMPTY,
        };
        let zone = king::zone(board, !owner);
        for square in board.pieces(owner, kind) {
            let reach = attacks::of(piece, square, board.occupied() ^ transparent);
            self.note_attacks(kind, reach);
            self.merit += squares::worth(piece, square);
            self.merit += MOBILITY[kind.index()][(reach & !unsafe_or_stuck).len()];
            self.pressure += king::pressure(kind, reach & zone);
        }
    }

    #[inline(always)]
    fn note_attacks(&mut self, kind: PieceKind, reach: Bitboard) {
        self.attacks_by[kind.index()] |= reach;
        self.attacks_twice |= self.attacks & reach;
        self.attacks |= reach;
    }
}

/// How well the pieces suit the pawns.
#[inline(always)]
fn posts(board: &Board, side: Player) -> Tapered {
    let (own_pawns, enemy_pawns) = (board.pieces(side, Pawn), board.pieces(!side, Pawn));
    let rooks = board.pieces(side, Rook) & !pawns::files(own_pawns);
    let mut merit = ROOK_ON_CLEAR_FILE.for_each(rooks)
        + ROOK_ON_CLEAR_FILE.for_each(rooks & !pawns::files(enemy_pawns));

    let ever_attacked = attacks::pawns(!side, enemy_pawns | pawns::ahead(!side, enemy_pawns));
    let forward_rows = pawns::ahead(side, Bitboard::row(side::row(side, 2)));
    let outposts = forward_rows & attacks::pawns(side, own_pawns) & !ever_attacked;
    merit += KNIGHT_ON_OUTPOST.for_each(board.pieces(side, Knight) & outposts);

    let bishops = board.pieces(side, Bishop);
    let colours = [Bitboard::DARK, !Bitboard::DARK];
    for colour in colours {
        merit += PAWN_ON_BISHOPS_COLOUR.for_each(own_pawns & colour)
            * i32::from(bishops.intersects(colour));
    }
    merit
        + BISHOP_PAIR * i32::from(bishops.intersects(colours[0]) && bishops.intersects(colours[1]))
}

#[inline(always)]
pub(super) fn threats(board: &Board, side: Player, own: &Army, enemy: &Army) -> Tapered {
    let by = |kind: PieceKind| own.attacks_by[kind.index()];
    let targets = board.occupied_by(!side) ^ board.pieces(!side, King);
    let queens = board.pieces(!side, Queen);
    let dearer =
        ((by(Knight) | by(Bishop)) & (board.pieces(!side, Rook) | queens)) | (by(Rook) & queens);
    PAWN_THREAT.for_each(by(Pawn) & targets & !board.pieces(!side, Pawn))
        + THREAT_TO_DEARER_PIECE.for_each(dearer)
        + UNDEFENDED_TARGET.for_each(targets & own.attacks & !enemy.attacks)
}
