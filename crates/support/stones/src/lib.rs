//! The board of games in which players place stones to make a line.
//!
//! This crate is internal: nothing here is a promise.

#![cfg_attr(not(test), no_std)]

extern crate alloc;

mod blockade;
mod line;
mod names;
mod novice;
mod shape;
mod symmetry;
mod text;

pub use line::Goal;
pub use names::{SLOTS, slot, tag};

use board_core::{Cell, CellSet, Grid, MoveError, Outcome, Player};
use engine_kit::hash::mix;
use engine_kit::view::{BoardView, Figure, Marks, PieceView, Shade, Surface};

const TURN_KEY: u64 = mix(u64::MAX - 1);

#[inline(always)]
fn stone_key(cell: Cell, player: Player) -> u64 {
    mix((slot(cell) * 2 + player.index()) as u64)
}

/// The piece of a side, from the figures of both.
pub fn piece_view(figures: [Figure; 2], owner: Player) -> PieceView {
    PieceView { owner, shade: Shade::Dark.for_player(owner), figure: figures[owner.index()] }
}

/// The stones on a grid, the side to move and the winner. What wins is left to each game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stones {
    sides: [CellSet; 2],
    key: u64,
    grid: Grid,
    vacancies: u16,
    turn: Player,
    winner: Option<Player>,
}

impl Stones {
    /// An empty board, with the first player to move.
    pub fn new(grid: Grid) -> Self {
        Self {
            sides: [CellSet::EMPTY; 2],
            key: mix(u64::from(grid.width()) << 40 | u64::from(grid.height()) << 32),
            grid,
            vacancies: grid.area() as u16,
            turn: Player::First,
            winner: None,
        }
    }

    /// These stones, on distinct cells. Nobody has won until [`judge`](Self::judge) says so.
    pub fn with(grid: Grid, placed: impl Iterator<Item = (Cell, Player)>, turn: Player) -> Self {
        let mut stones = Self::new(grid);
        placed.for_each(|(cell, owner)| stones.put(cell, owner));
        if turn == Player::Second {
            stones.pass();
        }
        stones
    }

    /// Every stone, the first player's first.
    #[inline]
    pub fn placed(&self) -> impl Iterator<Item = (Cell, Player)> {
        let side = |owner| self.of(owner).iter().map(move |cell| (cell, owner));
        Player::ALL.into_iter().flat_map(side)
    }

    /// The size of the board.
    #[inline(always)]
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The side to move.
    #[inline(always)]
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// A hash of the size, the stones and the turn, which differs with each value of `rules`.
    #[inline(always)]
    pub fn key(&self, rules: u8) -> u64 {
        self.key ^ mix(u64::from(rules) << 48 | 1 << 56)
    }

    /// What a move to this cell does to the [`key`](Self::key), by exclusive or.
    #[inline(always)]
    pub fn key_change(&self, cell: Cell) -> u64 {
        stone_key(cell, self.turn) ^ TURN_KEY
    }

    /// The stones of one side.
    #[inline(always)]
    pub fn of(&self, player: Player) -> &CellSet {
        &self.sides[player.index()]
    }

    /// Whose stone is on the cell.
    #[inline(always)]
    pub fn at(&self, cell: Cell) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| self.of(player).contains(cell))
    }

    /// The cells with a stone.
    #[inline(always)]
    pub fn occupied(&self) -> CellSet {
        self.sides[0].union(&self.sides[1])
    }

    /// The number of cells with no stone.
    #[inline(always)]
    pub fn vacancies(&self) -> usize {
        self.vacancies.into()
    }

    /// The cells on which a stone can be placed: none once a side has won.
    #[inline(always)]
    pub fn playable(&self) -> CellSet {
        match self.winner {
            Some(_) => CellSet::EMPTY,
            None => CellSet::all(self.grid).difference(&self.occupied()),
        }
    }

    /// The number of [`playable`](Self::playable) cells.
    #[inline(always)]
    pub fn count_playable(&self) -> usize {
        if self.winner.is_some() { 0 } else { self.vacancies() }
    }

    /// Whether the cell is [`playable`](Self::playable).
    #[inline(always)]
    pub fn is_playable(&self, cell: Cell) -> bool {
        self.winner.is_none() && self.grid.contains(cell) && self.at(cell).is_none()
    }

    /// The win, or the draw of a full board.
    #[inline(always)]
    pub fn outcome(&self) -> Option<Outcome> {
        self.winner.map(Outcome::Win).or((self.vacancies == 0).then_some(Outcome::Draw))
    }

    /// Checks the cell of a move in an unfinished game.
    ///
    /// # Errors
    /// If it is off the board or taken.
    pub fn require_vacant(&self, cell: Cell) -> Result<(), MoveError> {
        match self.at(cell) {
            _ if !self.grid.contains(cell) => Err(MoveError::off_board(cell)),
            Some(_) => Err(MoveError::occupied(cell)),
            None => Ok(()),
        }
    }

    /// Places the mover's stone on a vacant cell. The mover wins if that reaches the goal.
    #[inline(always)]
    pub fn play(&mut self, cell: Cell, goal: Goal) {
        self.play_judged(cell, self.completes_line(cell, self.turn, goal));
    }

    /// As [`play`](Self::play), for a caller that already knows whether the move wins.
    #[inline(always)]
    pub fn play_judged(&mut self, cell: Cell, wins: bool) {
        if wins {
            self.winner = Some(self.turn);
        }
        self.put(cell, self.turn);
        self.pass();
    }

    /// Places a stone on a vacant cell, and does nothing else.
    #[inline(always)]
    pub fn put(&mut self, cell: Cell, player: Player) {
        self.sides[player.index()].insert(cell);
        self.key ^= stone_key(cell, player);
        self.vacancies -= 1;
    }

    /// Hands the turn over.
    #[inline(always)]
    pub fn pass(&mut self) {
        self.turn = !self.turn;
        self.key ^= TURN_KEY;
    }

    /// Ends the game in the player's favour.
    #[inline(always)]
    pub fn award(&mut self, winner: Player) {
        self.winner = Some(winner);
    }

    /// The board to draw, with a figure for each side and the winning line marked.
    pub fn view(&self, surface: Surface, figures: [Figure; 2], goals: [Goal; 2]) -> BoardView {
        let piece = |owner| piece_view(figures, owner);
        let mut view = BoardView::new(self.grid, surface, |cell| self.at(cell).map(piece));
        view.mark(self.winning_line(goals), Marks::WINNING);
        view
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const THREE: Goal = Goal::at_least(3);

    fn after(moves: &str) -> Stones {
        let mut stones = Stones::new(Grid::new(4, 3).unwrap());
        moves.split_whitespace().for_each(|cell| stones.play(cell.parse().unwrap(), THREE));
        stones
    }

    #[test]
    fn the_key_ignores_the_order_of_moves_and_nothing_else() {
        let stones = after("a1 b1 c1");
        assert_eq!(stones.key(0), after("c1 b1 a1").key(0));
        assert_ne!(stones.key(0), after("b1 a1 c1").key(0));
        assert_ne!(stones.key(0), stones.key(1));
        assert_ne!(after("").key(0), Stones::new(Grid::new(3, 4).unwrap()).key(0));
        let mut passed = stones;
        passed.pass();
        assert_ne!(stones.key(0), passed.key(0));
    }

    #[test]
    fn a_win_leaves_nothing_playable_and_is_marked() {
        assert_eq!(after("a1 a2 b1 b2").playable().len(), 8);
        let won = after("a1 a2 b1 b2 c1");
        assert_eq!(won.outcome(), Some(Outcome::Win(Player::First)));
        assert_eq!((won.playable().len(), won.count_playable()), (0, 0));
        let view = won.view(Surface::Squares, [Figure::Disc; 2], [THREE; 2]);
        let marked = won.grid().cells().filter(|&cell| view[cell].marks == Marks::WINNING);
        assert!(marked.eq(won.of(Player::First)));
    }
}
