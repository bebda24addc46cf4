//! Saved games. Each is its game's standard record, with the seats and clocks in tags.

mod bin;
mod file;
mod trust;

use std::cmp::Reverse;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use gameplay::text::printable;
use gameplay::view::RuleChoice;
use gameplay::{Kind, Player, RecordInput, Session, nth_record};
use jiff::Timestamp;

pub(crate) use self::file::new_name;
pub use self::file::{SaveFile, SaveWarning};
use crate::record_file::Source;
use crate::{FileInfo, Home, RecordFile};

/// No save is nearly as large as this, the limit for one game.
const MAX_BYTES: u64 = 16 << 20;

/// A file that could not be opened as a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {}", printable(&.path.to_string_lossy()), printable(.cause))]
pub struct OpenError {
    pub(crate) path: PathBuf,
    pub(crate) cause: String,
}

impl OpenError {
    fn new(path: &Path, cause: impl Display) -> Self {
        Self { path: path.to_owned(), cause: cause.to_string() }
    }
}

/// A game read from a file, with its clocks stopped.
#[derive(Debug)]
pub struct SavedGame {
    /// The game.
    pub session: Session,
    /// Where it is saved from now on.
    pub file: SaveFile,
    /// Where it was read from.
    pub path: PathBuf,
    pub(crate) modified: Timestamp,
}

impl SavedGame {
    /// How far it has got, such as "move 12" or "White won"; or else "study".
    pub fn progress(&self) -> String {
        let game = self.session.game();
        match self.session.ending().map(|ending| ending.outcome.winner()) {
            _ if self.session.is_study() => "study".to_owned(),
            Some(Some(winner)) => format!("{} won", game.side_name(winner)),
            Some(None) => "drawn".to_owned(),
            None => format!("move {}", game.move_number(game.plies()).get()),
        }
    }

    /// The day on which it was last played, in UTC, as a record writes it.
    pub fn date(&self) -> String {
        self.modified.strftime("%Y.%m.%d").to_string()
    }

    /// How long ago it was last played, such as "5 min ago".
    pub fn age(&self) -> String {
        match Timestamp::now().duration_since(self.modified).as_mins() {
            ..=0 => "just now".to_owned(),
            minutes @ 1..60 => format!("{minutes} min ago"),
            minutes @ 60..2880 => format!("{} h ago", minutes / 60),
            minutes => format!("{} days ago", minutes / 1440),
        }
    }
}

/// What a folder of saves holds.
#[derive(Debug, Default)]
pub struct Listing {
    /// The games, the newest first.
    pub games: Vec<SavedGame>,
    /// The files that could not be read.
    pub damaged: Vec<OpenError>,
}

impl Listing {
    /// The newest game of this kind and these rules that is unfinished, or else the newest.
    pub fn into_latest(mut self, kind: Kind, rules: &RuleChoice) -> Option<SavedGame> {
        self.games.retain(|saved| {
            let own = saved.session.game().rule_choice();
            let is_variant =
                |name: &String| own.variant.iter().any(|it| it.eq_ignore_ascii_case(name));
            saved.session.kind().info() == kind.info()
                && !saved.session.is_study()
                && rules.variant.as_ref().is_none_or(is_variant)
                && rules.size.is_none_or(|size| own.size.is_none_or(|own| own == size))
                && rules.in_a_row.is_none_or(|length| own.in_a_row == Some(length))
        });
        self.games.into_iter().min_by_key(|saved| saved.session.ending().is_some())
    }
}

/// The user's saved games.
#[derive(Clone, Debug)]
pub struct Saves {
    pub(crate) home: Home,
    kinds: &'static [Kind],
}

impl Saves {
    /// The saves of these games.
    pub fn new(home: &Home, kinds: &'static [Kind]) -> Self {
        Self { home: home.clone(), kinds }
    }

    /// The games that can be played.
    pub fn kinds(&self) -> &'static [Kind] {
        self.kinds
    }

    /// The place for a new game. There is no file until the game is stored.
    pub fn new_file(&self) -> SaveFile {
        SaveFile::new(&self.home, None)
    }

    /// Reads every save.
    pub fn list(&self) -> Listing {
        self.list_in(self.home.saves_folder())
    }

    fn list_in(&self, folder: Option<PathBuf>) -> Listing {
        let mut listing = Listing::default();
        let Some(folder) = &folder else { return listing };
        let paths = self.saves_in(folder).inspect_err(|error| {
            listing.damaged.push(OpenError::new(folder, error));
        });
        for path in paths.unwrap_or_default().iter().rev() {
            match self.kind_named_by(path).map(|kind| self.open_first(path, kind)) {
                Some(Ok(saved)) => listing.games.push(saved),
                Some(Err(error)) => listing.damaged.push(error),
                None => {}
            }
        }
        listing.games.sort_by_key(|saved| Reverse(saved.modified));
        listing
    }

    /// The paths in a folder that are named as saves, in order.
    pub(crate) fn saves_in(&self, folder: &Path) -> std::io::Result<Vec<PathBuf>> {
        let mut paths = self.home.disk.list(folder)?;
        paths.retain(|path| self.kind_named_by(path).is_some());
        paths.sort_unstable();
        Ok(paths)
    }

    /// Opens the game with this index (from 1) in a record file. It gets `rules` if it states none.
    ///
    /// Only a save in our own folder goes on in its file, or seats an outside engine, and only one
    /// that the user has [named](Home::trust). Any other record goes on as a new save.
    ///
    /// # Errors
    /// If the file holds no such game of this kind, or is a damaged save or one in a later format.
    pub fn open(
        &self,
        path: &Path,
        kind: Kind,
        rules: &RuleChoice,
        encoding: Option<&str>,
        index: usize,
    ) -> Result<SavedGame, OpenError> {
        self.read(path, kind, rules, encoding, index).map_err(|cause| OpenError::new(path, cause))
    }

    /// The game as its file has it now.
    pub(crate) fn reopen(&self, file: &SaveFile, kind: Kind) -> Option<SavedGame> {
        self.open_first(file.path()?, kind).ok().filter(|saved| saved.file.is_saved())
    }

    pub(crate) fn open_first(&self, path: &Path, kind: Kind) -> Result<SavedGame, OpenError> {
        self.open(path, kind, &RuleChoice::default(), None, 1)
    }

    fn read(
        &self,
        path: &Path,
        kind: Kind,
        rules: &RuleChoice,
        encoding: Option<&str>,
        index: usize,
    ) -> Result<SavedGame, Cause> {
        let disk = self.home.disk;
        let FileInfo { length, modified } = disk.info(path)?;
        let origin = RecordFile::at(path, kind, rules, encoding);
        // Read once, so that these are the very bytes that the game comes from.
        let is_own = self.holds(path) && length <= MAX_BYTES;
        let is_binned = path.parent() == self.home.bin_folder().as_deref() && length <= MAX_BYTES;
        let bytes = (is_own || is_binned).then(|| disk.read(path)).transpose()?;
        let input = match &bytes {
            Some(bytes) => RecordInput::Stream(Box::new(bytes.as_slice())),
            None => RecordInput::Path(path),
        };
        let mut records = kind.records().read(input, rules, encoding)?;
        let record = nth_record(&mut records, index)?;
        let is_alone = index <= 1 && records.next().is_none();
        drop(records);
        if is_own && record.is_cut_short() {
            return Err("it is damaged: the file is cut short".into());
        }
        if let Some(lost) = record.lost_variations().first().filter(|_| is_own) {
            return Err(format!("it is damaged: {lost}").into());
        }
        if is_own && !record.is_save() {
            return Err(
                "it has no BoardgamesSave tag; move it elsewhere to open it as a record".into()
            );
        }
        let source =
            (!is_own).then(|| Source { file: origin, number: index, record: record.duplicate() });
        let mut session = Session::open(kind, record)?;
        session.identify(&path.file_stem().unwrap_or_default().to_string_lossy());
        for player in Player::ALL {
            if let Some(engine) = session.absent_engine(player)
                && is_own
                && self.home.trusts(engine)
            {
                session.set_seat(player, engine.clone());
            }
        }
        let written = disk.resolve(path).ok().zip(bytes).filter(|_| is_own && is_alone);
        let mut file = SaveFile::new(&self.home, written);
        file.source = source;
        Ok(SavedGame { session, file, path: path.to_owned(), modified })
    }

    /// A link in the folder counts as the file that it leads to.
    pub(crate) fn holds(&self, path: &Path) -> bool {
        let folder =
            self.home.saves_folder().and_then(|folder| self.home.disk.resolve(&folder).ok());
        self.home
            .disk
            .resolve(path)
            .is_ok_and(|path| folder.is_some() && path.parent() == folder.as_deref())
    }

    /// A save's name starts with that of its game.
    pub(crate) fn kind_named_by(&self, path: &Path) -> Option<Kind> {
        let name = path.file_name()?.to_string_lossy();
        let game = name.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
        let is_record =
            |kind: &Kind| name.ends_with(&format!(".{}", kind.records().standard().extension));
        self.kinds.iter().copied().find(|kind| kind.info().name == game && is_record(kind))
    }
}

pub(crate) type Cause = Box<dyn std::error::Error>;
