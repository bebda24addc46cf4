//! What a game needs in order to have records: the hooks, and the syntax that games share.

mod builder;
pub mod clock;
mod codec;
mod cursor;
mod encoding;
pub(crate) mod limit;
pub mod list;
pub mod pgn;
pub mod sgf;
pub(crate) mod source;
mod tags;

use std::fmt::Display;

pub use builder::Builder;
pub use codec::{Blocks, Codec, Parse, Reading, TextReading};
pub use cursor::Cursor;
pub use encoding::{decode_bytes, decode_text};
pub use tags::Tags;

use crate::record::{Format, Ply, Record, RecordError, RecordErrorKind};
use crate::{MoveError, Outcome, Player, Position, SetupError};

/// A game's formats, and its dialect of the syntax that PGN and lists of moves share.
pub trait Notation: Position {
    /// Its formats: the standard one first, and the list of moves last.
    const FORMATS: &'static [Format<Self>];
    /// The tags that name the first and the second player.
    const PLAYER_TAGS: [&'static str; 2] = ["Black", "White"];
    /// The tags that are always written, first and in this order.
    const ROSTER: &'static [&'static str] = &["Event", "Date", "Black", "White", "Result"];
    /// Whether a forced pass is left out where the reader can supply it.
    const OMITS_PASSES: bool = false;
    /// Whether the second player's move is numbered again after a comment or a variation.
    const REPEATS_NUMBERS: bool = true;

    /// Reads a word that `parse_move` refused. `None` is a word to pass over.
    ///
    /// # Errors
    /// If a record may not have it either.
    fn read_irregular(
        &self,
        _word: &str,
        refusal: MoveError,
    ) -> Result<Option<Ply<Self::Move>>, MoveError> {
        Err(refusal)
    }

    /// The position after a null move or a foul that `read_irregular` gave.
    #[must_use]
    fn after_irregular(&self, _ply: Ply<Self::Move>) -> Self {
        *self
    }

    /// Reads a result. The inner `None` is a game that has none.
    fn read_result(word: &str) -> Option<Option<Outcome>> {
        read_score(word)
    }

    /// Writes the result of a game that ended in this position.
    fn result_text(&self, outcome: Option<Outcome>) -> String {
        score_text(outcome).into()
    }

    /// The start that these tags describe, under `rules` unless they name others.
    ///
    /// # Errors
    /// If the variant is unknown or the position is bad.
    fn start_from_tags(tags: &Tags, rules: Self::Rules) -> Result<Self, SetupError> {
        tags.start(rules)
    }

    /// The tags that name these rules. The usual ones need none.
    fn rule_tags(_rules: Self::Rules) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// Whether a game that starts here must say so.
    fn is_set_up(&self) -> bool {
        *self != Self::start(self.rules())
    }

    /// The plies that move numbers count as made before a game that starts here.
    fn earlier_plies(&self) -> usize {
        self.turn().index()
    }
}

/// Reads `1-0`, `0-1`, `1/2-1/2` and `*`, also as typesetters spell them.
pub fn read_score(word: &str) -> Option<Option<Outcome>> {
    if let "*" | "1/2" | "½" = word {
        return Some((word != "*").then_some(Outcome::Draw));
    }
    match word.split_once(['-', '–', '—', '−', ':']).map(|(a, b)| (a.trim(), b.trim()))? {
        ("1", "0") => Some(Some(Outcome::Win(Player::First))),
        ("0", "1") => Some(Some(Outcome::Win(Player::Second))),
        ("1/2", "1/2") | ("½", "½") | ("0.5", "0.5") => Some(Some(Outcome::Draw)),
        _ => None,
    }
}

/// The result as PGN writes it.
pub fn score_text(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Win(Player::First)) => "1-0",
        Some(Outcome::Win(Player::Second)) => "0-1",
        Some(Outcome::Draw) => "1/2-1/2",
        None => "*",
    }
}

/// The result to write: the stated one, or else the board's.
pub(crate) fn written_outcome<P: Notation>(record: &Record<P>) -> Option<Outcome> {
    record.stated_outcome().or_else(|| record.outcome())
}

/// An error for text that breaks the rules of its format.
pub fn malformed(message: impl Display) -> RecordError {
    RecordError::new(RecordErrorKind::Syntax, message)
}

/// An error for a game that we don't play, or that a format can't hold.
pub fn unsupported(message: impl Display) -> RecordError {
    RecordError::unsupported(message)
}

/// The refusal of a format that has no place for `what`, with the format that has.
pub fn cannot_hold<P: Notation>(format: &str, what: &str) -> RecordError {
    let standard = Format::<P>::standard();
    unsupported(format_args!("{format} can't hold {what}; {standard} can"))
}

/// Checks that a record fits a format that has a position and tags, but no moves.
///
/// # Errors
/// If it has moves, or a tag that can't be written.
pub fn check_bare_position<P: Notation>(
    record: &Record<P>,
    format: &str,
) -> Result<(), RecordError> {
    match record.root().next() {
        Some(_) => Err(cannot_hold::<P>(format, "the moves of a game")),
        None => record.tags.check_writable(),
    }
}

/// Gives a game's `record` module the shared types, named for its board.
#[macro_export]
#[doc(hidden)]
macro_rules! export_record_types {
    ($board:ty) => {
        pub use $crate::record::{NodeId, Ply, RecordError, RecordErrorKind, Recordable};

        /// One game: tags, a start, a tree of annotated moves and a result.
        pub type Record = $crate::record::Record<$board>;
        /// A move in a [`Record`], with its annotations.
        pub type Node<'a> = $crate::record::Node<'a, $board>;
        /// A [`Node`] that can be annotated and played on from.
        pub type NodeMut<'a> = $crate::record::NodeMut<'a, $board>;
        /// The games of a file in any of the formats, one at a time.
        pub type Reader<R> = $crate::record::Reader<$board, R>;
        /// Writes records one after another.
        pub type Writer<W> = $crate::record::Writer<$board, W>;
        /// One of the formats that are this module's constants.
        pub type Format = $crate::record::Format<$board>;

        /// A bare list of moves, one game a line.
        pub const MOVES: Format = $crate::internal::record::list::spaced();
    };
}
