use ai::{Engine, EngineError, Options};

use crate::view::GameInfo;
use crate::{Analyst, AnyGame, Playable, RecordFormats, Setup, SetupFailure};

/// One of the games, as a value.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    info: &'static GameInfo,
    open: fn(&Setup) -> Result<Box<dyn AnyGame>, SetupFailure>,
    /// Not on `AnyGame`, or each crate that makes one would compile the whole search again.
    analyst: fn(Options) -> Result<Box<dyn Analyst>, EngineError>,
    records: RecordFormats,
}

impl Kind {
    /// The kind whose positions are `P`.
    pub const fn of<P: Playable>() -> Self {
        Self {
            info: &P::INFO,
            open: |setup| Ok(Box::new(setup.build::<P>()?)),
            analyst: |options| Ok(Box::new(Engine::<P>::new(options)?)),
            records: RecordFormats::of::<P>(),
        }
    }

    /// The game's names.
    pub fn info(&self) -> &'static GameInfo {
        self.info
    }

    /// The game's record formats, which read its files.
    pub fn records(&self) -> RecordFormats {
        self.records
    }

    /// An engine for this game.
    ///
    /// # Errors
    /// As [`Engine::new`].
    pub fn analyst(&self, options: Options) -> Result<Box<dyn Analyst>, EngineError> {
        (self.analyst)(options)
    }

    /// Whether this is the game's name or an alias, in either case.
    pub fn is_called(&self, name: &str) -> bool {
        let mut names = self.info.aliases.iter().chain([&self.info.name]);
        names.any(|known| known.eq_ignore_ascii_case(name))
    }

    /// Sets up a game.
    ///
    /// # Errors
    /// If the rules, the position or a move is refused.
    pub fn open(&self, setup: &Setup) -> Result<Box<dyn AnyGame>, SetupFailure> {
        (self.open)(setup)
    }
}
