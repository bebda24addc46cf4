//! The record formats that several games share: PGN and PDN, SGF and GGF, and lists of moves.
//!
//! **Nothing here is a promise.** Users reach these formats through each game's `record` module.

mod builder;
pub mod clock;
pub mod limit;
pub mod list;
pub mod other_game;
pub mod pgn;
pub mod sgf;
pub mod termination;

use std::fmt::Display;

pub use board_core::internal::record::*;
use board_core::record::{Format, Node, Record, RecordError, RecordErrorKind};
pub use builder::Builder;
use termination::written_outcome;

/// Whether the main line ends here, and moves that were taken back follow.
///
/// They are written as a variation that repeats this move, so that any reader ends the line here.
pub(crate) fn has_taken_back<P: Notation>(node: Node<'_, P>) -> bool {
    node.next().is_none() && node.children().next().is_some()
}

/// The comment after a move, behind the commands that hold its evaluation and its drawings.
pub(crate) fn comment_with_commands<P: Notation>(node: Node<'_, P>) -> String {
    fn command(name: &str, items: &[impl ToString]) -> String {
        let items = Vec::from_iter(items.iter().map(ToString::to_string));
        if items.is_empty() { String::new() } else { format!("[%{name} {}]", items.join(",")) }
    }
    let mut text = command("eval", node.eval().as_slice());
    notes::join(&mut text, &command("csl", node.highlights()));
    notes::join(&mut text, &command("cal", node.arrows()));
    if node.has_command_in_comment() {
        notes::join(&mut text, notes::AS_TEXT);
    }
    notes::join(&mut text, node.comment().unwrap_or_default());
    text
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
macro_rules! export_record_types {
    ($board:ty) => {
        pub use ::board_core::record::{
            Arrow, Brush, Eval, Highlight, NodeId, Ply, RecordError, RecordErrorKind, Recordable,
        };

        /// One game: tags, a start, a tree of annotated moves and a result.
        pub type Record = ::board_core::record::Record<$board>;
        /// A move in a [`Record`], with its annotations.
        pub type Node<'a> = ::board_core::record::Node<'a, $board>;
        /// A [`Node`] that can be annotated and played on from.
        pub type NodeMut<'a> = ::board_core::record::NodeMut<'a, $board>;
        /// The games of a file in any of the formats, one at a time.
        pub type Reader<R> = ::board_core::record::Reader<$board, R>;
        /// Writes records one after another.
        pub type Writer<W> = ::board_core::record::Writer<$board, W>;
        /// One of the formats that are this module's constants.
        pub type Format = ::board_core::record::Format<$board>;

        /// A bare list of moves, one game a line.
        pub const MOVES: Format = $crate::list::spaced();
    };
}
