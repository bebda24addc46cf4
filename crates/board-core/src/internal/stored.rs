//! The forms in which serde stores things. Whatever is read goes through the rules.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

pub use serde;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::PASS_CELL;
use crate::{Cell, Game, MoveListError, Position, Square};

/// Stores a type as its `Display` and `FromStr`, or as the text of a pair of functions.
#[macro_export]
#[doc(hidden)]
macro_rules! store_as_text {
    ($type:ty) => {
        $crate::store_as_text!($type, core::convert::identity, str::parse::<$type>);
    };
    ($type:ty, $write:expr, $read:expr) => {
        const _: () = {
            use $crate::internal::stored::serde::{
                Deserialize, Deserializer, Serialize, Serializer,
            };

            impl Serialize for $type {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    serializer.collect_str(&$write(*self))
                }
            }

            impl<'de> Deserialize<'de> for $type {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    $crate::internal::stored::read_text(deserializer, $read)
                }
            }
        };
    };
}

/// Stores a position with its rules.
#[macro_export]
#[doc(hidden)]
macro_rules! store_position {
    ($type:ty) => {
        const _: () = {
            use $crate::internal::stored::serde::{
                Deserialize, Deserializer, Serialize, Serializer,
            };

            impl Serialize for $type {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    $crate::internal::stored::write_position(self, serializer)
                }
            }

            impl<'de> Deserialize<'de> for $type {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    $crate::internal::stored::read_position(deserializer)
                }
            }
        };
    };
}

store_as_text!(
    Cell,
    |cell: Cell| if cell == PASS_CELL { "pass".into() } else { cell.to_string() },
    |text: &str| if text == "pass" { Ok(PASS_CELL) } else { text.parse() }
);
store_as_text!(Square);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position", expecting = "a position with its rules")]
struct StoredPosition<Rules> {
    rules: Rules,
    position: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", expecting = "a game with its rules, start and moves")]
struct StoredGame<Rules> {
    rules: Rules,
    start: String,
    moves: Vec<String>,
    #[serde(default)]
    undone: Vec<String>,
}

/// Reads a string, and then what it says.
///
/// # Errors
/// If there is no string, or `read` refuses it.
pub fn read_text<'de, D: Deserializer<'de>, T, E: Display>(
    deserializer: D,
    read: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, D::Error> {
    read(&String::deserialize(deserializer)?).map_err(Error::custom)
}

/// Writes the rules, and all that the position holds.
///
/// # Errors
/// If the serializer fails.
pub fn write_position<P: Position<Rules: Serialize>, S: Serializer>(
    position: &P,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let (rules, position) = (position.rules(), format!("{position:#}"));
    StoredPosition { rules, position }.serialize(serializer)
}

/// Reads what [`write_position`] writes.
///
/// # Errors
/// If that is not a position of its rules.
pub fn read_position<'de, P: Position<Rules: Deserialize<'de>>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<P, D::Error> {
    let StoredPosition { rules, position } = Deserialize::deserialize(deserializer)?;
    parse(&position, rules)
}

/// Here a text may not overrule its rules, as it does elsewhere with the size of its board.
fn parse<P: Position, E: Error>(text: &str, rules: P::Rules) -> Result<P, E> {
    let position = P::parse(text, rules).map_err(E::custom)?;
    if position.rules() != rules {
        return Err(E::custom("the position has another size or variant than its rules"));
    }
    Ok(position)
}

/// Writes `rules`, `start`, `moves` and `undone`, the moves to redo. All are text, as in
/// `{"rules": "standard", "start": "...", "moves": ["e4", "e5"], "undone": []}`.
impl<P: Position<Rules: Serialize>> Serialize for Game<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let start = self.positions()[0];
        let mut position = start;
        let mut write = |mv| {
            let text = position.move_text(mv);
            position.play_unchecked(mv);
            text
        };
        let moves = self.moves().iter().copied().map(&mut write).collect();
        let undone = self.undone_moves().map(write).collect();
        StoredGame { rules: start.rules(), start: format!("{start:#}"), moves, undone }
            .serialize(serializer)
    }
}

/// Plays the moves again, past any draw by rule, and refuses an illegal one. `undone` may be left out.
impl<'de, P: Position<Rules: Deserialize<'de>>> Deserialize<'de> for Game<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredGame { rules, start, moves, undone } = Deserialize::deserialize(deserializer)?;
        let mut game = Self::from_position(parse::<P, D::Error>(&start, rules)?);
        for (number, text) in (1..).zip(moves.iter().chain(&undone)) {
            let played = game.position().parse_move(text).and_then(|mv| game.play_on(mv));
            played.map_err(|cause| Error::custom(MoveListError::new(number, text, cause)))?;
        }
        for _ in &undone {
            game.undo();
        }
        Ok(game)
    }
}
