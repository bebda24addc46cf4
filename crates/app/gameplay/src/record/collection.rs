//! The games of a file as a list, from which any one is read again without the others.

use board_core::internal::record::Place;
use board_core::record::RecordError;

use super::{AnyRecord, FormatInfo};
use crate::{GameList, Row};

/// Bounds the memory of a list.
const MOST_GAMES: usize = 10_000_000;
/// At most this many games are read to reach one.
const STRIDE: u64 = 32;

/// The games of a file, which say where they lie.
pub trait PlacedRecords: Iterator<Item = Result<Box<dyn AnyRecord>, RecordError>> {
    /// Where the latest game lies, if that can be told.
    fn place(&self) -> Option<&Place>;
    /// The format of the latest game.
    fn format(&self) -> Option<FormatInfo>;
}

/// Places in a file at which a reader can begin.
#[derive(Debug, Default)]
pub struct Bookmarks(Vec<Place>);

impl Bookmarks {
    /// The nearest from which the game with this number is reached.
    pub fn before(&self, number: usize) -> Option<&Place> {
        self.0[..self.0.partition_point(|place| place.games < number as u64)].last()
    }
}

/// Reads a file to its end. A bad game is a row that names its fault.
///
/// # Errors
/// If the file as a whole can't be read, has too many games, or has no sound one.
pub fn list_games(records: &mut dyn PlacedRecords) -> Result<(GameList, Bookmarks), String> {
    let (mut list, mut places, mut is_sound) = (GameList::default(), Vec::<Place>::new(), false);
    while let Some(record) = records.next() {
        match record {
            Ok(record) => {
                list.push(Row::of(&*record));
                is_sound = true;
            }
            Err(error) if error.game().is_none() => return Err(error.to_string()),
            Err(error) => list.push(Row { fault: &error.to_string(), ..Row::default() }),
        }
        if list.total() > MOST_GAMES {
            return Err("it has more games than the limit of 10,000,000".into());
        }
        if let Some(place) = records.place()
            && places.last().is_none_or(|last| {
                place.games >= last.games + STRIDE || !place.has_encoding_of(last)
            })
        {
            places.push(place.clone());
        }
    }
    match list.row(1) {
        None => Err("it holds no game".into()),
        Some(first) if !is_sound => Err(first.fault.to_owned()),
        Some(_) => Ok((list, Bookmarks(places))),
    }
}
