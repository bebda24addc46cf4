//! What a book has for a position.

use std::fmt;

use gameplay::{AnyGame, Book, BookMove};
use serde::Serialize;

/// What a book has for a position. It displays as a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Explorer {
    /// The book's file, or whose moves these are.
    pub title: String,
    /// The most frequent first.
    pub moves: Vec<ExplorerMove>,
}

/// A move of a book.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ExplorerMove {
    /// In the game's notation.
    pub text: String,
    /// Such as `12 games` or `weight 3`.
    pub amount: String,
    /// The first player's wins, the draws and the second player's wins. A Polyglot book has none.
    pub results: Option<[u32; 3]>,
    /// Those as `+7 =3 -2`, or else the move's share of the weights.
    pub score: String,
}

impl Explorer {
    /// What this book has for the game's position.
    pub fn new(book: &Book, game: &dyn AnyGame) -> Self {
        let (title, moves) = book.explore(game);
        let total: f64 = moves.iter().map(|mv| f64::from(mv.weight)).sum();
        let describe = |mv: BookMove| ExplorerMove {
            amount: mv.amount(),
            results: mv.results,
            score: match mv.results {
                Some([wins, draws, losses]) => format!("+{wins} ={draws} -{losses}"),
                None => format!("{:.0}%", 100.0 * f64::from(mv.weight) / total.max(1.0)),
            },
            text: mv.text,
        };
        Self { title, moves: moves.into_iter().map(describe).collect() }
    }
}

impl fmt::Display for Explorer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.title, if self.moves.is_empty() { " no move here." } else { "" })?;
        for mv in &self.moves {
            write!(f, "\n  {:<7} {:>12}  {}", mv.text, mv.amount, mv.score)?;
        }
        Ok(())
    }
}
