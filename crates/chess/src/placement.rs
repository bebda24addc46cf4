use board_core::{Bitboard, Player, Square};

use crate::PieceKind::{self, *};
use crate::{BLACK, Piece, WHITE, attacks};

/// Where the pieces stand: four bits a square, held as four planes.
///
/// | Planes | none | `DIAGONAL` | `STRAIGHT` | both |
/// |---|---|---|---|---|
/// | without `STEPPER` | empty | bishop | rook | queen |
/// | with `STEPPER` | pawn | knight | king | |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Placement([Bitboard; 4]);

const STEPPER: usize = 0;
const DIAGONAL: usize = 1;
const STRAIGHT: usize = 2;
const BLACK_OWNED: usize = 3;

/// The kind for each value of a square's first three bits.
const KINDS: [Option<PieceKind>; 8] =
    [None, Some(Pawn), Some(Bishop), Some(Knight), Some(Rook), Some(King), Some(Queen), None];

/// By owner and kind: a board full of that piece.
const FILLED: [[Placement; 6]; 2] = {
    let mut table = [[Placement([Bitboard::EMPTY; 4]); 6]; 2];
    let mut bits = 0;
    while bits < 16 {
        let mut plane = 0;
        while let (Some(kind), 0..4) = (KINDS[bits % 8], plane) {
            if bits >> plane & 1 == 1 {
                table[bits / 8][kind.index()].0[plane] = Bitboard::FULL;
            }
            plane += 1;
        }
        bits += 1;
    }
    table
};

impl Placement {
    #[inline(always)]
    pub(crate) fn planes(&self) -> [u64; 4] {
        self.0.map(Bitboard::bits)
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> Bitboard {
        self.0[STEPPER] | self.0[DIAGONAL] | self.0[STRAIGHT]
    }

    #[inline(always)]
    pub(crate) fn side(&self, owner: Player) -> Bitboard {
        match owner {
            WHITE => self.occupied() ^ self.0[BLACK_OWNED],
            BLACK => self.0[BLACK_OWNED],
        }
    }

    /// The squares that hold something else in `other`.
    #[cfg(feature = "engine")]
    #[inline(always)]
    pub(crate) fn differences(&self, other: &Self) -> Bitboard {
        let differ = |plane: usize| self.0[plane] ^ other.0[plane];
        differ(STEPPER) | differ(DIAGONAL) | differ(STRAIGHT) | differ(BLACK_OWNED)
    }

    /// The pieces of this kind, of both sides.
    #[inline(always)]
    pub(crate) fn kind(&self, kind: PieceKind) -> Bitboard {
        let [stepper, diagonal, straight, _] = self.0;
        match kind {
            Pawn => stepper & !(diagonal | straight),
            Knight => stepper & diagonal,
            Bishop => diagonal & !(stepper | straight),
            Rook => straight & !(stepper | diagonal),
            Queen => diagonal & straight,
            King => stepper & straight,
        }
    }

    /// As [`kind`](Self::kind), with no branch, for a kind that the compiler doesn't know.
    #[inline(always)]
    pub(crate) fn any_kind(&self, kind: PieceKind) -> Bitboard {
        let filled = &FILLED[0][kind.index()];
        let differ = |plane: usize| self.0[plane] ^ filled.0[plane];
        !(differ(STEPPER) | differ(DIAGONAL) | differ(STRAIGHT))
    }

    /// Bishops and queens.
    #[inline(always)]
    pub(crate) fn diagonal_sliders(&self) -> Bitboard {
        self.0[DIAGONAL] & !self.0[STEPPER]
    }

    /// Rooks and queens.
    #[inline(always)]
    pub(crate) fn straight_sliders(&self) -> Bitboard {
        self.0[STRAIGHT] & !self.0[STEPPER]
    }

    #[inline(always)]
    pub(crate) fn king(&self, owner: Player) -> Square {
        Square::from_index_wrapping(
            (self.kind(King) & self.side(owner)).bits().trailing_zeros() as usize
        )
    }

    #[inline(always)]
    pub(crate) fn kind_at(&self, square: Square) -> Option<PieceKind> {
        let bit = |plane: usize| usize::from(self.0[plane].contains(square)) << plane;
        KINDS[bit(STEPPER) | bit(DIAGONAL) | bit(STRAIGHT)]
    }

    #[inline(always)]
    pub(crate) fn piece_at(&self, square: Square) -> Option<Piece> {
        let owner = if self.0[BLACK_OWNED].contains(square) { BLACK } else { WHITE };
        self.kind_at(square).map(|kind| Piece { owner, kind })
    }

    /// The pieces of both sides that attack `square`, if only `occupied` blocks their way.
    #[inline(always)]
    pub(crate) fn attackers(&self, square: Square, occupied: Bitboard) -> Bitboard {
        let black = self.0[BLACK_OWNED];
        let pawn_posts =
            (attacks::pawn(WHITE, square) & black) | (attacks::pawn(BLACK, square) & !black);
        (pawn_posts & self.kind(Pawn))
            | (attacks::knight(square) & self.kind(Knight))
            | (attacks::king(square) & self.kind(King))
            | (attacks::bishop(square, occupied) & self.diagonal_sliders())
            | (attacks::rook(square, occupied) & self.straight_sliders())
    }

    /// The enemy sliders that check a side's king, and that side's pinned pieces.
    #[inline(always)]
    pub(crate) fn checks_and_pins(&self, owner: Player) -> (Bitboard, Bitboard) {
        let king = self.king(owner);
        let [row, column, rising, falling] = attacks::lines(king);
        let in_line = ((row | column) & self.straight_sliders())
            | ((rising | falling) & self.diagonal_sliders());
        let (mut checkers, mut lone_shields) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for slider in in_line & !self.side(owner) {
            let shields = attacks::between(king, slider) & self.occupied();
            if shields.is_empty() {
                checkers |= slider.into();
            } else if shields.bits().is_power_of_two() {
                lone_shields |= shields;
            }
        }
        (checkers, lone_shields & self.side(owner))
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self, squares: Bitboard) {
        for plane in &mut self.0 {
            *plane &= !squares;
        }
    }

    /// Puts a piece on an empty square.
    #[inline(always)]
    pub(crate) fn put(&mut self, piece: Piece, square: Square) {
        let filled = &FILLED[piece.owner.index()][piece.kind.index()];
        for (plane, &bits) in self.0.iter_mut().zip(&filled.0) {
            *plane |= bits & square.into();
        }
    }
}
