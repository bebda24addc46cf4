use crate::view::GameInfo;
use crate::{AnyGame, Playable, RecordFormats, Setup, SetupFailure};

/// One of the games, as a value.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    info: &'static GameInfo,
    open: fn(&Setup) -> Result<Box<dyn AnyGame>, SetupFailure>,
    records: RecordFormats,
}

impl Kind {
    /// The kind whose positions are `P`.
    pub const fn of<P: Playable>() -> Self {
        Self {
            info: &P::INFO,
            open: |setup| Ok(Box::new(setup.build::<P>()?)),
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
