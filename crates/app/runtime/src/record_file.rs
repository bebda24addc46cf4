//! A user's own file of records, which is read as often as needed and written only on request.

mod write;

use std::fmt::Debug;
use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use gameplay::text::printable;
use gameplay::view::RuleChoice;
use gameplay::{AnyGame, AnyRecord, Kind, Place, PlacedRecords, Seekable, likely_kind};

use crate::saves::Cause;

/// A file of records, with how it is to be read.
#[derive(Clone, Debug)]
pub struct RecordFile {
    content: Content,
    pub(crate) kind: Kind,
    rules: RuleChoice,
    encoding: Option<String>,
    /// Its length and its time, from before it was last read.
    stamp: Option<Stamp>,
}

#[derive(Clone, Debug)]
enum Content {
    Path(PathBuf),
    Copy(Arc<dyn Upload>),
}

/// A file with no name, which lasts as long as this does.
pub trait Upload: Debug + Send + Sync {
    /// Opens it once more.
    ///
    /// # Errors
    /// If the system refuses.
    fn open(&self) -> io::Result<Box<dyn Seekable>>;
}

impl Upload for File {
    fn open(&self) -> io::Result<Box<dyn Seekable>> {
        let mut file = self.try_clone()?;
        file.rewind()?;
        Ok(Box::new(file))
    }
}

type Stamp = (u64, Option<SystemTime>);

/// The place in a user's file that a game was opened from.
#[derive(Debug)]
pub(crate) struct Source {
    pub(crate) file: RecordFile,
    /// Counted from 1.
    pub(crate) number: usize,
    /// The game as the file has it.
    pub(crate) record: Box<dyn AnyRecord>,
}

impl RecordFile {
    /// The file at a path. Its games get `rules` if they state none.
    pub fn at(path: &Path, kind: Kind, rules: &RuleChoice, encoding: Option<&str>) -> Self {
        let (rules, encoding) = (rules.clone(), encoding.map(str::to_owned));
        let content = Content::Path(path.to_owned());
        Self { content, kind, rules, encoding, stamp: stamp_at(path) }
    }

    /// A copy of a file, which can't be written back to.
    pub fn copy(file: Arc<dyn Upload>, kind: Kind) -> Self {
        let content = Content::Copy(file);
        Self { content, kind, rules: RuleChoice::default(), encoding: None, stamp: None }
    }

    /// The same file, in the variant of `shown` if that was chosen and its first game needs one.
    #[must_use]
    pub fn or_in_variant_of(self, shown: &dyn AnyGame) -> Self {
        let opens =
            |file: &Self| file.read(None).is_ok_and(|mut it| matches!(it.next(), Some(Ok(_))));
        let like = Self { rules: shown.rule_choice(), ..self.clone() };
        let is_chosen = shown.info() == self.kind.info()
            && like.rules.variant != self.kind.usual_rules().variant;
        if is_chosen && !opens(&self) && opens(&like) { like } else { self }
    }

    /// The same file, as one of whichever of these games explains it best.
    #[must_use]
    pub fn of_any(self, kinds: &[Kind]) -> Self {
        let read = |kind| Some(Self { kind, ..self.clone() }.read(None).ok()? as Box<_>);
        Self { kind: likely_kind(kinds, self.kind, &read), ..self }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        if let Content::Path(path) = &self.content { Some(path) } else { None }
    }

    /// Its name without its folder, safe to show.
    pub(crate) fn name(&self) -> String {
        let name = self.path().and_then(Path::file_name);
        name.map_or_else(|| "the file".into(), |name| printable(&name.to_string_lossy()))
    }

    pub(crate) fn has_changed(&self) -> bool {
        self.path().and_then(stamp_at) != self.stamp
    }

    /// Takes the file for what it is now.
    pub(crate) fn restamp(&mut self) {
        self.stamp = self.path().and_then(stamp_at);
    }

    /// The games from a place on, or else from the first.
    pub(crate) fn read(&self, from: Option<&Place>) -> Result<Box<dyn PlacedRecords>, Cause> {
        let file = match &self.content {
            // To open a pipe could take for ever.
            Content::Path(path) if !fs::metadata(path)?.is_file() => Err("it is not a file")?,
            Content::Path(path) => Box::new(File::open(path)?),
            Content::Copy(file) => file.open()?,
        };
        self.read_instead(file, from)
    }

    fn read_instead(
        &self,
        file: Box<dyn Seekable>,
        from: Option<&Place>,
    ) -> Result<Box<dyn PlacedRecords>, Cause> {
        let (formats, encoding) = (self.kind.records(), self.encoding.as_deref());
        Ok(formats.locate(file, self.path(), &self.rules, encoding, from)?)
    }
}

fn stamp_at(path: &Path) -> Option<Stamp> {
    fs::metadata(path).ok().map(|it| (it.len(), it.modified().ok()))
}
