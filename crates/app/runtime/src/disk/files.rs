//! The system's own files.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::{Disk, FileInfo, NewSave};

/// Held while a file in its folder is read and replaced.
const LOCK_NAME: &str = ".lock";
const LOCK_PAUSE: Duration = Duration::from_millis(5);
/// After waiting this long for another program, a game goes on in a new file.
const SAVE_PATIENCE: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub(crate) struct Files;

impl Disk for Files {
    fn info(&self, path: &Path) -> io::Result<FileInfo> {
        let found = fs::metadata(path)?;
        if !found.is_file() {
            return Err(io::Error::other("it is not a file"));
        }
        let modified = found.modified().ok().and_then(|time| time.try_into().ok());
        Ok(FileInfo { length: found.len(), modified: modified.unwrap_or_default() })
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let entries = folder.is_dir().then(|| fs::read_dir(folder)).transpose()?;
        Ok(entries.into_iter().flatten().flatten().map(|entry| entry.path()).collect())
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        replace_file(path, bytes)
    }

    fn save(&self, save: NewSave<'_>) -> io::Result<PathBuf> {
        let NewSave { folder, mut bytes, modified, old, name } = save;
        let mut staged = stage(folder, &mut bytes, old.map(|(path, _)| path))?;
        // The system's own stamp is too coarse to tell which of two saves is newer.
        let _ = modified.try_into().map(|time| staged.as_file().set_modified(time));
        let lock = self.lock(folder, SAVE_PATIENCE);
        let path = match old {
            Some((path, known)) if lock.is_ok() && fs::read(path).is_ok_and(|it| it == known) => {
                staged.persist(path)?;
                path.to_owned()
            }
            _ => loop {
                let path = folder.join(name());
                match staged.persist_noclobber(&path) {
                    Ok(_) => break path,
                    Err(it) if it.error.kind() == ErrorKind::AlreadyExists => staged = it.file,
                    Err(failure) => return Err(failure.error),
                }
            },
        };
        drop(lock);
        sync_folder(folder);
        Ok(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::create_dir_all(folder_of(to))?;
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn has(&self, path: &Path) -> bool {
        fs::symlink_metadata(path).is_ok_and(|found| !found.is_dir())
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(path)
    }

    /// Where there are no locks, we do without.
    fn lock(&self, folder: &Path, patience: Duration) -> Result<Option<File>, TryLockError> {
        let file = fs::create_dir_all(folder).and_then(|()| File::create(folder.join(LOCK_NAME)));
        let Ok(file) = file else { return Ok(None) };
        for _ in 0..patience.as_millis() / LOCK_PAUSE.as_millis() {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                _ => return Ok(Some(file)),
            }
        }
        Err(TryLockError::WouldBlock)
    }
}

/// Writes a file in one step, so that a failure leaves the old one whole. A link stays a link.
///
/// # Errors
/// If the file or its folder can't be written.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    match fs::metadata(&target) {
        Ok(found) if found.permissions().readonly() => Err(io::Error::other("it is read-only")),
        // A device or a pipe can only be written to.
        Ok(found) if !found.is_file() => fs::write(target, bytes),
        _ => {
            let staged = stage(folder_of(&target), &mut &*bytes, Some(&target))?;
            staged.persist(&target)?;
            sync_folder(folder_of(&target));
            Ok(())
        }
    }
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Puts these bytes on the disk under a hidden name in `folder`, ready to be renamed into place.
/// They get the mode of the file that they replace, or else the umask's.
pub(crate) fn stage(
    folder: &Path,
    bytes: &mut dyn Read,
    replaced: Option<&Path>,
) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
    // The error's kind says it all; its text would name a file that the user never sees.
    let mut file = file.map_err(|error| error.kind())?;
    if let Some(Ok(old)) = replaced.map(fs::metadata) {
        // Some file systems have no modes.
        let _ = file.as_file().set_permissions(old.permissions());
    }
    io::copy(bytes, file.as_file_mut())?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Makes a new name outlast a power cut, on the systems that allow it.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
