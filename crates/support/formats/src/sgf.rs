//! The syntax of SGF and of GGF, which descends from it: properties in nested parentheses.

mod info;
mod read;
pub mod stones;
mod token;
mod write;

pub use token::Property;

use super::{Codec, Notation, Reading, Tags, TextReading};
use board_core::record::{Format, RecordError};
use board_core::{MoveError, Outcome};

/// A property to write: its name and its values.
pub type Written = (&'static str, Vec<String>);

/// What one game's files make of the syntax.
pub trait Dialect {
    /// The game.
    type Board: Notation;

    /// The name of the format, and the extension of its files.
    const NAME: &'static str;
    /// The properties that stand for tags, beyond those that every dialect has.
    const TAGS: &'static [(&'static str, &'static str)];
    /// The properties that [`start`](Self::start) reads, which can't follow a move.
    const SETUP: &'static [&'static str];
    /// Whether a semicolon precedes each move. If not, one ends the game.
    const SEPARATES_MOVES: bool;

    /// The start that the properties up to and including the first move describe.
    ///
    /// # Errors
    /// If they are of another game, or the position is bad.
    fn start(properties: &[Property<'_>], rules: Rules<Self>) -> Result<Self::Board, RecordError>;

    /// The properties that name the game, and those that describe this start.
    fn start_properties(start: &Self::Board, tags: &Tags) -> [Vec<Written>; 2];

    /// The move in a `B` or `W` value in the game's notation, and a comment made of the rest.
    /// An empty move is a pass that the game doesn't have.
    ///
    /// # Errors
    /// If the value is malformed.
    fn read_move(position: &Self::Board, value: &str) -> Result<(String, String), MoveError>;

    /// The value for a move in the game's notation, and what it leaves of the move's comment.
    fn move_value<'a>(position: &Self::Board, text: &str, comment: &'a str) -> (String, &'a str);

    /// Reads `RE`.
    fn read_result(value: &str) -> Option<Outcome>;

    /// Writes `RE` for a game that ended in `end`.
    fn result_value(end: &Self::Board, outcome: Outcome) -> String;

    /// Reads `DT` as the tags `Date` and perhaps `Time`.
    fn read_date(value: &str) -> (String, Option<String>);

    /// Writes `DT`.
    fn date_value(date: &str, time: Option<&str>) -> String;
}

/// The rules of a dialect's game.
pub type Rules<D> = <<D as Dialect>::Board as board_core::Position>::Rules;

/// A dialect as a format.
pub const fn format<D: Dialect>() -> Format<D::Board> {
    let begins = |text: &str, _| token::game_start(text).is_some();
    let read = Reading::Text(TextReading { begins, parse: read::parse::<D>, line_by_line: false });
    Codec { name: D::NAME, extension: D::NAME, read, write: Some(write::write::<D>) }.format()
}
