//! A look at moves that have yet to be read, for a game whose variants show in them.

use super::movetext::Movetext;
use super::remarks::Remarks;
use crate::{Cursor, Notation, Tags, other_game};

/// The first words of the main line.
pub fn words<'a>(moves: &Cursor<'a>, count: usize) -> Vec<&'a str> {
    let words = other_game::first_words(&mut moves.clone(), count);
    words.into_iter().map(|(_, word)| word).collect()
}

/// Whether the game can be read to its end from this start.
pub fn fits<P: Notation>(start: P, tags: &Tags, moves: &Cursor<'_>) -> bool {
    let movetext = match tags.len() {
        0 => Movetext::bare(start),
        _ => Movetext::tagged(start, Tags::default(), Remarks::default(), None),
    };
    let mut moves = moves.clone();
    moves.skips_moves = false;
    movetext.read(&mut moves).is_ok()
}
