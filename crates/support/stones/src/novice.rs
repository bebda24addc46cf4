//! How a beginner picks a cell.

use super::{Goal, Stones};
use board_core::{Cell, Direction};

impl Stones {
    /// Whether a cell lies within two steps of a stone, or on an empty board within one of the centre.
    pub fn is_near_play(&self, cell: Cell) -> bool {
        let steps =
            |to: Cell| cell.column().abs_diff(to.column()).max(cell.row().abs_diff(to.row()));
        match self.occupied().iter().map(steps).min() {
            Some(nearest) => nearest <= 2,
            None => steps(self.grid.centre()) <= 1,
        }
    }

    /// How much a vacant cell appeals to a novice, who wins at once, else stops a loss at once, else
    /// lengthens or blocks the longest runs, nearest the centre.
    pub fn novice_value(&self, cell: Cell, goals: [Goal; 2]) -> i32 {
        let sides = [self.turn, !self.turn];
        let [wins, blocks] =
            sides.map(|side| i32::from(self.completes_line(cell, side, goals[side.index()])));
        let [built, spoilt] = sides.map(|side| -> i32 {
            let neighbours = |axis| i32::from(self.run(cell, axis, side)) - 1;
            Direction::AXES.map(|axis| neighbours(axis).pow(2)).iter().sum()
        });
        let centre = self.grid.centre();
        let distance = cell.column().abs_diff(centre.column()) + cell.row().abs_diff(centre.row());
        (wins << 24) + (blocks << 22) + 32 * (3 * built + 2 * spoilt) - i32::from(distance)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_comes_before_a_block_and_that_before_the_centre() {
        for (text, best) in [("OO./.../XX.", "c1"), ("OO./X../X..", "c3"), (".../.../...", "b2")] {
            let stones = Stones::parse(text, 3..=3).unwrap();
            let value = |&cell: &Cell| stones.novice_value(cell, [Goal::at_least(3); 2]);
            assert_eq!(stones.playable().iter().max_by_key(value), best.parse().ok());
        }
    }
}
