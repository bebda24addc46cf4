use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use super::{Record, RecordError, RecordErrorKind, Recordable};
use crate::internal::record::{Codec, limit};
use crate::internal::text::quote;

/// A file format of one game. Each game's `record` module has a constant for each.
///
/// It displays as its name, and parses from its name or an extension, in either letter case.
#[derive(Clone, Copy)]
pub struct Format<P: Recordable>(pub(crate) Codec<P>);

impl<P: Recordable> Format<P> {
    /// Every format of the game, the standard one first.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        P::FORMATS.iter().copied()
    }

    /// The format for saved games, which holds everything that a [`Record`] can.
    pub fn standard() -> Self {
        P::FORMATS[0]
    }

    /// Its short name in lower case, such as `pgn`.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// The usual extension of its files, without the dot.
    pub fn extension(self) -> &'static str {
        self.0.extension
    }

    /// Whether it is written as well as read.
    pub fn is_writable(self) -> bool {
        self.0.write.is_some()
    }

    pub(super) fn write(self, record: &Record<P>) -> Result<String, RecordError> {
        let read_only =
            || RecordError::unsupported(format_args!("{self} is read, but not written"));
        let write = self.0.write.ok_or_else(read_only)?;
        let text = write(record)?;
        if text.len() > limit::GAME_BYTES { Err(limit::too_large()) } else { Ok(text) }
    }

    pub(super) fn names() -> String {
        Self::all().map(Self::name).collect::<Vec<_>>().join(", ")
    }
}

impl<P: Recordable> FromStr for Format<P> {
    type Err = RecordError;

    fn from_str(name: &str) -> Result<Self, RecordError> {
        let find = |key: fn(Self) -> &'static str| {
            Self::all().find(|&format| key(format).eq_ignore_ascii_case(name))
        };
        find(Self::name).or_else(|| find(Self::extension)).ok_or_else(|| {
            let (name, known) = (quote(name), Self::names());
            let message = format_args!("this game has no format '{name}'; it has {known}");
            RecordError::new(RecordErrorKind::UnknownFormat, message)
        })
    }
}

impl<P: Recordable> fmt::Display for Format<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl<P: Recordable> fmt::Debug for Format<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Format").field(&self.name()).finish()
    }
}

impl<P: Recordable> PartialEq for Format<P> {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl<P: Recordable> Eq for Format<P> {}

impl<P: Recordable> Hash for Format<P> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}
