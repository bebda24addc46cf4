//! The outside engines that this user has named on the command line. A save seats no other.
//!
//! An engine counts together with its options, since those can write files or start programs too.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use gameplay::Seat;

use crate::Home;

impl Home {
    pub(super) fn trusts(&self, seat: &Seat) -> bool {
        let list = self.engines_file().and_then(|path| fs::read_to_string(path).ok());
        let entries = [entry(seat, false), entry(seat, true)];
        list.is_some_and(|list| list.lines().any(|line| entries.iter().any(|it| it == line)))
    }

    /// Lets saves seat an outside engine, which the user has just named.
    ///
    /// # Errors
    /// If the list can't be written.
    pub fn trust(&self, seat: &Seat) -> io::Result<()> {
        let Seat::Outside { command, .. } = seat else { return Ok(()) };
        let Some(path) = self.engines_file().filter(|_| !self.trusts(seat)) else { return Ok(()) };
        let words = shell_words::split(command).unwrap_or_default();
        let is_local = words
            .iter()
            .map(Path::new)
            .any(|word| word.is_relative() && (word.exists() || word.components().count() > 1));
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut list = OpenOptions::new().create(true).append(true).open(path)?;
        // Whoever edits the list may leave its last line open.
        list.write_all(format!("\n{}\n", entry(seat, is_local)).as_bytes())
    }
}

/// In another folder, a relative path would name another program.
fn entry(seat: &Seat, is_local: bool) -> String {
    let folder = is_local.then(|| format!(" {:?}", std::env::current_dir().unwrap_or_default()));
    let options = seat.options_text().unwrap_or_default();
    format!("{:?} {options:?}{}", seat.to_string(), folder.unwrap_or_default())
}
