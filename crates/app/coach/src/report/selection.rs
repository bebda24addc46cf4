//! The games of a file that are to be reviewed.

use gameplay::text::{printable, quote};
use gameplay::{AnyRecord, Person, Player, RecordError, regulars};

/// How many of a file's players are named to someone who asked for none of them.
const NAMED_PLAYERS: usize = 5;

/// A game of a file.
#[derive(Debug)]
pub struct Entry {
    /// Its place there, counted from 1.
    pub number: usize,
    /// The game.
    pub record: Box<dyn AnyRecord>,
    /// The side whose moves matter, unless both do.
    pub side: Option<Player>,
}

/// The games of a file that are to be reviewed.
#[derive(Debug, Default)]
pub struct Selection {
    /// In the file's order.
    pub entries: Vec<Entry>,
    /// The number of each game that can't be read, and why not.
    pub faults: Vec<(usize, String)>,
    /// Whose games they are, as the file spells it.
    pub player: Option<String>,
}

impl Selection {
    /// They are all kept in memory, and would take hours.
    pub const MOST_GAMES: usize = 10_000;

    /// The games whose numbers are wanted, or of those the ones that a person played.
    ///
    /// # Errors
    /// If the file as a whole can't be read, nobody has that name, or there are no games or too many.
    pub fn gather(
        records: &mut dyn Iterator<Item = Result<Box<dyn AnyRecord>, RecordError>>,
        is_wanted: &dyn Fn(usize) -> bool,
        player: Option<&str>,
    ) -> Result<Self, String> {
        let (mut this, mut others) = (Self::default(), Vec::new());
        let mut person = player.map(Person::called);
        for (number, record) in (1..).zip(records) {
            match record {
                Err(error) if error.game().is_none() => return Err(error.to_string()),
                _ if !is_wanted(number) => {}
                Err(error) => this.faults.push((number, printable(&error.to_string()))),
                Ok(record) => {
                    let names = record.players();
                    let side = match names.map(|it| person.as_mut().is_none_or(|who| who.meet(it)))
                    {
                        [true, true] => None,
                        [true, false] => Some(Player::First),
                        [false, true] => Some(Player::Second),
                        [false, false] => {
                            others.extend(names.into_iter().flatten().map(quote));
                            others.truncate(Self::MOST_GAMES);
                            continue;
                        }
                    };
                    this.entries.push(Entry { number, record, side });
                }
            }
            if this.entries.len().max(this.faults.len()) > Self::MOST_GAMES {
                return Err(
                    "a search takes at most 10,000 games; choose a player, or fewer games".into()
                );
            }
        }
        this.player = person.as_ref().and_then(Person::name).map(str::to_owned);
        match (this.faults.first(), person) {
            _ if !this.entries.is_empty() => Ok(this),
            (Some((_, fault)), _) if others.is_empty() => {
                Err(format!("no game can be read: {fault}"))
            }
            (_, Some(person)) => Err(absence(&person, &others)),
            (_, None) => Err("there is no game in it".to_owned()),
        }
    }
}

fn absence(person: &Person, names: &[String]) -> String {
    let absence = person.absence().unwrap_or_default();
    let players = regulars(&mut names.iter().map(String::as_str)).into_iter().take(NAMED_PLAYERS);
    match Vec::from_iter(players.map(|(name, _)| format!("'{name}'"))).as_slice() {
        _ if person.has_lookalike() => absence,
        [] => format!("{absence}; no player has a name"),
        likely => format!("{absence}; the most frequent are {}", likely.join(", ")),
    }
}
