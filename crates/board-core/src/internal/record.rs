//! What a game needs in order to have records: its hooks, and what the codecs in `formats` build on.

pub mod clock;
mod codec;
mod cursor;
pub(crate) mod decoder;
pub mod limit;
pub mod notes;
mod origins;
mod place;
pub mod scan;
pub(crate) mod source;
mod tags;
pub mod tree;

pub use codec::{Blocks, Codec, Parse, Reading, TextReading};
pub use cursor::Cursor;
pub use decoder::decode_text;
pub use encoding_rs::{self, Encoding};
pub use place::Place;
pub use tags::{Tags, is_name_byte};

use crate::record::{Format, Ply};
use crate::{MoveError, Outcome, Player, Position, SetupError};

/// A game's formats, and its dialect of the syntax that PGN and lists of moves share.
pub trait Notation: Position {
    /// Its formats: the standard one first, and the list of moves last.
    const FORMATS: &'static [Format<Self>];
    /// The game, as a message names it.
    const GAME: &'static str;
    /// The tags that name the first and the second player.
    const PLAYER_TAGS: [&'static str; 2] = ["Black", "White"];
    /// The tags that are always written, first and in this order.
    const ROSTER: &'static [&'static str] = &["Event", "Date", "Black", "White", "Result"];
    /// Whether a forced pass is left out where the reader can supply it.
    const OMITS_PASSES: bool = false;
    /// Whether the second player's move is numbered again after a comment or a variation.
    const REPEATS_NUMBERS: bool = true;

    /// Whether its PGN carries what only its SGF has a place for, as a command in a comment.
    const CARRIES_SGF: bool = false;
    /// Whether `*` ends every game, so that only the `Result` tag has the result.
    const ENDS_WITH_ASTERISK: bool = false;

    /// Whether [`read_usual`](Self::read_usual) reads any.
    const HAS_USUAL_MOVES: bool = false;

    /// A short cut to the move that `parse_move` would give. It may decline any word, and must
    /// decline one that is more than a move.
    #[inline(always)]
    fn read_usual(&self, _word: &[u8]) -> Option<Self::Move> {
        None
    }

    /// A legal move as the game's standard for tagged files writes it.
    fn standard_text(&self, mv: Self::Move) -> String {
        self.move_text(mv)
    }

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

    /// Reads a `Result` tag, as any of the game's formats may have left it.
    fn read_result_tag(value: &str) -> Option<Outcome> {
        Self::read_result(value).flatten()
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

    /// The rules to read a game by, where the text of its `moves` shows others than `rules`.
    /// Its tags may then still name their own.
    ///
    /// # Errors
    /// If it could be of several variants, and none was given.
    fn shown_rules(
        _: &Tags,
        _moves: &Cursor<'_>,
        rules: Self::Rules,
    ) -> Result<Self::Rules, SetupError> {
        Ok(rules)
    }

    /// [`PLAYER_TAGS`](Self::PLAYER_TAGS), unless these rules have others.
    fn player_tags(_rules: Self::Rules) -> [&'static str; 2] {
        Self::PLAYER_TAGS
    }

    /// [`ROSTER`](Self::ROSTER), unless these rules have another.
    fn roster(_rules: Self::Rules) -> &'static [&'static str] {
        Self::ROSTER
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
#[inline]
pub fn read_score(word: &str) -> Option<Option<Outcome>> {
    match word {
        "1-0" => Some(Some(Outcome::Win(Player::First))),
        "0-1" => Some(Some(Outcome::Win(Player::Second))),
        "1/2-1/2" | "1/2" | "½" => Some(Some(Outcome::Draw)),
        "*" => Some(None),
        _ => read_typeset_score(word),
    }
}

fn read_typeset_score(word: &str) -> Option<Option<Outcome>> {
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
