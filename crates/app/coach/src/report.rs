//! What recurs in many games: by motif, by phase and by opening.

mod phase;
mod selection;
mod tally;

use std::sync::Arc;

use gameplay::{AnyRecord, Row};

pub use self::selection::{Entry, Selection};
pub use self::tally::Tally;
use crate::Review;

/// A game of a file, with its review.
#[derive(Debug)]
pub struct Reviewed {
    /// The game.
    pub entry: Entry,
    /// What the coach makes of it.
    pub review: Review,
}

/// What recurs, in words that are safe to show.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// Whose games they are, how those went, and which are left out.
    pub overview: String,
    /// Those that have a finding.
    pub sections: Vec<Section>,
}

/// The findings of one way to group the moves.
#[derive(Clone, Debug)]
pub struct Section {
    /// Such as "By motif".
    pub title: &'static str,
    /// The most frequent first; phases in their order.
    pub findings: Vec<Finding>,
}

/// One motif, phase or opening.
#[derive(Clone, Debug)]
pub struct Finding {
    /// Such as "Fork".
    pub name: String,
    /// Such as "7 times in 5 games".
    pub figures: String,
    /// The costliest of its marked moves.
    pub example: Option<Example>,
}

/// A marked move, with all that it takes to put it on the board.
#[derive(Clone, Debug)]
pub struct Example {
    /// The game that it is from.
    pub game: Arc<Reviewed>,
    /// Its index in that game.
    pub ply: usize,
}

impl Report {
    /// Every finding, in order.
    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.sections.iter().flat_map(|section| &section.findings)
    }
}

impl Example {
    /// Such as `Game 12, Ann - Bo: 23... Nf6?? allows a fork. Better was Qe7.`
    pub fn describe(&self) -> String {
        let Reviewed { entry, review } = &*self.game;
        let (record, judged) = (&*entry.record, &review.moves[self.ply]);
        let players = Row { players: Row::of(record).players, ..Row::default() }.caption();
        let players = if players.is_empty() { players } else { format!(", {players}") };
        let number = move_number(record, review, self.ply);
        let why = match &judged.why {
            Some(why) => why.to_string(),
            None => format!("({})", judged.swing()),
        };
        let (game, played, best) = (entry.number, judged.marked(), &judged.line[0]);
        format!("Game {game}{players}: {number} {played} {why}. Better was {best}.")
    }
}

fn move_number(record: &dyn AnyRecord, review: &Review, ply: usize) -> gameplay::MoveNumber {
    let first = record.game_at(record.root()).first_number();
    review.moves[..ply].iter().fold(first, |number, judged| number.after(&judged.played))
}

/// Such as "1 game" or "2 games".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
