use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use board_core::internal::text::quote;
use board_core::{Bitboard, MoveError, MoveErrorKind};

use crate::square::Spot;
use crate::{Move, Square};

/// The squares that a player names for a move: none for a pass, and otherwise at least two.
pub(super) struct Path {
    pub(super) spots: Vec<Spot>,
    /// Whether they were given as `a3` rather than `12`. Messages answer in kind.
    coordinates: bool,
}

impl Path {
    pub(super) fn of(mv: Move) -> Self {
        Self { spots: mv.landings().collect(), coordinates: false }
    }

    pub(super) fn read(text: &str) -> Result<Self, MoveError> {
        let text = text.trim();
        if text.eq_ignore_ascii_case("pass") || text == "--" {
            return Ok(Self::of(Move::PASS));
        }
        let names = split_names(text.trim_end_matches(['!', '?', '*'])).ok_or_else(|| {
            let text = quote(text);
            let message = format_args!("'{text}' is not a move, such as 11-15, 9x18 or a3-b4");
            MoveError::new(MoveErrorKind::Syntax, message)
        })?;
        let spots = names.into_iter().map(read_spot).collect::<Result<_, _>>()?;
        Ok(Self { spots, coordinates: text.starts_with(char::is_alphabetic) })
    }

    /// Whether these are all the squares of the move.
    pub(super) fn spells(&self, mv: Move) -> bool {
        mv.landings().eq(self.spots.iter().copied())
    }

    /// Whether these are the ends of the move, and some of the squares between in order.
    pub(super) fn outlines(&self, mv: Move) -> bool {
        match self.spots.last() {
            Some(&end) => end == mv.end && self.sets_out_on(mv),
            None => mv == Move::PASS,
        }
    }

    /// Whether the move starts on the first square and lands on the others in order.
    pub(super) fn sets_out_on(&self, mv: Move) -> bool {
        let mut landings = mv.landings();
        self.spots.first() == Some(&mv.start)
            && self.spots.iter().all(|&spot| landings.any(|landing| landing == spot))
    }

    pub(super) fn name(&self, spot: Spot) -> String {
        if self.coordinates { spot.to_string() } else { Square::at(spot).to_string() }
    }

    /// The moves, as alternatives in a message.
    pub(super) fn list(&self, moves: impl IntoIterator<Item = Move>) -> String {
        let text = |mv: Move| {
            let cells: Vec<String> = mv.landings().map(|spot| spot.to_string()).collect();
            if self.coordinates { format!("{mv} ({})", cells.join("x")) } else { mv.to_string() }
        };
        let mut moves = Vec::from_iter(moves);
        moves.sort_by(|a, b| a.path().cmp(b.path()));
        moves.into_iter().map(text).collect::<Vec<_>>().join(" or ")
    }
}

/// Two or more numbers or coordinates, if the text holds only those and signs between them.
fn split_names(mut text: &str) -> Option<Vec<&str>> {
    let is_sign = |c: char| c.is_whitespace() || "-xX:×–—".contains(c);
    let mut names = Vec::new();
    loop {
        let digits = text.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(text);
        let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        if rest.len() == digits.len() || text.starts_with(is_sign) {
            return None;
        }
        names.push(&text[..text.len() - rest.len()]);
        if rest.is_empty() {
            return (names.len() >= 2).then_some(names);
        }
        text = rest.trim_start_matches(is_sign);
    }
}

fn read_spot(name: &str) -> Result<Spot, MoveError> {
    if name.starts_with(|c: char| c.is_ascii_digit()) {
        let spot = name.parse().ok().and_then(|number| Square::new(number).spot());
        return spot.ok_or_else(|| MoveError::off_board(format_args!("square {}", quote(name))));
    }
    let spot = name.parse()?;
    if !Bitboard::DARK.contains(spot) {
        let message = format_args!("{spot} is a light square, and pieces keep to the dark ones");
        return Err(MoveError::new(MoveErrorKind::Unreachable, message));
    }
    Ok(spot)
}
