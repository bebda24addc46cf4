use alloc::string::{String, ToString};
use core::fmt;
use core::str::FromStr;

use stones::Stones;

use crate::rules::LENGTHS;
use crate::{Cell, CellSet, Fault, MoveError, Moves, Outcome, Player, Position, Rules, SetupError};

/// A position of tic-tac-toe. Its moves and result come from [`Position`].
///
/// Its text is the rows from the top, joined by `/`, in `X`, `O` and `.`; then a space and the side
/// to move, which may be left out if the numbers of marks imply it. The text sets the size. Any
/// numbers of marks are read, but not a board on which both sides have a line.
///
/// ```
/// use ttt::{Board, Cell, O, Position};
///
/// let board: Board = "X.O/.X./...".parse()?;
/// assert_eq!(board.turn(), O);
/// assert_eq!(board.mark_at(Cell::new(2, 2)), Some(O));
/// # Ok::<(), ttt::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) stones: Stones,
    in_a_row: u8,
}

impl Board {
    /// Whose mark is in the cell. A cell off the board has none.
    #[inline]
    pub fn mark_at(&self, cell: Cell) -> Option<Player> {
        self.stones.at(cell)
    }

    /// The cells that a side has marked.
    #[inline]
    pub fn marks(&self, player: Player) -> CellSet {
        *self.stones.of(player)
    }

    /// The cells of the winning line, or of all if there are several. Empty unless a side has won.
    ///
    /// ```
    /// let board: ttt::Board = "XXX/OO./...".parse()?;
    /// assert!(board.winning_line().iter().all(|cell| cell.row() == 2));
    /// # Ok::<(), ttt::SetupError>(())
    /// ```
    pub fn winning_line(&self) -> CellSet {
        self.stones.winning_line([self.rules().goal(); 2])
    }

    /// The position with these marks, and with the result that they show.
    pub(crate) fn judged(mut stones: Stones, rules: Rules) -> Result<Self, Fault> {
        stones.judge([rules.goal(); 2])?;
        Ok(Self { stones, in_a_row: rules.in_a_row })
    }

    /// The move that was read, if it is legal. The end of the game comes before any other fault.
    pub(crate) fn allow(&self, read: Result<Cell, MoveError>) -> Result<Cell, MoveError> {
        match self.outcome() {
            Some(_) => Err(MoveError::game_over()),
            None => read.and_then(|cell| self.stones.require_vacant(cell).map(|()| cell)),
        }
    }
}

impl Position for Board {
    type Rules = Rules;
    type Move = Cell;
    type Moves = Moves;

    const MOVES_RUN_TOGETHER: bool = true;

    fn start(rules: Rules) -> Self {
        Self { stones: Stones::new(rules.grid), in_a_row: rules.in_a_row }
    }

    fn parse(text: &str, rules: Rules) -> Result<Self, SetupError> {
        Ok(Self::judged(Stones::parse(text, LENGTHS)?, rules)?)
    }

    #[inline(always)]
    fn rules(&self) -> Rules {
        Rules { grid: self.stones.grid(), in_a_row: self.in_a_row }
    }

    #[inline(always)]
    fn turn(&self) -> Player {
        self.stones.turn()
    }

    #[inline(always)]
    fn legal_moves(&self) -> Moves {
        self.stones.playable().iter()
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        self.stones.count_playable()
    }

    fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.allow(Ok(cell)).map(|cell| self.play_unchecked(cell))
    }

    #[inline(always)]
    fn play_unchecked(&mut self, cell: Cell) {
        debug_assert!(self.stones.is_playable(cell), "{cell} in {self}");
        self.stones.play(cell, self.rules().goal());
    }

    #[inline(always)]
    fn outcome(&self) -> Option<Outcome> {
        self.stones.outcome()
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.stones.key(self.in_a_row)
    }

    fn parse_move(&self, text: &str) -> Result<Cell, MoveError> {
        self.allow(text.parse())
    }

    fn move_text(&self, cell: Cell) -> String {
        cell.to_string()
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::start(Rules::default())
    }
}

/// Reads a position in which three in a row win.
impl FromStr for Board {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        Self::parse(text, Rules::default())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stones.fmt(f)
    }
}

#[cfg(test)]
mod tests;
