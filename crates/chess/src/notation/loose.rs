//! Moves as people type them, which are tidied and then read like clean ones.

use alloc::string::String;

use board_core::internal::text::quote;
use board_core::{Cell, MoveError, MoveErrorKind, Position, Square};

use super::{clean, foreign};
use crate::legality::Request;
use crate::{Board, Move, Piece, Wing};

#[cold]
pub(super) fn read(board: &Board, text: &str) -> Result<Move, MoveError> {
    if board.count_moves() == 0 {
        return Err(MoveError::game_over());
    }
    let text = text.trim();
    let tidied = tidy(text);
    match tidied.as_str() {
        "oo" | "00" => return board.grant(Request::Castle(Wing::Kingside)),
        "ooo" | "000" => return board.grant(Request::Castle(Wing::Queenside)),
        _ if text == "--" || matches!(tidied.as_str(), "pass" | "z0" | "0000") => {
            return Err(MoveError::new(MoveErrorKind::MustMove, "you can't pass in chess"));
        }
        _ => {}
    }

    let mut capitalised = tidied.clone().into_bytes();
    if let Some(first) = capitalised.first_mut() {
        first.make_ascii_uppercase();
    }
    let english = match (clean::read(tidied.as_bytes()), clean::read(&capitalised)) {
        (Some(from_file), Some(bishop)) if tidied.starts_with('b') => {
            file_or_bishop(board, text, from_file, bishop)
        }
        (Some(request), _) | (_, Some(request)) => board.grant(request),
        (None, None) => Err(unreadable(text, &tidied)),
    };
    foreign::check(board, text, &tidied, english)
}

/// Lower case, with letters for figurines, and without separators and remarks.
fn tidy(text: &str) -> String {
    let letters = text.chars().map(|c| match c {
        ':' | '×' => 'x',
        _ => Piece::from_figurine(c).map_or(c, Piece::letter).to_ascii_lowercase(),
    });
    let is_filler = |c: char| c.is_whitespace() || "-‐‑–—−=/()\u{fe0e}\u{fe0f}".contains(c);
    let word = letters.filter(|&c| !is_filler(c)).collect::<String>().replacen("to", "", 1);
    let remarks = ['+', '#', '!', '?', '†', '‡'];
    let word = word.trim_end_matches(remarks);
    let unmarked = ["e.p.", "e.p", "ep"].into_iter().find_map(|mark| word.strip_suffix(mark));
    unmarked.unwrap_or(word).trim_end_matches(remarks).into()
}

/// Decides what a leading b stands for, where the text can be read both ways.
fn file_or_bishop(
    board: &Board,
    text: &str,
    from_file: Request,
    bishop: Request,
) -> Result<Move, MoveError> {
    let fits = |request| match request {
        Request::PieceMove(piece_move) => board
            .moving_kind(&piece_move)
            .is_some_and(|kind| board.origins(kind, piece_move.to).intersects(piece_move.from)),
        Request::Castle(_) => false,
    };
    let names_square =
        matches!(from_file, Request::PieceMove(piece_move) if piece_move.origin().is_some());
    let all_capitals = !text.contains(|c| matches!(c, 'a'..='h'));
    let means_bishop = match text.chars().next() {
        Some('b') => !names_square && !fits(from_file) && fits(bishop),
        Some('B') if names_square => !all_capitals && fits(bishop),
        Some('B') if all_capitals => match (board.select(from_file), board.select(bishop)) {
            (Some(one), Some(other)) => {
                let [one, other] = [one, other].map(|mv| board.move_text(mv));
                let message = format_args!("that is ambiguous: it could be {one} or {other}");
                return Err(MoveError::new(MoveErrorKind::Ambiguous, message));
            }
            (pawn_move, _) => pawn_move.is_none(),
        },
        _ => true,
    };
    board.grant(if means_bishop { bishop } else { from_file })
}

fn unreadable(text: &str, tidied: &str) -> MoveError {
    const LONGEST_MOVE: usize = "Ng10xf10".len();
    let is_off_board = |name: &&str| match name.parse::<Cell>() {
        Ok(cell) => Square::from_cell(cell).is_none(),
        Err(error) => error.kind() == MoveErrorKind::OffBoard,
    };
    let mut cells = tidied.match_indices(|c: char| c.is_ascii_lowercase()).map(|(start, _)| {
        let digits = tidied[start + 1..].bytes().take_while(u8::is_ascii_digit).count();
        &tidied[start..=start + digits]
    });
    match (tidied.len() <= LONGEST_MOVE).then(|| cells.find(is_off_board)).flatten() {
        Some(name) => MoveError::off_board(name),
        None => MoveError::new(
            MoveErrorKind::Syntax,
            format_args!("'{}' is not a move such as e4, Nf3, O-O or e2e4", quote(text)),
        ),
    }
}
