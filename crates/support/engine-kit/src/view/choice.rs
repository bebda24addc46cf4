use alloc::string::String;
use core::fmt::Display;
use core::str::FromStr;

use super::GameInfo;
use crate::variant;
use board_core::internal::text::{quote, syntax};
use board_core::{Grid, SetupError, SetupErrorKind};

/// Rules as a user asks for them. What is left out takes the game's default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RuleChoice {
    /// The name of the variant.
    pub variant: Option<String>,
    /// The width and height of the board.
    pub size: Option<(u8, u8)>,
    /// The length of a winning line.
    pub in_a_row: Option<u8>,
}

impl RuleChoice {
    /// The choice of a variant alone.
    pub fn of_variant(name: &str) -> Self {
        Self { variant: Some(name.into()), ..Self::default() }
    }

    /// The place of the chosen variant in `info.variants`.
    ///
    /// # Errors
    /// If it is not there.
    pub fn variant_index(&self, info: &GameInfo) -> Result<usize, SetupError> {
        self.variant.as_ref().map_or(Ok(0), |name| variant::find(info.name, info.variants, name))
    }

    /// For a game with one size of board.
    ///
    /// # Errors
    /// If another was chosen.
    pub fn require_size(&self, info: &GameInfo, grid: Grid) -> Result<(), SetupError> {
        match self.size {
            Some(size) if size != (grid.width(), grid.height()) => {
                Err(unsupported(format_args!("the size of the {} board is {grid}", info.name)))
            }
            _ => Ok(()),
        }
    }

    /// For a game with no choice of line.
    ///
    /// # Errors
    /// If a length was chosen.
    pub fn require_no_line(&self, info: &GameInfo) -> Result<(), SetupError> {
        match self.in_a_row {
            Some(_) => Err(unsupported(format_args!("{} has no in-a-row option", info.name))),
            None => Ok(()),
        }
    }
}

/// Reads the text of any game's rules: a variant, a size and `N-in-a-row`, each at most once.
impl FromStr for RuleChoice {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let mut choice = Self::default();
        for word in text.split_whitespace().map(str::to_ascii_lowercase) {
            let is_repeated = if let Some(length) = word.strip_suffix("-in-a-row") {
                let refusal = |_| syntax(format_args!("'{}' is not a length", quote(length)));
                choice.in_a_row.replace(length.parse().map_err(refusal)?).is_some()
            } else if word.starts_with(|first: char| first.is_ascii_digit()) {
                choice.size.replace(parse_size(&word)?).is_some()
            } else {
                choice.variant.replace(word.clone()).is_some()
            };
            if is_repeated {
                let word = quote(&word);
                return Err(syntax(format_args!("'{word}' is a second variant, size or length")));
            }
        }
        if choice == Self::default() { Err(syntax("the rules are empty")) } else { Ok(choice) }
    }
}

/// Reads a size of board: `15` or `7x6`.
///
/// # Errors
/// If it is neither, or a side is above 255.
pub fn parse_size(text: &str) -> Result<(u8, u8), SetupError> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |side: &str| side.trim().parse::<u8>().ok();
    side(width).zip(side(height)).ok_or_else(|| {
        syntax(format_args!("'{}' is not a board size, such as 15 or 7x6", quote(text)))
    })
}

fn unsupported(message: impl Display) -> SetupError {
    SetupError::new(SetupErrorKind::Unsupported, message)
}
