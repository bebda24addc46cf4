//! The deck as it is stored: JSON, with a card on each line.

use std::collections::BTreeSet;

use gameplay::text::printable;
use serde::Deserialize;

use super::{Card, Deck};
use crate::versioned::{self, Unreadable};

const VERSION: u64 = 1;

/// Why a deck can't be read or changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DeckError {
    /// The text is no deck that this program reads.
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    /// It would hold too many puzzles.
    #[error("a deck holds at most {} puzzles", Deck::MOST_CARDS)]
    Full,
}

/// A field that is not known is refused, since writing the deck again would lose it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    #[serde(rename = "version")]
    _version: u64,
    lessons: BTreeSet<String>,
    cards: Vec<Card>,
}

impl Deck {
    /// The longest text of a deck, which a full one stays well below.
    pub const MOST_BYTES: u64 = 32 << 20;

    /// Reads what [`to_text`](Self::to_text) wrote.
    ///
    /// # Errors
    /// If it is damaged, too large or of another version.
    pub fn parse(text: &str) -> Result<Self, DeckError> {
        let Stored { lessons, mut cards, .. } = versioned::read(text, VERSION)?;
        if cards.len() > Self::MOST_CARDS {
            return Err(DeckError::Full);
        }
        for (number, Card { puzzle, .. }) in (1..).zip(&mut cards) {
            if puzzle.solution.len() % 2 == 0 {
                let fault = format!("solution {number} doesn't end with the solver's move");
                return Err(Unreadable::Damaged(fault).into());
            }
            for text in
                puzzle.motifs.iter_mut().chain(&mut puzzle.played).chain([&mut puzzle.source])
            {
                *text = printable(text);
            }
        }
        Ok(Self { cards, lessons })
    }

    /// The deck as it is stored.
    pub fn to_text(&self) -> String {
        let lessons = serde_json::Value::from_iter(self.lessons.iter().cloned());
        let cards = self.cards.iter().filter_map(|card| serde_json::to_string(card).ok());
        let cards = Vec::from_iter(cards).join(",\n");
        format!("{{\"version\":{VERSION},\"lessons\":{lessons},\"cards\":[\n{cards}\n]}}\n")
    }
}

/// A date as `2026-12-31`.
pub(super) mod day {
    use jiff::civil::Date;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub(crate) fn serialize<S: Serializer>(day: &Option<Date>, to: S) -> Result<S::Ok, S::Error> {
        day.map(|day| day.to_string()).serialize(to)
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Option<Date>, D::Error> {
        let text = Option::<String>::deserialize(from)?;
        text.map(|text| text.parse().map_err(D::Error::custom)).transpose()
    }
}
