use alloc::string::String;
use core::fmt::Display;

use super::GameInfo;
use crate::variant;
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

fn unsupported(message: impl Display) -> SetupError {
    SetupError::new(SetupErrorKind::Unsupported, message)
}
