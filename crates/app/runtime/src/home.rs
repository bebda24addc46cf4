//! Where saves and settings are kept.

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;

use crate::disk::{Disk, Files};

const FOLDER_NAME: &str = "boardgames";
pub(crate) const SETTINGS_FILE: &str = "settings.toml";

/// Why nothing can be kept for a user who has no folders.
pub(crate) const NO_HOME: &str = "there is no home folder; set BOARDGAMES_HOME";

/// The folders of one user, if there are any.
#[derive(Clone, Debug)]
pub struct Home {
    pub(crate) disk: &'static dyn Disk,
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
            disk: &Files,
            config: base.as_ref().map(|base| base.config_dir().join(FOLDER_NAME)),
            data: base.as_ref().map(|base| base.data_dir().join(FOLDER_NAME)),
        }
    }

    /// Everything under one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self::on(&Files, folder)
    }

    /// The same on another disk.
    pub fn on(disk: &'static dyn Disk, folder: impl Into<PathBuf>) -> Self {
        let folder = Some(folder.into());
        Self { disk, config: folder.clone(), data: folder }
    }

    pub(crate) fn settings_file(&self) -> Option<PathBuf> {
        self.config.as_ref().map(|folder| folder.join(SETTINGS_FILE))
    }

    pub(crate) fn engines_file(&self) -> Option<PathBuf> {
        self.config.as_ref().map(|folder| folder.join("trusted-engines"))
    }

    pub(crate) fn data_file(&self, name: &str) -> Option<PathBuf> {
        self.data.as_ref().map(|folder| folder.join(name))
    }

    /// The site's `storage.js` knows this name too.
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
