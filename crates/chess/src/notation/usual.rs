//! The few shapes of SAN that nearly every move of a database has.
//!
//! Which of them comes next can't be foreseen, so one path serves them all, and tables take the place
//! of branches. Whatever it declines goes to the general reader.

use core::hint::select_unpredictable as pick;

use board_core::{Bitboard, Square};

use crate::PieceKind::{self, *};
use crate::chess_move::MoveKind;
use crate::side::END_ROWS;
use crate::{Board, Move, attacks};

/// By a move's first byte.
static KINDS: [Option<PieceKind>; 256] = {
    let mut kinds = [None; 256];
    let mut byte = 0;
    while byte < 256 {
        kinds[byte] = match byte as u8 {
            b'a'..=b'h' => Some(Pawn),
            letter @ (b'N' | b'B' | b'R' | b'Q' | b'K') => PieceKind::from_letter(letter as char),
            _ => None,
        };
        byte += 1;
    }
    kinds
};

/// The file or the rank that a byte names.
static NAMED: [Bitboard; 256] = {
    let mut named = [Bitboard::EMPTY; 256];
    let mut index = 0;
    while index < 8 {
        named[(b'a' + index) as usize] = Bitboard::column(index);
        named[(b'1' + index) as usize] = Bitboard::row(index);
        index += 1;
    }
    named
};

/// Where a pawn steps or captures from, and where each other kind may come from on an empty board:
/// by the mover, then by the kind, with the pawn's capture after the king, and then by the target.
static STARTS: [[[Bitboard; 64]; 7]; 2] = {
    let mut starts = [[[Bitboard::EMPTY; 64]; 7]; 2];
    let mut index = 0;
    while index < 128 {
        let (mover, to) = (index / 64, index % 64);
        let (reach, square) = (attacks::reach(Square::ALL[to]), 1_u64 << to);
        let [row, column, rising, falling] = reach.lines;
        let (straight, diagonal) = (row.bits() | column.bits(), rising.bits() | falling.bits());
        let steps = match mover {
            0 => square >> 8 | (square & Bitboard::row(3).bits()) >> 16,
            _ => square << 8 | (square & Bitboard::row(4).bits()) << 16,
        };
        // A promotion has more to its text.
        let unless_last = if END_ROWS.contains(Square::ALL[to]) { 0 } else { u64::MAX };
        let sets = [
            steps & unless_last,
            reach.knight.bits(),
            diagonal,
            straight,
            diagonal | straight,
            reach.king.bits(),
            reach.pawn[1 - mover].bits() & unless_last,
        ];
        let mut kind = 0;
        while kind < 7 {
            starts[mover][kind][to] = Bitboard::from_bits(sets[kind]);
            kind += 1;
        }
        index += 1;
    }
    starts
};

/// The legal move of a text such as `e4`, `exd5`, `Nf3`, `Rad1` or `Q1xe4+`.
#[inline(always)]
pub(crate) fn read(board: &Board, text: &[u8]) -> Option<Move> {
    let is_check = matches!(text.last()?, b'+' | b'#');
    let [ref head @ .., file, rank] = text[..text.len() - usize::from(is_check)] else {
        return None;
    };
    let (column, row) = (file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'));
    let kind = KINDS[usize::from(text[0])].filter(|_| column | row < 8)?;
    let target = Square::from_index_wrapping(usize::from(8 * row + column));
    let (is_pawn, captures) = (kind == Pawn, text[head.len().saturating_sub(1)] == b'x');

    // A pawn's first byte always names its file, even where it is the target's.
    let hints = head.len().wrapping_sub(usize::from(captures) + usize::from(!is_pawn));
    let named = NAMED[usize::from(text[usize::from(!is_pawn)])];
    let named = pick(is_pawn | (hints == 1), named, Bitboard::FULL);
    let (mover, occupied) = (board.mover(), board.occupied());
    let own = board.occupied_by(mover);
    let pawn_misfits = (hints != usize::from(captures)) | (occupied.contains(target) != captures);
    if (hints > 1) | own.contains(target) | is_pawn & pawn_misfits {
        return None;
    }

    let starts = &STARTS[mover.index()][pick(is_pawn & captures, 6, kind.index())];
    let pieces = starts[target.index()] & named & own & board.placement.any_kind(kind);
    let is_free = |from| !attacks::between(from, target).intersects(occupied);
    let mut from = pieces.first()?;
    if pieces != from.into() {
        let mut free = pieces.iter().filter(|&from| is_free(from));
        from = free.next().filter(|_| free.next().is_none())?;
    }
    let is_double = is_pawn & (from.index().abs_diff(target.index()) == 16);
    let move_kind = pick(is_double, MoveKind::DoubleStep, MoveKind::Plain);
    let king = pick(kind == King, target, board.king(mover));
    let attackers = board.placement.attackers(king, (occupied ^ from.into()) | target.into());
    let is_legal = is_free(from) & (attackers & !(own | target.into())).is_empty();
    is_legal.then_some(Move { from, target, lands_as: kind, move_kind })
}

#[cfg(test)]
mod tests {
    use board_core::Position;
    use proptest::prelude::*;

    use super::super::clean;
    use super::*;
    use crate::testing::{random_game, seeded};

    proptest! {
        #![proptest_config(seeded(6))]

        #[test]
        fn it_reads_only_what_the_general_reader_does_and_each_step_of_a_king(game in random_game()) {
            let heads = ["", "x", "N", "B", "R", "Q", "K", "Kx", "Qx", "Rx", "Nb", "Ra", "R1x", "Nx1", "d", "dx", "ex", "d2", "Rxx"];
            for board in game.iter().step_by(3) {
                for (head, square) in heads.into_iter().flat_map(|head| Square::ALL.map(|it| (head, it))) {
                    let text = format!("{head}{square}");
                    if let Some(mv) = read(board, text.as_bytes()) {
                        let general = clean::read(text.as_bytes()).and_then(|it| board.select(it));
                        prop_assert_eq!(Some(mv), general, "{} in {}", text, board);
                    }
                }
                for mv in board.legal_moves().filter(|mv| mv.piece() == King && mv.castling().is_none()) {
                    prop_assert_eq!(read(board, board.move_text(mv).as_bytes()), Some(mv));
                }
            }
        }
    }
}
