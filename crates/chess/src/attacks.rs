//! The squares that a piece attacks.
//!
//! A slide includes the first occupied square in each direction, whoever stands there.
//!
//! ```
//! use chess::{Bitboard, Square, attacks};
//!
//! let reach = attacks::bishop(Square::A1, Bitboard::of(Square::C3));
//! assert_eq!(Vec::from_iter(reach), [Square::B2, Square::C3]);
//! ```

mod tables;

use board_core::{Bitboard, Player, Square};
pub(crate) use tables::reach;
use tables::{ALONG_COLUMN, ALONG_ROW, BETWEEN, COLUMN_GATHER, REACH, ROW_GATHER};

use crate::{BLACK, Piece, PieceKind, WHITE, side};

/// The squares that a piece attacks from `square`.
#[inline(always)]
pub fn of(piece: Piece, square: Square, occupied: Bitboard) -> Bitboard {
    match piece.kind {
        PieceKind::Pawn => pawn(piece.owner, square),
        PieceKind::Knight => knight(square),
        PieceKind::Bishop => bishop(square, occupied),
        PieceKind::Rook => rook(square, occupied),
        PieceKind::Queen => queen(square, occupied),
        PieceKind::King => king(square),
    }
}

/// The squares on which a pawn could capture.
#[inline(always)]
pub fn pawn(owner: Player, square: Square) -> Bitboard {
    REACH[square.index()].pawn[owner.index()]
}

/// The squares on which any of these pawns could capture.
#[inline(always)]
pub const fn pawns(owner: Player, squares: Bitboard) -> Bitboard {
    #[inline(always)]
    const fn diagonally(owner: Player, squares: Bitboard) -> Bitboard {
        let [one, other] = side::forward_diagonals(owner);
        Bitboard::from_bits(squares.shift(one).bits() | squares.shift(other).bits())
    }
    match owner {
        WHITE => diagonally(WHITE, squares),
        BLACK => diagonally(BLACK, squares),
    }
}

/// The squares that a knight attacks.
#[inline(always)]
pub fn knight(square: Square) -> Bitboard {
    REACH[square.index()].knight
}

/// The squares that a bishop attacks.
#[inline(always)]
pub fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    let [_, _, rising, falling] = REACH[square.index()].lines;
    across_columns(square, rising, occupied) | across_columns(square, falling, occupied)
}

/// The squares that a rook attacks.
#[inline(always)]
pub fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    across_columns(square, REACH[square.index()].lines[0], occupied) | in_column(square, occupied)
}

/// The squares that a queen attacks.
#[inline(always)]
pub fn queen(square: Square, occupied: Bitboard) -> Bitboard {
    bishop(square, occupied) | rook(square, occupied)
}

/// The squares that a king attacks.
#[inline(always)]
pub fn king(square: Square) -> Bitboard {
    REACH[square.index()].king
}

/// The whole row, column or diagonal through two different squares; empty if there is none.
#[inline]
pub fn line(one: Square, other: Square) -> Bitboard {
    let shared = REACH[one.index()].lines.iter().find(|line| line.contains(other));
    shared.map_or(Bitboard::EMPTY, |&line| line | one.into())
}

/// The squares strictly between two squares of a row, column or diagonal; otherwise none.
#[inline(always)]
pub fn between(one: Square, other: Square) -> Bitboard {
    BETWEEN[one.index()][other.index()]
}

/// The row, the column and the two diagonals through a square, without the square itself.
#[inline(always)]
pub(crate) fn lines(square: Square) -> [Bitboard; 4] {
    REACH[square.index()].lines
}

/// The slide along a line that has at most one square in each column.
#[inline(always)]
fn across_columns(square: Square, line: Bitboard, occupied: Bitboard) -> Bitboard {
    let blockers = (occupied & line).bits().wrapping_mul(ROW_GATHER) >> 58;
    ALONG_ROW[usize::from(square.column())][blockers as usize] & line
}

#[inline(always)]
fn in_column(square: Square, occupied: Bitboard) -> Bitboard {
    let in_first_column = (occupied.bits() >> square.column()) & Bitboard::column(0).bits();
    let blockers = in_first_column.wrapping_mul(COLUMN_GATHER) >> 58;
    let reach = ALONG_COLUMN[usize::from(square.row())][blockers as usize];
    Bitboard::from_bits(reach.bits() << square.column())
}

#[cfg(test)]
mod tests {
    use board_core::Direction;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn the_tables_equal_slides(a: u64, b: u64) {
            let occupied = Bitboard::from_bits(a & b);
            for square in Square::ALL {
                let slides = |ways: [Direction; 4]| -> Bitboard {
                    ways.into_iter().flat_map(|way| Bitboard::of(square).slide(way, !occupied)).collect()
                };
                prop_assert_eq!(rook(square, occupied), slides(Direction::ORTHOGONAL));
                prop_assert_eq!(bishop(square, occupied), slides(Direction::DIAGONAL));
            }
        }
    }

    #[test]
    fn only_aligned_squares_have_others_between() {
        assert!(between(Square::H8, Square::E5).iter().eq([Square::F6, Square::G7]));
        assert_eq!(line(Square::C2, Square::C7), Bitboard::column(2));
        for other in [Square::A1, Square::A2, Square::B3] {
            assert_eq!(between(Square::A1, other), Bitboard::EMPTY);
        }
    }
}
