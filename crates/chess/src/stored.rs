//! What is stored: the text of the rules, the stable key, and serde's forms.

#[cfg(feature = "serde")]
mod move_text;

use core::fmt;
use core::str::FromStr;

use engine_kit::view::Present;

use crate::{Board, Rules, SetupError};

/// Writes the variant: `standard` or `chess960`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.variant().fmt(f)
    }
}

/// Reads what `Display` writes, in either case.
impl FromStr for Rules {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        Board::choose_rules(&text.parse()?)
    }
}

#[cfg(feature = "serde")]
const _: () = {
    board_core::store_position!(Board);
    board_core::store_as_text!(Rules);
    board_core::store_as_text!(crate::Variant);
    board_core::store_as_text!(crate::Move, move_text::write, move_text::read);
};
