//! The text of a position: the FEN of Portable Draughts Notation.

use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::str::FromStr;

use board_core::internal::text::{quote, syntax};
use board_core::{Cell, Player, Position, SetupError, SetupErrorKind};

use crate::flying::draws::Counts;
use crate::notation::LARGE_BOARD_HINT;
use crate::setup::dark_square;
use crate::{Board, Piece, Rules, Square, Variant};

pub(crate) fn read(text: &str, rules: Rules) -> Result<Board, SetupError> {
    read_under(text, rules).map_err(|error| {
        let is_large = read_under(text, Rules::new(Variant::International)).is_ok();
        match is_large {
            true => SetupError::new(error.kind(), format_args!("{error}; {LARGE_BOARD_HINT}")),
            false => error,
        }
    })
}

fn read_under(text: &str, rules: Rules) -> Result<Board, SetupError> {
    let text = unwrapped(text);
    let mut fields = text.split(':').map(str::trim);
    let Some((turn, "")) = fields.next().and_then(|field| split_side(field, rules)) else {
        return Err(syntax(format_args!(
            "'{}' doesn't begin with the side to move, as B:W21,22:B1,K9 does",
            quote(text)
        )));
    };
    let mut listed = [false; 2];
    let mut pieces = Vec::new();
    for field in fields.filter(|field| !field.is_empty() && !is_counter(field)) {
        let (owner, list) = split_side(field, rules).ok_or_else(|| {
            syntax(format_args!("the list '{}' doesn't begin with B or W", quote(field)))
        })?;
        if core::mem::replace(&mut listed[owner.index()], true) {
            let side = rules.sides()[owner.index()];
            return Err(syntax(format_args!("{side}'s pieces are listed twice")));
        }
        // Any more items than cells hold a fault among them, so the rest need no memory.
        let items = list.split(',').map(str::trim).filter(|item| !item.is_empty());
        for item in items.take(rules.grid().area()) {
            pieces.extend(read_item(item, owner, rules)?);
        }
    }
    if let Some(side) = listed.iter().position(|listed| !listed) {
        return Err(syntax(format_args!(
            "the list of {}'s pieces is missing",
            rules.sides()[side]
        )));
    }
    let count = |letter: char, most: u32| {
        let counts = text.split(':').filter_map(|it| it.trim().strip_prefix(letter)?.parse().ok());
        counts.max().unwrap_or(0u32).min(most)
    };
    let mut board = Board::from_pieces(pieces, turn, rules)?;
    let [ending, diagonal] = ['E', 'D'].map(|letter| count(letter, u8::MAX.into()) as u8);
    board.counts = Counts { ending, diagonal }.running_in(&board);
    Ok(board.with_quiet_plies(count('H', u16::MAX.into())))
}

/// The FEN without the tag, quotes or full stop around it.
fn unwrapped(text: &str) -> &str {
    let text = text.trim();
    let text = text.strip_prefix("[FEN").and_then(|tag| tag.strip_suffix(']')).unwrap_or(text);
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '.'))
}

/// Some programs append the plies without progress and the move number, as in `:H0:F1`.
/// `E` and `D` are our own, for the [`Counts`].
fn is_counter(field: &str) -> bool {
    field.strip_prefix(['H', 'F', 'E', 'D']).is_some_and(|count| count.parse::<u32>().is_ok())
}

fn split_side(field: &str, rules: Rules) -> Option<(Player, &str)> {
    let black = field.strip_prefix(['B', 'b', 'R', 'r']).map(|rest| (rules.black(), rest));
    black.or_else(|| field.strip_prefix(['W', 'w']).map(|rest| (rules.white(), rest)))
}

/// The pieces of `9`, `K9`, `1-12`, `K1-4`, `c3` or `Kc3`.
fn read_item(
    item: &str,
    owner: Player,
    rules: Rules,
) -> Result<impl Iterator<Item = (Square, Piece)>, SetupError> {
    let (piece, range) = match item.strip_prefix(['K', 'k']) {
        Some(range) => (Piece::king(owner), range),
        None => (Piece::man(owner), item),
    };
    let number = |digits: &str| match digits.trim() {
        digits if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) => Err(
            syntax(format_args!("'{}' is not a square, such as 9, K9, 1-12 or c3", quote(item))),
        ),
        digits => digits.parse::<u8>().map_err(|_| {
            let message = format_args!("square {} is off the board", quote(digits));
            SetupError::new(SetupErrorKind::Impossible, message)
        }),
    };
    let numbers = match range.trim().parse::<Cell>() {
        Ok(cell) if rules.grid().contains(cell) => {
            let number = dark_square(cell, rules)?.number();
            number..=number
        }
        _ => {
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            number(first)?..=number(last)?
        }
    };
    if numbers.is_empty() {
        return Err(syntax(format_args!("the range '{}' runs backwards", quote(item))));
    }
    Ok(numbers.map(move |number| (Square::new(number), piece)))
}

/// Reads a FEN under English rules. It may be unsorted, list either side first, use ranges such as
/// `1-12` or coordinates such as `c3`, stand in quotes and end in a full stop.
impl FromStr for Board {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        read(text, Rules::default())
    }
}

/// Writes a FEN, with White's squares first, ascending and without ranges. `{:#}` adds the plies
/// that count towards a draw, if there are any: `:H12` since a capture or a move of a man, `:E12`
/// in an ending that has a limit, and `:D4` with a lone king on the long diagonal.
impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, layout) = (self.rules(), self.rules().layout());
        let letter = |player: Player| &rules.sides()[player.index()][..1];
        write!(f, "{}", letter(self.turn()))?;
        for owner in [rules.white(), rules.black()] {
            write!(f, ":{}", letter(owner))?;
            let mut spots = Vec::from_iter(self.side(owner));
            match rules.variant().is_algebraic() {
                true => spots.sort_by_key(|&spot| layout.cell(spot)),
                false => spots.sort_by_key(|&spot| layout.square(spot)),
            }
            for (place, spot) in spots.into_iter().enumerate() {
                let comma = if place > 0 { "," } else { "" };
                let crown = if self.kings.contains(spot) { "K" } else { "" };
                write!(f, "{comma}{crown}{}", rules.variant().name(spot))?;
            }
        }
        let Counts { ending, diagonal } = self.counts;
        for (letter, plies) in
            [('H', self.quiet_plies()), ('E', ending.into()), ('D', diagonal.into())]
        {
            if f.alternate() && plies > 0 {
                write!(f, ":{letter}{plies}")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_board, any_flying_board, english, seeded};

    #[test]
    fn a_move_counter_counts_for_the_forty_move_rule() {
        let board: Board = "B:WK29:BK1,K2:H79:F60".parse().unwrap();
        assert_eq!((board.quiet_plies(), format!("{board:#}")), (79, "B:WK29:BK1,K2:H79".into()));
    }

    #[test]
    fn a_fen_is_read_as_people_write_it() {
        assert_eq!(english("B:W21-32:B1-12"), Board::default());
        for text in [
            "W:W22,21:BK10,1,K9.",
            "W:B1,K9-10:W21-22",
            "\"W:W21,22:B1,K9,K10.\"\r\n",
            "[FEN \"W:W21,22:B1,K9,K10\"]",
            "w: w21, 22, : b1, k9, k10",
            "W:W21,22:B01,K09,K10:H0:F1",
            "W:Wh6,f6:Bg1,Kg3,Ke3",
            "W:WH6,F6:BG1,KG3,kE3",
        ] {
            assert_eq!(english(text).to_string(), "W:W21,22:B1,K9,K10", "{text}");
        }
    }

    #[test]
    fn a_published_problem_keeps_its_uncrowned_man_on_the_far_row() {
        assert_eq!(english("W:W18,K15,1:BK30,K26,2.").to_string(), "W:W1,K15,18:B2,K26,K30");
    }

    #[test]
    fn each_fault_has_its_message() {
        for (text, message) in [
            ("W21:B1", "'W21:B1' doesn't begin with the side to move, as B:W21,22:B1,K9 does"),
            ("B:W21", "the list of Black's pieces is missing"),
            ("B:W21:W22", "White's pieces are listed twice"),
            ("B:W21:1,2", "the list '1,2' doesn't begin with B or W"),
            ("B:W21:B1,é", "'é' is not a square, such as 9, K9, 1-12 or c3"),
            ("B:Wa7:Ba2", "a2 is a light square, and pieces keep to the dark ones"),
            ("B:W21:B12-1", "the range '12-1' runs backwards"),
            ("B:W21:B0", "square 0 is off the board"),
            (
                "B:W21-50:B1",
                "square 33 is off the board; for draughts on 10x10, choose the variant international",
            ),
            ("B:W21:B99999999999", "square 99999999999 is off the board"),
            ("B:W21:BK21", "square 21 has two pieces"),
            ("B:W:B", "neither side has a piece"),
        ] {
            assert_eq!(text.parse::<Board>().unwrap_err().to_string(), message);
        }
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn text_round_trips(board in prop_oneof![any_board(), any_flying_board()]) {
            prop_assert_eq!(Board::parse(&board.to_string(), board.rules()), Ok(board));
        }
    }
}
