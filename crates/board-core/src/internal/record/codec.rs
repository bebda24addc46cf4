use std::path::Path;

use super::{Cursor, Encoding, Notation};
use crate::record::{Format, Record, RecordError};

/// What a parser found. `None` is text that turned out to be no game.
pub type Parse<P> = Result<Option<Record<P>>, RecordError>;

type Write<P> = fn(&Record<P>) -> Result<String, RecordError>;
type Open<P> = fn(&[u8], Option<&Path>) -> Option<Box<dyn Blocks<P>>>;

/// The inside of a [`Format`].
#[derive(Clone, Copy, Debug)]
pub struct Codec<P: Notation> {
    /// Its name on the command line.
    pub name: &'static str,
    /// The extension of its files.
    pub extension: &'static str,
    /// How it is read.
    pub read: Reading<P>,
    /// Writes one game, so that another may follow.
    pub write: Option<Write<P>>,
}

impl<P: Notation> Codec<P> {
    /// The format that users see.
    pub const fn format(self) -> Format<P> {
        Format(self)
    }
}

/// How a format is read.
#[derive(Clone, Copy, Debug)]
pub enum Reading<P: Notation> {
    /// From decoded text.
    Text(TextReading<P>),
    /// From a header, then blocks of one size.
    Binary {
        /// The bytes before the first block.
        header_size: usize,
        /// Recognises the first bytes of a file, which may have a path.
        open: Open<P>,
    },
}

/// How a text format is read.
#[derive(Clone, Copy, Debug)]
pub struct TextReading<P: Notation> {
    /// Whether one of its games, sound or damaged, begins this text. It looks at little of it.
    pub begins: fn(&str, P::Rules) -> bool,
    /// Reads that game, and leaves the cursor after it even if it is bad.
    pub parse: fn(&mut Cursor<'_>, P::Rules) -> Parse<P>,
    /// Whether each line is a game, so that none may be taken for text between games.
    pub line_by_line: bool,
}

/// The games of an open binary file.
pub trait Blocks<P: Notation>: Send + Sync {
    /// The bytes of one game.
    fn block_size(&self) -> usize;

    /// Takes the rules for games that don't state their own, before any game is read.
    fn set_rules(&mut self, _rules: P::Rules) {}

    /// Takes the encoding that the user named for its text, before any game is read.
    fn set_encoding(&mut self, _encoding: &'static Encoding) {}

    /// Reads the game after `earlier` others, or `None` at the end. The last block is short, and may
    /// be empty.
    ///
    /// # Errors
    /// If the game is bad or cut short.
    fn read(&self, block: &[u8], earlier: u64, skips_moves: bool) -> Parse<P>;
}
