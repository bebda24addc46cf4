//! The bin: a folder for deleted saves, from which each can come back. Nothing empties it.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Cause, Listing, Saves};
use crate::home::NO_HOME;

impl Saves {
    /// Reads every save that has been deleted.
    pub fn list_bin(&self) -> Listing {
        self.list_in(self.home.bin_folder())
    }

    /// Returns its path in the bin.
    pub(crate) fn delete(&self, path: &Path) -> Result<PathBuf, Cause> {
        move_into(path, self.home.bin_folder())
    }

    /// Returns its path among the saves.
    pub(crate) fn restore(&self, path: &Path) -> Result<PathBuf, Cause> {
        move_into(path, self.home.saves_folder())
    }
}

/// The file keeps its name, unless another has it there.
fn move_into(path: &Path, folder: Option<PathBuf>) -> Result<PathBuf, Cause> {
    let folder = folder.ok_or(NO_HOME)?;
    let exists = fs::symlink_metadata(path).is_ok_and(|found| !found.is_dir());
    let mut target =
        folder.join(path.file_name().filter(|_| exists).ok_or("it is no longer there")?);
    while fs::symlink_metadata(&target).is_ok() {
        let [stem, extension] = [path.file_stem(), path.extension()].map(Option::unwrap_or_default);
        let (stem, extension) = (stem.display(), extension.display());
        target.set_file_name(format!("{stem}-{:04x}.{extension}", fastrand::u16(..)));
    }
    fs::create_dir_all(folder)?;
    fs::rename(path, &target)?;
    Ok(target)
}
