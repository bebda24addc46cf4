//! The games in this build.

use gameplay::Kind;
use gameplay::text::quote;

/// Every game that a command can name.
pub static GAMES: &[Kind] = &[
    #[cfg(feature = "gomoku")]
    Kind::of::<gomoku::Board>(),
    #[cfg(feature = "othello")]
    Kind::of::<othello::Board>(),
    #[cfg(feature = "ttt")]
    Kind::of::<ttt::Board>(),
    #[cfg(feature = "checkers")]
    Kind::of::<checkers::Board>(),
    #[cfg(feature = "chess")]
    Kind::of::<chess::Board>(),
];

pub(crate) fn names() -> String {
    Vec::from_iter(GAMES.iter().map(|kind| kind.info().name)).join(", ")
}

pub(crate) fn find(name: &str) -> Result<Kind, String> {
    let kind = GAMES.iter().find(|kind| kind.is_called(name));
    kind.copied().ok_or_else(|| format!("there is no game '{}'; choose {}", quote(name), names()))
}
