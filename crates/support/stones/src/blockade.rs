//! Proof without a search that one side can never make its line.
//!
//! A window is a place for that line with no opposing stone in it. Two facts dispose of windows:
//!
//! - If two empty cells lie in exactly the same windows, the defender answers either with the other.
//! - If the chances that random play fills each window add up to less than a half, the defender
//!   keeps that sum from reaching one (Erdős and Selfridge, 1973).

use arrayvec::ArrayVec;

use super::Stones;
use board_core::internal::MAX_SIDE;
use board_core::{Cell, Direction};

const CELLS: usize = MAX_SIDE as usize * MAX_SIDE as usize;
/// A chance of one.
const CERTAIN: u64 = 1 << 32;
/// Pairs seldom bring a greater sum of chances down to a half.
const WORTH_PAIRING: u64 = 3 * CERTAIN;
const MOST_PAIRED_WINDOWS: usize = u64::BITS as usize;

impl Stones {
    /// Whether the side to move can surely be kept from `length` in a row, by an opponent who may
    /// play on any empty cell.
    pub fn is_blockaded(&self, length: u8) -> bool {
        let mut chances = ArrayVec::<u64, MOST_PAIRED_WINDOWS>::new();
        // For each empty cell, a bit for each of the first windows that hold it.
        let mut holders = [0_u64; CELLS];
        let (mut sum, mut can_pair) = (0, true);
        for (first, axis) in self.windows(length) {
            let (bit, mut chance) = (1_u64.wrapping_shl(chances.len() as u32), CERTAIN);
            let cells = (0..length as i8).filter_map(|steps| self.grid.step(first, axis, steps));
            for cell in cells.filter(|&cell| !self.of(self.turn).contains(cell)) {
                holders[self.grid.index(cell)] |= bit;
                chance /= 2;
            }
            sum += chance;
            can_pair &= chances.try_push(chance).is_ok();
            if sum > WORTH_PAIRING {
                return false;
            }
        }
        sum < CERTAIN / 2
            || can_pair && unpaired(&chances, &holders[..self.grid.area()]) < CERTAIN / 2
    }

    /// The mover's windows, by their first cell and their direction.
    fn windows(&self, length: u8) -> impl Iterator<Item = (Cell, Direction)> + use<> {
        let height = self.grid.height();
        let mut usable = [0_u32; MAX_SIDE as usize];
        usable[..height.into()].fill((1 << self.grid.width()) - 1);
        for cell in self.of(!self.turn) {
            usable[usize::from(cell.row())] ^= 1 << cell.column();
        }
        let lines = Direction::AXES
            .into_iter()
            .flat_map(move |axis| (0..height).map(move |row| (axis, row)));
        lines.flat_map(move |(axis, row)| {
            let (across, up) = axis.offset();
            let mut firsts = (0..length as i8).fold(u32::MAX, |firsts, steps| {
                let bits = usable.get((row as i8 + up * steps) as usize).copied().unwrap_or(0);
                firsts & if across < 0 { bits << steps } else { bits >> (across * steps) }
            });
            core::iter::from_fn(move || {
                let column = (firsts != 0).then(|| firsts.trailing_zeros() as u8)?;
                firsts &= firsts - 1;
                Some((Cell::new(column, row), axis))
            })
        })
    }
}

/// The sum of the chances of those windows that no pair of cells covers.
fn unpaired(chances: &[u64], holders: &[u64]) -> u64 {
    let mut cells: ArrayVec<u64, CELLS> =
        holders.iter().copied().filter(|&bits| bits != 0).collect();
    let mut covered = 0;
    while let Some(pair) = (1..cells.len()).find(|&at| cells[..at].contains(&cells[at])) {
        covered |= cells[pair];
        cells.retain(|bits| {
            *bits &= !covered;
            *bits != 0
        });
    }
    (0..)
        .zip(chances)
        .filter(|&(window, _)| covered >> window & 1 == 0)
        .map(|(_, chance)| chance)
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use board_core::Grid;

    #[test]
    fn few_long_windows_are_blockaded() {
        let empty = |side| Stones::new(Grid::new(side, side).unwrap());
        assert!(empty(6).is_blockaded(6) && empty(16).is_blockaded(12) && empty(2).is_blockaded(3));
        assert!(
            !empty(4).is_blockaded(3) && !empty(22).is_blockaded(5) && !empty(1).is_blockaded(1)
        );
    }

    #[test]
    fn pairs_cover_what_chances_do_not() {
        let is_blockaded = |text| Stones::parse(text, 1..=22).unwrap().is_blockaded(4);
        assert!(is_blockaded("XX..OXX..OXX.. X"));
        assert!(!is_blockaded("..XX.. X"));
        assert!(!is_blockaded("X.../.X../..X./.... X") && !is_blockaded("...X/..X./.X../.... X"));
    }
}
