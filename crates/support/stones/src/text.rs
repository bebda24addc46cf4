//! The position text: rows from the top joined by `/`, a space, and the side to move.

use core::fmt::{self, Display, Write};
use core::ops::RangeInclusive;

use super::{Goal, Stones};
use board_core::internal::text::{quote, syntax};
use board_core::{Cell, Fault, FaultKind, Grid, Player, SetupError, SetupErrorKind};

const LETTERS: [char; 2] = ['X', 'O'];

impl Stones {
    /// Reads a board whose width and height lie in `sides`. Nobody has won it until
    /// [`judge`](Self::judge) says so.
    ///
    /// # Errors
    /// If the text is malformed, or the size is not supported.
    pub fn parse(text: &str, sides: RangeInclusive<u8>) -> Result<Self, SetupError> {
        let mut words = text.split_whitespace();
        let rows = words.next().ok_or_else(|| syntax("the position is empty"))?;
        let mut stones = Self::new(measure(rows, sides)?);
        for (row, letters) in (0..).zip(rows.rsplit('/')) {
            for (column, letter) in (0..).zip(letters.chars()) {
                if let Some(owner) = player_of(letter) {
                    stones.put(Cell::new(column, row), owner);
                }
            }
        }
        if words.next().map_or_else(|| stones.implied_turn(), parse_turn)? == Player::Second {
            stones.pass();
        }
        match words.next() {
            Some(word) => Err(syntax(format_args!("'{}' follows the side to move", quote(word)))),
            None => Ok(stones),
        }
    }

    /// Awards the game to the side that has reached its goal.
    ///
    /// # Errors
    /// If both have.
    pub fn judge(&mut self, goals: [Goal; 2]) -> Result<(), Fault> {
        let lines = Player::ALL.map(|player| self.lines(player, goals[player.index()]));
        let mut winners = Player::ALL.into_iter().filter(|it| !lines[it.index()].is_empty());
        let (winner, None) = (winners.next(), winners.next()) else {
            let cells = lines[0].union(&lines[1]);
            return Err(Fault::new(FaultKind::BothWon, cells, "both sides have a winning line"));
        };
        self.winner = winner;
        Ok(())
    }

    fn implied_turn(&self) -> Result<Player, SetupError> {
        match self.sides.map(|side| side.len()) {
            [first, second] if first == second => Ok(Player::First),
            [first, second] if first == second + 1 => Ok(Player::Second),
            [first, second] => Err(syntax(format_args!(
                "{first} X and {second} O don't show whose turn it is: add a space and X or O"
            ))),
        }
    }
}

/// The size of well-formed rows.
fn measure(rows: &str, sides: RangeInclusive<u8>) -> Result<Grid, SetupError> {
    let is_known = |letter| matches!(letter, '/' | '.' | '-') || player_of(letter).is_some();
    if let Some(letter) = rows.chars().find(|&letter| !is_known(letter)) {
        return Err(syntax(format_args!("'{letter}' is not X, O or a dot")));
    }
    let width = rows.find('/').unwrap_or(rows.len());
    let height = rows.split('/').count();
    if let Some((above, row)) = rows.split('/').enumerate().find(|(_, row)| row.len() != width) {
        let (number, length) = (above + 1, row.len());
        return Err(syntax(format_args!(
            "row {number} from the top has length {length}, but the top row has length {width}"
        )));
    }
    let side = |length| u8::try_from(length).ok().filter(|side| sides.contains(side));
    side(width).zip(side(height)).and_then(|(width, height)| Grid::new(width, height)).ok_or_else(
        || {
            let (least, most) = (sides.start(), sides.end());
            SetupError::new(
                SetupErrorKind::Unsupported,
                format_args!("the board is {width}x{height}; a side must be {least} to {most}"),
            )
        },
    )
}

fn parse_turn(word: &str) -> Result<Player, SetupError> {
    let player = word.parse().ok().and_then(player_of);
    player.ok_or_else(|| syntax(format_args!("the side to move is X or O, not '{}'", quote(word))))
}

fn player_of(letter: char) -> Option<Player> {
    Player::ALL.into_iter().find(|player| LETTERS[player.index()].eq_ignore_ascii_case(&letter))
}

impl Display for Stones {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..self.grid.height()).rev() {
            for column in 0..self.grid.width() {
                let owner = self.at(Cell::new(column, row));
                f.write_char(owner.map_or('.', |owner| LETTERS[owner.index()]))?;
            }
            f.write_char(if row == 0 { ' ' } else { '/' })?;
        }
        f.write_char(LETTERS[self.turn.index()])
    }
}

impl fmt::Debug for Stones {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn whatever_is_read_round_trips(text in "([XOx.-]{2,3}/){0,4}[XO.é/]{3}( [XOo?])?") {
            if let Ok(stones) = parse(&text) {
                prop_assert_eq!(parse(&stones.to_string()), Ok(stones));
            }
        }
    }

    fn parse(text: &str) -> Result<Stones, SetupError> {
        let mut stones = Stones::parse(text, 1..=4)?;
        stones.judge([Goal::at_least(3); 2]).map(|()| stones).map_err(SetupError::from)
    }

    #[test]
    fn the_top_row_comes_first() {
        let stones = parse("O../..X X").unwrap();
        assert_eq!(stones.at(Cell::new(0, 1)), Some(Player::Second));
        assert_eq!(stones.at(Cell::new(2, 0)), Some(Player::First));
        assert_eq!(stones.to_string(), "O../..X X");
    }

    #[test]
    fn loose_text_is_tidied() {
        for (loose, tidy) in [(" x-/.o\n", "X./.O X"), ("X", "X O"), ("XX./... x", "XX./... X")] {
            assert_eq!(parse(loose).unwrap().to_string(), tidy);
        }
    }

    #[test]
    fn each_fault_has_its_own_message() {
        use SetupErrorKind::*;
        for (text, kind, part) in [
            (" ", Syntax, "empty"),
            ("..é X", Syntax, "'é' is not"),
            ("..\u{1b} X", Syntax, "'?' is not"),
            (".../.. X", Syntax, "row 2 from the top has length 2"),
            ("... XO", Syntax, "not 'XO'"),
            ("... X 1", Syntax, "'1' follows"),
            ("XX.", Syntax, "2 X and 0 O"),
            ("/ X", Unsupported, "0x2"),
            ("..... X", Unsupported, "5x1"),
            (&".".repeat(259), Unsupported, "259x1"),
            ("XXX/OOO X", Impossible, "both sides"),
        ] {
            let error = parse(text).unwrap_err();
            assert!(error.kind() == kind && error.to_string().contains(part), "{text}: {error}");
        }
    }
}
