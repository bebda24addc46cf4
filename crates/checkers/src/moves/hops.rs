use board_core::Bitboard;
use board_core::Direction::{self, East, NorthEast, NorthWest, SouthEast, SouthWest, West};

use crate::square::Spot;
use crate::{Board, Move};

/// The eastward and the westward diagonal, to the north and to the south.
const FORKS: [[Direction; 2]; 2] = [[NorthEast, NorthWest], [SouthEast, SouthWest]];

/// A set of single steps, or of single jumps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hops {
    /// To the north and to the south. An eastward hop is marked on the dark square where it starts,
    /// and a westward one on the light square west of that.
    marks: [Bitboard; 2],
    jumping: bool,
}

impl Hops {
    pub(super) const NONE: Self = Self { marks: [Bitboard::EMPTY; 2], jumping: false };

    /// The mover's steps, whether or not a capture is pending.
    #[inline(always)]
    pub(crate) fn steps(board: &Board) -> Self {
        let (empty, movers) = (board.empty(), board.movers());
        let marks = |way: usize| {
            let [east, west] = FORKS[way];
            mark(movers[way] & before(empty, east), movers[way] & before(empty, west))
        };
        Self { marks: [marks(0), marks(1)], jumping: false }
    }

    /// The first jump of each of the mover's captures.
    #[inline(always)]
    pub(crate) fn jumps(board: &Board) -> Self {
        let movers = board.movers();
        let marks = |way: usize| {
            let [east, west] = takeoffs(board, way);
            mark(movers[way] & east, movers[way] & west)
        };
        Self { marks: [marks(0), marks(1)], jumping: true }
    }

    /// Whether a second jump may follow one of these. It errs only towards yes.
    #[inline(always)]
    pub(super) fn may_go_on(self, board: &Board) -> bool {
        let landings = |way: usize| {
            let ([east, west], [eastward, westward]) = (FORKS[way], unmark(self.marks[way]));
            eastward.shift(east).shift(east) | westward.shift(west).shift(west)
        };
        let onward = |way: usize| {
            let [east, west] = takeoffs(board, way);
            east | west
        };
        let straight_on = landings(0) & onward(0) | landings(1) & onward(1);
        let turning_back = landings(0) & onward(1) | landings(1) & onward(0);
        !straight_on.is_empty() | (!turning_back.is_empty() & self.starts().intersects(board.kings))
    }

    /// The pieces that make these hops.
    #[inline(always)]
    pub(crate) fn starts(self) -> Bitboard {
        let [eastward, westward] = unmark(self.marks[0] | self.marks[1]);
        eastward | westward
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        (self.marks[0] | self.marks[1]).is_empty()
    }

    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        self.marks[0].len() + self.marks[1].len()
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Move> {
        let [north, south] = &mut self.marks;
        let (way, spot) = match take_first(north) {
            Some(spot) => (0, spot),
            None => (1, take_first(south)?),
        };
        Some(MARKED[usize::from(self.jumping)][way][spot.index()])
    }
}

/// The squares from which a step in `direction` lands in `targets`.
#[inline(always)]
fn before(targets: Bitboard, direction: Direction) -> Bitboard {
    targets.shift(direction.opposite())
}

/// The squares from which the mover could jump along each diagonal of a fork.
#[inline(always)]
fn takeoffs(board: &Board, way: usize) -> [Bitboard; 2] {
    let [east, west] = FORKS[way];
    let towards = |direction| before(board.other & before(board.empty(), direction), direction);
    [towards(east), towards(west)]
}

#[inline(always)]
fn mark(eastward: Bitboard, westward: Bitboard) -> Bitboard {
    eastward | westward.shift(West)
}

#[inline(always)]
fn unmark(marks: Bitboard) -> [Bitboard; 2] {
    [marks & Bitboard::DARK, marks.shift(East) & Bitboard::DARK]
}

#[inline(always)]
fn take_first(set: &mut Bitboard) -> Option<Spot> {
    let first = set.first()?;
    *set = Bitboard::from_bits(set.bits() & (set.bits() - 1));
    Some(first)
}

/// The move that each mark stands for: steps then jumps, north then south.
static MARKED: [[[Move; 64]; 2]; 2] = {
    let mut table = [[[Move::PASS; 64]; 2]; 2];
    let mut entry = 0;
    while entry < 64 * 4 {
        let (start, heading) = (Spot::from_index(entry / 4), entry % 4);
        let (columns, rows) = Direction::DIAGONAL[heading].offset();
        if Bitboard::DARK.contains(start)
            && let Some(step) = Move::step(start, heading)
        {
            let (way, mark) = ((rows < 0) as usize, start.index() - (columns < 0) as usize);
            table[0][way][mark] = step;
            if let Some(jump) = Move::staying(start).then_jump(heading) {
                table[1][way][mark] = jump;
            }
        }
        entry += 1;
    }
    table
};
