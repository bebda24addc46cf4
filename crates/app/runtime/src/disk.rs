//! Where a user's saves and settings lie: in files, or in a browser's storage.

mod files;

use std::fmt::Debug;
use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;

pub use self::files::replace_file;
pub(crate) use self::files::{Files, folder_of, stage};

/// What is known of a file without reading it.
#[derive(Clone, Copy, Debug)]
pub struct FileInfo {
    /// Its length in bytes.
    pub length: u64,
    /// When it was last written.
    pub modified: Timestamp,
}

/// A save that is to be written.
#[expect(missing_debug_implementations, reason = "a function has nothing to show")]
pub struct NewSave<'a> {
    /// Where it goes.
    pub folder: &'a Path,
    /// All of it.
    pub bytes: &'a [u8],
    /// The time that it is to bear.
    pub modified: Timestamp,
    /// The file that it replaces, if that still holds these bytes.
    pub old: Option<(&'a Path, &'a [u8])>,
    /// Otherwise, gives names until one is free.
    pub name: &'a mut dyn FnMut() -> String,
}

/// Files by their paths. A folder is made when something is put into it.
#[expect(clippy::missing_errors_doc, reason = "the errors are the system's")]
pub trait Disk: Debug + Send + Sync {
    /// It fails for anything but a file, since to open a pipe could take for ever.
    fn info(&self, path: &Path) -> io::Result<FileInfo>;

    /// The whole file.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// The paths in a folder, which need not exist.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// Writes a file in one step, so that a failure leaves the old one whole.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Writes a save in one step, and returns its path.
    fn save(&self, save: NewSave<'_>) -> io::Result<PathBuf>;

    /// Moves a file, with its time.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Deletes a file.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// The whole file, unless it is longer than this whole number of MiB, in bytes.
    fn read_at_most(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        check_size(self.info(path)?.length, most)?;
        self.read(path)
    }

    /// Whether a file or a link has this path.
    fn has(&self, path: &Path) -> bool {
        self.info(path).is_ok()
    }

    /// The one path of a file or a folder, whichever link leads to it.
    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(path.to_owned())
    }

    /// Keeps other programs from a folder, where they could come between two calls.
    /// It fails only if another keeps the lock.
    fn lock(&self, _folder: &Path, _patience: Duration) -> Result<Option<File>, TryLockError> {
        Ok(None)
    }
}

pub(crate) fn check_size(bytes: u64, most: u64) -> io::Result<()> {
    if bytes > most {
        return Err(io::Error::other(format!("it is over the limit of {} MiB", most >> 20)));
    }
    Ok(())
}
