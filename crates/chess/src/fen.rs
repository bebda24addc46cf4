//! Forsyth-Edwards Notation.

mod rights;
mod validate;

use alloc::vec::Vec;
use core::fmt::{self, Display, Write};

use board_core::internal::text::quote;
use board_core::{Bitboard, SetupError, SetupErrorKind, Square};

use crate::castling::Rights;
use crate::placement::Placement;
use crate::{Board, Piece, PieceKind, Rules, side};

/// The highest move number whose plies fit the board's counter.
const MAX_MOVE_NUMBER: u32 = 1 << 31;

pub(crate) fn read(text: &str, rules: Rules) -> Result<Board, SetupError> {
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
    let mut board =
        Board { placement, ply, rights: Rights::empty(), halfmove_clock, en_passant: None, rules };
    validate::check(&board)?;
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
                placement.put(piece, Square::from_index(8 * row + column));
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
    let (mover, row) = (board.mover(), side::row(board.mover(), 5));
    let Some(skipped) = field.parse().ok().filter(|square: &Square| square.row() == row) else {
        let (field, rank) = (quote(field), row + 1);
        return Err(malformed(format_args!(
            "the en passant field '{field}' is not a square on rank {rank}"
        )));
    };
    let path = Bitboard::of(skipped) | side::advance(mover, skipped.into());
    let arrival = side::advance(!mover, skipped.into());
    if board.pieces(!mover, PieceKind::Pawn).intersects(arrival)
        && !board.occupied().intersects(path)
    {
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
        match self.en_passant {
            Some(square) => write!(f, " {square}")?,
            None => f.write_str(" -")?,
        }
        write!(f, " {} {}", self.halfmove_clock, self.fullmove_number())
    }
}
