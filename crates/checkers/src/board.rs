use alloc::string::{String, ToString};
use core::fmt;
use core::hint::select_unpredictable;

use board_core::{
    Bitboard, DrawRule, MoveError, Outcome, Player, Position, SetupError, SetupErrorKind,
};
use engine_kit::hash::mix_pair;

use crate::flying::draws::{self, Counts};
use crate::flying::{self, Side};
use crate::moves::english;
use crate::square::Spot;
use crate::{BLACK, Move, Moves, Piece, PieceKind, Rules, Square, Variant, fen, notation};

/// Forty moves by each side, in English checkers.
pub(crate) const QUIET_PLY_LIMIT: u32 = 80;
/// Where Black's men are crowned in English checkers, and White's.
pub(crate) const CROWNING_ROWS: [Bitboard; 2] = [Bitboard::row(7), Bitboard::row(0)];

/// A checkers position: the pieces, the side to move and the counts for the draws by rule.
/// [`Position`] has the methods that play it.
///
/// ```
/// use checkers::{BLACK, Board, Piece, Position, Square};
///
/// let mut board: Board = "B:W26,27:B22".parse()?;
/// assert!(board.must_capture());
/// board.play(board.parse_move("22x31")?)?;
/// assert_eq!(board.piece_at(Square::new(31)), Some(Piece::king(BLACK)));
/// assert_eq!(board.to_string(), "W:W27:BK31");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// The pieces of the side to move.
    pub(crate) own: Bitboard,
    pub(crate) other: Bitboard,
    /// The kings of both sides.
    pub(crate) kings: Bitboard,
    quiet_plies: u32,
    pub(crate) counts: Counts,
    turn: Player,
    rules: Rules,
}

impl Board {
    /// The position with these pieces. It need not be one that a game can reach: as in some
    /// published problems, a man may stand uncrowned on the far row, where it can't move.
    ///
    /// # Errors
    /// If a square is off the board or named twice, or there is no piece at all.
    pub fn from_pieces(
        pieces: impl IntoIterator<Item = (Square, Piece)>,
        turn: Player,
        rules: Rules,
    ) -> Result<Self, SetupError> {
        let mut board = Self::with_men([Bitboard::EMPTY; 2], turn, rules);
        for (square, piece) in pieces {
            board.put(square, piece).map_err(|fault| {
                let name =
                    rules.layout().spot(square).map(|spot| rules.variant().name(spot).to_string());
                let name = name.unwrap_or_else(|| square.to_string());
                SetupError::new(SetupErrorKind::Impossible, format_args!("square {name} {fault}"))
            })?;
        }
        if (board.own | board.other).is_empty() {
            return Err(SetupError::new(SetupErrorKind::Impossible, "neither side has a piece"));
        }
        Ok(board)
    }

    /// What stands on the square: nothing if it is off the board.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.piece_on(self.rules.layout().spot(square)?)
    }

    /// Every piece and its square, in order of number.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + Clone + use<> {
        let board = *self;
        self.rules.squares().filter_map(move |square| Some((square, board.piece_at(square)?)))
    }

    /// How many men, or kings, a side has.
    pub fn piece_count(&self, piece: Piece) -> usize {
        let kind = if piece.kind == PieceKind::King { self.kings } else { !self.kings };
        (self.side(piece.owner) & kind).len()
    }

    /// Whether the side to move can capture, and so has to.
    #[inline(always)]
    pub fn must_capture(&self) -> bool {
        match self.flies() {
            true => Side::moving(self).can_capture(),
            false => !english::capturers(self).is_empty(),
        }
    }

    /// The plies since the last capture or move of a man. In English checkers 80 draw the game,
    /// in international draughts 50, and in Russian and Brazilian 30.
    ///
    /// A FEN doesn't carry this count, so it is 0 in a position read from text.
    #[inline]
    pub fn quiet_plies(&self) -> u32 {
        self.quiet_plies
    }

    fn with_men([own, other]: [Bitboard; 2], turn: Player, rules: Rules) -> Self {
        let (kings, counts) = (Bitboard::EMPTY, Counts::default());
        Self { own, other, kings, quiet_plies: 0, counts, turn, rules }
    }

    /// Whether its variant has flying kings.
    #[inline(always)]
    pub(crate) fn flies(&self) -> bool {
        self.rules.variant().flies()
    }

    pub(crate) fn with_quiet_plies(self, quiet_plies: u32) -> Self {
        Self { quiet_plies, ..self }
    }

    #[inline(always)]
    pub(crate) fn side(&self, player: Player) -> Bitboard {
        if player == self.turn { self.own } else { self.other }
    }

    /// Includes the light squares, which no diagonal from a piece reaches.
    #[inline(always)]
    pub(crate) fn empty(&self) -> Bitboard {
        !(self.own | self.other)
    }

    /// The mover's pieces that may go north, and those that may go south.
    #[inline(always)]
    pub(crate) fn movers(&self) -> [Bitboard; 2] {
        let kings = self.own & self.kings;
        if self.turn == BLACK { [self.own, kings] } else { [kings, self.own] }
    }

    pub(crate) fn piece_on(&self, spot: Spot) -> Option<Piece> {
        let owner = Player::ALL.into_iter().find(|&player| self.side(player).contains(spot))?;
        Some(if self.kings.contains(spot) { Piece::king(owner) } else { Piece::man(owner) })
    }

    #[inline(always)]
    pub(crate) fn after(&self, mv: Move) -> Self {
        if self.flies() { self.after_flying(mv) } else { self.after_english(mv) }
    }

    #[inline(always)]
    pub(crate) fn after_english(&self, mv: Move) -> Self {
        // A man never comes back to its own first row.
        self.moved(mv, (CROWNING_ROWS[0] | CROWNING_ROWS[1]) & Bitboard::DARK)
    }

    #[inline(always)]
    pub(crate) fn after_flying(&self, mv: Move) -> Self {
        let mut next = self.moved(mv, self.crowning_squares(mv));
        if self.kings.intersects(self.other) {
            next.counts = draws::counts_after(*self, next);
        }
        next
    }

    /// Where a man is a king if this move ends there.
    #[inline(always)]
    pub(crate) fn crowning_squares(&self, mv: Move) -> Bitboard {
        let [first, second] = self.rules.layout().crowning_rows();
        let row = if self.turn == Player::First { first } else { second };
        if mv.crowned_on_the_way { Bitboard::FULL } else { row }
    }

    #[inline(always)]
    fn moved(&self, mv: Move, crowning: Bitboard) -> Self {
        let (start, end) = (Bitboard::of(mv.start), Bitboard::of(mv.end));
        debug_assert!(mv == Move::PASS || self.own.contains(mv.start), "{mv} in {self}");
        debug_assert!(mv.start == mv.end || self.empty().contains(mv.end), "{mv} in {self}");
        debug_assert!((mv.victims & !self.other).is_empty(), "{mv} in {self}");
        debug_assert!(!self.own.intersects(self.other) && !self.kings.intersects(self.empty()));
        let by_man = (self.own & !self.kings).intersects(start);
        let progress = by_man | mv.is_capture();
        let mut kings = self.kings | end & crowning;
        // Most of a game has no king.
        if !kings.is_empty() {
            let new_king = if self.kings.intersects(start) { end } else { end & crowning };
            kings = self.kings & !(start | mv.victims) | new_king;
        }
        Self {
            own: self.other ^ mv.victims,
            other: self.own ^ start ^ end,
            kings,
            quiet_plies: select_unpredictable(progress, 0, self.quiet_plies.wrapping_add(1)),
            counts: Counts::default(),
            turn: !self.turn,
            rules: self.rules,
        }
    }

    fn put(&mut self, square: Square, piece: Piece) -> Result<(), &'static str> {
        let spot = Bitboard::of(self.rules.layout().spot(square).ok_or("is off the board")?);
        if !self.empty().intersects(spot) {
            return Err("has two pieces");
        }
        if piece.kind == PieceKind::King {
            self.kings |= spot;
        }
        *(if piece.owner == self.turn { &mut self.own } else { &mut self.other }) |= spot;
        Ok(())
    }
}

impl Position for Board {
    type Rules = Rules;
    type Move = Move;
    type Moves = Moves;

    fn start(rules: Rules) -> Self {
        let (layout, rows) = (rules.layout(), rules.layout().side() / 2 - 1);
        Self::with_men([layout.rows(0, rows), layout.rows(rows + 2, rows)], Player::First, rules)
    }

    fn parse(text: &str, rules: Rules) -> Result<Self, SetupError> {
        fen::read(text, rules)
    }

    #[inline(always)]
    fn rules(&self) -> Rules {
        self.rules
    }

    #[inline(always)]
    fn turn(&self) -> Player {
        self.turn
    }

    #[inline(always)]
    fn legal_moves(&self) -> Moves {
        Moves::of(self)
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        match self.flies() {
            true => flying::Moves::of(Side::moving(self)).len(),
            false => english::count(self),
        }
    }

    fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        if !self.legal_moves().any(|legal| legal == mv) {
            return Err(notation::refuse_move(self, mv));
        }
        self.play_unchecked(mv);
        Ok(())
    }

    #[inline(always)]
    fn play_unchecked(&mut self, mv: Move) {
        *self = self.after(mv);
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.count_moves() == 0).then(|| match self.rules.variant() {
            _ if self.other.is_empty() => Outcome::Win(self.turn),
            Variant::Damisah if !self.own.is_empty() => Outcome::Draw,
            _ => Outcome::Win(!self.turn),
        })
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        if self.flies() {
            // Bits 5, 18 and 19 are no squares.
            let variant = self.rules.variant() as u64 % 4;
            let kings = self.kings.bits() | (self.turn.index() as u64) << 5 | variant << 18;
            return mix_pair(mix_pair(self.own.bits(), self.other.bits()), kings);
        }
        // The light squares are free to hold the opponent's pieces and the turn.
        let pieces = self.own.bits() | self.other.bits().swap_bytes();
        mix_pair(pieces, self.kings.bits() | (self.turn.index() as u64) << Spot::B1.index())
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        notation::read_move(self, text)
    }

    fn move_text(&self, mv: Move) -> String {
        if self.flies() { notation::short_text(self, mv) } else { mv.to_string() }
    }

    fn forced_pass(&self) -> Option<Move> {
        let may_pass = self.rules.variant() == Variant::Damisah;
        may_pass.then(|| english::Moves::of(self).next())?.filter(|&mv| mv == Move::PASS)
    }

    #[inline]
    fn reversible_plies(&self) -> usize {
        self.quiet_plies as usize
    }

    #[inline]
    fn draw_rule(&self) -> Option<DrawRule> {
        let is_drawn = match self.flies() {
            true => draws::reached(self).is_some(),
            false => self.quiet_plies >= QUIET_PLY_LIMIT,
        };
        is_drawn.then_some(DrawRule::MoveLimit)
    }

    /// In English checkers a player has to claim either draw.
    fn forced_draw(&self, rule: DrawRule, _: usize) -> Option<DrawRule> {
        (self.rules().variant() != Variant::English).then_some(rule)
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::start(Rules::default())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self}, {:?}, {} quiet plies)", self.rules.variant(), self.quiet_plies)
    }
}

#[cfg(test)]
mod tests;
