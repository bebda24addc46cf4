//! How well a quiet stone is placed: the lines that it builds, blocks and has room for.

use alloc::vec::Vec;

use engine_kit::advice::Concession;

use super::Stones;
use board_core::{Cell, Direction, Player};

impl Stones {
    /// The counts by which a stone on `cell` is worse than one on `better`, where lines of this
    /// length win.
    pub fn concessions(&self, cell: Cell, better: Cell, length: u8) -> Vec<Concession> {
        let both = |count: &dyn Fn(Cell) -> usize| [count(cell), count(better)];
        let [built, blocked] = [self.turn, !self.turn].map(|side| {
            let is_linked = |cell, axis| self.room(cell, axis, side, length).1;
            both(&|cell| Direction::AXES.into_iter().filter(|&it| is_linked(cell, it)).count())
        });
        let room = both(&|cell| {
            Direction::AXES.into_iter().map(|axis| self.room(cell, axis, self.turn, length).0).sum()
        });
        // A stone that builds less and blocks as much more is no worse.
        let does_less = built[0] + blocked[0] < built[1] + blocked[1];
        let found = [
            (Concession::Builds(built), does_less && built[0] < built[1]),
            (Concession::Blocks(blocked), does_less && blocked[0] < blocked[1]),
            (Concession::Room(room), 4 * room[0] <= 3 * room[1] && room[0] < room[1]),
        ];
        found.into_iter().filter_map(|(concession, holds)| holds.then_some(concession)).collect()
    }

    /// How many winning lines a side could make through a cell along an axis, and whether it has
    /// a stone in one of them.
    fn room(&self, cell: Cell, axis: Direction, side: Player, length: u8) -> (usize, bool) {
        let reach = usize::from(length) - 1;
        let free = |way| {
            self.grid.ray(cell, way).take(reach).take_while(move |&it| self.at(it) != Some(!side))
        };
        let cells = Vec::from_iter(free(axis).chain(free(axis.opposite())));
        let lines = (cells.len() + 1).saturating_sub(reach);
        (lines, lines > 0 && cells.iter().any(|&it| self.at(it).is_some()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stone_is_worse_for_the_lines_that_it_builds_blocks_or_has_room_for() {
        use Concession::{Blocks, Builds, Room};
        for (text, cell, better, expected) in [
            (".../.../...", "a2", "b2", &[Room([2, 4])][..]),
            (".../.../...", "b2", "a2", &[]),
            (".../.../X.O X", "b3", "a3", &[Builds([0, 1]), Blocks([0, 1])]),
        ] {
            let stones = Stones::parse(text, 3..=3).unwrap();
            let [cell, better] = [cell, better].map(|name| name.parse().unwrap());
            assert_eq!(stones.concessions(cell, better, 3), expected, "{text}");
        }
    }
}
