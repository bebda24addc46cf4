//! Names the game of a record that is not ours, where its moves would be misread or refused singly.

use std::borrow::Cow;

use board_core::internal::text::quote;
use board_core::record::RecordError;
use board_core::{Cell, Square};

use crate::pgn::header;
use crate::pgn::token::{self, Token};
use crate::{Cursor, Notation, Tags, unsupported};

/// By SGF's numbers, from 1.
const SGF_GAMES: [&str; 21] = [
    "Go",
    "Othello",
    "chess",
    "gomoku",
    "nine men's morris",
    "backgammon",
    "Chinese chess",
    "shogi",
    "Lines of Action",
    "Ataxx",
    "Hex",
    "Jungle",
    "Neutron",
    "Phutball",
    "Quadrature",
    "Trax",
    "Tantrix",
    "Amazons",
    "Octi",
    "Gess",
    "Twixt",
];

/// Othello's first moves, each with its replies.
const OTHELLO_OPENINGS: [(&str, [&str; 3]); 4] = [
    ("d3", ["c3", "e3", "c5"]),
    ("c4", ["c3", "e3", "c5"]),
    ("f5", ["f4", "d6", "f6"]),
    ("e6", ["f4", "d6", "f6"]),
];

/// The error for a record of the game with this name.
pub fn refusal<P: Notation>(game: &str) -> RecordError {
    unsupported(format_args!("this is a game of {game}, not of {}", P::GAME))
}

/// The game that a value of `GM` names, by its number in SGF or by its name in GGF.
pub fn in_sgf(value: &str) -> Cow<'static, str> {
    let name = match value.to_lowercase().as_str() {
        "reversi" => "othello".into(),
        "renju" => "gomoku".into(),
        name => name.to_owned(),
    };
    let numbered = name.parse::<usize>().map(|number| SGF_GAMES.get(number.wrapping_sub(1)));
    let known = || SGF_GAMES.iter().find(|game| game.eq_ignore_ascii_case(&name));
    match (numbered, known()) {
        (Ok(Some(&game)), _) | (_, Some(&game)) => game.into(),
        (Ok(None), _) => format!("SGF's number {name}").into(),
        (Err(_), None) if name == "checkers" => name.into(),
        (Err(_), None) => quote(value).into(),
    }
}

/// Refuses the tagged game at the cursor if its tags or its first moves show another game.
pub(crate) fn check_tagged<P: Notation>(mut cursor: Cursor<'_>) -> Result<(), RecordError> {
    let tags = header::read(&mut cursor).tags;
    let words = first_words(&mut cursor, 24);
    let words = Vec::from_iter(words.into_iter().map(|(_, word)| word));
    match by_tags(&tags).or_else(|| by_moves(&tags, &words)) {
        Some(game) if !game.split(" or ").any(|game| game == P::GAME) => Err(refusal::<P>(game)),
        _ => Ok(()),
    }
}

/// The words that begin the moves, each with its offset, up to a variation or the result.
pub(crate) fn first_words<'a>(cursor: &mut Cursor<'a>, count: usize) -> Vec<(usize, &'a str)> {
    let mut words = Vec::new();
    while words.len() < count {
        cursor.skip_space();
        let offset = cursor.offset();
        match token::next(cursor) {
            Token::End | Token::Open | Token::LineComment => break,
            Token::Word(word) if crate::read_score(word).is_some() => break,
            Token::Word(word) => words.push((offset, word)),
            _ => {}
        }
    }
    words
}

fn by_tags(tags: &Tags) -> Option<&'static str> {
    let game_type = tags.known("GameType").and_then(|value| value.split(',').next()?.parse().ok());
    let fen = tags.known("FEN").unwrap_or_default();
    let rows = fen.split([' ', '_']).next().unwrap_or_default();
    match game_type {
        Some(0) => Some("chess"),
        Some(1) => Some("Chinese chess"),
        Some(20..50) => Some("checkers"),
        Some(50) => Some("Othello"),
        Some(60 | 61) => Some("gomoku"),
        _ if fen.starts_with("B:") || fen.starts_with("W:") => Some("checkers"),
        _ if rows.matches('/').count() == 7 && rows.contains(['k', 'K']) => Some("chess"),
        _ if rows.len() == 64 && !rows.contains('/') => Some("Othello"),
        _ => None,
    }
}

fn by_moves(tags: &Tags, words: &[&str]) -> Option<&'static str> {
    let is_numbered_move = |word: &str| {
        let is_square = |number: &str| number.parse().is_ok_and(|n: u8| (1..=50).contains(&n));
        word.contains(['-', 'x']) && word.split(['-', 'x']).all(is_square)
    };
    let is_piece_move = |word: &&str| {
        let rest = word.strip_prefix(['K', 'Q', 'R', 'B', 'N']).unwrap_or_default();
        rest.trim_start_matches('x').trim_end_matches(['+', '#']).parse::<Square>().is_ok()
    };
    let &[first, second, ..] = words else { return None };
    if is_numbered_move(first) && is_numbered_move(second) {
        return Some("checkers");
    }
    let row = |word: &str| word.parse().ok().map(Square::row);
    let rows = |word: &str| {
        let (from, to) = word.split_at_checked(2)?;
        row(from).zip(row(to.trim_start_matches('-')))
    };
    let has_coordinates =
        matches!((rows(first), rows(second)), (Some((..2, 2 | 3)), Some((6.., 4 | 5))));
    if has_coordinates || words.iter().any(is_piece_move) {
        return Some("chess");
    }
    let is_wide = |word: &&&str| word.parse::<Cell>().is_ok() && word.parse::<Square>().is_err();
    // One such move may be a slip of the pen.
    if words.iter().filter(is_wide).count() >= 2 {
        return Some("gomoku");
    }
    let [first, second] = [first, second].map(str::to_ascii_lowercase);
    let opens_othello = OTHELLO_OPENINGS
        .iter()
        .any(|(opening, replies)| *opening == first && replies.contains(&&*second));
    // Chess names White before Black.
    let opens_chess = matches!((row(&first), row(&second)), (Some(2 | 3), Some(4 | 5)))
        && tags.position("White").is_some_and(|white| Some(white) < tags.position("Black"));
    match (opens_chess, opens_othello) {
        (true, false) => Some("chess"),
        (_, true) if second == "c5" => Some("chess or Othello"),
        (_, true) => Some("Othello"),
        (false, false) => None,
    }
}
