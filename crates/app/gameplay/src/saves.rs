//! Saved games. Each is its game's standard record, with the seats and clocks in tags.

mod date;
mod file;
mod tags;

use std::cmp::Reverse;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use file::{SaveFile, SaveWarning};

use crate::text::printable;
use crate::view::RuleChoice;
use crate::{AnyRecord, Home, Kind, RecordInput, Session, nth_record};

/// No save is nearly as large as this, the limit for one game.
const MAX_BYTES: u64 = 16 << 20;

/// A file that could not be opened as a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {}", printable(&.path.to_string_lossy()), printable(.cause))]
pub struct OpenError {
    path: PathBuf,
    cause: String,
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
    modified: SystemTime,
}

impl SavedGame {
    /// How far it has got, such as "move 12" or "White won".
    pub fn progress(&self) -> String {
        let game = self.session.game();
        match self.session.ending().map(|ending| ending.outcome.winner()) {
            Some(Some(winner)) => format!("{} won", game.side_name(winner)),
            Some(None) => "drawn".to_owned(),
            None => format!("move {}", game.plies() / 2 + 1),
        }
    }

    /// How long ago it was last played, such as "5 min ago".
    pub fn age(&self) -> String {
        date::age(self.modified.elapsed().unwrap_or_default())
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
    folder: Option<PathBuf>,
    kinds: &'static [Kind],
}

impl Saves {
    /// The saves of these games.
    pub fn new(home: &Home, kinds: &'static [Kind]) -> Self {
        Self { folder: home.saves_folder(), kinds }
    }

    /// The games that can be played.
    pub fn kinds(&self) -> &'static [Kind] {
        self.kinds
    }

    /// The place for a new game. There is no file until the game is stored.
    pub fn new_file(&self) -> SaveFile {
        SaveFile::new(self.folder.clone())
    }

    /// Reads every save.
    pub fn list(&self) -> Listing {
        let mut listing = Listing::default();
        let Some(folder) = self.folder.as_ref().filter(|folder| folder.is_dir()) else {
            return listing;
        };
        let entries = fs::read_dir(folder).inspect_err(|error| {
            listing.damaged.push(OpenError::new(folder, error));
        });
        let mut paths = Vec::from_iter(entries.into_iter().flatten().flatten().map(|it| it.path()));
        paths.sort_unstable();
        for path in paths.iter().rev() {
            match self.kind_named_by(path).map(|kind| self.open_first(path, kind)) {
                Some(Ok(saved)) => listing.games.push(saved),
                Some(Err(error)) => listing.damaged.push(error),
                None => {}
            }
        }
        listing.games.sort_by_key(|saved| Reverse(saved.modified));
        listing
    }

    /// Opens the game with this index (from 1) in a record file. It gets `rules` if it states none.
    ///
    /// Only a save in our own folder goes on in its file, or may seat an outside engine. Any other
    /// record is never written to: it goes on as a new save.
    ///
    /// # Errors
    /// If the file holds no such game of this kind, or is a save in a later format.
    pub fn open(
        &self,
        path: &Path,
        kind: Kind,
        rules: &RuleChoice,
        index: usize,
    ) -> Result<SavedGame, OpenError> {
        self.read(path, kind, rules, index).map_err(|cause| OpenError::new(path, cause))
    }

    /// As [`open`](Self::open) for the first game, which may also be of another kind than `likely`.
    ///
    /// # Errors
    /// With the reason why it is no game of the likely kind.
    pub fn open_any(&self, path: &Path, likely: Kind) -> Result<SavedGame, OpenError> {
        self.of_any_kind(likely, |kind| self.open_first(path, kind), |saved| &saved.session)
    }

    /// Opens the game with this index in the content of a record file, of any kind but most likely
    /// this one. It goes on as a new save, and seats no outside engine.
    ///
    /// # Errors
    /// With the reason why it is no game of the likely kind.
    pub fn import(
        &self,
        bytes: &[u8],
        likely: Kind,
        index: usize,
    ) -> Result<(Session, SaveFile), String> {
        let read = |kind: Kind| -> Result<Session, Cause> {
            let input = RecordInput::Stream(Box::new(bytes));
            let record =
                nth_record(kind.records().read(input, &RuleChoice::default(), None)?, index)?;
            tags::restore(&*record, kind, false)
        };
        let session = self.of_any_kind(likely, read, |session| session);
        Ok((session.map_err(|cause| printable(&cause.to_string()))?, self.new_file()))
    }

    /// What `read` makes of the likely kind, or else of the first kind in which it finds moves.
    fn of_any_kind<T, E>(
        &self,
        likely: Kind,
        read: impl Fn(Kind) -> Result<T, E>,
        session: fn(&T) -> &Session,
    ) -> Result<T, E> {
        read(likely).or_else(|error| {
            let mut readings = self.kinds.iter().filter_map(|&kind| read(kind).ok());
            readings.find(|reading| session(reading).game().plies() > 0).ok_or(error)
        })
    }

    fn open_first(&self, path: &Path, kind: Kind) -> Result<SavedGame, OpenError> {
        self.open(path, kind, &RuleChoice::default(), 1)
    }

    fn read(
        &self,
        path: &Path,
        kind: Kind,
        rules: &RuleChoice,
        index: usize,
    ) -> Result<SavedGame, Cause> {
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() {
            return Err("it is not a file".into());
        }
        // Read once, so that these are the very bytes that the game comes from.
        let is_own = self.holds(path) && metadata.len() <= MAX_BYTES;
        let bytes = is_own.then(|| fs::read(path)).transpose()?;
        let input = match &bytes {
            Some(bytes) => RecordInput::Stream(Box::new(bytes.as_slice())),
            None => RecordInput::Path(path),
        };
        let mut records = kind.records().read(input, rules, None)?;
        let record = nth_record(&mut records, index)?;
        let is_alone = index <= 1 && records.next().is_none();
        drop(records);
        if is_own && !tags::is_save(&*record) {
            return Err(
                "it has no BoardgamesSave tag; move it elsewhere to open it as a record".into()
            );
        }
        let session = tags::restore(&*record, kind, is_own)?;
        let mut file = self.new_file();
        if let Some(bytes) = bytes.filter(|_| is_alone && is_kept_whole(&*record, &session)) {
            file.adopt(path, bytes, &*record);
        }
        let modified = metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH);
        Ok(SavedGame { session, file, path: path.to_owned(), modified })
    }

    /// A link in the folder counts as the file that it leads to.
    fn holds(&self, path: &Path) -> bool {
        let folder = self.folder.as_ref().and_then(|folder| fs::canonicalize(folder).ok());
        fs::canonicalize(path)
            .is_ok_and(|path| folder.is_some() && path.parent() == folder.as_deref())
    }

    /// A save's name starts with that of its game.
    fn kind_named_by(&self, path: &Path) -> Option<Kind> {
        let name = path.file_name()?.to_string_lossy();
        let game = name.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
        let is_record =
            |kind: &Kind| name.ends_with(&format!(".{}", kind.records().standard().extension));
        self.kinds.iter().copied().find(|kind| kind.info().name == game && is_record(kind))
    }
}

type Cause = Box<dyn std::error::Error>;

/// Glyphs and variations that were added in another program would be lost by saving over them.
fn is_kept_whole(record: &dyn AnyRecord, session: &Session) -> bool {
    let mut bare = session.game().record();
    session.notes().write_into(&mut *bare);
    bare.set_outcome(record.outcome());
    record.tags().into_iter().for_each(|(name, value)| bare.set_tag(name, value));
    let format = session.kind().records().standard().name;
    bare.to_text(format).ok() == record.to_text(format).ok()
}
