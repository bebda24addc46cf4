//! The options that our engine offers.

use std::sync::Arc;

use chess::{Rules, Variant, syzygy};
use gameplay::text::quote;
use gameplay::{Book, BookOptions, Level};

use crate::server::Searcher;
use crate::words::{millis, number};

/// GUIs expect skills from 0 to 20, which are spread over our levels.
const FULL_SKILL: u8 = 20;
/// How UCI writes an empty string.
const NO_TEXT: &str = "<empty>";

pub(super) struct Settings {
    pub(super) searcher: Searcher,
    pub(super) lines: usize,
    pub(super) rules: Rules,
}

/// An option that is a number.
struct Spin {
    name: &'static str,
    range: (usize, usize),
    get: fn(&Settings) -> usize,
    set: fn(&mut Settings, usize),
}

const SPINS: [Spin; 5] = [
    Spin {
        name: "Hash",
        range: (1, 65_536),
        get: |it| it.searcher.hash_mb,
        set: |it, value| it.searcher.hash_mb = value,
    },
    Spin {
        name: "Threads",
        range: (1, 1024),
        get: |it| it.searcher.threads,
        set: |it, value| it.searcher.threads = value,
    },
    Spin { name: "MultiPV", range: (1, 256), get: |it| it.lines, set: |it, n| it.lines = n },
    Spin {
        name: "Move Overhead",
        range: (0, 5000),
        get: |it| it.searcher.overhead.as_millis() as usize,
        set: |it, value| it.searcher.overhead = millis(value as f64),
    },
    Spin {
        name: "Skill Level",
        range: (0, FULL_SKILL as usize),
        get: |it| skill_of(it.searcher.level).into(),
        set: |it, value| it.searcher.level = level_of(value as u8),
    },
];

impl Settings {
    pub(super) fn declarations(&self) -> String {
        let spins = SPINS.iter().map(|Spin { name, range: (min, max), get, .. }| {
            format!("option name {name} type spin default {} min {min} max {max}\n", get(self))
        });
        let (own_book, file) = (self.searcher.follows_book, self.book_file());
        let tables = syzygy::folders().map_or(NO_TEXT.to_owned(), |it| it.display().to_string());
        String::from_iter(spins)
            + &format!("option name OwnBook type check default {own_book}\n")
            + &format!("option name BookFile type string default {file}\n")
            + &format!("option name SyzygyPath type string default {tables}\n")
            + "option name Clear Hash type button\n\
               option name Ponder type check default false\n\
               option name UCI_Chess960 type check default false"
    }

    fn book_file(&self) -> &str {
        self.searcher.book.as_ref().map_or(NO_TEXT, |book| book.path())
    }

    /// Returns what was left out of it. A GUI may repeat the default, which keeps its `--player`.
    fn open_book(&mut self, file: &str) -> Result<Vec<String>, String> {
        if file == self.book_file() {
            return Ok(Vec::new());
        }
        self.searcher.book = None;
        if file.is_empty() || file == NO_TEXT {
            return Ok(Vec::new());
        }
        let book = Book::open(self.searcher.kind, file.as_ref(), &BookOptions::default())?;
        Ok(self.searcher.book.insert(Arc::new(book)).warnings())
    }

    fn open_tables(&mut self, folders: &str) -> Result<(), String> {
        self.searcher.clear();
        if folders.is_empty() || folders == NO_TEXT {
            syzygy::close();
            return Ok(());
        }
        syzygy::open(folders.as_ref()).map(drop).map_err(|error| error.to_string())
    }

    /// Carries out a `setoption` line, of which `words` follow the command, and returns any
    /// warnings. A number out of range becomes the nearest in it.
    pub(super) fn set(&mut self, words: &[&str], line: &str) -> Result<Vec<String>, String> {
        let mut parts = words.splitn(2, |word| *word == "value");
        let name = parts.next().unwrap_or_default();
        let name = name.strip_prefix(&["name"]).unwrap_or(name).join(" ");
        let value = parts.next().unwrap_or_default().join(" ").to_ascii_lowercase();
        let flag =
            || value.parse().map_err(|_| format!("'{}' is not true or false", quote(&value)));
        if let Some(spin) = SPINS.iter().find(|spin| spin.name.eq_ignore_ascii_case(&name)) {
            (spin.set)(self, (number(&value)? as usize).clamp(spin.range.0, spin.range.1));
            return Ok(Vec::new());
        }
        // A path keeps its letter case and its spaces.
        let path = line.split_once("value").map_or("", |it| it.1.trim());
        match name.to_ascii_lowercase().as_str() {
            "clear hash" => self.searcher.clear(),
            "ownbook" => self.searcher.follows_book = flag()?,
            "bookfile" => return self.open_book(path),
            "syzygypath" => self.open_tables(path)?,
            // It only tells whether the GUI will send `go ponder`.
            "ponder" => _ = flag()?,
            "uci_chess960" if flag()? => self.rules = Rules::new(Variant::Chess960),
            "uci_chess960" => self.rules = Rules::default(),
            _ => return Err(format!("there is no option '{}'", quote(&name))),
        }
        Ok(Vec::new())
    }
}

fn level_of(skill: u8) -> Level {
    Level::new(1 + skill * (Level::FULL.number() - 1) / FULL_SKILL).unwrap_or(Level::FULL)
}

fn skill_of(level: Level) -> u8 {
    (0..FULL_SKILL).find(|&skill| level_of(skill) == level).unwrap_or(FULL_SKILL)
}
