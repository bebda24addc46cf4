//! What is stored: the text of the rules, the stable key, and serde's forms.

use core::fmt;
use core::str::FromStr;

use board_core::internal::hash_text;
use board_core::internal::text::pad;
use engine_kit::view::Present;

use crate::{Board, Position, Rules, SetupError, StableKey};

/// Writes the size and the line, as in `7x6 4-in-a-row`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{} {}-in-a-row", self.grid(), self.in_a_row()))
    }
}

/// Reads what `Display` writes, in either case. A part that is left out is the default.
impl FromStr for Rules {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        Board::choose_rules(&text.parse()?)
    }
}

/// The hash of a text such as `3x3 3-in-a-row .../.X./... O`.
impl StableKey for Board {
    fn stable_key(&self) -> u64 {
        hash_text(format_args!("{} {self}", self.rules()))
    }
}

#[cfg(feature = "serde")]
const _: () = {
    board_core::store_position!(Board);
    board_core::store_as_text!(Rules);
};
