//! What is stored: the text of the rules, the stable key, and serde's forms.

use core::fmt;
use core::str::FromStr;

use board_core::internal::hash_text;
use engine_kit::view::Present;

use crate::{Board, Position, Rules, SetupError, StableKey};

/// Writes `standard`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Board::INFO.variants[0])
    }
}

/// Reads what `Display` writes, in either case.
impl FromStr for Rules {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        Board::choose_rules(&text.parse()?)
    }
}

/// The hash of a text such as `standard ---...--- X`. It has all 64 squares.
impl StableKey for Board {
    fn stable_key(&self) -> u64 {
        hash_text(format_args!("{} {self}", self.rules()))
    }
}

#[cfg(feature = "serde")]
const _: () = {
    board_core::store_position!(Board);
    board_core::store_as_text!(Rules);
    board_core::store_as_text!(crate::Move);
};
