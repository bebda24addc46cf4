//! The games in this build, with their lessons. Each game's search is compiled here, where its
//! [`Kind`] is made. This crate is internal.

use gameplay::Kind;
use gameplay::text::quote;

/// Every game on offer.
pub static GAMES: &[Kind] = &[
    #[cfg(feature = "gomoku")]
    Kind::of::<gomoku::Board>().with_lessons(include_str!("../lessons/gomoku.txt")),
    #[cfg(feature = "othello")]
    Kind::of::<othello::Board>().with_lessons(include_str!("../lessons/othello.txt")),
    #[cfg(feature = "ttt")]
    Kind::of::<ttt::Board>().with_lessons(include_str!("../lessons/ttt.txt")),
    #[cfg(feature = "checkers")]
    Kind::of::<checkers::Board>().with_lessons(include_str!("../lessons/checkers.txt")),
    #[cfg(feature = "chess")]
    Kind::of::<chess::Board>().with_lessons(include_str!("../lessons/chess.txt")),
];

/// Their names, as a phrase.
pub fn names() -> String {
    Vec::from_iter(GAMES.iter().map(|kind| kind.info().name)).join(", ")
}

/// The game with this name or alias.
///
/// # Errors
/// If there is none, with the names to choose from.
pub fn find(name: &str) -> Result<Kind, String> {
    let kind = GAMES.iter().find(|kind| kind.is_called(name));
    kind.copied().ok_or_else(|| format!("there is no game '{}'; choose {}", quote(name), names()))
}
