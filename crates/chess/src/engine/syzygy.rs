//! Syzygy endgame tables, for every search of chess in the process.
//!
//! ```no_run
//! let pieces = chess::syzygy::open("tables/3-4-5".as_ref())?;
//! println!("`ai` now plays perfectly with up to {pieces} pieces");
//! # Ok::<(), chess::syzygy::Error>(())
//! ```
//!
//! A search scores a win in the tables from 9,000 to 12,000, and a win that the fifty-move rule
//! spoils as next to a draw. The files are mapped into memory, and must not change while open.

mod files;
#[cfg_attr(
    not(any(target_arch = "x86_64", target_vendor = "apple")),
    path = "syzygy/no_library.rs"
)]
mod library;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};

use self::library::Library;
use super::tables::EndgameTables;

/// The library keeps one set for the process.
static OPEN: RwLock<Option<(PathBuf, Arc<Library>)>> = RwLock::new(None);

/// Why a folder of tables can't be used. Its text names the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// The class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A folder or a file can't be read.
    Unreadable,
    /// There is no table, or none of an ending that another leads to.
    Missing,
    /// A file is cut short, or is not what its name says.
    Damaged,
    /// A search still uses other tables, or this system can use none.
    Unavailable,
}

/// Makes searches that begin from now on use the tables in these folders, which are separated as in
/// `PATH`. Returns the most pieces that they cover. An engine that has searched needs its `clear`.
///
/// # Errors
/// If a table is missing or damaged. No tables are open then.
pub fn open(folders: &Path) -> Result<usize, Error> {
    let mut open = OPEN.write().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, library)) = open.as_ref().filter(|(known, _)| known == folders) {
        return Ok(library.most_pieces());
    }
    *open = None;
    let listed = std::env::split_paths(folders).filter(|folder| folder != Path::new(""));
    let listed = Vec::from_iter(listed);
    files::check(&listed)?;
    let library = Arc::new(Library::open(&listed)?);
    Ok(open.insert((folders.to_owned(), library)).1.most_pieces())
}

/// Makes searches that begin from now on do without tables.
pub fn close() {
    *OPEN.write().unwrap_or_else(PoisonError::into_inner) = None;
}

/// What [`open`] was given, if tables are open.
pub fn folders() -> Option<PathBuf> {
    OPEN.read().unwrap_or_else(PoisonError::into_inner).as_ref().map(|open| open.0.clone())
}

pub(super) fn current() -> Option<Arc<dyn EndgameTables>> {
    Some(OPEN.read().unwrap_or_else(PoisonError::into_inner).as_ref()?.1.clone())
}

impl Error {
    fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self { kind, message: message.to_string() }
    }

    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
