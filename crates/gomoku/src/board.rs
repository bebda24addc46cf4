use alloc::string::{String, ToString};
use core::fmt;
use core::str::FromStr;

use board_core::internal::text::PASS_WORDS;
use stones::Stones;

use crate::rules::SIZES;
use crate::{
    BLACK, Cell, CellSet, DrawRule, Fault, Foul, MoveError, MoveErrorKind, Moves, Outcome, PASS,
    Player, Position, Rules, SetupError, Variant, WHITE, foul,
};

/// In renju, nobody passes until so many stones are down.
const STONES_BEFORE_A_PASS: usize = 3;

/// A position of gomoku. Its moves and result come from [`Position`].
///
/// Its text is the rows from the top, joined by `/`, in `X` (Black), `O` and `.`; then a space and
/// the side to move, which may be left out if the numbers of stones imply it. The text sets the
/// size. Any numbers of stones are read, but not a board on which both sides have won. In renju, a
/// `p` follows the side to move for each pass that has just been made, as in `Xp`.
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
    /// The passes since the last stone, up to two.
    pub(crate) passes: u8,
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
    /// `{:#}` adds `double-three` or `double-four`, and that text is read as lost.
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
        if cell == PASS {
            return self.play(cell);
        }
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

    /// What a key must tell apart beyond the stones and the turn.
    #[inline(always)]
    pub(crate) fn rules_code(&self) -> u8 {
        self.variant as u8 | self.passes << 4
    }

    /// The position with these stones, and with the result that they show.
    pub(crate) fn judged(mut stones: Stones, variant: Variant) -> Result<Self, Fault> {
        stones.judge(variant.goals())?;
        let mut board = Self { stones, variant, losing_foul: None, passes: 0 };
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

    /// The points on which the mover may place a stone.
    #[inline(always)]
    pub(crate) fn open_points(&self) -> CellSet {
        let cells = self.stones.playable();
        if self.mover_is_restricted() { cells.difference(&foul::all(&self.stones)) } else { cells }
    }

    fn must_pass(&self) -> bool {
        self.mover_is_restricted()
            && self.stones.count_playable() > 0
            && self.stones.playable().iter().all(|cell| foul::at(&self.stones, cell).is_some())
    }

    /// Why the mover may not pass in an unfinished game.
    pub(crate) fn bar_to_pass(&self) -> Option<&'static str> {
        let stones = self.stones.grid().area() - self.stones.vacancies();
        match self.variant {
            Variant::Renju if stones >= STONES_BEFORE_A_PASS => None,
            Variant::Renju => Some("nobody may pass in the first three moves"),
            _ => Some("only renju has a pass"),
        }
    }

    /// The move that was read, if it is legal. The end of the game comes before any other fault.
    fn allow(&self, read: Result<Cell, MoveError>) -> Result<Cell, MoveError> {
        let cell = if self.outcome().is_some() { Err(MoveError::game_over()) } else { read }?;
        if cell == PASS {
            let refusal = |cause| Err(MoveError::new(MoveErrorKind::MustMove, cause));
            return self.bar_to_pass().map_or(Ok(PASS), refusal);
        }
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
        Self {
            stones: Stones::new(rules.grid),
            variant: rules.variant,
            losing_foul: None,
            passes: 0,
        }
    }

    fn parse(text: &str, Rules { variant, .. }: Rules) -> Result<Self, SetupError> {
        let (text, foul) = foul::text::split_off(text.trim_end());
        let bare = ["pp", "p"].into_iter().find_map(|marks| text.strip_suffix(marks));
        let bare = bare.filter(|it| variant == Variant::Renju && it.contains(' ')).unwrap_or(text);
        let stones = Stones::parse(bare, SIZES)?;
        Rules::with_sides(variant, stones.grid().width(), stones.grid().height())?;
        let passes = (text.len() - bare.len()) as u8;
        let mut board = Self { passes, ..Self::judged(stones, variant)? };
        if let Some(foul) = foul {
            foul::text::require_played(&board, foul)?;
            board.forfeit(foul);
        }
        Ok(board)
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
        let points = self.open_points();
        let must_pass = self.stones.count_playable() > 0 && points.is_empty();
        Moves { points: points.iter(), must_pass }
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        let playable = self.stones.count_playable();
        match self.mover_is_restricted() && playable > 0 {
            true => (playable - foul::all(&self.stones).len()).max(1),
            false => playable,
        }
    }

    fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.allow(Ok(cell)).map(|cell| self.play_unchecked(cell))
    }

    #[inline(always)]
    fn play_unchecked(&mut self, cell: Cell) {
        if cell == PASS {
            self.passes = (self.passes + 1).min(2);
            return self.stones.pass();
        }
        debug_assert!(self.stones.is_playable(cell), "{cell} in {self}");
        self.passes = 0;
        self.stones.play(cell, self.variant.goals()[self.turn().index()]);
    }

    #[inline(always)]
    fn outcome(&self) -> Option<Outcome> {
        self.stones.outcome()
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.stones.key(self.rules_code())
    }

    fn parse_move(&self, text: &str) -> Result<Cell, MoveError> {
        let is_pass = || PASS_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text.trim()));
        self.allow(text.parse().or_else(|error| if is_pass() { Ok(PASS) } else { Err(error) }))
    }

    fn move_text(&self, cell: Cell) -> String {
        if cell == PASS { "pass".into() } else { cell.to_string() }
    }

    fn forced_pass(&self) -> Option<Cell> {
        self.must_pass().then_some(PASS)
    }

    fn optional_pass(&self) -> Option<Cell> {
        let is_allowed = self.bar_to_pass().is_none() && self.outcome().is_none();
        (is_allowed && !self.must_pass()).then_some(PASS)
    }

    #[inline(always)]
    fn draw_rule(&self) -> Option<DrawRule> {
        (self.passes >= 2).then_some(DrawRule::Passes)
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
        write!(f, "{}{}", self.stones, &"pp"[..self.passes.into()])?;
        foul::text::write(self.losing_foul.filter(|_| f.alternate()), f)
    }
}

#[cfg(test)]
mod tests;
