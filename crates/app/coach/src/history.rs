//! The games that a player has finished against a program, and how they are stored.

mod standing;

use std::collections::HashMap;

use gameplay::text::printable;
use gameplay::{Level, Outcome, Player, Seat, Session};
use serde::{Deserialize, Serialize};

pub use self::standing::{Results, Standing};
use crate::Review;
use crate::versioned::{self, Unreadable};

const VERSION: u64 = 1;
/// How many of the latest games at a level decide whether to leave it.
const TELLING_GAMES: usize = 3;

/// The games that a player has finished, the earliest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History(Vec<FinishedGame>);

/// One person's game against a program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FinishedGame {
    id: String,
    /// When it ended, in seconds since 1970.
    time: i64,
    game: String,
    /// The game's title, with its variant and size.
    rules: String,
    /// As a seat is typed. Every outside engine is `engine`.
    opponent: String,
    result: Ending,
    helped: bool,
    accuracy: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Ending {
    Won,
    Drawn,
    Lost,
}

/// A field that is not known is refused, since writing the file again would lose it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    #[serde(rename = "version")]
    _version: u64,
    games: Vec<FinishedGame>,
}

impl Ending {
    fn of(outcome: Outcome, side: Player) -> Self {
        outcome.winner().map_or(Self::Drawn, |it| if it == side { Self::Won } else { Self::Lost })
    }
}

impl FinishedGame {
    /// The session's game, if it is one. `time` is when it ended, in seconds since 1970.
    pub fn of(session: &Session, review: Option<&Review>, time: i64) -> Option<Self> {
        let (id, ending) = (session.id().filter(|_| !session.is_study())?, session.ending()?);
        let side = Player::ALL.into_iter().find(|&player| session.seat(player).is_human())?;
        let opponent = match session.absent_engine(!side).unwrap_or(session.seat(!side)) {
            Seat::Human => return None,
            Seat::Outside { .. } => "engine".to_owned(),
            seat => seat.to_string(),
        };
        Some(Self {
            id: id.to_owned(),
            time,
            game: session.kind().info().name.to_owned(),
            rules: session.game().title(),
            opponent,
            result: Ending::of(ending.outcome, side),
            helped: session.is_helped(),
            accuracy: review.and_then(|it| it.accuracy(side)).map(|it| (it * 10.0).round() / 10.0),
        })
    }

    fn level(&self) -> Option<Level> {
        self.opponent.strip_prefix("level:")?.parse().ok()
    }
}

impl History {
    /// The longest text of a history: that of some 200,000 games.
    pub const MOST_BYTES: u64 = 32 << 20;

    /// Reads what [`to_text`](Self::to_text) wrote.
    ///
    /// # Errors
    /// If it is damaged or of another version.
    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        let Stored { mut games, .. } = versioned::read(text, VERSION)?;
        for game in &mut games {
            if game.accuracy.is_some_and(|it| !(0.0..=100.0).contains(&it)) {
                return Err(Unreadable::Damaged("an accuracy is not from 0 to 100".into()));
            }
            (game.rules, game.opponent) = (printable(&game.rules), printable(&game.opponent));
        }
        let mut this = Self::default();
        this.merge(&games);
        Ok(this)
    }

    /// The history as it is stored: JSON, with a game on each line.
    pub fn to_text(&self) -> String {
        let games = Vec::from_iter(self.0.iter().filter_map(|it| serde_json::to_string(it).ok()));
        format!("{{\"version\":{VERSION},\"games\":[\n{}\n]}}\n", games.join(",\n"))
    }

    /// Every game.
    pub fn games(&self) -> &[FinishedGame] {
        &self.0
    }

    /// Whether it has no game.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The ids of the games that have no accuracy yet.
    pub fn unreviewed(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter(|game| game.accuracy.is_none()).map(|game| game.id.as_str())
    }

    /// Adds the games that are new, and says whether anything changed. One that is known keeps the
    /// result that it first had, and takes only an accuracy.
    pub fn merge(&mut self, games: &[FinishedGame]) -> bool {
        let mut places = HashMap::<_, _>::from_iter(self.0.iter().map(|it| it.id.clone()).zip(0..));
        let mut is_changed = false;
        for game in games {
            let place = *places.entry(game.id.clone()).or_insert(self.0.len());
            match self.0.get_mut(place) {
                Some(known) if game.accuracy.is_none() || game.accuracy == known.accuracy => {
                    continue;
                }
                Some(known) => known.accuracy = game.accuracy,
                None => self.0.push(game.clone()),
            }
            is_changed = true;
        }
        self.0.sort_by_key(|game| game.time);
        is_changed
    }

    /// The level to try next under the rules with this title, once one has been played there.
    ///
    /// It rises after a win or three draws with no recent loss, and falls after two losses running.
    /// A game with help counts only if it was lost.
    pub fn next_level(&self, rules: &str) -> Option<Level> {
        let games = self.0.iter().rev().filter(|game| game.rules == rules);
        let level = games.clone().find_map(FinishedGame::level)?;
        let telling = games
            .filter(|it| it.level() == Some(level) && (!it.helped || it.result == Ending::Lost));
        let latest = Vec::from_iter(telling.take(TELLING_GAMES).map(|game| game.result));
        let number = match latest.as_slice() {
            [Ending::Lost, Ending::Lost, ..] => level.number() - 1,
            _ if latest.contains(&Ending::Lost) => level.number(),
            _ if latest.contains(&Ending::Won) || latest.len() == TELLING_GAMES => {
                level.number() + 1
            }
            _ => level.number(),
        };
        Level::new(number).or(Some(level))
    }

    /// The same as a sentence.
    pub fn advice(&self, rules: &str) -> Option<String> {
        self.next_level(rules).map(advice)
    }
}

fn advice(level: Level) -> String {
    format!("Try level {} next.", level.number())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Games as in `4W 4l`: the level, and the result, in lower case if it came with help.
    fn games(text: &str) -> Vec<FinishedGame> {
        let game = |(time, word): (i64, &str)| {
            let (level, result) = word.split_at(word.len() - 1);
            let place = "WDL".find(&result.to_uppercase()).unwrap();
            FinishedGame {
                id: time.to_string(),
                time,
                game: "chess".into(),
                rules: "Chess".into(),
                opponent: format!("level:{level}"),
                result: [Ending::Won, Ending::Drawn, Ending::Lost][place],
                helped: result.to_lowercase() == result,
                accuracy: None,
            }
        };
        (0..).zip(text.split(' ')).map(game).collect()
    }

    #[test]
    fn the_level_rises_with_unhelped_wins_and_falls_after_two_losses() {
        for (played, next) in [
            ("4W", 5),
            ("4w", 4),
            ("4L", 4),
            ("4L 4W", 4),
            ("4L 4W 4W 4W", 5),
            ("4D 4D", 4),
            ("4D 4D 4D", 5),
            ("4W 5L 5l", 4),
            ("1L 1L", 1),
            ("10W", 10),
        ] {
            let history = History(games(played));
            assert_eq!(history.next_level("Chess"), Level::new(next), "{played}");
            assert_eq!(history.next_level("Chess (chess960)"), None);
        }
    }

    #[test]
    fn a_game_keeps_its_first_result_and_gains_an_accuracy() {
        let mut history = History(games("4L"));
        assert!(!history.merge(&games("4w")));
        assert!(history.merge(&[FinishedGame { accuracy: Some(81.5), ..games("4w").remove(0) }]));
        assert!(history.merge(&games("4w 5D")));
        let seen = Vec::from_iter(history.0.iter().map(|game| (game.result, game.accuracy)));
        assert_eq!(seen, [(Ending::Lost, Some(81.5)), (Ending::Drawn, None)]);
        assert_eq!(History::parse(&history.to_text()), Ok(history));
    }
}
