//! The name that a game's download gets.

use super::Session;
use crate::{Player, Row};

/// The characters that are kept of each part. Three parts then fit any file system's 255 bytes.
const LONGEST_PART: usize = 18;

impl Session {
    /// As in `chess-Ann-vs-Bo-2026-03-01`: only letters, digits and hyphens. It begins with the
    /// game's name, and so is never one that Windows reserves.
    pub fn file_stem(&self) -> String {
        let row = Row::of(self.record());
        let [first, second] = Player::ALL.map(|player| slug(row.players[player.index()]));
        let versus = if first.is_empty() || second.is_empty() { "" } else { "vs" };
        let parts = [self.kind.info().name, &first, versus, &second, &slug(row.date)];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("-")
    }
}

fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let joined = String::from_iter(Vec::from_iter(words).join("-").chars().take(LONGEST_PART));
    joined.trim_end_matches('-').to_owned()
}
