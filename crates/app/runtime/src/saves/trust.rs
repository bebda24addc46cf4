//! The outside engines that this user has named on the command line. A save seats no other.
//!
//! An engine counts together with its options, since those can write files or start programs too.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};

use gameplay::Seat;

use crate::Home;

impl Home {
    pub(super) fn trusts(&self, seat: &Seat) -> bool {
        let list = self.engines_file().and_then(|path| fs::read_to_string(path).ok());
        list.is_some_and(|list| list.lines().any(|line| line == entry(seat)))
    }

    /// Lets saves seat an outside engine, which the user has just named.
    ///
    /// # Errors
    /// If the list can't be written.
    pub fn trust(&self, seat: &Seat) -> io::Result<()> {
        let is_new = matches!(seat, Seat::Outside { .. }) && !self.trusts(seat);
        let Some(path) = self.engines_file().filter(|_| is_new) else { return Ok(()) };
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut list = OpenOptions::new().create(true).append(true).open(path)?;
        // Whoever edits the list may leave its last line open.
        list.write_all(format!("\n{}\n", entry(seat)).as_bytes())
    }
}

fn entry(seat: &Seat) -> String {
    format!("{:?} {:?}", seat.to_string(), seat.options_text().unwrap_or_default())
}
