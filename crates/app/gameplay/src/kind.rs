use std::any::Any;

use ai::{Engine, EngineError, Options};
use board_core::Game;

use crate::view::{GameInfo, RuleChoice};
use crate::{Analyst, AnyGame, Cell, Level, Playable, RecordFormats, Setup, SetupFailure};

/// One of the games, as a value.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    info: &'static GameInfo,
    open: fn(&Setup) -> Result<Box<dyn AnyGame>, SetupFailure>,
    /// Not on `AnyGame`, or each crate that makes one would compile the whole search again.
    analyst: fn(Options) -> Result<Box<dyn Analyst>, EngineError>,
    erase: fn(&dyn Any) -> Option<&dyn AnyGame>,
    records: RecordFormats,
    casual_level: u8,
    lessons: &'static str,
}

impl Kind {
    /// The kind whose positions are `P`.
    pub const fn of<P: Playable>() -> Self {
        Self {
            info: &P::INFO,
            open: |setup| Ok(Box::new(setup.build::<P>()?)),
            analyst: |options| Ok(Box::new(Engine::<P>::new(options)?)),
            erase: |game| Some(game.downcast_ref::<Game<P>>()?),
            records: RecordFormats::of::<P>(),
            casual_level: P::CASUAL_LEVEL,
            lessons: "",
        }
    }

    /// The same with the text of its lessons.
    #[must_use]
    pub const fn with_lessons(self, lessons: &'static str) -> Self {
        Self { lessons, ..self }
    }

    /// The text of the game's lessons.
    pub fn lessons(&self) -> &'static str {
        self.lessons
    }

    /// The game's names.
    pub fn info(&self) -> &'static GameInfo {
        self.info
    }

    /// The game's record formats, which read its files.
    pub fn records(&self) -> RecordFormats {
        self.records
    }

    /// The level that is played when none is chosen.
    pub fn casual_level(&self) -> Level {
        Level::new(self.casual_level).unwrap_or(Level::FULL)
    }

    /// An engine for this game.
    ///
    /// # Errors
    /// As [`Engine::new`].
    pub fn analyst(&self, options: Options) -> Result<Box<dyn Analyst>, EngineError> {
        (self.analyst)(options)
    }

    /// A `Game` of this kind as any game. A plain cast would have the caller's crate compile all
    /// of `AnyGame` again.
    ///
    /// # Errors
    /// If it is anything else.
    pub fn erase<'a>(&self, game: &'a dyn Any) -> Result<&'a dyn AnyGame, String> {
        (self.erase)(game).ok_or_else(|| format!("that is no game of {}", self.info.name))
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

    /// A game at its usual start under these rules.
    ///
    /// # Errors
    /// If it has no such rules.
    pub fn start(&self, rules: &RuleChoice) -> Result<Box<dyn AnyGame>, SetupFailure> {
        self.open(&Setup::of_rules(rules))
    }

    /// The rules that are played when none are chosen, with every option that the game has filled in.
    pub fn usual_rules(&self) -> RuleChoice {
        self.open(&Setup::default()).map(|game| game.rule_choice()).unwrap_or_default()
    }

    /// A game with a few moves on it if its board starts empty, to show what it looks like.
    ///
    /// # Errors
    /// If it has no such rules.
    pub fn sample(&self, rules: &RuleChoice) -> Result<Box<dyn AnyGame>, SetupFailure> {
        let mut game = self.start(rules)?;
        let board = game.board();
        let centre = board.grid.centre();
        let is_bare = board.grid.cells().all(|cell| board[cell].piece.is_none());
        for ply in 0..if is_bare { (board.grid.area() / 2).min(9) } else { 0 } {
            let mut moves = game.legal_moves();
            let distance = |cell: &Cell| {
                cell.column().abs_diff(centre.column()) + cell.row().abs_diff(centre.row())
            };
            moves.sort_by_key(|mv| mv.route.cells.first().map(distance));
            if let Some(mv) = moves.get(ply % 3 * 2) {
                let _ = game.play(&mv.text);
            }
        }
        Ok(game)
    }
}
