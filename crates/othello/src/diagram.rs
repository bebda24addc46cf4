//! The text of a position.

use alloc::string::String;
use core::fmt::{self, Display, Write};
use core::iter;
use core::str::FromStr;

use board_core::internal::text::{quote, syntax};
use board_core::{Bitboard, Player, SetupError, Square};

use crate::{BLACK, Board, Rules, WHITE};

pub(crate) fn read(text: &str, rules: Rules) -> Result<Board, SetupError> {
    let text = text.trim().trim_matches(['"', '\'']).trim_end_matches(';').trim_end();
    let expanded = from_fen(text);
    let (squares, turn) = split_off_turn(expanded.as_deref().unwrap_or(text));
    let area = rules.grid().area();
    let symbols = squares.chars().filter(|&c| !c.is_whitespace() && c != '/');
    let mut discs = [Bitboard::EMPTY; 2];
    let mut count = 0;
    for symbol in symbols {
        match owner(symbol) {
            _ if count == area && turn.is_none() => {
                return Err(syntax(format_args!(
                    "the side to move, X or O, must follow {area} squares"
                )));
            }
            Some(player) => discs[player.index()] |= Square::from_index_wrapping(count).into(),
            None if matches!(symbol, '-' | '.' | '_') => {}
            None => {
                let (symbol, place) = (quote(symbol.encode_utf8(&mut [0; 4])), count + 1);
                return Err(syntax(format_args!("square {place} is '{symbol}', not X, O or -")));
            }
        }
        count += 1;
    }
    match turn {
        Some(turn) if count == area => Board::from_discs(discs[0], discs[1], turn, rules),
        _ if count + usize::from(turn.is_some()) == area && !squares.ends_with(' ') => {
            Err(syntax("the side to move, X or O, is missing after the squares"))
        }
        _ => Err(syntax(format_args!("a position has {area} squares, not {count}"))),
    }
}

/// Edax's FEN in our symbols. It has row 8 first, `p` for Black, `P` for White, and counts of gaps.
fn from_fen(text: &str) -> Option<String> {
    let mut fields = text.split_whitespace();
    let rows = fields.next().filter(|rows| rows.matches('/').count() == 7)?;
    let mut squares = String::new();
    for row in rows.rsplit('/') {
        let before = squares.len();
        for symbol in row.chars().take(9) {
            match symbol {
                'p' => squares.push('X'),
                'P' => squares.push('O'),
                _ => squares.extend(iter::repeat_n('-', symbol.to_digit(9)? as usize)),
            }
        }
        if squares.len() - before != 8 {
            return None;
        }
    }
    Some(squares + " " + fields.next().unwrap_or_default())
}

/// The text before the side to move, which is a last symbol or the name of a colour.
fn split_off_turn(text: &str) -> (&str, Option<Player>) {
    for (name, player) in [("black", BLACK), ("white", WHITE)] {
        if let Some((squares, end)) = text.split_at_checked(text.len().saturating_sub(name.len()))
            && end.eq_ignore_ascii_case(name)
        {
            return (squares, Some(player));
        }
    }
    let mut symbols = text.chars();
    match symbols.next_back().and_then(owner) {
        Some(player) => (symbols.as_str(), Some(player)),
        None => (text, None),
    }
}

fn owner(symbol: char) -> Option<Player> {
    match symbol.to_ascii_uppercase() {
        'X' | '*' | 'B' => Some(BLACK),
        'O' | 'W' => Some(WHITE),
        _ => None,
    }
}

/// Reads what `Display` writes. It also takes lower case, `*` or `B` for Black, `W` for White,
/// `.` for an empty square, and spaces, line breaks or `/` between squares; and Edax's FEN.
impl FromStr for Board {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        read(text, Rules::new())
    }
}

/// Writes `X`, `O` or `-` for each square by rows from a1, a space, and the side to move.
impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |player: Player| ['X', 'O'][player.index()];
        for square in Square::ALL {
            f.write_char(self.disc_at(square).map_or('-', symbol))?;
        }
        write!(f, " {}", symbol(self.turn))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_board, seeded};

    const START: &str = "---------------------------OX------XO--------------------------- X";

    #[test]
    fn the_start_is_read_as_people_write_it() {
        assert_eq!(Board::default().to_string(), START);
        let rows = "........ ........ ........ ...O*... ...*O... ........ ........ ........ *";
        for text in [
            START.to_lowercase(),
            START.replace(' ', ""),
            START.replace(" X", " Black"),
            START.replace('X', "b").replace('O', "w"),
            format!(" \"{START};\"\r\n"),
            rows.into(),
            "8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1".into(),
            rows.replace(' ', "\r\n"),
            rows.replacen(' ', "/", 7),
        ] {
            assert_eq!(text.parse(), Ok(Board::default()), "{text}");
        }
    }

    #[test]
    fn each_fault_has_its_message() {
        let missing_side = "the side to move, X or O, is missing after the squares";
        for (text, message) in [
            ("", "a position has 64 squares, not 0"),
            (&START[1..], "a position has 64 squares, not 63"),
            (&format!("-{START}"), "a position has 64 squares, not 65"),
            (&START[..64], missing_side),
            (&"X".repeat(64), missing_side),
            (&START.replace(" X", " -"), "the side to move, X or O, must follow 64 squares"),
            (&START.replacen('O', "é", 1), "square 28 is 'é', not X, O or -"),
        ] {
            assert_eq!(text.parse::<Board>().unwrap_err().to_string(), message);
        }
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn text_round_trips(board in any_board()) {
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }
    }
}
