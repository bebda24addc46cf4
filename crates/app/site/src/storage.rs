//! The browser's storage as a disk. `storage.js` keeps other tabs out during a step.

use std::io::{self, ErrorKind::NotFound};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use runtime::{Disk, FileInfo, NewSave};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    fn names() -> Vec<String>;
    fn read(name: &str) -> Option<String>;
    fn modified(name: &str) -> f64;
    fn write(name: &str, text: &str, modified: f64);
    fn remove(name: &str);
}

#[derive(Debug)]
pub(crate) struct Storage;

impl Disk for Storage {
    fn info(&self, path: &Path) -> io::Result<FileInfo> {
        let length = self.read(path)?.len() as u64;
        Ok(FileInfo { length, modified: time_of(modified(name(path))) })
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        Ok(read(name(path)).ok_or(NotFound)?.into())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(names()
            .into_iter()
            .map(PathBuf::from)
            .filter(|it| it.parent() == Some(folder))
            .collect())
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        put(path, bytes, Timestamp::now())
    }

    fn save(&self, save: NewSave<'_>) -> io::Result<PathBuf> {
        let old = save.old.filter(|(path, known)| self.read(path).is_ok_and(|it| it == *known));
        let mut path = old.map_or_else(|| save.folder.join((save.name)()), |(path, _)| path.into());
        while old.is_none() && self.has(&path) {
            path = save.folder.join((save.name)());
        }
        put(&path, save.bytes, save.modified).map(|()| path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        put(to, &self.read(from)?, self.info(from)?.modified)?;
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        remove(name(path));
        Ok(())
    }
}

/// From milliseconds since 1970.
pub(crate) fn time_of(milliseconds: f64) -> Timestamp {
    Timestamp::from_millisecond(milliseconds as i64).unwrap_or_default()
}

fn put(path: &Path, bytes: &[u8], time: Timestamp) -> io::Result<()> {
    write(
        name(path),
        str::from_utf8(bytes).map_err(io::Error::other)?,
        time.as_millisecond() as f64,
    );
    Ok(())
}

fn name(path: &Path) -> &str {
    path.to_str().unwrap_or_default()
}
