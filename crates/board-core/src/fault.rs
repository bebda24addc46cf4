use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};

use crate::Cell;

/// One reason why the rules don't allow a position, from [`SetupError::faults`].
///
/// [`SetupError::faults`]: crate::SetupError::faults
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// Its class.
    pub kind: FaultKind,
    /// Where it lies. Something that is missing lies nowhere.
    pub cells: Vec<Cell>,
    /// What it is, as a phrase for the player. The fault displays as this.
    pub text: String,
}

/// The class of a [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// A piece stands outside the board.
    OffBoard,
    /// A piece stands where it never can.
    Misplaced,
    /// A piece that has to be there is not.
    Missing,
    /// A side has too many of something.
    TooMany,
    /// A king is in a check that can't have arisen.
    Check,
    /// Both sides have won.
    BothWon,
    /// A right or a counter doesn't fit the pieces, or is out of range.
    Extras,
}

impl Fault {
    /// A fault on these cells.
    #[cold]
    pub fn new(
        kind: FaultKind,
        cells: impl IntoIterator<Item = impl Into<Cell>>,
        text: impl Display,
    ) -> Self {
        Self { kind, cells: cells.into_iter().map(Into::into).collect(), text: text.to_string() }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
