//! A quick way to rule out a foul on most points, a whole row at a time.

use stones::Stones;

use crate::rules::SIZES;
use crate::{BLACK, Cell, CellSet, Direction, WHITE};

/// How far apart two stones of one five can be.
const REACH: usize = 4;
/// The fewest other black stones that any foul needs.
const FEWEST_STONES: usize = 4;

/// A bit for each point, with empty rows beyond both edges.
type Rows = [u32; *SIZES.end() as usize + 2 * REACH];

/// Points that include every foul: those that see two black stones on each of two lines, or four on
/// one. Some may lie off the board.
pub(super) fn of(stones: &Stones) -> CellSet {
    let mut suspects = CellSet::EMPTY;
    if stones.of(BLACK).len() < FEWEST_STONES {
        return suspects;
    }
    let (black, white) = (rows(stones.of(BLACK)), rows(stones.of(WHITE)));
    for row in 0..stones.grid().height() {
        let place = usize::from(row) + REACH;
        let (mut on_one_line, mut columns) = (0, 0);
        for axis in Direction::AXES {
            let [_, two, _, four] = stones_in_sight(&black, &white, place, axis);
            columns |= four | (two & on_one_line);
            on_one_line |= two;
        }
        while columns != 0 {
            suspects.insert(Cell::new(columns.trailing_zeros() as u8, row));
            columns &= columns - 1;
        }
    }
    suspects
}

fn rows(cells: &CellSet) -> Rows {
    let mut rows = Rows::default();
    cells.iter().for_each(|cell| rows[usize::from(cell.row()) + REACH] |= 1 << cell.column());
    rows
}

/// The columns of a row that see at least one, two, three and four black stones along the axis,
/// with no white stone between.
#[inline(always)]
fn stones_in_sight(black: &Rows, white: &Rows, place: usize, axis: Direction) -> [u32; 4] {
    let mut at_least = [0; 4];
    for (across, up) in [axis.offset(), axis.opposite().offset()] {
        let mut clear = u32::MAX;
        for distance in 1..=REACH as i8 {
            let seen = |rows: &Rows| {
                let row = rows[place.wrapping_add_signed((up * distance).into())];
                row.rotate_right((across * distance).rem_euclid(32) as u32)
            };
            clear &= !seen(white);
            let (found, [one, two, three, four]) = (seen(black) & clear, at_least);
            at_least = [one | found, two | one & found, three | two & found, four | three & found];
        }
    }
    at_least
}
