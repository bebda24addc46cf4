//! All that a player has stored, as one file.
//!
//! It is JSON: the version, and on each further line a stored file with its name, its time and its text.

use std::collections::HashSet;
use std::fmt;
use std::io::Read;
use std::path::{Path, PathBuf};

use coach::{Deck, DeckChange, History, Unreadable, counted};
use gameplay::text::{printable, quote};
use gameplay::{Kind, decode_text};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::deck::DECK_FILE;
use crate::home::{NO_HOME, SETTINGS_FILE};
use crate::progress::PROGRESS_FILE;
use crate::saves::{Cause, new_name};
use crate::{NewSave, Saves};

const VERSION: u64 = 1;
/// Some 100,000 saves.
const MOST_BYTES: u64 = 256 << 20;
const SAVES: &str = "saves/";
const BIN: &str = "saves/bin/";

/// Stored files, away from their folders.
#[derive(Debug, Deserialize)]
pub struct Backup {
    files: Vec<Stored>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Stored {
    name: String,
    /// In milliseconds since 1970.
    modified: i64,
    text: String,
}

#[derive(Deserialize)]
struct Versioned {
    boardgames_backup: u64,
}

/// What a backup has added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    saves: usize,
    puzzles: usize,
    results: usize,
    /// Whether its settings were taken, unless it had none to add.
    settings: Option<bool>,
    /// A sentence for each file in it that is unfit.
    left_out: Vec<String>,
}

/// A file of a backup, once it is known to be fit.
enum Part<'a> {
    Settings(&'a str),
    Deck(Deck),
    Progress(History),
    Save { stored: &'a Stored, kind: Kind, name: &'a str, folder: PathBuf },
}

impl Backup {
    /// One of a single file, which has this name in a home.
    pub fn of_file(name: String, modified: Timestamp, text: String) -> Self {
        Self { files: vec![Stored { name, modified: modified.as_millisecond(), text }] }
    }

    /// Reads what [`to_text`](Self::to_text) wrote.
    ///
    /// # Errors
    /// If it is no backup, or is damaged, too large or of another version.
    pub fn read(input: &mut dyn Read) -> Result<Self, String> {
        let mut read = || -> Result<Self, Cause> {
            let mut bytes = Vec::new();
            input.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
            check_size(bytes.len())?;
            let text = decode_text(&bytes, None)?;
            let fault = |fault: serde_json::Error| match text.contains("\"boardgames_backup\"") {
                true => Unreadable::from(fault).to_string(),
                false => "it is no backup of boardgames".to_owned(),
            };
            match serde_json::from_str::<Versioned>(&text).map_err(fault)?.boardgames_backup {
                VERSION => Ok(serde_json::from_str(&text).map_err(fault)?),
                found => Err(Unreadable::Version { found, known: VERSION }.into()),
            }
        };
        read().map_err(|cause| printable(&cause.to_string()))
    }

    /// The backup as it is kept.
    ///
    /// # Errors
    /// If it is too large to be read again.
    pub fn to_text(&self) -> Result<String, String> {
        let files =
            Vec::from_iter(self.files.iter().filter_map(|it| serde_json::to_string(it).ok()));
        let text =
            format!("{{\"boardgames_backup\":{VERSION},\"files\":[\n{}\n]}}\n", files.join(",\n"));
        check_size(text.len()).map(|()| text)
    }
}

impl Saves {
    /// The settings, the deck, the progress, the saves and the bin, damaged files included.
    ///
    /// # Errors
    /// If any of them can't be read.
    pub fn back_up(&self) -> Result<Backup, String> {
        let (home, disk) = (&self.home, self.home.disk);
        let own = [home.settings_file(), home.data_file(DECK_FILE), home.data_file(PROGRESS_FILE)];
        let own = own.into_iter().flatten().filter(|path| disk.has(path));
        let mut paths = Vec::from_iter(own.map(|path| ("", path)));
        for (place, folder) in [(SAVES, home.saves_folder()), (BIN, home.bin_folder())] {
            let folder = folder.ok_or(NO_HOME)?;
            let saves = self.saves_in(&folder).map_err(|cause| trouble(&folder, &cause))?;
            paths.extend(saves.into_iter().map(|path| (place, path)));
        }
        let read = |place: &str, path: &Path| -> Result<Stored, Cause> {
            Ok(Stored {
                name: format!("{place}{}", path.file_name().unwrap_or_default().display()),
                modified: disk.info(path)?.modified.as_millisecond(),
                text: decode_text(&disk.read_at_most(path, MOST_BYTES)?, None)?,
            })
        };
        let files =
            paths.iter().map(|(place, path)| read(place, path).map_err(|it| trouble(path, &it)));
        Ok(Backup { files: files.collect::<Result<_, _>>()? })
    }

    /// Adds what a backup has and this home lacks. Nothing here is replaced, so twice does no harm.
    ///
    /// # Errors
    /// If something can't be written.
    pub fn restore_backup(&self, backup: &Backup) -> Result<Restored, String> {
        let (mut parts, mut left_out) = (Vec::new(), Vec::new());
        for stored in &backup.files {
            match self.sort(stored) {
                Ok(part) => parts.push(part),
                Err(cause) => {
                    left_out.push(format!("'{}' is left out: {cause}.", quote(&stored.name)));
                }
            }
        }
        let added = self.take_in(parts).map_err(|cause| printable(&cause.to_string()))?;
        Ok(Restored { left_out, ..added })
    }

    fn sort<'a>(&self, stored: &'a Stored) -> Result<Part<'a>, Cause> {
        let Stored { name, text, .. } = stored;
        let (name, folder) = match (name.as_str(), name.strip_prefix(BIN), name.strip_prefix(SAVES))
        {
            (SETTINGS_FILE, ..) => return Ok(Part::Settings(text)),
            (DECK_FILE, ..) => return Ok(Part::Deck(Deck::parse(text)?)),
            (PROGRESS_FILE, ..) => return Ok(Part::Progress(History::parse(text)?)),
            (_, Some(name), _) => (name, self.home.bin_folder()),
            (_, _, Some(name)) => (name, self.home.saves_folder()),
            _ => return Err("this program keeps no such file".into()),
        };
        let kind =
            self.kind_named_by(name.as_ref()).ok_or("it is no save of a game in this program")?;
        Ok(Part::Save { stored, kind, name, folder: folder.ok_or(NO_HOME)? })
    }

    fn take_in(&self, mut parts: Vec<Part<'_>>) -> Result<Restored, Cause> {
        let (home, disk, mut added) = (&self.home, self.home.disk, Restored::default());
        let folders = [home.saves_folder(), home.bin_folder()].into_iter().flatten();
        let saves = folders.flat_map(|folder| self.saves_in(&folder)).flatten();
        let texts = saves
            .filter_map(|path| decode_text(&disk.read_at_most(&path, MOST_BYTES).ok()?, None).ok());
        let mut known = HashSet::<_>::from_iter(texts);
        // An empty progress would begin with the saves, and count their results before the backup's own.
        parts.sort_by_key(|part| matches!(part, Part::Save { .. }));
        for part in parts {
            match part {
                Part::Settings(text) => {
                    let path = home.settings_file().ok_or(NO_HOME)?;
                    if !disk.has(&path) {
                        disk.replace(&path, text.as_bytes())?;
                        added.settings = Some(true);
                    } else if !disk
                        .read_at_most(&path, MOST_BYTES)
                        .is_ok_and(|it| it == text.as_bytes())
                    {
                        added.settings = Some(false);
                    }
                }
                Part::Deck(deck) => {
                    added.puzzles += home.change_deck(&DeckChange::Merge(deck.into()))?.1;
                }
                Part::Progress(history) => {
                    let before = self.history().games().len();
                    let (after, trouble) = self.record(history.games());
                    trouble.map_or(Ok(()), Err)?;
                    added.results += after.games().len() - before;
                }
                Part::Save { stored, kind, name, folder } if known.insert(stored.text.clone()) => {
                    let mut own = Some(name.to_owned()).filter(|name| is_plain(name));
                    disk.save(NewSave {
                        folder: &folder,
                        bytes: stored.text.as_bytes(),
                        // One from the future would stay the newest.
                        modified: Timestamp::from_millisecond(stored.modified.max(0))
                            .unwrap_or_default()
                            .min(Timestamp::now()),
                        old: None,
                        name: &mut || own.take().unwrap_or_else(|| new_name(kind)),
                    })?;
                    added.saves += 1;
                }
                Part::Save { .. } => {}
            }
        }
        Ok(added)
    }
}

impl Restored {
    /// Whether every file in the backup was fit.
    pub fn is_whole(&self) -> bool {
        self.left_out.is_empty()
    }
}

impl fmt::Display for Restored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { saves, puzzles, results, settings, ref left_out } = *self;
        let [saves, puzzles, results] = [(saves, "save"), (puzzles, "puzzle"), (results, "result")]
            .map(|(count, noun)| counted(count, noun));
        write!(f, "Added {saves}, {puzzles} and {results}.")?;
        if let Some(first) = left_out.first() {
            write!(f, " {}", printable(first))?;
        }
        if left_out.len() > 1 {
            write!(f, " So are {} more.", left_out.len() - 1)?;
        }
        match settings {
            Some(true) => f.write_str(" Its settings are now in use."),
            Some(false) => f.write_str(" The settings here stay as they are."),
            None => Ok(()),
        }
    }
}

/// Whether a name stays in its folder, and suits every system.
fn is_plain(name: &str) -> bool {
    name.len() <= 100 && name.chars().all(|it| it.is_alphanumeric() || "-_. ()".contains(it))
}

fn check_size(bytes: usize) -> Result<(), String> {
    match bytes as u64 {
        ..=MOST_BYTES => Ok(()),
        _ => Err(format!("a backup is at most {} MiB", MOST_BYTES >> 20)),
    }
}

fn trouble(path: &Path, cause: &dyn fmt::Display) -> String {
    printable(&format!("{} can't be read: {cause}", path.display()))
}
