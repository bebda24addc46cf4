//! Where saves and settings are kept.

use std::fs::{File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, fs};

use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

const FOLDER_NAME: &str = "boardgames";
/// Held while a file in its folder is read and replaced.
const LOCK_NAME: &str = ".lock";
const LOCK_PAUSE: Duration = Duration::from_millis(5);

/// Why nothing can be kept for a user who has no folders.
pub(crate) const NO_HOME: &str = "there is no home folder; set BOARDGAMES_HOME";

/// The folders of one user, if there are any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Home {
    config: Option<PathBuf>,
    data: Option<PathBuf>,
}

impl Home {
    /// `BOARDGAMES_HOME` if that is set, else the platform's usual folders.
    pub fn find() -> Self {
        if let Some(folder) = env::var_os("BOARDGAMES_HOME").filter(|folder| !folder.is_empty()) {
            return Self::at(folder);
        }
        let base = etcetera::choose_base_strategy().ok();
        Self {
            config: base.as_ref().map(|base| base.config_dir().join(FOLDER_NAME)),
            data: base.as_ref().map(|base| base.data_dir().join(FOLDER_NAME)),
        }
    }

    /// Everything under one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = Some(folder.into());
        Self { config: folder.clone(), data: folder }
    }

    pub(crate) fn settings_file(&self) -> Option<PathBuf> {
        self.config.as_ref().map(|folder| folder.join("settings.toml"))
    }

    pub(crate) fn engines_file(&self) -> Option<PathBuf> {
        self.config.as_ref().map(|folder| folder.join("trusted-engines"))
    }

    pub(crate) fn data_file(&self, name: &str) -> Option<PathBuf> {
        self.data.as_ref().map(|folder| folder.join(name))
    }

    pub(crate) fn claim_file(&self) -> Option<PathBuf> {
        self.data_file("last-opened")
    }

    pub(crate) fn saves_folder(&self) -> Option<PathBuf> {
        self.data_file("saves")
    }

    pub(crate) fn bin_folder(&self) -> Option<PathBuf> {
        self.saves_folder().map(|folder| folder.join("bin"))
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
            Ok(staged.persist(&target).map(drop)?)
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
    // The system's own stamp is too coarse to tell which of two saves is newer.
    let _ = file.as_file().set_modified(SystemTime::now());
    file.as_file().sync_all()?;
    Ok(file)
}

/// Fails only if another process keeps the lock. Where there are no locks, we do without.
pub(crate) fn lock(folder: &Path, patience: Duration) -> Result<Option<File>, TryLockError> {
    let Ok(file) = File::create(folder.join(LOCK_NAME)) else { return Ok(None) };
    for _ in 0..patience.as_millis() / LOCK_PAUSE.as_millis() {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
            _ => return Ok(Some(file)),
        }
    }
    Err(TryLockError::WouldBlock)
}
