//! The worth of a piece on a square, and distances on the board.

use board_core::Square;

use super::Tapered;
use crate::Piece;
use crate::PieceKind::{self, *};

const MATERIAL: [Tapered; 6] = [
    Tapered::new(80, 105),
    Tapered::new(335, 335),
    Tapered::new(345, 350),
    Tapered::new(460, 600),
    Tapered::new(980, 1120),
    Tapered::new(0, 0),
];

/// By kind and square, as White sees the board.
static WORTH: [[Tapered; 64]; 6] = {
    let mut table = [[Tapered::new(0, 0); 64]; 6];
    let mut index = 0;
    while index < 6 * 64 {
        let (kind, square) = (index / 64, index % 64);
        let (base, bonus) = (MATERIAL[kind], bonus(PieceKind::ALL[kind], Square::ALL[square]));
        table[kind][square] = Tapered::new(base.middle + bonus.middle, base.end + bonus.end);
        index += 1;
    }
    table
};

const fn bonus(kind: PieceKind, square: Square) -> Tapered {
    const fn at_most(limit: i32, value: i32) -> i32 {
        if value < limit { value } else { limit }
    }
    let (row, inwards) = (square.row() as i32, from_edge(square.column()));
    let central = centrality(square) - 3;
    let (on_home_row, on_seventh) = ((row == 0) as i32, (row == 6) as i32);
    match kind {
        Pawn => {
            Tapered::new(inwards * inwards * at_most(3, row - 1) + 2 * inwards - 6, 3 * row - 8)
        }
        Knight => Tapered::new(6 * central + 4 * at_most(5, row) - 12, 7 * central),
        Bishop => {
            let on_long_diagonal = (inwards == from_edge(square.row())) as i32;
            Tapered::new(2 * central + 7 * on_long_diagonal - 12 * on_home_row, 3 * central)
        }
        Rook => Tapered::new(4 * inwards - 6 + 12 * on_seventh, 2 * row - 6 + 10 * on_seventh),
        Queen => Tapered::new(central, 6 * central),
        King => {
            let by_file = [20, 35, 5, -10][inwards as usize];
            Tapered::new(by_file - 18 * at_most(4, row), 10 * central + 4 * at_most(5, row))
        }
    }
}

#[inline(always)]
pub(super) fn worth(piece: Piece, square: Square) -> Tapered {
    let flip_rows = 56 * piece.owner.index();
    WORTH[piece.kind.index()][square.index() ^ flip_rows]
}

#[inline(always)]
pub(crate) fn middlegame_merit(piece: Piece, square: Square) -> i32 {
    worth(piece, square).middle
}

const fn from_edge(line: u8) -> i32 {
    (if line < 4 { line } else { 7 - line }) as i32
}

/// From 0 in a corner to 6 in the centre.
#[inline(always)]
pub(super) const fn centrality(square: Square) -> i32 {
    from_edge(square.column()) + from_edge(square.row())
}

/// The number of king steps between two squares.
#[inline(always)]
pub(super) fn distance(one: Square, other: Square) -> i32 {
    one.column().abs_diff(other.column()).max(one.row().abs_diff(other.row())).into()
}

/// The number of steps along rows and columns between two squares.
#[inline(always)]
pub(super) fn taxi_distance(one: Square, other: Square) -> i32 {
    (one.column().abs_diff(other.column()) + one.row().abs_diff(other.row())).into()
}
