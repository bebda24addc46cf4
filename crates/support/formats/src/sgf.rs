//! The syntax of SGF and of GGF, which descends from it: properties in nested parentheses.

mod info;
mod read;
mod result;
pub mod stones;
mod token;
pub(crate) mod verbatim;
mod write;

pub use result::{read_sgf_result, sgf_result_value};
pub use token::{Property, leading_properties};
pub use write::property_text;

use super::termination::Termination;
use super::{Codec, Cursor, Notation, Parse, Reading, Tags, TextReading, other_game, unsupported};
use board_core::record::{Format, Record, RecordError};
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

    /// Whether a game that begins this text is in this dialect, where the game has two.
    fn recognises(_text: &str) -> bool {
        true
    }

    /// The refusal of a game that these properties show to be another, unless its board is won.
    fn doubt(_properties: &[Property<'_>]) -> Option<RecordError> {
        None
    }

    /// Whether a property of [`SETUP`](Self::SETUP) says more than the start, and so is kept.
    fn says_more(_property: &Property<'_>) -> bool {
        false
    }

    /// The start that the properties up to and including the first move describe.
    ///
    /// # Errors
    /// If they are of another game, or the position is bad.
    fn start(properties: &[Property<'_>], rules: Rules<Self>) -> Result<Self::Board, RecordError>;

    /// The properties that name the game, and those that describe this start.
    fn start_properties(start: &Self::Board, tags: &Tags) -> [Vec<Written>; 2];

    /// The move in a `B` or `W` value in the game's notation, and a comment made of the rest.
    ///
    /// # Errors
    /// If the value is malformed.
    fn read_move(position: &Self::Board, value: &str) -> Result<(String, String), MoveError>;

    /// The value for a move in the game's notation, and what it leaves of the move's comment.
    fn move_value<'a>(position: &Self::Board, text: &str, comment: &'a str) -> (String, &'a str);

    /// Reads `RE`, with the reason if it gives one.
    fn read_result(value: &str) -> Option<(Outcome, Option<Termination>)>;

    /// Writes `RE`. `as_read` is the record's own, if it has this outcome and the record's reason.
    fn result_value(
        record: &Record<Self::Board>,
        outcome: Outcome,
        as_read: Option<&str>,
    ) -> String;

    /// Reads `DT` as the tags `Date` and perhaps `Time`.
    fn read_date(value: &str) -> (String, Option<String>) {
        (with_separator(value, "-", "."), None)
    }

    /// Writes `DT`.
    fn date_value(date: &str, _time: Option<&str>) -> String {
        with_separator(date, ".", "-")
    }
}

/// Changes the separator of a full date, and leaves any other text alone.
fn with_separator(date: &str, from: &str, to: &str) -> String {
    let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit()).then_some(part.len());
    let is_full = date.split(from).map(digits).eq([Some(4), Some(2), Some(2)]);
    if is_full { date.replace(from, to) } else { date.into() }
}

/// The rules of a dialect's game.
pub type Rules<D> = <<D as Dialect>::Board as board_core::Position>::Rules;

/// A dialect as a format.
pub const fn format<D: Dialect>() -> Format<D::Board> {
    let begins = |text: &str, _| token::game_start(text).is_some() && D::recognises(text);
    let read = Reading::Text(TextReading { begins, parse: read::parse::<D>, line_by_line: false });
    Codec { name: D::NAME, extension: D::NAME, read, write: Some(write::write::<D>) }.format()
}

/// Passes over a game in this syntax, for a game that has no such format, and says what it was.
pub(crate) fn refuse<P: Notation>(cursor: &mut Cursor<'_>) -> Parse<P> {
    let properties = leading_properties(cursor.rest());
    let game = Property::find(&properties, "GM").map(other_game::in_sgf);
    read::for_each_token(cursor, |_, _, _| {});
    Err(match game.filter(|game| game != P::GAME) {
        Some(game) => other_game::refusal::<P>(&game),
        None => unsupported(format_args!("SGF and GGF are not read for {}", P::GAME)),
    })
}
