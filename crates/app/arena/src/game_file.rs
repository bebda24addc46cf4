//! The file to which a match adds its games.

use std::error::Error;
use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use gameplay::view::RuleChoice;
use gameplay::{AnyRecord, FormatInfo, Kind, RecordInput, check_file_name, surprise};

/// The name of a game that is added on trial. It comes back changed from any other encoding.
const TRIAL_NAME: &str = "Tri\u{e4}l \u{68cb}";
const CHUNK_BYTES: usize = 1 << 20;

/// A file in a game's standard format, open for appending.
#[derive(Debug)]
pub struct GameFile {
    path: PathBuf,
    file: File,
    format: FormatInfo,
    /// What goes before the next game.
    separator: &'static str,
}

impl GameFile {
    /// Opens or creates a file for games of `kind`, which is one of `kinds`.
    ///
    /// # Errors
    /// If it can't be written, or its name or content is that of another format, game or encoding.
    /// It is then unchanged.
    pub fn open(path: &Path, kind: Kind, kinds: &[Kind]) -> io::Result<Self> {
        let format = kind.records().standard();
        let open = || -> Result<Self, Box<dyn Error>> {
            check_file_name(path, format, kinds)?;
            let mut separator = "";
            if path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0) {
                separator = if check_text(path)? == b'\n' { "\n" } else { "\n\n" };
                check_format(path, kind, kinds)?;
                check_end(path, kind, separator)?;
            }
            let file = OpenOptions::new().append(true).create(true).open(path)?;
            Ok(Self { path: path.to_owned(), file, format, separator })
        };
        open().map_err(|error| cant_write(path, &*error))
    }

    pub(crate) fn append(&mut self, record: &dyn AnyRecord) -> io::Result<()> {
        let text = record.to_text(self.format.name).map_err(|it| cant_write(&self.path, &it))?;
        let text = [std::mem::take(&mut self.separator), &text].concat();
        self.file.write_all(text.as_bytes()).map_err(|error| cant_write(&self.path, &error))
    }
}

fn cant_write(path: &Path, error: &dyn Error) -> io::Error {
    io::Error::other(format!("can't write {}: {error}", path.display()))
}

/// Returns the last byte.
fn check_text(path: &Path) -> Result<u8, Box<dyn Error>> {
    let (mut file, mut last) = (BufReader::new(File::open(path)?), b'\n');
    loop {
        let mut chunk = Vec::new();
        file.by_ref().take(CHUNK_BYTES as u64).read_to_end(&mut chunk)?;
        // A character may straddle the cut, and ends within three bytes.
        for _ in 0..3 {
            if file.fill_buf()?.first().is_some_and(|byte| byte & 0xc0 == 0x80) {
                file.by_ref().take(1).read_to_end(&mut chunk)?;
            }
        }
        if chunk.contains(&0) || str::from_utf8(&chunk).is_err() {
            return Err("games are added only to UTF-8 text, which it is not".into());
        }
        match chunk.last() {
            Some(&byte) => last = byte,
            None => return Ok(last),
        }
    }
}

fn check_format(path: &Path, kind: Kind, kinds: &[Kind]) -> Result<(), String> {
    let ours = (kind.info().name, kind.records().standard().name);
    let content = |kind: &Kind| {
        let sample = kind.records().recognise(path).map_err(|error| error.to_string())?;
        let name = kind.info().name;
        Ok::<_, String>(sample.map(|(game, format)| (surprise(&*game), (name, format.name))))
    };
    // Where games explain the moves equally well, the first of them is the plain reading.
    let readings = kinds.iter().filter_map(|other| content(other).ok()?);
    let best = readings.min_by(|one, other| one.0.total_cmp(&other.0));
    match best.map_or_else(|| content(&kind), |it| Ok(Some(it))).map(|it| it.map(|it| it.1)) {
        Ok(Some(found @ (game, format))) if found != ours => Err(format!(
            "it holds {game} as {format}, but this match writes {} as {}",
            ours.0, ours.1
        )),
        Ok(_) => Ok(()),
        Err(error) => Err(format!("it doesn't hold {} as {}: {error}", ours.0, ours.1)),
    }
}

/// A game that was cut short in a comment would swallow the next.
fn check_end(path: &Path, kind: Kind, separator: &str) -> Result<(), Box<dyn Error>> {
    let (formats, rules) = (kind.records(), RuleChoice::default());
    let mut trial = kind.start(&rules)?.record();
    trial.set_tag("Event", TRIAL_NAME);
    let addition = separator.to_owned() + &trial.to_text(formats.standard().name)?;
    let input = RecordInput::Stream(Box::new(File::open(path)?.chain(addition.as_bytes())));
    match formats.read(input, &rules, None)?.last() {
        Some(Ok(last)) if last.tags().contains(&("Event", TRIAL_NAME)) => Ok(()),
        _ => Err("its last game is cut short, or it declares another encoding than UTF-8".into()),
    }
}
