//! Forsyth-Edwards Notation.

mod pasted;
pub(crate) mod rights;
pub(crate) mod validate;

use alloc::vec::Vec;
use core::fmt::{self, Display, Write};

use board_core::internal::text::quote;
use board_core::{SetupError, SetupErrorKind, Square};

use crate::placement::Placement;
use crate::{Board, Piece, Rules};

/// The highest move number whose plies fit the board's counter.
pub(crate) const MAX_MOVE_NUMBER: u32 = 1 << 31;

pub(crate) fn read(text: &str, rules: Rules) -> Result<Board, SetupError> {
    let (text, rules) = pasted::unwrap(text, rules)?;
    let mut fields = text.split_whitespace();
    let placement = read_placement(fields.next().unwrap_or_default())?;
    let black_moves = match fields.next() {
        Some("w" | "W") => false,
        Some("b" | "B") => true,
        Some(other) => {
            return Err(malformed(format_args!(
                "the side to move is '{}', not w or b",
                quote(other)
            )));
        }
        None => return Err(malformed("the side to move (w or b) is missing")),
    };
    let (castling, en_passant) = (fields.next().unwrap_or("-"), fields.next().unwrap_or("-"));
    let halfmove_clock = read_counter(fields.next(), "halfmove clock", u16::MAX.into())? as u16;
    // Many programs write 0 for the first move.
    let move_number = read_counter(fields.next(), "move number", MAX_MOVE_NUMBER)?.max(1);
    if let Some(extra) = fields.next() {
        return Err(malformed(format_args!("'{}' follows the six fields", quote(extra))));
    }

    let ply = 2 * (move_number - 1) + u32::from(black_moves);
    let mut board = Board { halfmove_clock, ..Board::unchecked(placement, ply, rules) };
    if let Some(fault) = validate::faults(&board).into_iter().next() {
        return Err(fault.into());
    }
    rights::read(&mut board, castling)?;
    read_en_passant(&mut board, en_passant)?;
    Ok(board)
}

fn read_placement(field: &str) -> Result<Placement, SetupError> {
    let ranks: Vec<&str> = field.splitn(10, '/').collect();
    if ranks.len() != 8 {
        return Err(malformed(format_args!("'{}' is not 8 ranks joined by /", quote(field))));
    }
    let mut placement = Placement::default();
    for (row, rank) in ranks.into_iter().rev().enumerate() {
        let (number, mut column) = (row + 1, 0);
        for letter in rank.chars() {
            if let Some(piece) = Piece::from_letter(letter) {
                placement.put(piece, Square::from_index_wrapping(8 * row + column));
                column += 1;
            } else if let Some(gap @ 1..) = letter.to_digit(10) {
                column += gap as usize;
            } else {
                return Err(malformed(format_args!("'{letter}' in rank {number} is not a piece")));
            }
        }
        if column != 8 {
            return Err(malformed(format_args!("rank {number} has {column} squares, not 8")));
        }
    }
    Ok(placement)
}

fn read_counter(field: Option<&str>, name: &str, limit: u32) -> Result<u32, SetupError> {
    let Some(field) = field else { return Ok(0) };
    field.parse().ok().filter(|&count| count <= limit).ok_or_else(|| {
        malformed(format_args!("the {name} '{}' is not a number up to {limit}", quote(field)))
    })
}

fn read_en_passant(board: &mut Board, field: &str) -> Result<(), SetupError> {
    if field == "-" {
        return Ok(());
    }
    let Some(skipped) = field.parse().ok().filter(|square: &Square| matches!(square.row(), 2 | 5))
    else {
        return Err(malformed(format_args!(
            "the en passant field '{}' is not a square on rank 3 or 6",
            quote(field)
        )));
    };
    // Editors leave the square behind when the turn or the pawns are changed.
    if validate::may_have_been_skipped(board, skipped) {
        board.offer_en_passant(skipped);
    }
    Ok(())
}

fn malformed(cause: impl Display) -> SetupError {
    SetupError::new(SetupErrorKind::Syntax, format_args!("bad FEN: {cause}"))
}

impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, squares) in Square::ALL.chunks(8).enumerate().rev() {
            let is_empty = |&square: &Square| !self.occupied().contains(square);
            for run in squares.chunk_by(|left, right| is_empty(left) && is_empty(right)) {
                match self.piece_at(run[0]) {
                    Some(piece) => f.write_char(piece.letter())?,
                    None => write!(f, "{}", run.len())?,
                }
            }
            f.write_char(if row > 0 { '/' } else { ' ' })?;
        }
        f.write_str(["w ", "b "][self.mover().index()])?;
        rights::write(self, f)?;
        match if f.alternate() { self.skipped.0 } else { self.en_passant } {
            Some(square) => write!(f, " {square}")?,
            None => f.write_str(" -")?,
        }
        write!(f, " {} {}", self.halfmove_clock, self.fullmove_number())
    }
}

#[cfg(test)]
mod tests {
    use board_core::Position;
    use board_core::SetupErrorKind::{Impossible, Syntax, Unsupported};
    use proptest::prelude::*;

    use super::*;
    use crate::Variant::{Chess960, Standard};
    use crate::testing::{STANDARD_POSITIONS, board, random_game, seeded};

    #[test]
    fn what_cannot_apply_is_dropped() {
        for (given, kept) in [
            ("4k3/8/8/8/8/8/8/4K2N w K", "w - - 0 1"),
            ("r3k3/8/8/8/8/8/8/3K3R b KQkq - 3", "b q - 3 1"),
            ("4k3/8/8/8/8/8/8/R3K1R1 w KQ - 0 0", "w Q - 0 1"),
            ("4k3/8/8/8/4P3/8/8/4K3 b - e3", "b - - 0 1"),
            ("4k3/8/8/8/3p4/8/8/4K3 b - e3", "b - - 0 1"),
            ("8/8/8/8/k2pP2R/8/8/4K3 b - e3", "b - - 0 1"),
            ("4k3/8/8/8/3pP3/8/8/4K3 b - e3", "b - e3 0 1"),
            ("4k3/8/8/8/3pP3/8/8/4K3 w - e3", "w - - 0 1"),
            ("4k3/8/8/3Pp3/8/8/8/4K3 b - e6", "b - - 0 1"),
        ] {
            assert_eq!(board(given).to_string().split_once(' ').unwrap().1, kept, "{given}");
        }
    }

    #[test]
    fn a_fen_is_read_from_wherever_it_was_copied() {
        let fen = "r3k3/8/8/8/8/8/8/4K2R b Kq - 3 9";
        let joined = fen.replace(' ', "_");
        for text in [
            format!("https://lichess.org/analysis/{joined}"),
            format!("lichess.org/analysis/standard/{joined}#17"),
            format!("https://lichess.org/editor/{joined}?color=black"),
            format!("{joined}?color=black"),
            format!("https://lichess.org/analysis/fromPosition/{}", fen.replace(' ', "%20")),
            format!(
                "chess.com/analysis?fen={}&flip=true",
                fen.replace(' ', "+").replace('/', "%2F")
            ),
            format!("[FEN \"{fen}\"]"),
            format!("position fen {fen}"),
            format!("FEN: {}", fen.replace('-', "–")),
            joined.clone(),
        ] {
            assert_eq!(board(&text).to_string(), fen, "{text}");
        }
        let shuffled = board(&format!("lichess.org/analysis/chess960/{joined}"));
        assert_eq!(shuffled.rules().variant(), Chess960);
    }

    #[test]
    fn only_a_plainly_shuffled_position_changes_the_rules() {
        for (given, variant, rights) in [
            ("r3k2r/8/8/8/8/8/8/R3K2R w HAha", Standard, "KQkq"),
            ("3rk2r/8/8/8/8/8/8/3RK2R w KQkq", Standard, "Kk"),
            ("3rk2r/8/8/8/8/8/8/3RK2R w HDhd", Chess960, "KQkq"),
            ("rr2k3/8/8/8/8/8/8/4K1RR w Gb", Chess960, "Gb"),
            ("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq", Chess960, "KQkq"),
        ] {
            let board = board(given);
            assert_eq!(board.rules().variant(), variant, "{given}");
            assert_eq!(board.to_string().split(' ').nth(2), Some(rights), "{given}");
        }
    }

    #[test]
    fn a_bad_position_names_its_fault() {
        for (fen, kind, cause) in [
            ("", Syntax, "8 ranks"),
            ("4k3/8/8/8/8/8/8/4K4 w", Syntax, "rank 1 has 9 squares"),
            ("4k3/8/8/8/8/8/8/4K2x w", Syntax, "'x' in rank 1"),
            ("4k3/8/8/8/8/8/8/4K3", Syntax, "side to move"),
            ("4k3/8/8/8/8/8/8/4K3 w X", Syntax, "castling"),
            ("4k3/8/8/8/8/8/8/4K1RR w GH", Syntax, "two castling rooks"),
            ("4k3/8/8/8/8/8/8/4K3 w - e4", Syntax, "rank 3 or 6"),
            ("lichess.org/analysis/atomic/4k3/8/8/8/8/8/8/4K3_w", Unsupported, "'atomic'"),
            ("4k3/8/8/8/8/8/8/4K3 w - - -1", Syntax, "halfmove clock"),
            ("4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999", Syntax, "move number"),
            ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 e4", Syntax, "'e4' follows"),
            ("8/8/8/8/8/8/8/R3K3 w", Impossible, "Black has no king"),
            ("4k3/8/8/8/8/8/8/K3K3 w", Impossible, "White has 2 kings"),
            ("P3k3/8/8/8/8/8/8/4K3 w", Impossible, "pawn can't stand on a8"),
            ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", Impossible, "9 pawns"),
            ("4k3/8/8/8/8/N7/NNNNNNNN/NNNNKNNN w", Impossible, "17 pieces"),
            ("4k3/8/8/8/8/8/8/K3R3 w", Impossible, "Black's king is in check"),
            ("8/8/8/8/8/8/k7/K7 w", Impossible, "Black's king is in check"),
            ("4k3/8/8/8/8/3n1n2/8/4K3 w", Impossible, "no move could"),
            ("4k3/8/8/8/8/8/8/r3K2r w", Impossible, "no move could"),
            ("k3r3/8/8/8/1b5b/8/8/4K3 w", Impossible, "no move could"),
        ] {
            let error = fen.parse::<Board>().unwrap_err();
            assert!(error.kind() == kind && error.to_string().contains(cause), "{fen}: {error}");
        }
    }

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn a_position_is_read_back_from_its_text(game in random_game()) {
            for board in game {
                prop_assert_eq!(Board::parse(&board.to_string(), board.rules()), Ok(board));
            }
        }

        #[test]
        fn whatever_is_accepted_can_be_played(
            edits in prop::collection::vec((0..6usize, any::<prop::sample::Index>(), prop::sample::select(&b"KQRBNPkqrbnpAHf1368/ -"[..])), 200),
        ) {
            for (position, place, letter) in edits {
                let mut text = Vec::from(STANDARD_POSITIONS[position]);
                *place.get_mut(&mut text) = letter;
                let Ok(board) = str::from_utf8(&text).unwrap().parse::<Board>() else { continue };
                for mv in board.legal_moves() {
                    let mut next = board;
                    prop_assert_eq!(next.play(mv), Ok(()));
                    prop_assert_eq!(Board::parse(&next.to_string(), next.rules()), Ok(next));
                }
            }
        }
    }
}
