//! What is stored: the text of the rules, the stable key, and serde's forms.

use core::fmt;
use core::str::FromStr;

use board_core::internal::hash_text;
use board_core::internal::text::pad;
use engine_kit::view::Present;

use crate::{Board, Position, Rules, SetupError, StableKey};

/// Writes the variant and the size, as in `renju 15x15`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{} {}", self.variant(), self.grid()))
    }
}

/// Reads what `Display` writes, in either case. A part that is left out is the default.
impl FromStr for Rules {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        Board::choose_rules(&text.parse()?)
    }
}

/// The hash of a text such as `renju 5x5 ...../...../..X../...../..... O`.
/// The position is as `{:#}` writes it.
impl StableKey for Board {
    fn stable_key(&self) -> u64 {
        hash_text(format_args!("{} {self:#}", self.rules()))
    }
}

#[cfg(feature = "serde")]
const _: () = {
    board_core::store_position!(Board);
    board_core::store_as_text!(Rules);
    board_core::store_as_text!(crate::Variant);
};
