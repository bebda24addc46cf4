//! Driving a bare king to where it can be mated, for which the network sees too little difference,
//! and the corner in which it is safe.

use board_core::{Bitboard, Player, Square};

use super::exchange::material;
use crate::PieceKind::*;
use crate::{Board, attacks, side};

/// Above any score of the network, so that the search trades down into such an ending.
pub(super) const KNOWN_WIN: i32 = 3000;

/// The mover's score, if one king is bare and the other side's pieces can force mate, or never can.
#[inline(always)]
pub(super) fn score(board: &Board) -> Option<i32> {
    let bare = bare_side(board)?;
    if has_wrong_bishop(board, !bare) {
        return Some(0);
    }
    hunt(board, !bare).map(|score| if bare == board.mover() { -score } else { score })
}

/// A side that has only its king.
#[inline(always)]
pub(super) fn bare_side(board: &Board) -> Option<Player> {
    Player::ALL.into_iter().find(|&owner| board.occupied_by(owner).len() == 1)
}

/// Whether the leader has only pawns on one rook's file and bishops that can't reach its corner,
/// which the bare king holds.
fn has_wrong_bishop(board: &Board, leader: Player) -> bool {
    let (pawns, bishops) = (board.squares_of(leader, Pawn), board.squares_of(leader, Bishop));
    let Some(pawn) = pawns.first().filter(|pawn| [0, 7].contains(&pawn.column())) else {
        return false;
    };
    let corner = Square::from_index_wrapping(usize::from(8 * side::row(leader, 7) + pawn.column()));
    let colour = if Bitboard::DARK.contains(corner) { Bitboard::DARK } else { !Bitboard::DARK };
    let harmless = (pawns & Bitboard::column(pawn.column())) | (bishops & !colour);
    (board.occupied_by(leader) ^ harmless).len() == 1
        && (attacks::king(corner) | corner.into()).contains(board.king(!leader))
}

/// Rises as the bare king nears a corner in which it can be mated, and the other king follows.
fn hunt(board: &Board, leader: Player) -> Option<i32> {
    let bishops = board.squares_of(leader, Bishop);
    let (dark, light) = (bishops.intersects(Bitboard::DARK), bishops.intersects(!Bitboard::DARK));
    let prey = board.king(!leader);
    let nearness = |one, other| 7 - steps(prey, one).min(steps(prey, other));
    let (to_dark, to_light) = (nearness(Square::A1, Square::H8), nearness(Square::A8, Square::H1));
    let escort = 14 - steps(board.king(leader), prey);
    let progress = if !board.placement.straight_sliders().is_empty() || (dark && light) {
        20 * to_dark.max(to_light) + 10 * escort
    } else {
        let knight = board.squares_of(leader, Knight).first().filter(|_| dark || light)?;
        let from_centre = |line: u8| (2 * i32::from(line) - 7).abs() / 2;
        let to_edge = from_centre(prey.row()).max(from_centre(prey.column()));
        let to_corner = if dark { to_dark } else { to_light };
        32 * to_corner + 6 * (to_edge + escort) + 2 * (14 - steps(knight, prey))
    };
    Some(KNOWN_WIN + material(board, leader) + progress)
}

/// The number of steps along rows and columns between two squares.
fn steps(one: Square, other: Square) -> i32 {
    (one.column().abs_diff(other.column()) + one.row().abs_diff(other.row())).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::board;

    #[test]
    fn the_bare_king_belongs_in_a_corner_that_the_bishop_reaches() {
        for (better, worse) in [
            ("7k/8/5K2/8/8/8/8/R7 w", "8/8/8/3k4/8/5K2/8/R7 w"),
            ("7k/8/5K2/8/8/8/8/2B1N3 w", "k7/8/2K5/8/8/8/8/2B1N3 w"),
        ] {
            assert!(score(&board(better)).unwrap() > score(&board(worse)).unwrap(), "{better}");
        }
        assert!(score(&board("7k/8/5K2/8/8/8/8/R7 b")).unwrap() < -KNOWN_WIN);
    }

    #[test]
    fn a_rooks_pawn_with_the_wrong_bishop_is_a_draw_while_the_king_holds_the_corner() {
        for fen in
            ["7k/8/8/7P/5K2/3B4/8/8 w", "8/8/1k6/p7/p7/3b4/1K6/8 b", "1k6/8/8/P7/8/8/8/4K3 w"]
        {
            assert_eq!(score(&board(fen)), Some(0), "{fen}");
        }
        for fen in
            ["7k/8/8/7P/5K2/4B3/8/8 w", "3k4/8/8/7P/5K2/3B4/8/8 w", "7k/8/8/6PP/5K2/3B4/8/8 w"]
        {
            assert_eq!(score(&board(fen)), None, "{fen}");
        }
    }

    #[test]
    fn no_win_is_known_without_mating_material_or_a_bare_king() {
        for fen in
            ["4k3/8/8/8/8/8/8/1N2K1N1 w", "1n2k3/8/8/8/8/8/8/R3K3 w", "k7/8/8/P7/8/8/8/3BK3 w"]
        {
            assert_eq!(score(&board(fen)), None, "{fen}");
        }
    }
}
