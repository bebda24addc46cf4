//! Writing Standard Algebraic Notation.

use alloc::string::String;

use board_core::{Bitboard, Square};

use crate::{Board, Move, PieceKind};

pub(crate) fn san(board: &Board, mv: Move) -> String {
    let mut text = String::with_capacity("Qa1xb2#".len());
    match mv.castling() {
        Some(wing) => text.push_str(wing.notation()),
        None => write_piece_move(board, mv, &mut text),
    }
    let mut after = *board;
    after.make(mv);
    if after.is_check() {
        text.push(if after.is_checkmate() { '#' } else { '+' });
    }
    text
}

fn write_piece_move(board: &Board, mv: Move, text: &mut String) {
    let captures = board.captured_by(mv).is_some();
    if mv.piece() != PieceKind::Pawn {
        text.push(mv.piece().letter());
        write_origin(board, mv, text);
    } else if captures {
        text.push(file(mv.from));
    }
    if captures {
        text.push('x');
    }
    text.extend([file(mv.target), rank(mv.target)]);
    if let Some(kind) = mv.promotion() {
        text.extend(['=', kind.letter()]);
    }
}

/// As much of the starting square as tells the move from other legal ones.
fn write_origin(board: &Board, mv: Move, text: &mut String) {
    let others = board.origins(mv.piece(), mv.target) & !Bitboard::of(mv.from);
    let rivals: Bitboard =
        others.iter().filter(|&from| board.is_legal(Move { from, ..mv })).collect();
    let shares_file = rivals.intersects(Bitboard::column(mv.from.column()));
    let shares_rank = rivals.intersects(Bitboard::row(mv.from.row()));
    if !rivals.is_empty() && (!shares_file || shares_rank) {
        text.push(file(mv.from));
    }
    if shares_file {
        text.push(rank(mv.from));
    }
}

fn file(square: Square) -> char {
    char::from(b'a' + square.column())
}

fn rank(square: Square) -> char {
    char::from(b'1' + square.row())
}
