use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use board_core::internal::text::quote;
use board_core::{MoveError, MoveErrorKind};

use super::way::Way;
use crate::square::Spot;
use crate::{Move, Square, Variant};

/// The squares that a player names for a move: none for a pass, and otherwise at least two.
pub(super) struct Path {
    pub(super) spots: Vec<Spot>,
    /// Whether they were given as `a3` rather than `12`. Messages answer in kind.
    coordinates: bool,
    variant: Variant,
}

impl Path {
    pub(super) fn of(mv: Move, variant: Variant) -> Self {
        Self { spots: mv.landings().to_vec(), coordinates: false, variant }
    }

    pub(super) fn read(text: &str, variant: Variant) -> Result<Self, MoveError> {
        let text = text.trim();
        if text.eq_ignore_ascii_case("pass") || text == "--" {
            return Ok(Self::of(Move::PASS, variant));
        }
        let names = split_names(text.trim_end_matches(['!', '?', '*'])).ok_or_else(|| {
            let text = quote(text);
            let examples = match variant {
                Variant::International => "32-28 or 28x19",
                Variant::Russian => "c3-d4 or d4:b6",
                Variant::Brazilian => "c3-d4 or d4xb6",
                _ => "11-15, 9x18 or a3-b4",
            };
            let message = format_args!("'{text}' is not a move, such as {examples}");
            MoveError::new(MoveErrorKind::Syntax, message)
        })?;
        let spots =
            names.into_iter().map(|name| read_spot(name, variant)).collect::<Result<_, _>>()?;
        Ok(Self { spots, coordinates: text.starts_with(char::is_alphabetic), variant })
    }

    /// Whether these are all the squares of a way that they outline.
    pub(super) fn spells(&self, way: &Way) -> bool {
        self.spots.len() == way.stops.len()
    }

    /// Whether these are the ends of the way, and some of the squares between in order.
    pub(super) fn outlines(&self, way: &Way) -> bool {
        self.spots.last().is_none_or(|&end| end == way.mv.end && self.sets_out_on(way))
    }

    /// Whether the way, which starts on the first square, lands on the others in order.
    pub(super) fn sets_out_on(&self, way: &Way) -> bool {
        let mut stops = way.stops.iter();
        self.spots.iter().all(|&spot| stops.any(|stop| stop.contains(spot)))
    }

    pub(super) fn name(&self, spot: Spot) -> String {
        match self.coordinates {
            true => self.variant.layout().cell(spot).to_string(),
            false => self.variant.name(spot).to_string(),
        }
    }

    /// The moves, as alternatives in a message.
    pub(super) fn list(&self, moves: impl IntoIterator<Item = Move>) -> String {
        let text = |mv: Move| {
            let cells = Vec::from_iter(mv.landings().into_iter().map(|spot| self.name(spot)));
            let is_foreign = self.coordinates && !self.variant.is_algebraic();
            if is_foreign { format!("{mv} ({})", cells.join("x")) } else { mv.to_string() }
        };
        let mut moves = Vec::from_iter(moves);
        moves.sort_by_cached_key(|mv| Vec::from_iter(mv.path()));
        moves.dedup();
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

fn read_spot(name: &str, variant: Variant) -> Result<Spot, MoveError> {
    let layout = variant.layout();
    if name.starts_with(|c: char| c.is_ascii_digit()) {
        let spot = name.parse().ok().and_then(|number| layout.spot(Square::new(number)));
        return spot.ok_or_else(|| MoveError::off_board(format_args!("square {}", quote(name))));
    }
    let cell = layout.grid().parse_cell(name)?;
    layout.spot_at(cell).ok_or_else(|| {
        let message = format_args!("{cell} is a light square, and pieces keep to the dark ones");
        MoveError::new(MoveErrorKind::Unreachable, message)
    })
}
