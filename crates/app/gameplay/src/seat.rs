//! Who plays a side.

use std::fmt;
use std::str::FromStr;

use crate::text::{printable, quote};

/// The strength of the computer, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Level(u8);

impl Level {
    /// Full strength.
    pub const FULL: Self = Self(10);

    /// The level with this number.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::FULL.0).contains(&number).then_some(Self(number))
    }

    /// From 1 to 10.
    pub fn number(self) -> u8 {
        self.0
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let level = text.trim().parse().ok().and_then(Self::new);
        level.ok_or_else(|| format!("a level is 1 to 10, not '{}'", quote(text)))
    }
}

/// Who plays a side. It displays as the text that it is read from, which has no options.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Seat {
    /// A person.
    Human,
    /// Our engine.
    Computer(Level),
    /// Any legal move.
    Random,
    /// A novice who sees one exchange ahead.
    Greedy,
    /// Another program. Seating it runs its command, so only the user's own word may make this seat.
    Outside {
        /// The name of the protocol that it speaks, in lower case.
        protocol: String,
        /// The program and its arguments.
        command: String,
        /// The names and values of its own options.
        options: Vec<(String, String)>,
    },
}

impl Seat {
    /// Reads `human`, `computer` (at `computer_level`), `level:N`, `random`, `greedy` or
    /// `PROTOCOL:COMMAND`.
    ///
    /// # Errors
    /// With a message that lists these, if it is none of them.
    pub fn parse(text: &str, computer_level: Level) -> Result<Self, String> {
        let lower_case = text.trim().to_ascii_lowercase();
        match (lower_case.as_str(), lower_case.strip_prefix("level:")) {
            ("human", _) => Ok(Self::Human),
            ("computer", _) => Ok(Self::Computer(computer_level)),
            ("random", _) => Ok(Self::Random),
            ("greedy", _) => Ok(Self::Greedy),
            (_, Some(level)) => level.parse().map(Self::Computer),
            _ => Self::outside(text.trim()).ok_or_else(|| {
                let known = "human, computer, level:N, random, greedy or PROTOCOL:COMMAND";
                format!("'{}' is no player; choose {known}", quote(text))
            }),
        }
    }

    fn outside(text: &str) -> Option<Self> {
        let (protocol, command) = text.split_once(':')?;
        let is_name = protocol.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        (is_name && !protocol.is_empty() && !command.is_empty()).then(|| Self::Outside {
            protocol: protocol.to_ascii_lowercase(),
            command: command.trim().to_owned(),
            options: Vec::new(),
        })
    }

    /// Gives an outside engine these options, in place of any that it has of the same names.
    pub fn add_options(&mut self, added: &[(String, String)]) {
        if let Self::Outside { options, .. } = self {
            options.retain(|old| !added.iter().any(|new| new.0.eq_ignore_ascii_case(&old.0)));
            options.extend_from_slice(added);
        }
    }

    /// An outside engine's options, if it has any, as `NAME=VALUE` words quoted for a shell.
    pub fn options_text(&self) -> Option<String> {
        let Self::Outside { options, .. } = self else { return None };
        let words = options.iter().map(|(name, value)| format!("{name}={value}"));
        (!options.is_empty()).then(|| shell_words::join(words))
    }

    /// Whether a person sits here.
    pub fn is_human(&self) -> bool {
        *self == Self::Human
    }

    /// A name to show beside the side's colour.
    pub fn label(&self) -> String {
        match self {
            Self::Computer(level) => format!("computer, level {}", level.0),
            _ => printable(&self.to_string()),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Computer(level) => write!(f, "level:{}", level.0),
            Self::Random => f.write_str("random"),
            Self::Greedy => f.write_str("greedy"),
            Self::Outside { protocol, command, .. } => write!(f, "{protocol}:{command}"),
        }
    }
}

/// Reads an outside engine's option: `NAME=VALUE`, or the `NAME` of a button.
///
/// # Errors
/// If it has no name, or is not one line.
pub fn parse_option(text: &str) -> Result<(String, String), String> {
    let (name, value) = text.split_once('=').unwrap_or((text, ""));
    match name.trim().is_empty() || text.contains(char::is_control) {
        true => Err(format!("'{}' is not NAME=VALUE on one line", quote(text))),
        false => Ok((name.trim().to_owned(), value.trim().to_owned())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seats_read_back_as_written() {
        for seat in [Seat::Human, Seat::Computer(Level(7)), Seat::Random, Seat::Greedy] {
            assert_eq!(Seat::parse(&seat.to_string(), Level::FULL), Ok(seat));
        }
        assert_eq!(Seat::parse("Computer", Level(2)), Ok(Seat::Computer(Level(2))));
    }

    #[test]
    fn an_outside_engine_keeps_its_command_as_typed() {
        let seat = Seat::parse(r"UCI:C:\Engines\Fish -x", Level::FULL).unwrap();
        assert_eq!(seat.to_string(), r"uci:C:\Engines\Fish -x");
        for text in ["uci:", ":fish", "a b:c"] {
            assert!(Seat::parse(text, Level::FULL).unwrap_err().contains("is no player"), "{text}");
        }
    }

    #[test]
    fn a_level_out_of_range_is_refused() {
        for text in ["level:0", "level:11", "level:", "level:-1"] {
            assert!(Seat::parse(text, Level::FULL).unwrap_err().contains("1 to 10"));
        }
    }
}
