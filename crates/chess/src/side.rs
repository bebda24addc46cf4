//! The two sides, and the board as each of them sees it.

use board_core::{Bitboard, Direction, Player};

/// The side that moves first.
pub const WHITE: Player = Player::First;
/// The side that replies.
pub const BLACK: Player = Player::Second;

pub(crate) const NAMES: [&str; 2] = ["White", "Black"];

/// The first and the last row, where no pawn stays.
pub(crate) const END_ROWS: Bitboard =
    Bitboard::from_bits(Bitboard::row(0).bits() | Bitboard::row(7).bits());

pub(crate) const fn name(side: Player) -> &'static str {
    NAMES[side.index()]
}

/// Turns a row counted from the side's own edge into one counted from White's, and back.
#[inline(always)]
pub(crate) const fn row(side: Player, row: u8) -> u8 {
    row ^ (7 * side.index() as u8)
}

/// The way in which the side's pawns advance.
#[inline(always)]
pub(crate) const fn forward(side: Player) -> Direction {
    match side {
        WHITE => Direction::North,
        BLACK => Direction::South,
    }
}

/// The ways in which the side's pawns capture: along a1-h8, then along h1-a8.
#[inline(always)]
pub(crate) const fn forward_diagonals(side: Player) -> [Direction; 2] {
    match side {
        WHITE => [Direction::NorthEast, Direction::NorthWest],
        BLACK => [Direction::SouthWest, Direction::SouthEast],
    }
}

/// Every square moved one step forward.
#[inline(always)]
pub(crate) const fn advance(side: Player, squares: Bitboard) -> Bitboard {
    match side {
        WHITE => squares.shift(forward(WHITE)),
        BLACK => squares.shift(forward(BLACK)),
    }
}
