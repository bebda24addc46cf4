//! The bin: a folder for deleted saves, from which each can come back. Nothing empties it.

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
        self.move_into(path, self.home.bin_folder())
    }

    /// Returns its path among the saves.
    pub(crate) fn restore(&self, path: &Path) -> Result<PathBuf, Cause> {
        self.move_into(path, self.home.saves_folder())
    }

    /// The file keeps its name, unless another has it there.
    fn move_into(&self, path: &Path, folder: Option<PathBuf>) -> Result<PathBuf, Cause> {
        let (disk, folder) = (self.home.disk, folder.ok_or(NO_HOME)?);
        let name = path.file_name().filter(|_| disk.has(path)).ok_or("it is no longer there")?;
        let mut target = folder.join(name);
        while disk.has(&target) {
            let [stem, extension] =
                [path.file_stem(), path.extension()].map(Option::unwrap_or_default);
            let (stem, extension) = (stem.display(), extension.display());
            target.set_file_name(format!("{stem}-{:04x}.{extension}", fastrand::u16(..)));
        }
        disk.rename(path, &target)?;
        Ok(target)
    }
}
