/// A step to one of the eight neighbours of a cell.
///
/// North leads to higher row numbers and east to later letters, whichever way up a game is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// From a1 towards a2.
    North,
    /// From a1 towards b2.
    NorthEast,
    /// From a1 towards b1.
    East,
    /// From a2 towards b1.
    SouthEast,
    /// From a2 towards a1.
    South,
    /// From b2 towards a1.
    SouthWest,
    /// From b1 towards a1.
    West,
    /// From b1 towards a2.
    NorthWest,
}

use Direction::*;

impl Direction {
    /// All eight directions, clockwise from north.
    pub const ALL: [Self; 8] =
        [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest];
    /// The four directions along columns and rows.
    pub const ORTHOGONAL: [Self; 4] = [North, East, South, West];
    /// The four diagonal directions.
    pub const DIAGONAL: [Self; 4] = [NorthEast, SouthEast, SouthWest, NorthWest];
    /// One direction for each of the four lines through a cell.
    pub const AXES: [Self; 4] = [East, North, NorthEast, NorthWest];

    /// The change of column and of row in one step.
    #[inline]
    pub const fn offset(self) -> (i8, i8) {
        match self {
            North => (0, 1),
            NorthEast => (1, 1),
            East => (1, 0),
            SouthEast => (1, -1),
            South => (0, -1),
            SouthWest => (-1, -1),
            West => (-1, 0),
            NorthWest => (-1, 1),
        }
    }

    /// The change of index in one step, where cells are numbered by rows of `row_length`.
    /// It serves our own move generators, and is no promise.
    #[doc(hidden)]
    #[inline]
    pub const fn stride(self, row_length: i32) -> i32 {
        let (columns, rows) = self.offset();
        rows as i32 * row_length + columns as i32
    }

    /// The way back.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opposite_directions_cancel() {
        for direction in Direction::ALL {
            let (columns, rows) = direction.offset();
            assert_eq!(direction.opposite().offset(), (-columns, -rows));
        }
    }

    #[test]
    fn the_axes_cover_every_direction_once() {
        for direction in Direction::ALL {
            let on_axis = |d| Direction::AXES.contains(&d);
            assert_ne!(on_axis(direction), on_axis(direction.opposite()));
        }
    }
}
