//! Stored JSON that says which version of its format it has.

use gameplay::text::printable;
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// Why a stored text can't be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// It is not what it should be, for this reason.
    #[error("it is damaged ({0})")]
    Damaged(String),
    /// It has another version of the format.
    #[error("it is of version {found}, and this program reads version {known}")]
    Version {
        /// The text's.
        found: u64,
        /// This program's.
        known: u64,
    },
}

impl From<serde_json::Error> for Unreadable {
    fn from(fault: serde_json::Error) -> Self {
        Self::Damaged(printable(&fault.to_string()))
    }
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

pub(crate) fn read<T: DeserializeOwned>(text: &str, known: u64) -> Result<T, Unreadable> {
    match serde_json::from_str::<Versioned>(text)?.version {
        found if found == known => Ok(serde_json::from_str(text)?),
        found => Err(Unreadable::Version { found, known }),
    }
}
