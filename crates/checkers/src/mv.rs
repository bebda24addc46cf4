use core::{fmt, iter};

use board_core::internal::text::pad;
use board_core::{Bitboard, Direction};

use crate::flying::captures::{Stops, stops_of};
use crate::square::Spot;
use crate::{Square, Variant};

/// One turn: a step, a whole chain of jumps, or in Damisah a pass.
///
/// Moves come from [`legal_moves`] and [`parse_move`]. In English checkers two routes are two
/// moves, even if they have the same ends and capture the same pieces. Where kings fly they are
/// one move, which keeps one of the routes. Serde stores a move as it displays, and where kings fly
/// adds the variant and the victims: `international 28x19 23`.
///
/// ```
/// use checkers::{Board, Position, Square};
///
/// let board: Board = "B:W14,23:B9".parse()?;
/// let capture = board.parse_move("9x27")?;
/// assert_eq!(capture.to_string(), "9x18x27");
/// assert!(capture.path().map(Square::number).eq([9, 18, 27]));
/// assert!(capture.captured().map(Square::number).eq([14, 23]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// [`legal_moves`]: crate::Position::legal_moves
/// [`parse_move`]: crate::Position::parse_move
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) victims: Bitboard,
    /// In English checkers two bits a hop, the first lowest: its place in [`Direction::DIAGONAL`].
    /// No chain has more than nine hops, as no more squares can be jumped from one start.
    ///
    /// A flying king's route would not fit, so there it is a digest of the stops between the ends.
    pub(crate) route: u32,
    pub(crate) start: Spot,
    pub(crate) end: Spot,
    /// Whether a Russian man touches the far row in a capture that had to be walked.
    pub(crate) crowned_on_the_way: bool,
    /// Whose layout and notation it has. Damisah's moves are English.
    pub(crate) variant: Variant,
}

impl Move {
    /// The move of a blocked side in Damisah.
    // It stays on a light square, so playing it needs no special case.
    pub const PASS: Self = Self::staying(Spot::B1);

    /// The beginning of every move: no hop yet.
    pub(crate) const fn staying(spot: Spot) -> Self {
        Self {
            victims: Bitboard::EMPTY,
            route: 0,
            start: spot,
            end: spot,
            crowned_on_the_way: false,
            variant: Variant::English,
        }
    }

    /// The step from `start`, if that stays on the board.
    pub(crate) const fn step(start: Spot, heading: usize) -> Option<Self> {
        let Some(end) = start.step(Direction::DIAGONAL[heading]) else { return None };
        Some(Self { end, route: heading as u32, ..Self::staying(start) })
    }

    /// The jump from `start`, if that stays on the board.
    #[inline(always)]
    pub(crate) const fn jump(start: Spot, heading: usize) -> Option<Self> {
        let direction = Direction::DIAGONAL[heading];
        let victims = Bitboard::of(start).shift(direction);
        let Some(end) = victims.shift(direction).first() else { return None };
        Some(Self { victims, route: heading as u32, end, ..Self::staying(start) })
    }

    /// This chain, and a jump from its end.
    #[inline(always)]
    pub(crate) fn then(self, jump: Self) -> Self {
        Self {
            victims: self.victims | jump.victims,
            route: self.route | jump.route << (2 * self.victims.len()),
            end: jump.end,
            ..self
        }
    }

    /// Whether both have the same ends and the same victims.
    #[inline(always)]
    pub(crate) fn has_effect_of(self, other: Self) -> bool {
        (self.victims, self.start, self.end) == (other.victims, other.start, other.end)
    }

    /// Where the piece starts, unless the move is a pass.
    pub fn from(self) -> Option<Square> {
        (self != Self::PASS).then(|| self.square(self.start))
    }

    /// Where the piece ends, unless the move is a pass. A king may end where it started.
    pub fn to(self) -> Option<Square> {
        self.from().map(|_| self.square(self.end))
    }

    /// Whether the move takes a piece.
    #[inline]
    pub const fn is_capture(self) -> bool {
        !self.victims.is_empty()
    }

    /// The starting square, then every landing square. A pass has none.
    ///
    /// A king that flies straight on to another piece lands just behind the one before.
    pub fn path(self) -> impl Iterator<Item = Square> + Clone {
        self.landings().into_iter().map(move |spot| self.square(spot))
    }

    /// The squares of the captured pieces, in the order of the jumps.
    pub fn captured(self) -> impl Iterator<Item = Square> + Clone {
        let (stops, layout) = (self.landings(), self.variant.layout());
        let passed =
            (1..stops.len()).flat_map(move |hop| layout.between(stops[hop - 1], stops[hop]));
        passed.filter(move |&spot| self.victims.contains(spot)).map(move |spot| self.square(spot))
    }

    /// The [`path`](Self::path), as spots.
    pub(crate) fn landings(self) -> Stops {
        if self.variant.flies() {
            return stops_of(self);
        }
        let length = if self == Self::PASS { 0 } else { self.victims.len().max(1) + 1 };
        let onward = |&(spot, hops): &(Spot, u32)| {
            let heading = (self.route >> (2 * hops) & 3) as usize;
            let hop = if self.is_capture() { Self::jump } else { Self::step };
            Some((hop(spot, heading)?.end, hops + 1))
        };
        iter::successors(Some((self.start, 0)), onward).map(|(spot, _)| spot).take(length).collect()
    }

    fn square(self, spot: Spot) -> Square {
        self.variant.layout().square(spot)
    }
}

/// Writes `11-15`, `9x18x27` or `pass`: every landing square, in the notation of the variant.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stops = self.landings();
        let Some((&start, rest)) = stops.split_first() else { return f.pad("pass") };
        let sign = if self.is_capture() { self.variant.capture_sign() } else { '-' };
        let landings = fmt::from_fn(|f| {
            rest.iter().try_for_each(|&spot| write!(f, "{sign}{}", self.variant.name(spot)))
        });
        pad(f, format_args!("{}{landings}", self.variant.name(start)))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use board_core::Position;

    use super::*;
    use crate::testing::english;

    #[test]
    fn a_circular_capture_lists_its_squares_in_order() {
        let mv = english("B:W6,7,14,15:BK2").parse_move("2x11x18x9x2").unwrap();
        assert!(mv.path().map(Square::number).eq([2, 11, 18, 9, 2]));
        assert!(mv.captured().map(Square::number).eq([7, 15, 14, 6]));
        assert_eq!((mv.from(), mv.to()), (Some(Square::new(2)), Some(Square::new(2))));
    }

    #[test]
    fn a_pass_touches_no_square() {
        let pass = Move::PASS;
        assert_eq!((pass.from(), pass.to(), pass.captured().count()), (None, None, 0));
        assert_eq!(pass.to_string(), "pass");
    }
}
