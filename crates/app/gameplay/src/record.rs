//! Reading the records of any game.

mod any;
mod collection;
mod guess;

use std::fs::File;
use std::io::{Read, Seek};
use std::path::Path;

use board_core::internal::record::Place;
use board_core::record::{Format, Reader, RecordError};

pub use self::any::{Annotations, AnyRecord};
pub use self::collection::{Bookmarks, PlacedRecords, list_games};
pub use self::guess::{likely_kind, most_likely, surprise};
use crate::view::RuleChoice;
use crate::{Kind, Playable};

/// The games of a file, one at a time. A bad one doesn't stop the others.
pub type Records<'a> = Box<dyn Iterator<Item = Result<Box<dyn AnyRecord>, RecordError>> + 'a>;

/// The game with this index, counted from 1.
///
/// # Errors
/// If it is bad or there is none, or the file as a whole can't be read.
pub fn nth_record(
    records: impl Iterator<Item = Result<Box<dyn AnyRecord>, RecordError>>,
    index: usize,
) -> Result<Box<dyn AnyRecord>, String> {
    for (record, place) in records.zip(1..) {
        if place >= index || record.as_ref().is_err_and(|error| error.game().is_none()) {
            return record.map_err(|error| error.to_string());
        }
    }
    Err(match index {
        ..=1 => "it holds no game".to_owned(),
        _ => format!("it holds fewer than {index} games"),
    })
}

/// Checks that a file which is to get this format is not named for another format of these games.
///
/// # Errors
/// If it is, with the extension to use.
pub fn check_file_name(path: &Path, ours: FormatInfo, kinds: &[Kind]) -> Result<(), String> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let mut formats = kinds.iter().flat_map(|kind| kind.records().list());
    // A list of moves is named `.txt`, but so is any text.
    match formats.find(|format| extension == format.extension) {
        Some(named) if ![ours.extension, "txt"].contains(&named.extension) => Err(format!(
            "its name is for the format {}, but this writes {}; end the name in .{}",
            named.name, ours.name, ours.extension
        )),
        _ => Ok(()),
    }
}

/// Where records are read from.
#[expect(missing_debug_implementations, reason = "a stream has nothing to show")]
pub enum RecordInput<'a> {
    /// A file, beside which a format may find names.
    Path(&'a Path),
    /// Any bytes.
    Stream(Box<dyn Read + 'a>),
}

/// A file, or anything that reads like one.
pub trait Seekable: Read + Seek + Send {}

impl<T: Read + Seek + Send> Seekable for T {}

/// A record format, as plain data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FormatInfo {
    /// Its name, which [`AnyRecord::to_text`] takes.
    pub name: &'static str,
    /// The extension of its files.
    pub extension: &'static str,
    /// Whether it is written as well as read.
    pub is_writable: bool,
}

/// The record formats of one kind of game.
#[derive(Clone, Copy, Debug)]
pub struct RecordFormats {
    list: fn() -> Vec<FormatInfo>,
    read: ReadRecords,
    locate: LocateRecords,
    recognise: fn(&Path) -> Result<Option<Sample>, RecordError>,
}

/// A game from a file, with the format that it is in.
type Sample = (Box<dyn AnyRecord>, FormatInfo);

type ReadRecords =
    for<'a> fn(RecordInput<'a>, &RuleChoice, Option<&str>) -> Result<Records<'a>, RecordError>;

type LocateRecords = fn(
    Box<dyn Seekable>,
    Option<&Path>,
    &RuleChoice,
    Option<&str>,
    Option<&Place>,
) -> Result<Box<dyn PlacedRecords>, RecordError>;

impl RecordFormats {
    pub(crate) const fn of<P: Playable>() -> Self {
        Self {
            list: || Format::<P>::all().map(describe).collect(),
            read: read::<P>,
            locate: locate::<P>,
            recognise: recognise::<P>,
        }
    }

    /// Every format, the standard one first.
    pub fn list(self) -> Vec<FormatInfo> {
        (self.list)()
    }

    /// The one for saves, which holds everything that a record can.
    pub fn standard(self) -> FormatInfo {
        self.list()[0]
    }

    /// The first game in a file that is more than tags, if any is.
    ///
    /// # Errors
    /// If that game or one before it can't be read.
    pub fn recognise(self, path: &Path) -> Result<Option<Sample>, RecordError> {
        (self.recognise)(path)
    }

    /// Reads games in any of the formats. Those that don't state their rules get `rules`.
    /// `encoding` is a label that overrules what the file declares, and the guess.
    ///
    /// # Errors
    /// If the game has no such rules, the label is unknown, or the file can't be opened.
    pub fn read<'a>(
        self,
        input: RecordInput<'a>,
        rules: &RuleChoice,
        encoding: Option<&str>,
    ) -> Result<Records<'a>, RecordError> {
        (self.read)(input, rules, encoding)
    }

    /// As [`read`](Self::read), but each game says where it lies, and the first may be one that an
    /// earlier reading found. A format may find names beside the file's `path`.
    ///
    /// # Errors
    /// As [`read`](Self::read).
    pub fn locate(
        self,
        file: Box<dyn Seekable>,
        path: Option<&Path>,
        rules: &RuleChoice,
        encoding: Option<&str>,
        from: Option<&Place>,
    ) -> Result<Box<dyn PlacedRecords>, RecordError> {
        (self.locate)(file, path, rules, encoding, from)
    }
}

fn describe<P: Playable>(format: Format<P>) -> FormatInfo {
    FormatInfo {
        name: format.name(),
        extension: format.extension(),
        is_writable: format.is_writable(),
    }
}

fn recognise<P: Playable>(path: &Path) -> Result<Option<Sample>, RecordError> {
    let mut reader = open::<P>(RecordInput::Path(path))?;
    while let Some(record) = reader.next().transpose()? {
        // Tags alone could be those of any game.
        if record.main_line().next().is_some() || reader.format() != Some(Format::standard()) {
            return Ok(reader.format().map(|format| (Box::new(record) as _, describe(format))));
        }
    }
    Ok(None)
}

fn read<'a, P: Playable>(
    input: RecordInput<'a>,
    rules: &RuleChoice,
    encoding: Option<&str>,
) -> Result<Records<'a>, RecordError> {
    erase::<P>(ruled(open(input)?, rules)?, encoding)
}

/// Files and streams share one type of reader, so that it is compiled once.
fn open<P: Playable>(input: RecordInput<'_>) -> Result<Reader<P, Box<dyn Read + '_>>, RecordError> {
    Ok(match input {
        RecordInput::Path(path) => Reader::of_file(Box::new(File::open(path)?), Some(path)),
        RecordInput::Stream(stream) => Reader::new(stream),
    })
}

/// A reader that is given no rules refuses a game that could be of several variants.
fn ruled<P: Playable, R: Read>(
    reader: Reader<P, R>,
    choice: &RuleChoice,
) -> Result<Reader<P, R>, RecordError> {
    let rules = P::choose_rules(choice)?;
    Ok(if *choice == RuleChoice::default() { reader } else { reader.with_rules(rules) })
}

fn locate<P: Playable>(
    file: Box<dyn Seekable>,
    path: Option<&Path>,
    rules: &RuleChoice,
    encoding: Option<&str>,
    from: Option<&Place>,
) -> Result<Box<dyn PlacedRecords>, RecordError> {
    let mut reader = ruled(Reader::<P, _>::of_file(file, path), rules)?;
    if let Some(label) = encoding {
        reader = reader.with_encoding(label)?;
    }
    Ok(Box::new(Placed(reader.with_places(from)?)))
}

struct Placed<P: Playable>(Reader<P, Box<dyn Seekable>>);

impl<P: Playable> Iterator for Placed<P> {
    type Item = Result<Box<dyn AnyRecord>, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.0.next()?.map(|record| Box::new(record) as Box<dyn AnyRecord>))
    }
}

impl<P: Playable> PlacedRecords for Placed<P> {
    fn place(&self) -> Option<&Place> {
        self.0.place()
    }

    fn format(&self) -> Option<FormatInfo> {
        self.0.format().map(describe)
    }
}

fn erase<'a, P: Playable>(
    mut reader: Reader<P, impl Read + 'a>,
    encoding: Option<&str>,
) -> Result<Records<'a>, RecordError> {
    if let Some(label) = encoding {
        reader = reader.with_encoding(label)?;
    }
    Ok(Box::new(reader.map(|record| Ok(Box::new(record?) as Box<dyn AnyRecord>))))
}
