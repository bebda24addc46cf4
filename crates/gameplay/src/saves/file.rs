//! The file of one game in progress.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::{Cause, date, tags};
use crate::home::{NO_HOME, stage};
use crate::text::printable;
use crate::{AnyRecord, FormatInfo, Kind, Session};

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
    warning: Option<SaveWarning>,
}

impl SaveFile {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        let [year, month, day, ..] = date::civil(SystemTime::now());
        let kept = vec![("Date".to_owned(), format!("{year}.{month:02}.{day:02}"))];
        Self { folder, written: None, kept, warning: None }
    }

    pub(super) fn adopt(&mut self, path: &Path, bytes: Vec<u8>, record: &dyn AnyRecord) {
        let kept = record.tags().into_iter().filter(|(name, _)| !tags::is_state(name));
        self.kept = kept.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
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

    /// Why the last attempt failed, if it did.
    pub fn warning(&self) -> Option<&SaveWarning> {
        self.warning.as_ref()
    }

    /// Saves the game, if a person plays in it. A failure is kept as the [`warning`](Self::warning).
    pub fn store(&mut self, session: &Session) {
        if session.has_person() {
            self.warning = self.write(session).err().map(|cause| {
                let place = self.folder.as_ref().map(|folder| format!(" in {}", folder.display()));
                let [place, cause] = [place.unwrap_or_default(), cause.to_string()];
                SaveWarning { place: printable(&place), cause: printable(&cause) }
            });
        }
    }

    /// Saves the clocks of a game that is being left. One in which nothing happened gets no file.
    pub fn close(&mut self, session: &Session) {
        if self.warning.is_some() || (self.written.is_some() && session.clocks().is_some()) {
            self.store(session);
        }
    }

    fn write(&mut self, session: &Session) -> Result<(), Cause> {
        let folder = self.folder.as_deref().ok_or(NO_HOME)?;
        let text = tags::describe(session, &self.kept).to_text(format_of(session.kind()).name)?;
        let mut staged = stage(folder, text.as_bytes())?;
        let lock = lock(folder);
        let path = match &self.written {
            Some((path, known)) if lock.is_ok() && fs::read(path).is_ok_and(|it| it == *known) => {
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
        self.written = Some((path, text.into_bytes()));
        Ok(())
    }
}

/// The format in which this game is saved.
pub(super) fn format_of(kind: Kind) -> FormatInfo {
    kind.records().list()[0]
}

fn new_name(kind: Kind) -> String {
    let [year, month, day, hour, minute, second] = date::civil(SystemTime::now());
    let (game, extension, lot) = (kind.info().name, format_of(kind).extension, fastrand::u16(..));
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
