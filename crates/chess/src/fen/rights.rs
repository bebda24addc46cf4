//! The castling field, in FEN, X-FEN and Shredder-FEN.

use core::fmt::{self, Write};

use board_core::internal::text::quote;
use board_core::{Bitboard, Player, SetupError, Square};

use super::malformed;
use crate::castling::Rights;
use crate::chess_move::beside;
use crate::side::{self, END_ROWS};
use crate::{BLACK, Board, PieceKind, Rules, Variant, WHITE, Wing};

const KING_COLUMN: u8 = 4;

/// Gives the board the rights that it can have, and the Chess960 rules if they plainly need them.
pub(super) fn read(board: &mut Board, field: &str) -> Result<(), SetupError> {
    let (mut rooks, mut names_a_file) = (Bitboard::EMPTY, false);
    for letter in field.chars().filter(|&letter| letter != '-') {
        let owner = if letter.is_ascii_uppercase() { WHITE } else { BLACK };
        let king = board.king(owner);
        let rook = match letter.to_ascii_lowercase() {
            'k' => outermost_rook(board, owner, Wing::Kingside),
            'q' => outermost_rook(board, owner, Wing::Queenside),
            file @ 'a'..='h' => {
                let rook = beside(king, file as u8 - b'a');
                let present = home_rooks(board, owner).contains(rook);
                names_a_file |= present && !is_orthodox(king, rook);
                present.then_some(rook)
            }
            _ => return Err(malformed(format_args!("'{}' are not castling rights", quote(field)))),
        };
        if let Some(rook) = rook {
            let rivals =
                rooks & rooks_on_wing(board, owner, Wing::of(rook, king)) & !Bitboard::of(rook);
            if !rivals.is_empty() {
                return Err(malformed(format_args!(
                    "'{}' names two castling rooks on one wing",
                    quote(field)
                )));
            }
            rooks |= rook.into();
        }
    }

    let fits_orthodox = |&rook: &Square| is_orthodox(board.king(owner_of(rook)), rook);
    let orthodox: Bitboard = rooks.iter().filter(fits_orthodox).collect();
    let is_shuffled_start =
        rooks != orthodox && rooks.len() == 4 && board.occupied() & END_ROWS == END_ROWS;
    if names_a_file || is_shuffled_start {
        board.rules = Rules::new(Variant::Chess960);
    }
    board.rights =
        Rights::on(if board.rules.variant() == Variant::Chess960 { rooks } else { orthodox });
    Ok(())
}

pub(super) fn write(board: &Board, out: &mut impl Write) -> fmt::Result {
    if board.rights.is_empty() {
        return out.write_char('-');
    }
    for owner in Player::ALL {
        for wing in Wing::ALL {
            let Some(rook) = board.castling_rook(owner, wing) else { continue };
            out.write_char(letter(board, owner, wing, rook))?;
        }
    }
    Ok(())
}

/// What X-FEN calls the right of this rook.
pub(crate) fn letter(board: &Board, owner: Player, wing: Wing, rook: Square) -> char {
    let is_outermost = outermost_rook(board, owner, wing) == Some(rook);
    let letter = char::from(if is_outermost { b"kq"[wing as usize] } else { b'a' + rook.column() });
    if owner == WHITE { letter.to_ascii_uppercase() } else { letter }
}

/// The rooks of one wing that stand where the board's rules let them castle.
pub(crate) fn possible_rooks(board: &Board, owner: Player, wing: Wing) -> Bitboard {
    let is_shuffled = board.rules.variant() == Variant::Chess960;
    let fits = |&rook: &Square| is_shuffled || is_orthodox(board.king(owner), rook);
    rooks_on_wing(board, owner, wing).iter().filter(fits).collect()
}

fn owner_of(home_square: Square) -> Player {
    if home_square.row() == 0 { WHITE } else { BLACK }
}

fn is_orthodox(king: Square, rook: Square) -> bool {
    king.column() == KING_COLUMN && matches!(rook.column(), 0 | 7)
}

/// The rooks on the home row, if the king is there too.
fn home_rooks(board: &Board, owner: Player) -> Bitboard {
    let home = Bitboard::row(side::row(owner, 0));
    if home.contains(board.king(owner)) {
        board.squares_of(owner, PieceKind::Rook) & home
    } else {
        Bitboard::EMPTY
    }
}

fn rooks_on_wing(board: &Board, owner: Player, wing: Wing) -> Bitboard {
    home_rooks(board, owner)
        .iter()
        .filter(|&rook| Wing::of(rook, board.king(owner)) == wing)
        .collect()
}

fn outermost_rook(board: &Board, owner: Player, wing: Wing) -> Option<Square> {
    let rooks = rooks_on_wing(board, owner, wing);
    match wing {
        Wing::Kingside => rooks.iter().last(),
        Wing::Queenside => rooks.first(),
    }
}
