//! Material by the beginner's count, and what a series of captures on one square does to it.

use board_core::{Bitboard, Player};

use crate::PieceKind::{self, *};
use crate::{Board, Move, attacks};

#[inline(always)]
pub(super) const fn value(kind: PieceKind) -> i32 {
    [100, 320, 320, 500, 950, 0][kind.index()]
}

#[inline(always)]
pub(super) fn material(board: &Board, owner: Player) -> i32 {
    let worth = |kind| value(kind) * board.squares_of(owner, kind).len() as i32;
    worth(Pawn) + worth(Knight) + worth(Bishop) + worth(Rook) + worth(Queen)
}

/// What a move wins at once.
#[inline(always)]
pub(super) fn gain(board: &Board, mv: Move) -> i32 {
    board.captured_by(mv).map_or(0, value) + value(mv.lands_as) - value(mv.piece())
}

/// Whether a move gains `threshold` if each side then recaptures with its cheapest piece for as
/// long as that pays. Pins are ignored.
#[inline(always)]
pub(super) fn at_least(board: &Board, mv: Move, threshold: i32) -> bool {
    // How far the side that captured last stands above what it needs.
    let mut surplus = gain(board, mv) - threshold;
    let mut at_stake = value(mv.lands_as);
    if surplus < 0 || surplus >= at_stake {
        return surplus >= 0;
    }

    let (pieces, square) = (&board.placement, mv.target);
    let mut occupied = board.occupied() & !(Bitboard::of(mv.from) | mv.victim_square().into());
    let mut attackers = pieces.attackers(square, occupied) & occupied;
    let mut leader = board.mover();
    while surplus < at_stake {
        let Some((kind, taker)) = cheapest(board, attackers & pieces.side(!leader)) else { break };
        if kind == King && attackers.intersects(pieces.side(leader)) {
            break;
        }
        // The other side needs to leave this one a point short.
        (surplus, at_stake, leader) = (at_stake - surplus - 1, value(kind), !leader);
        occupied ^= taker;
        attackers |= (attacks::bishop(square, occupied) & pieces.diagonal_sliders())
            | (attacks::rook(square, occupied) & pieces.straight_sliders());
        attackers &= occupied;
    }
    leader == board.mover()
}

#[inline(always)]
fn cheapest(board: &Board, among: Bitboard) -> Option<(PieceKind, Bitboard)> {
    for kind in PieceKind::ALL {
        if let Some(square) = (board.placement.kind(kind) & among).first() {
            return Some((kind, square.into()));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use board_core::Position;

    use super::*;
    use crate::testing::board;

    #[test]
    fn exchanges_are_valued_exactly() {
        for (fen, text, worth) in [
            ("4k3/8/8/4p3/8/8/8/K3R3 w", "Rxe5", 100),
            ("4k3/8/3p4/4p3/8/8/8/K3R3 w", "Rxe5", -400),
            ("k3r3/8/8/4p3/8/8/4R3/1K2R3 w", "Rxe5", 100),
            ("k3r3/4r3/8/4p3/8/8/4R3/1K2R3 w", "Rxe5", -400),
            ("4k3/5p2/8/6N1/2B5/8/8/K7 w", "Bxf7", 100),
            ("4k3/5p2/8/8/2B5/8/8/K7 w", "Bxf7", -220),
            ("4k3/2p5/8/3pP3/8/8/8/K2R4 w - d6", "exd6", 100),
            ("7r/P6k/8/8/8/8/8/K7 w", "a8=Q", -100),
            ("4k3/8/3p4/8/8/5N2/8/K7 w", "Ne5", -320),
            ("4k3/8/8/8/8/8/8/4K2R w K", "O-O", 0),
        ] {
            let board = board(fen);
            let mv = board.parse_move(text).unwrap();
            assert!(at_least(&board, mv, worth) && !at_least(&board, mv, worth + 1), "{fen}");
        }
    }
}
