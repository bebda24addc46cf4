//! The file of one game in progress.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::{Cause, date, tags};
use crate::home::{NO_HOME, stage};
use crate::text::printable;
use crate::{AnyRecord, Kind, Session};

/// Held while a file is compared and replaced.
const LOCK_NAME: &str = ".lock";
const LOCK_ATTEMPTS: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

/// Why the game is not on the disk. Play can go on, and the next move tries again.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game can't be saved{place}: {cause}")]
pub struct SaveWarning {
    place: String,
    /// The reason alone.
    pub cause: String,
}

/// The file of one game in progress.
///
/// It is replaced whole, and only while it holds what this value last read or wrote. If anything
/// else has changed it, the game goes on in a new file, so that both survive.
#[derive(Debug)]
pub struct SaveFile {
    folder: Option<PathBuf>,
    /// The path, and what is expected there.
    written: Option<(PathBuf, Vec<u8>)>,
    /// The tags that don't change as the game goes on.
    kept: Vec<(String, String)>,
    /// How many comments the file has. Taking back a move must not cost one.
    comments: usize,
    /// Whether the file holds a game in which nothing has happened yet.
    is_provisional: bool,
    warning: Option<SaveWarning>,
}

impl SaveFile {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        let [year, month, day, ..] = date::civil(SystemTime::now());
        let kept = vec![("Date".to_owned(), format!("{year}.{month:02}.{day:02}"))];
        Self { folder, written: None, kept, comments: 0, is_provisional: false, warning: None }
    }

    pub(super) fn adopt(&mut self, path: &Path, bytes: Vec<u8>, record: &dyn AnyRecord) {
        let kept = record.tags().into_iter().filter(|(name, _)| !tags::is_state(name));
        self.kept = kept.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        self.comments = count_comments(record);
        self.written = Some((fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()), bytes));
    }

    /// The place for another game, in the same folder.
    #[must_use]
    pub fn sibling(&self) -> Self {
        Self::new(self.folder.clone())
    }

    /// Whether the game is on the disk as it was last stored.
    pub fn is_saved(&self) -> bool {
        self.written.is_some() && self.warning.is_none()
    }

    /// Where the game was last read or written.
    pub fn path(&self) -> Option<&Path> {
        self.written.as_ref().map(|(path, _)| path.as_path())
    }

    /// Whether something else has changed or removed the file since.
    pub fn is_outdated(&self) -> bool {
        self.written
            .as_ref()
            .is_some_and(|(path, known)| !fs::read(path).is_ok_and(|it| it == *known))
    }

    /// The game as it is saved.
    pub fn record(&self, session: &Session) -> Box<dyn AnyRecord> {
        tags::describe(session, &self.kept)
    }

    /// Why the last attempt failed, if it did.
    pub fn warning(&self) -> Option<&SaveWarning> {
        self.warning.as_ref()
    }

    /// Saves the game, if a person plays in it. A failure is kept as the [`warning`](Self::warning).
    pub fn store(&mut self, session: &Session) {
        self.is_provisional = false;
        if session.has_person() {
            self.warning = self.write(session).err().map(|cause| {
                let place = self.folder.as_ref().map(|folder| format!(" in {}", folder.display()));
                let [place, cause] = [place.unwrap_or_default(), cause.to_string()];
                SaveWarning { place: printable(&place), cause: printable(&cause) }
            });
        }
    }

    /// Makes this the newest save, even if nothing has happened in the game.
    pub fn reserve(&mut self, session: &Session) {
        let is_provisional = self.is_provisional || self.written.is_none();
        self.store(session);
        self.is_provisional = is_provisional;
    }

    /// Removes the file if it was only [reserved](Self::reserve).
    pub fn release(&mut self) {
        if self.is_provisional
            && !self.is_outdated()
            && let Some((path, _)) = self.written.take()
        {
            // If it stays, it is one more save in the list.
            let _ = fs::remove_file(path);
        }
    }

    /// Saves the clocks of a game that is being left. One in which nothing happened gets no file.
    pub fn close(&mut self, session: &Session) {
        if self.warning.is_some() || (self.written.is_some() && session.clocks().is_some()) {
            let was_provisional = self.is_provisional;
            self.store(session);
            self.is_provisional = was_provisional;
        }
    }

    fn write(&mut self, session: &Session) -> Result<(), Cause> {
        let folder = self.folder.as_deref().ok_or(NO_HOME)?;
        let record = self.record(session);
        let text = record.to_text(session.kind().records().standard().name)?;
        let comments = count_comments(&*record);
        let mut staged = stage(folder, text.as_bytes())?;
        let lock = lock(folder);
        let path = match &self.written {
            Some((path, _)) if lock.is_ok() && !self.is_outdated() && comments >= self.comments => {
                staged.persist(path).map_err(|failure| failure.error)?;
                path.clone()
            }
            _ => loop {
                let path = folder.join(new_name(session.kind()));
                match staged.persist_noclobber(&path) {
                    Ok(_) => break path,
                    Err(it) if it.error.kind() == io::ErrorKind::AlreadyExists => staged = it.file,
                    Err(failure) => return Err(failure.error.into()),
                }
            },
        };
        drop(lock);
        // This makes the new name outlast a power cut, on the systems that allow it.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        (self.written, self.comments) = (Some((path, text.into_bytes())), comments);
        Ok(())
    }
}

fn count_comments(record: &dyn AnyRecord) -> usize {
    record.comments().into_iter().flatten().count()
}

fn new_name(kind: Kind) -> String {
    let [year, month, day, hour, minute, second] = date::civil(SystemTime::now());
    let (game, extension, lot) =
        (kind.info().name, kind.records().standard().extension, fastrand::u16(..));
    format!("{game}-{year}{month:02}{day:02}-{hour:02}{minute:02}{second:02}-{lot:04x}.{extension}")
}

/// Fails only if another process keeps the lock. Where there are no locks, we do without.
fn lock(folder: &Path) -> Result<Option<File>, TryLockError> {
    let Ok(file) = File::create(folder.join(LOCK_NAME)) else { return Ok(None) };
    for _ in 0..LOCK_ATTEMPTS {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
            _ => return Ok(Some(file)),
        }
    }
    Err(TryLockError::WouldBlock)
}
