//! The names of the openings, and Polyglot's keys.

use std::sync::LazyLock;

use board_core::Player;
use engine_kit::openings::{Names, Openings};

use crate::chess_move::MoveKind;
use crate::{Board, Move, PieceKind, Rules, WHITE, Wing};

static NAMES: LazyLock<Names> =
    LazyLock::new(|| Names::read(Board::default(), include_str!("openings.txt")));

/// The numbers that the format prescribes, big-endian: 768 for a piece on a square, then these.
static POLYGLOT: &[u8; 781 * 8] = include_bytes!("polyglot.bin");
const CASTLING: usize = 768;
const EN_PASSANT: usize = 772;
const WHITE_TO_MOVE: usize = 780;

#[doc(hidden)]
impl Openings for Board {
    fn names(rules: Rules) -> Option<&'static Names> {
        (rules == Rules::default()).then(|| &*NAMES)
    }

    fn polyglot_key(&self, last: Option<Move>) -> Option<u64> {
        let number = |index: usize| u64::from_be_bytes(POLYGLOT.as_chunks().0[index]);
        let mut key = if self.mover() == WHITE { number(WHITE_TO_MOVE) } else { 0 };
        for (square, piece) in self.pieces() {
            let kind = 2 * piece.kind as usize + usize::from(piece.owner == WHITE);
            key ^= number(64 * kind + usize::from(8 * square.row() + square.column()));
        }
        for owner in Player::ALL {
            for (index, wing) in Wing::ALL.into_iter().enumerate() {
                if self.castling_rook(owner, wing).is_some() {
                    key ^= number(CASTLING + 2 * owner.index() + index);
                }
            }
        }
        // The format counts a capture by a pinned pawn too, which the board itself has forgotten.
        let has_neighbour = |mv: &Move| {
            let mut pawns = self.squares_of(self.mover(), PieceKind::Pawn).iter();
            pawns.any(|it| it.row() == mv.to().row() && it.column().abs_diff(mv.to().column()) == 1)
        };
        let double_step = last.filter(|mv| mv.move_kind == MoveKind::DoubleStep);
        if let Some(square) = self.en_passant.or(double_step.filter(has_neighbour).map(Move::to)) {
            key ^= number(EN_PASSANT + usize::from(square.column()));
        }
        Some(key)
    }

    fn polyglot_move(mv: Move) -> u16 {
        let [from, to] = [mv.from, mv.target].map(|it| u16::from(8 * it.row() + it.column()));
        mv.promotion().map_or(0, |kind| kind as u16) << 12 | from << 6 | to
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_line_is_legal_and_names_a_position_of_its_own() {
        assert_eq!(super::NAMES.count(), 3807);
    }
}
