use alloc::string::{String, ToString};
use core::fmt;
use core::str::FromStr;

use engine_kit::edit::Fault;
use stones::Stones;

use crate::rules::SIZES;
use crate::{
    BLACK, Cell, CellSet, Foul, MoveError, MoveErrorKind, Moves, Outcome, Player, Position, Rules,
    SetupError, Variant, WHITE, foul,
};

/// A position of gomoku. Its moves and result come from [`Position`].
///
/// Its text is the rows from the top, joined by `/`, in `X` (Black), `O` and `.`; then a space and
/// the side to move, which may be left out if the numbers of stones imply it. The text sets the
/// size. Any numbers of stones are read, but not a board on which both sides have won.
///
/// ```
/// use gomoku::{BLACK, Board, Cell, Position, WHITE};
///
/// let board: Board = "...../...../..X../...../.....".parse()?;
/// assert_eq!((board.rules().size(), board.turn()), (5, WHITE));
/// assert_eq!(board.stone_at(Cell::new(2, 2)), Some(BLACK));
/// # Ok::<(), gomoku::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) stones: Stones,
    variant: Variant,
    losing_foul: Option<Foul>,
}

impl Board {
    /// Whose stone is on the point. A point off the board has none.
    #[inline]
    pub fn stone_at(&self, cell: Cell) -> Option<Player> {
        self.stones.at(cell)
    }

    /// The points on which a side has stones.
    #[inline]
    pub fn stones(&self, player: Player) -> CellSet {
        *self.stones.of(player)
    }

    /// The stones of the winning line, or of all if there are several. Empty unless a line has won.
    pub fn winning_line(&self) -> CellSet {
        self.stones.winning_line(self.variant.goals())
    }

    /// The foul that a black stone on this point would be, whoever is to move.
    ///
    /// It is `None` unless the point is empty, the variant is renju and no line or foul has ended
    /// the game.
    #[inline]
    pub fn foul_at(&self, cell: Cell) -> Option<Foul> {
        let applies = self.variant == Variant::Renju && self.stones.is_playable(cell);
        if applies { foul::at(&self.stones, cell) } else { None }
    }

    /// Every point with a [`foul_at`](Self::foul_at) it.
    pub fn forbidden_cells(&self) -> CellSet {
        match self.variant {
            Variant::Renju => foul::all(&self.stones),
            _ => CellSet::EMPTY,
        }
    }

    /// As [`play`](Position::play), but a foul is played too and loses the game, as in a record.
    ///
    /// The text of the position shows the stones alone. Read again, it is still lost after an
    /// overline, but goes on after a double three or four, which the stones don't prove.
    ///
    /// ```
    /// use gomoku::{Board, Foul, Outcome, Position, Rules, Variant, WHITE};
    ///
    /// let mut board = Board::start(Rules::new(Variant::Renju, 15)?);
    /// for text in "f8 a1 g8 a3 h6 a5 h7 a7 h8".split(' ') {
    ///     board.play_allowing_foul(text.parse()?)?;
    /// }
    /// assert_eq!(board.outcome(), Some(Outcome::Win(WHITE)));
    /// assert_eq!(board.losing_foul(), Some(Foul::DoubleThree));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the point is off the board or taken, or the game is over. The position is then unchanged.
    pub fn play_allowing_foul(&mut self, cell: Cell) -> Result<(), MoveError> {
        // Black may have lost by having only fouls left, and a record may still show one.
        if self.stones.outcome().is_some() {
            return Err(MoveError::game_over());
        }
        self.stones.require_vacant(cell)?;
        let foul = self.movers_foul(cell);
        self.play_unchecked(cell);
        if let Some(foul) = foul {
            self.forfeit(foul);
        }
        Ok(())
    }

    /// The foul by which Black lost, if one was played.
    pub fn losing_foul(&self) -> Option<Foul> {
        self.losing_foul
    }

    /// Whether the side to move has to avoid fouls.
    #[inline(always)]
    pub(crate) fn mover_is_restricted(&self) -> bool {
        self.variant == Variant::Renju && self.turn() == BLACK
    }

    /// The position with these stones, and with the result that they show.
    pub(crate) fn judged(mut stones: Stones, variant: Variant) -> Result<Self, Fault> {
        stones.judge(variant.goals())?;
        let mut board = Self { stones, variant, losing_foul: None };
        let has_five = stones.outcome().and_then(Outcome::winner).is_some();
        if variant == Variant::Renju && !has_five && foul::has_overline(&stones) {
            board.forfeit(Foul::Overline);
        }
        Ok(board)
    }

    fn movers_foul(&self, cell: Cell) -> Option<Foul> {
        if self.turn() == BLACK { self.foul_at(cell) } else { None }
    }

    fn forfeit(&mut self, foul: Foul) {
        self.losing_foul = Some(foul);
        self.stones.award(WHITE);
    }

    fn has_only_fouls(&self) -> bool {
        self.stones.playable().iter().all(|cell| foul::at(&self.stones, cell).is_some())
    }

    /// The move that was read, if it is legal. The end of the game comes before any other fault.
    fn allow(&self, read: Result<Cell, MoveError>) -> Result<Cell, MoveError> {
        let cell = if self.outcome().is_some() { Err(MoveError::game_over()) } else { read }?;
        self.stones.require_vacant(cell)?;
        self.movers_foul(cell).map_or(Ok(cell), |foul| {
            let message = format_args!("{cell} is forbidden to Black: {foul}");
            Err(MoveError::new(MoveErrorKind::Forbidden, message))
        })
    }
}

impl Position for Board {
    type Rules = Rules;
    type Move = Cell;
    type Moves = Moves;

    const MOVES_RUN_TOGETHER: bool = true;

    fn start(rules: Rules) -> Self {
        Self { stones: Stones::new(rules.grid), variant: rules.variant, losing_foul: None }
    }

    fn parse(text: &str, Rules { variant, .. }: Rules) -> Result<Self, SetupError> {
        let stones = Stones::parse(text, SIZES)?;
        Rules::with_sides(variant, stones.grid().width(), stones.grid().height())?;
        Self::judged(stones, variant).map_err(Fault::into_error)
    }

    #[inline(always)]
    fn rules(&self) -> Rules {
        Rules { variant: self.variant, grid: self.stones.grid() }
    }

    #[inline(always)]
    fn turn(&self) -> Player {
        self.stones.turn()
    }

    #[inline(always)]
    fn legal_moves(&self) -> Moves {
        let mut cells = self.stones.playable();
        if self.mover_is_restricted() {
            cells = cells.difference(&foul::all(&self.stones));
        }
        cells.iter()
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        let fouls = if self.mover_is_restricted() { foul::all(&self.stones).len() } else { 0 };
        self.stones.count_playable() - fouls
    }

    fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.allow(Ok(cell)).map(|cell| self.play_unchecked(cell))
    }

    #[inline(always)]
    fn play_unchecked(&mut self, cell: Cell) {
        debug_assert!(self.stones.is_playable(cell), "{cell} in {self}");
        self.stones.play(cell, self.variant.goals()[self.turn().index()]);
    }

    #[inline(always)]
    fn outcome(&self) -> Option<Outcome> {
        let is_stuck = || self.mover_is_restricted() && self.has_only_fouls();
        self.stones.outcome().or_else(|| is_stuck().then_some(Outcome::Win(WHITE)))
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.stones.key(self.variant as u8)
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

/// Reads a freestyle position.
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
