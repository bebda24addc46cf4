//! A text file in the data folder that several running programs change.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use gameplay::decode_text;
use gameplay::text::printable;

use crate::Home;
use crate::disk::check_size;
use crate::disk::{Disk, folder_of};
use crate::home::NO_HOME;
use crate::saves::Cause;

/// How long another program may take over its change.
const PATIENCE: Duration = Duration::from_secs(10);

/// Why a stored file can't be read or changed. It is left as it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place} can't be {action}: {cause}")]
pub struct StoreError {
    place: String,
    action: &'static str,
    cause: String,
}

/// A file that is replaced whole, by one program at a time.
pub(crate) struct StoredFile {
    disk: &'static dyn Disk,
    name: &'static str,
    path: Option<PathBuf>,
    most_bytes: u64,
}

impl StoredFile {
    pub(crate) fn new(home: &Home, name: &'static str, most_bytes: u64) -> Self {
        Self { disk: home.disk, name, path: home.data_file(name), most_bytes }
    }

    /// What `parse` makes of the text, which is `None` if there is no file yet.
    pub(crate) fn read<T>(
        &self,
        parse: impl FnOnce(Option<&str>) -> Result<T, Cause>,
    ) -> Result<T, StoreError> {
        self.text().and_then(|text| parse(text.as_deref())).map_err(|it| self.error("read", &it))
    }

    /// Replaces the text with what `change` makes of it. No other program changes it in between.
    pub(crate) fn update<T>(
        &self,
        change: impl FnOnce(Option<&str>) -> Result<(String, T), Cause>,
    ) -> Result<T, StoreError> {
        let update = || {
            let path = self.path.as_ref().ok_or(NO_HOME)?;
            let lock = self.disk.lock(folder_of(path), PATIENCE);
            let _lock = lock.or(Err("another program is holding it"))?;
            let (text, outcome) = change(self.text()?.as_deref())?;
            check_size(text.len() as u64, self.most_bytes)?;
            self.disk.replace(path, text.as_bytes())?;
            Ok(outcome)
        };
        update().map_err(|cause| self.error("changed", &cause))
    }

    fn text(&self) -> Result<Option<String>, Cause> {
        let Some(path) = &self.path else { return Ok(None) };
        match self.disk.read_at_most(path, self.most_bytes) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => Ok(Some(decode_text(&read?, None)?)),
        }
    }

    fn error(&self, action: &'static str, cause: &Cause) -> StoreError {
        let place = self.path.as_ref().map_or(self.name.into(), |path| path.to_string_lossy());
        StoreError { place: printable(&place), action, cause: printable(&cause.to_string()) }
    }
}
