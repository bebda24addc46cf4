//! SAN and coordinates as programs write them.

use board_core::{Bitboard, Square};

use crate::legality::{PieceMove, Request};
use crate::{PieceKind, Wing};

/// Reads from the end, where the target square is sure to be.
#[inline(always)]
pub(super) fn read(mut text: &[u8]) -> Option<Request> {
    if let [rest @ .., b'+' | b'#'] = text {
        text = rest;
    }
    let mut promotion = None;
    match text {
        [.., b'1'..=b'8'] => {}
        b"O-O" => return Some(Request::Castle(Wing::Kingside)),
        b"O-O-O" => return Some(Request::Castle(Wing::Queenside)),
        [rest @ .., b'=', letter] | [rest @ .., letter] => {
            promotion = Some(PieceKind::from_letter(char::from(*letter))?);
            text = rest;
        }
        [] => return None,
    }

    let [rest @ .., file @ b'a'..=b'h', rank @ b'1'..=b'8'] = text else { return None };
    let to = Square::from_index_wrapping(usize::from(8 * (rank - b'1') + (file - b'a')));
    let captures = rest.last() == Some(&b'x');
    let (named, origin) = match &rest[..rest.len() - usize::from(captures)] {
        [letter @ b'A'..=b'Z', origin @ ..] => {
            (Some(PieceKind::from_letter(char::from(*letter))?), origin)
        }
        origin => (None, origin),
    };

    let kind = named.unwrap_or(PieceKind::Pawn);
    let (kind, from) = match *origin {
        [] if kind != PieceKind::Pawn => (Some(kind), Bitboard::FULL),
        [] if captures => (Some(kind), !Bitboard::column(to.column())),
        [] => (Some(kind), Bitboard::column(to.column())),
        // Nobody writes a pawn's step as `ff4`; the first letter is meant as a piece's.
        [file] if named.is_none() && file == b'a' + to.column() => return None,
        [file @ b'a'..=b'h'] => (Some(kind), Bitboard::column(file - b'a')),
        [rank @ b'1'..=b'8'] if named.is_some() => (named, Bitboard::row(rank - b'1')),
        [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => {
            (named, Bitboard::column(file - b'a') & Bitboard::row(rank - b'1'))
        }
        _ => return None,
    };
    Some(Request::PieceMove(PieceMove { kind, from, to, promotion }))
}
