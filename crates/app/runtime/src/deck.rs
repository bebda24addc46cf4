//! The file of the player's deck.

use coach::{Deck, DeckChange};

use crate::saves::Cause;
use crate::stored::StoredFile;
use crate::{Home, StoreError};

pub(crate) const DECK_FILE: &str = "deck.json";

impl Home {
    /// The player's deck, or the starter deck if none is stored.
    ///
    /// # Errors
    /// If the file is damaged, too large or of another version.
    pub fn deck(&self) -> Result<Deck, StoreError> {
        self.deck_file().read(parse)
    }

    /// Changes the stored deck. Returns it as it then is, with what other programs have done to it,
    /// and the number of puzzles that were added.
    ///
    /// # Errors
    /// If it can't be read or written, or would be too large. It is then left as it is.
    pub fn change_deck(&self, change: &DeckChange) -> Result<(Deck, usize), StoreError> {
        self.deck_file().update(|text| {
            let mut deck = parse(text)?;
            let added = deck.apply(change)?;
            Ok((deck.to_text(), (deck, added)))
        })
    }

    fn deck_file(&self) -> StoredFile {
        StoredFile::new(self, DECK_FILE, Deck::MOST_BYTES)
    }
}

fn parse(text: Option<&str>) -> Result<Deck, Cause> {
    Ok(text.map_or_else(|| Ok(Deck::starter()), Deck::parse)?)
}
