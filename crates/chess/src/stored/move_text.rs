//! The text of a move that needs no position: `Ng1f3`, `e2e4`, `e7e8q`, `e5d6 e.p.` or `e1h1 O-O`.

use alloc::string::ToString;
use core::fmt::{self, Display, Write};

use board_core::internal::text::quote;

use crate::PieceKind::{self, King, Pawn};
use crate::chess_move::MoveKind;
use crate::side::{self, END_ROWS};
use crate::{BLACK, Bitboard, Move, MoveError, MoveErrorKind, Piece, Square, WHITE, attacks};

pub(super) fn write(mv: Move) -> impl Display {
    fmt::from_fn(move |f| {
        if mv.piece() != Pawn && mv.castling().is_none() {
            f.write_char(mv.piece().letter())?;
        }
        mv.write_squares(f)?;
        match mv.castling() {
            Some(wing) => write!(f, " {}", wing.notation()),
            None => f.write_str(if mv.is_en_passant() { " e.p." } else { "" }),
        }
    })
}

pub(super) fn read(text: &str) -> Result<Move, MoveError> {
    let is_written_so = |&mv: &Move| write(mv).to_string() == text;
    guess(text).filter(is_possible).filter(is_written_so).ok_or_else(|| {
        let message = format_args!("'{}' is not a move such as Ng1f3 or e2e4", quote(text));
        MoveError::new(MoveErrorKind::Syntax, message)
    })
}

fn guess(text: &str) -> Option<Move> {
    let kind = |text: &str| PieceKind::from_letter(text.chars().next()?);
    let (piece, rest) = match text.strip_prefix(|first: char| first.is_ascii_uppercase()) {
        Some(rest) => (kind(text)?, rest),
        None => (Pawn, text),
    };
    let (from, target): (Square, Square) =
        (rest.get(..2)?.parse().ok()?, rest.get(2..4)?.parse().ok()?);
    let (lands_as, move_kind) = match &rest[4..] {
        "" if piece == Pawn && from.index().abs_diff(target.index()) == 16 => {
            (Pawn, MoveKind::DoubleStep)
        }
        "" => (piece, MoveKind::Plain),
        " e.p." => (Pawn, MoveKind::EnPassant),
        " O-O" | " O-O-O" => (King, MoveKind::Castling),
        letter => (kind(letter)?, MoveKind::Promotion),
    };
    Some(Move { from, target, lands_as, move_kind })
}

/// Whether the move fits its piece and its kind.
fn is_possible(&Move { from, target, lands_as, move_kind }: &Move) -> bool {
    let owner = if target.row() > from.row() { WHITE } else { BLACK };
    let rows = [from, target].map(|square| side::row(owner, square.row()));
    let sideways = from.column().abs_diff(target.column());
    match (move_kind, rows) {
        (MoveKind::Castling, [first, last]) => {
            first == last && END_ROWS.contains(from) && sideways > 0
        }
        (MoveKind::Plain, _) if lands_as != Pawn => {
            attacks::of(Piece { owner, kind: lands_as }, from, Bitboard::EMPTY).contains(target)
        }
        (MoveKind::Plain, [first @ 1..6, last]) => last == first + 1 && sideways <= 1,
        (MoveKind::DoubleStep, [1, 3]) => true,
        (MoveKind::EnPassant, [4, 5]) => sideways == 1,
        (MoveKind::Promotion, [6, 7]) => sideways <= 1 && PieceKind::PROMOTIONS.contains(&lands_as),
        _ => false,
    }
}
