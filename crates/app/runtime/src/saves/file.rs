//! The file of one game in progress.

use std::path::{Path, PathBuf};

use gameplay::text::printable;
use gameplay::{AnyRecord, Kind};
use jiff::Timestamp;

use super::Cause;
use crate::home::NO_HOME;
use crate::record_file::Source;
use crate::{Home, NewSave};

/// Why the game is not on the disk. Play can go on, and the next move tries again.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game can't be saved{place}: {cause}")]
pub struct SaveWarning {
    place: String,
    pub(crate) cause: String,
}

/// The file of one game in progress.
///
/// It is replaced whole, and only while it holds what this value last read or wrote. If anything
/// else has changed it, the game goes on in a new file, so that both survive.
#[derive(Debug)]
pub struct SaveFile {
    home: Home,
    /// The path, and what is expected there.
    written: Option<(PathBuf, Vec<u8>)>,
    /// The latest [claim](Self::claim) by any program, when this value last had the game.
    known_claim: Option<String>,
    /// Whether the file holds a game in which nothing has happened yet.
    is_provisional: bool,
    warning: Option<SaveWarning>,
    /// The user's file that the game was opened from.
    pub(crate) source: Option<Source>,
}

impl SaveFile {
    pub(super) fn new(home: &Home, written: Option<(PathBuf, Vec<u8>)>) -> Self {
        let (home, known_claim) = (home.clone(), latest_claim(home));
        Self { home, written, known_claim, is_provisional: false, warning: None, source: None }
    }

    /// Whether the game is on the disk as it was last stored.
    pub fn is_saved(&self) -> bool {
        self.written.is_some() && self.warning.is_none()
    }

    /// Whether it was saved, and its file has not been deleted since.
    pub fn is_on_disk(&self) -> bool {
        self.is_saved() && self.exists()
    }

    pub(crate) fn exists(&self) -> bool {
        self.path().is_some_and(|path| self.home.disk.has(path))
    }

    /// Where the game was last read or written.
    pub fn path(&self) -> Option<&Path> {
        self.written.as_ref().map(|(path, _)| path.as_path())
    }

    /// Why the last attempt failed, if it did.
    pub fn warning(&self) -> Option<&SaveWarning> {
        self.warning.as_ref()
    }

    /// Whether something else has changed or removed the file since.
    pub(crate) fn is_outdated(&self) -> bool {
        self.written
            .as_ref()
            .is_some_and(|(path, known)| !self.home.disk.read(path).is_ok_and(|it| it == *known))
    }

    /// Tells any other program that has this game open to stop its clocks. The save is not touched.
    pub(crate) fn claim(&mut self) {
        if let (Some(name), Some(path)) = (self.name(), self.home.claim_file()) {
            let claim = format!("{:016x} {name}", fastrand::u64(..));
            // Where nothing can be written, no clock can spoil the save either.
            if self.home.disk.replace(&path, claim.as_bytes()).is_ok() {
                self.known_claim = Some(claim);
            }
        }
    }

    /// Whether another program has opened this game since.
    pub(crate) fn is_claimed(&self) -> bool {
        let claim = latest_claim(&self.home).filter(|it| Some(it) != self.known_claim.as_ref());
        claim.zip(self.name()).is_some_and(|(claim, name)| claim.ends_with(&format!(" {name}")))
    }

    /// Writes a save. A failure is kept as the [`warning`](Self::warning).
    pub fn store(&mut self, kind: Kind, record: &dyn AnyRecord) {
        (self.is_provisional, self.known_claim) = (false, latest_claim(&self.home));
        self.warning = self.write(kind, record).err().map(|cause| {
            let place = self.home.saves_folder().map(|folder| format!(" in {}", folder.display()));
            let [place, cause] = [place.unwrap_or_default(), cause.to_string()];
            SaveWarning { place: printable(&place), cause: printable(&cause) }
        });
    }

    pub(crate) fn set_provisional(&mut self, is_provisional: bool) {
        self.is_provisional = is_provisional;
    }

    pub(crate) fn discard_if_provisional(self) {
        if let Some(path) = self.path().filter(|_| self.is_provisional && !self.is_outdated()) {
            // If it stays, it is one more save in the list.
            let _ = self.home.disk.remove(path);
        }
    }

    fn name(&self) -> Option<String> {
        Some(self.path()?.file_name()?.to_string_lossy().into_owned())
    }

    fn write(&mut self, kind: Kind, record: &dyn AnyRecord) -> Result<(), Cause> {
        let folder = &self.home.saves_folder().ok_or(NO_HOME)?;
        let text = record.to_text(kind.records().standard().name)?;
        let path = self.home.disk.save(NewSave {
            folder,
            bytes: text.as_bytes(),
            modified: Timestamp::now(),
            old: self.written.as_ref().map(|(path, known)| (&**path, &**known)),
            name: &mut || new_name(kind),
        })?;
        self.written = Some((path, text.into_bytes()));
        Ok(())
    }
}

fn latest_claim(home: &Home) -> Option<String> {
    String::from_utf8(home.disk.read(&home.claim_file()?).ok()?).ok()
}

pub(crate) fn new_name(kind: Kind) -> String {
    let (game, extension) = (kind.info().name, kind.records().standard().extension);
    let time = Timestamp::now().strftime("%Y%m%d-%H%M%S");
    format!("{game}-{time}-{:04x}.{extension}", fastrand::u16(..))
}
