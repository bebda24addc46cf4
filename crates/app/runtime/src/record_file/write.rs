//! Putting the game on the board into a user's file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;

use gameplay::text::printable;
use gameplay::{AnyRecord, FormatInfo, Place, PlacedRecords, nth_record};
use tempfile::NamedTempFile;

use super::{RecordFile, Source};
use crate::disk::{folder_of, stage};
use crate::saves::Cause;
use crate::{Runtime, typed_path};

const CHANGED: &str = "it has changed since the game was opened";
/// Enough to hold a line end of UTF-16 on either side of a game.
const AROUND_BYTES: u64 = 4;

impl Runtime {
    /// Writes the game to a new file, or with no name back to its own, and says how that went.
    pub(crate) fn write(&mut self, typed: &str) {
        let record = self.controller.session().to_record();
        let path = typed_path(typed);
        let is_named = |source: &&mut Source| {
            let own = source.file.path().and_then(|own| fs::canonicalize(own).ok());
            typed.is_empty() || own.is_some() && own == fs::canonicalize(&path).ok()
        };
        let outcome = match self.file.source.as_mut().filter(is_named) {
            _ if !self.may_write => {
                Err("the page writes no file; download the game instead".into())
            }
            Some(source) => source.replace(record).map_err(|cause| {
                let name = source.file.name();
                format!("{name} is not written: {cause}. Type write and a name for a new file")
            }),
            None if typed.is_empty() => {
                Err("this game was not opened from a file. Type write and a name for a new one"
                    .into())
            }
            None => self
                .create(&path, &*record)
                .map_err(|cause| format!("{} is not written: {cause}", path.display())),
        };
        match outcome {
            Ok(news) => self.controller.note(news),
            Err(cause) => self.warn(printable(&cause)),
        }
    }

    /// The extension names the format. The new file becomes the game's own, if it has none.
    fn create(&mut self, path: &Path, record: &dyn AnyRecord) -> Result<String, Cause> {
        let session = self.controller.session();
        let (formats, extension) = (session.kind().records(), path.extension().unwrap_or_default());
        let named =
            formats.list().into_iter().find(|it| extension.eq_ignore_ascii_case(it.extension));
        let format = named.unwrap_or(formats.standard());
        let text = record.to_text(format.name)?;
        if !folder_of(path).is_dir() {
            return Err("there is no such folder".into());
        }
        let staged = stage(folder_of(path), &mut text.as_bytes(), None)?;
        staged.persist_noclobber(path).map_err(|failure| match failure.error.kind() {
            ErrorKind::AlreadyExists => "it exists already".to_owned(),
            kind => kind.to_string(),
        })?;
        let file = RecordFile::at(path, session.kind(), &session.game().rule_choice(), None);
        let (name, mut records) = (file.name(), file.read(None)?);
        let Some(written) = records.next().and_then(Result::ok).filter(|it| it.is_same(record))
        else {
            return Ok(format!("Wrote {name}, with as much of the game as {} holds.", format.name));
        };
        self.file.source = Some(Source { file, number: 1, record: written });
        Ok(format!("Wrote {name}."))
    }
}

impl Source {
    /// The new file is read through before it takes the old one's place.
    fn replace(&mut self, record: Box<dyn AnyRecord>) -> Result<String, Cause> {
        let (name, number) = (self.file.name(), self.number);
        let path = self.file.path().filter(|_| !self.file.has_changed()).ok_or(CHANGED)?;
        if record.is_same(&*self.record) {
            return Ok(format!("Game {number} of {name} is already as it is here."));
        }
        if !self.record.lost_variations().is_empty() {
            return Err("that would delete a variation of this game that can't be read".into());
        }
        let path = fs::canonicalize(path)?;
        if fs::metadata(&path)?.permissions().readonly() {
            return Err("it is read-only".into());
        }
        let (place, format, later) = self.find()?;
        let text = record.to_text(format.name)?;
        let place = place.ok_or("the game's place in it can't be told")?;
        let around = place.bytes.start.saturating_sub(AROUND_BYTES)..place.bytes.end + AROUND_BYTES;
        let mut old = Vec::new();
        part(&path, around)?.read_to_end(&mut old)?;
        let bytes = place.encode(text.trim(), &old)?;
        let mut starts = vec![place.bytes.start, place.remarks];
        starts.dedup();
        // Where the remarks above a game were read as its own, they are now in its text.
        for start in starts {
            let (before, after) = (part(&path, 0..start)?, part(&path, place.bytes.end..u64::MAX)?);
            let mut content = before.chain(bytes.as_slice()).chain(after);
            let staged = stage(folder_of(&path), &mut content, Some(&path))?;
            if self.is_in(&staged, &*record, later)? {
                if self.file.has_changed() {
                    return Err(CHANGED.into());
                }
                staged.persist(&path).map_err(|failure| failure.error)?;
                self.file.restamp();
                self.record = record;
                return Ok(format!("Wrote game {number} of {name}."));
            }
        }
        Err(match format == self.file.kind.records().standard() {
            true => "the game would not be read back from it as it is here".into(),
            false => {
                format!("its format, {}, can't hold the game as it now stands", format.name).into()
            }
        })
    }

    /// The game's place and format, and the number of games after it.
    fn find(&self) -> Result<(Option<Place>, FormatInfo, usize), Cause> {
        let mut records = self.file.read(None)?;
        if !self.comes_to(&mut *records, &*self.record) {
            return Err(CHANGED.into());
        }
        let (mut place, format) = (records.place().cloned(), records.format().ok_or(CHANGED)?);
        let mut later = 0;
        while records.next().is_some() {
            later += 1;
            if let (Some(own), Some(other)) = (&mut place, records.place()) {
                own.learn_from(other);
            }
        }
        Ok((place, format, later))
    }

    fn is_in(
        &self,
        staged: &NamedTempFile,
        record: &dyn AnyRecord,
        later: usize,
    ) -> Result<bool, Cause> {
        let mut records = self.file.read_instead(Box::new(staged.reopen()?), None)?;
        Ok(self.comes_to(&mut *records, record) && records.count() == later)
    }

    fn comes_to(&self, records: &mut dyn PlacedRecords, expected: &dyn AnyRecord) -> bool {
        nth_record(records, self.number).is_ok_and(|found| found.is_same(expected))
    }
}

fn part(path: &Path, range: Range<u64>) -> io::Result<impl Read + use<>> {
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(range.start))?;
    Ok(file.take(range.end - range.start))
}
