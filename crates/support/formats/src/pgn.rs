//! The syntax of PGN and its relatives: tags, then numbered moves with comments and variations.

mod glyph;
pub(super) mod header;
pub(super) mod movetext;
pub mod playok;
pub mod preview;
mod remarks;
mod skim;
pub(super) mod token;
mod write;

use super::{Codec, Cursor, Notation, Parse, Reading, Tags, TextReading, other_game};
use crate::tree::Tree;
use board_core::record::{Format, Record};

/// Begins the escape lines that hold a game whose every move was taken back. It has no move for a
/// variation to stand on, and other programs pass over such lines.
const TAKEN_BACK: &str = "%taken-back ";

/// The result of a game that both sides lost.
const DOUBLE_FORFEIT: &str = "0-0";

/// A game's dialect as a format with this name.
pub const fn format<P: Notation>(name: &'static str) -> Format<P> {
    let begins = |text: &str, _| header::begins(text);
    let read = Reading::Text(TextReading { begins, parse, line_by_line: false });
    Codec { name, extension: name, read, write: Some(write::write) }.format()
}

fn parse<P: Notation>(cursor: &mut Cursor<'_>, rules: P::Rules) -> Parse<P> {
    let beginning = cursor.clone();
    let game = read(cursor, rules);
    // Another game's first move is refused, or taken for a result.
    if !matches!(&game, Ok(Some(record)) if cursor.skips_moves || record.root().next().is_some()) {
        other_game::check_tagged::<P>(beginning)?;
    }
    game
}

/// For a game in which another's moves would all be legal, and so give no sign.
pub(super) fn parse_warily<P: Notation>(cursor: &mut Cursor<'_>, rules: P::Rules) -> Parse<P> {
    let is_ours = other_game::check_tagged::<P>(cursor.clone());
    is_ours.and(read(cursor, rules))
}

fn read<P: Notation>(cursor: &mut Cursor<'_>, rules: P::Rules) -> Parse<P> {
    let header = header::read(cursor);
    let start = header.fault.map_or(Ok(()), Err).and_then(|()| {
        cursor.blame(header.start_tag);
        let rules = P::shown_rules(&header.tags, cursor, rules)?;
        Ok(P::start_from_tags(&header.tags, rules)?)
    });
    let (start, tags, fault) = match start {
        Ok(start) => (start, header.tags, None),
        Err(fault) => (P::start(rules), Tags::default(), Some(fault)),
    };
    if cursor.skips_moves
        && fault.is_none()
        && let Some(result) = skim::to_next_game::<P>(cursor)
    {
        let mut record = Record::from_tree(tags, start, Tree::with_capacity(0), Some(start));
        record.stated = movetext::tagged_result::<P>(&record.tags).or(result);
        return Ok(Some(record));
    }
    movetext::Movetext::tagged(start, tags, header.remarks, fault).read(cursor)
}
