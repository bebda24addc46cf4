use board_core::Direction::{self, NorthEast, NorthWest, SouthEast, SouthWest};
use board_core::{Bitboard, Position};

use crate::{BLACK, Board};

/// The pieces as one side sees them, turned so that its men go north.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub(super) own: Bitboard,
    pub(super) other: Bitboard,
    kings: Bitboard,
}

impl Side {
    #[inline(always)]
    pub(super) fn to_move(board: &Board) -> Self {
        Self::both(board)[0]
    }

    /// The side to move, then its opponent.
    #[inline(always)]
    pub(super) fn both(board: &Board) -> [Self; 2] {
        let black = Self { own: board.side(BLACK), other: board.side(!BLACK), kings: board.kings };
        let white = black.opponent();
        if board.turn() == BLACK { [black, white] } else { [white, black] }
    }

    #[inline(always)]
    pub(super) fn opponent(self) -> Self {
        let turned = |set: Bitboard| Bitboard::from_bits(set.bits().reverse_bits());
        Self { own: turned(self.other), other: turned(self.own), kings: turned(self.kings) }
    }

    #[inline(always)]
    pub(super) fn men(self) -> Bitboard {
        self.own & !self.kings
    }

    #[inline(always)]
    pub(super) fn kings(self) -> Bitboard {
        self.own & self.kings
    }

    #[inline(always)]
    pub(super) fn other_men(self) -> Bitboard {
        self.other & !self.kings
    }

    #[inline(always)]
    pub(super) fn other_kings(self) -> Bitboard {
        self.other & self.kings
    }

    #[inline(always)]
    pub(super) fn empty(self) -> Bitboard {
        !(self.own | self.other)
    }

    /// The pieces with a step in `direction` after which they can't be jumped at once, as far as
    /// the three nearest lines of attack go.
    #[inline(always)]
    pub(super) fn safe_steppers(self, direction: Direction) -> Bitboard {
        let (back, empty) = (direction.opposite(), self.empty());
        // The squares that a piece jumping this way would pass over.
        let attacked = |way: Direction| {
            (if way.offset().1 < 0 { self.other } else { self.other_kings() }).shift(way)
        };
        let across = match direction {
            NorthEast | SouthWest => [NorthWest, SouthEast],
            _ => [NorthEast, SouthWest],
        };
        let exposed = attacked(back)
            | attacked(across[0]) & empty.shift(across[1])
            | attacked(across[1]) & empty.shift(across[0]);
        let movers = if direction.offset().1 > 0 { self.own } else { self.kings() };
        movers & (empty & !exposed).shift(back)
    }
}

/// The squares one step to the north of these.
#[inline(always)]
pub(super) fn ahead(set: Bitboard) -> Bitboard {
    set.shift(NorthEast) | set.shift(NorthWest)
}

/// The squares one step to the south of these.
#[inline(always)]
pub(super) fn behind(set: Bitboard) -> Bitboard {
    set.shift(SouthEast) | set.shift(SouthWest)
}

/// The set of these squares, numbered as Black's are.
pub(super) const fn squares(numbers: &[u8]) -> Bitboard {
    let [number, rest @ ..] = numbers else { return Bitboard::EMPTY };
    let spot = crate::Square::new(*number).spot().expect("a square of the board");
    Bitboard::from_bits(Bitboard::of(spot).bits() | squares(rest).bits())
}

/// The size of a set, for sums of scores.
#[inline(always)]
pub(super) fn count(set: Bitboard) -> i32 {
    set.len() as i32
}
