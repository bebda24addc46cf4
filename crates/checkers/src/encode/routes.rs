//! A number for each way in which a piece that doesn't fly can leave its square.

use board_core::{CellSet, Direction};

use crate::{Cell, Grid, Move, Rules};

/// The four steps, and the most chains of jumps that begin on one square.
pub(super) const ROUTES: usize = 55;
const STEPS: usize = Direction::DIAGONAL.len();

pub(super) fn number(mv: Move, rules: Rules) -> usize {
    let grid = rules.grid();
    let mut path = mv.path().filter_map(|square| rules.cell_of(square));
    let Some(start) = path.next() else { return 0 };
    if !mv.is_capture() {
        let end = path.next();
        return Direction::DIAGONAL
            .iter()
            .take_while(|&&way| grid.step(start, way, 1) != end)
            .count();
    }
    let (mut chain, mut number) = (Chain { grid, end: start, jumped: CellSet::EMPTY }, STEPS - 1);
    for landing in path {
        let earlier = chain.longer().take_while(|longer| longer.end != landing);
        number += 1 + earlier.map(Chain::count).sum::<usize>();
        chain = chain.longer().find(|longer| longer.end == landing).unwrap_or(chain);
    }
    number
}

/// Some jumps, on a board that has a victim wherever one is wanted.
#[derive(Clone, Copy)]
struct Chain {
    grid: Grid,
    end: Cell,
    jumped: CellSet,
}

impl Chain {
    /// This chain with each jump that can follow.
    fn longer(self) -> impl Iterator<Item = Self> {
        Direction::DIAGONAL.into_iter().filter_map(move |way| {
            let (victim, end) =
                (self.grid.step(self.end, way, 1)?, self.grid.step(self.end, way, 2)?);
            let mut longer = Self { end, ..self };
            longer.jumped.insert(victim);
            (!self.jumped.contains(victim)).then_some(longer)
        })
    }

    /// How many chains begin with this one, itself included.
    fn count(self) -> usize {
        1 + self.longer().map(Self::count).sum::<usize>()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{Board, Encode, Position};

    #[test]
    fn the_square_with_the_most_chains_just_fits() {
        let grid = Grid::EIGHT_BY_EIGHT;
        let chains =
            grid.cells().map(|end| Chain { grid, end, jumped: CellSet::EMPTY }.count() - 1);
        assert_eq!(chains.max(), Some(ROUTES - STEPS));
    }

    #[test]
    fn routes_with_the_same_ends_have_actions_of_their_own() {
        let board: Board = "B:W6,7,8,14,15,16,22,23,24:BK3".parse().unwrap();
        let ends = HashSet::<_>::from_iter(board.legal_moves().map(Move::to));
        assert!(ends.len() < board.count_moves());
        assert!(board.legal_moves().all(|mv| board.move_of(board.action(mv)) == Some(mv)));
    }
}
