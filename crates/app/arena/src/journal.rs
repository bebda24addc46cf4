//! The file of a match's results so far, from which it goes on after a stop.
//!
//! It is text. Three lines give the version, the seed and the terms. Each game then has a line: its
//! number, the first player's half points, who forfeited (1, 2 or 0), and a hash of its moves.

use std::error::Error;
use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use gameplay::text::{printable, quote};

use crate::standing::GameResult;
use crate::{FinishedGame, Sprt, Standing};

const FIRST_LINE: &str = "boardgames match results, version 1";
/// About two million games.
const MAX_MEGABYTES: u64 = 64;

/// A match's file, which no other match can open meanwhile.
#[derive(Debug)]
pub struct Journal {
    path: PathBuf,
    file: File,
    /// The whole lines that it had when it was opened.
    lines: Vec<String>,
    /// Their length in bytes. A crash may have left part of another line.
    length: u64,
}

impl Journal {
    /// Opens the file, or creates it empty.
    ///
    /// # Errors
    /// If it can't be written, is in use, or holds something else. It is then unchanged.
    pub fn open(path: &Path) -> io::Result<Self> {
        let open = || -> Result<Self, Box<dyn Error>> {
            if path.metadata().is_ok_and(|it| !it.is_file() || it.len() > MAX_MEGABYTES << 20) {
                return Err(format!("it is no file of up to {MAX_MEGABYTES} MB").into());
            }
            let mut file = OpenOptions::new()
                .read(true)
                .write(true)
                .create(true)
                .truncate(false)
                .open(path)?;
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Err("another match is using it".into());
            }
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes)?;
            let length = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
            let text = String::from_utf8_lossy(&bytes[..length]);
            let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
            let lines = Vec::from_iter(lines.filter(|it| !it.is_empty()).map(str::to_owned));
            if !bytes.is_empty() && (lines.len() < 3 || lines[0] != FIRST_LINE) {
                return Err(format!("it doesn't begin with '{FIRST_LINE}' in UTF-8").into());
            }
            Ok(Self { path: path.to_owned(), file, lines, length: length as u64 })
        };
        open().map_err(|error| cant_use(path, &error))
    }

    /// The seed of the match that it holds, if it holds one.
    pub fn seed(&self) -> Option<u64> {
        self.lines.get(1)?.strip_prefix("seed ")?.parse().ok()
    }

    /// The standing so far. `terms` says in words all else that decides the games.
    ///
    /// # Errors
    /// If the file is of another match, or damaged. It is then unchanged.
    pub fn resume(&mut self, seed: u64, terms: &str, sprt: Option<Sprt>) -> io::Result<Standing> {
        let head = [FIRST_LINE.to_owned(), format!("seed {seed}"), printable(terms.trim())];
        let mut resume = || -> Result<Standing, Box<dyn Error>> {
            let mut standing = Standing::default();
            if let Some((found, asked)) = self.lines.iter().zip(&head).find(|it| it.0 != it.1) {
                return Err(format!("it is of another match: '{found}', not '{asked}'").into());
            }
            for line in self.lines.iter().skip(head.len()) {
                let game = read_game(line).filter(|&(index, _)| !standing.has(index));
                let (index, result) = game.ok_or(format!("'{}' is no new game", quote(line)))?;
                standing.add(index, result, sprt);
            }
            self.file.set_len(self.length)?;
            self.file.seek(SeekFrom::End(0))?;
            if self.lines.is_empty() {
                self.file.write_all((head.join("\n") + "\n").as_bytes())?;
            }
            Ok(standing)
        };
        resume().map_err(|error| cant_use(&self.path, &error))
    }

    /// Adds a game that has just ended.
    ///
    /// # Errors
    /// If it can't be written.
    pub fn append(&mut self, game: &FinishedGame) -> io::Result<()> {
        let GameResult { half_points, offender, fingerprint } = game.result();
        let (number, offender) = (game.index + 1, offender.map_or(0, |it| it + 1));
        let line = format!("{number} {half_points} {offender} {fingerprint:x}\n");
        self.file.write_all(line.as_bytes()).map_err(|error| cant_use(&self.path, &error))
    }
}

fn read_game(line: &str) -> Option<(usize, GameResult)> {
    let mut words = line.split_whitespace();
    let mut number = || words.next()?.parse::<usize>().ok();
    let (Some(number @ 1..), Some(half_points @ 0..=2), Some(offender @ 0..=2)) =
        (number(), number(), number())
    else {
        return None;
    };
    let fingerprint = u64::from_str_radix(words.next()?, 16).ok()?;
    Some((number - 1, GameResult { half_points, offender: offender.checked_sub(1), fingerprint }))
}

fn cant_use(path: &Path, error: &dyn std::fmt::Display) -> io::Error {
    io::Error::other(format!("can't keep the results in {}: {error}", path.display()))
}
