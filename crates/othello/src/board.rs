use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use board_core::internal::cpu::{Avx2, Cpu};
use board_core::{
    Bitboard, MoveError, MoveErrorKind, Outcome, Player, Position, SetupError, SetupErrorKind,
    Square,
};
use engine_kit::hash::mix_pair;

use crate::discs::Discs;
use crate::{BLACK, Move, Moves, Rules, Score, WHITE, diagram};

/// An Othello position: the discs and the side to move. [`Position`] has the methods that play it.
///
/// ```
/// use othello::{BLACK, Board, Move, Position, Square};
///
/// let mut board = Board::default();
/// assert_eq!(board.playable(BLACK).len(), 4);
/// board.play(Move::Place(Square::F5))?;
/// assert_eq!(board.disc_at(Square::E5), Some(BLACK));
/// assert_eq!(board.to_string().parse(), Ok(board));
/// # Ok::<(), othello::MoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// As the side to move sees them.
    pub(crate) discs: Discs,
    pub(crate) turn: Player,
}

impl Board {
    /// The position with these discs. It need not be one that a game can reach.
    ///
    /// # Errors
    /// If a square has a disc of each colour.
    pub fn from_discs(
        black: Bitboard,
        white: Bitboard,
        turn: Player,
        _rules: Rules,
    ) -> Result<Self, SetupError> {
        if let Some(square) = (black & white).first() {
            let message = format_args!("{square} has both a black and a white disc");
            return Err(SetupError::new(SetupErrorKind::Impossible, message));
        }
        let discs = Discs { own: black, other: white };
        Ok(Self { discs: if turn == BLACK { discs } else { discs.swapped() }, turn })
    }

    /// The squares of one side's discs.
    #[inline]
    pub fn discs(&self, player: Player) -> Bitboard {
        self.seen_by(player).own
    }

    /// The number of one side's discs.
    #[inline]
    pub fn disc_count(&self, player: Player) -> usize {
        self.discs(player).len()
    }

    /// Whose disc is on the square.
    #[inline]
    pub fn disc_at(&self, square: Square) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| self.discs(player).contains(square))
    }

    /// The squares without a disc.
    #[inline]
    pub fn empty_squares(&self) -> Bitboard {
        self.discs.empty()
    }

    /// Where `player` could place a disc, were it that side's turn.
    #[inline(always)]
    pub fn playable(&self, player: Player) -> Bitboard {
        self.seen_by(player).playable(Avx2::detect())
    }

    /// The discs that the side to move would flip by playing here: none if that is illegal.
    #[inline(always)]
    pub fn flips(&self, square: Square) -> Bitboard {
        if self.empty_squares().contains(square) {
            self.discs.flips(square, Avx2::detect())
        } else {
            Bitboard::EMPTY
        }
    }

    /// The score, once the game is over.
    pub fn final_score(&self) -> Option<Score> {
        (self.count_moves() == 0).then(|| self.score())
    }

    /// The score if the game ended here.
    #[inline(always)]
    pub(crate) fn score(&self) -> Score {
        let empty = self.empty_squares().len() as u32;
        Score::new(self.disc_count(BLACK) as u32, self.disc_count(WHITE) as u32, empty)
    }

    #[inline(always)]
    pub(crate) fn moves_with(&self, vectors: Option<Avx2>) -> Moves {
        let squares = self.discs.playable(vectors);
        let pass = squares.is_empty() && !self.discs.swapped().playable(vectors).is_empty();
        Moves::new(squares, pass)
    }

    #[inline(always)]
    pub(crate) fn after(&self, mv: Move, vectors: Option<Avx2>) -> Self {
        let discs = match mv {
            Move::Place(square) => self.discs.after(square, vectors),
            Move::Pass => self.discs.swapped(),
        };
        debug_assert!(!discs.own.intersects(discs.other), "{mv} in {self}");
        Self { discs, turn: !self.turn }
    }

    #[inline(always)]
    fn seen_by(&self, player: Player) -> Discs {
        if player == self.turn { self.discs } else { self.discs.swapped() }
    }

    #[inline]
    fn check(&self, mv: Move) -> Result<(), MoveError> {
        let legal = match mv {
            Move::Place(square) => self.playable(self.turn).contains(square),
            Move::Pass => self.forced_pass().is_some(),
        };
        if legal { Ok(()) } else { Err(self.refusal(mv)) }
    }

    #[cold]
    fn refusal(&self, mv: Move) -> MoveError {
        match mv {
            _ if self.count_moves() == 0 => MoveError::game_over(),
            Move::Pass => {
                let moves: Vec<String> = self.legal_moves().map(|mv| mv.to_string()).collect();
                let moves = moves.join(", ");
                let message = format_args!("you can't pass while you have a move: {moves}");
                MoveError::new(MoveErrorKind::MustMove, message)
            }
            Move::Place(square) if self.disc_at(square).is_some() => MoveError::occupied(square),
            Move::Place(square) => {
                let advice = self.forced_pass().map_or("", |_| "; you have no move and must pass");
                let message = format_args!("{square} flips nothing{advice}");
                MoveError::new(MoveErrorKind::NothingCaptured, message)
            }
        }
    }
}

impl Position for Board {
    type Rules = Rules;
    type Move = Move;
    type Moves = Moves;

    const MOVES_RUN_TOGETHER: bool = true;

    fn start(_: Rules) -> Self {
        let own = Bitboard::from_iter([Square::E4, Square::D5]);
        let other = Bitboard::from_iter([Square::D4, Square::E5]);
        Self { discs: Discs { own, other }, turn: BLACK }
    }

    fn parse(text: &str, rules: Rules) -> Result<Self, SetupError> {
        diagram::read(text, rules)
    }

    fn rules(&self) -> Rules {
        Rules::new()
    }

    #[inline(always)]
    fn turn(&self) -> Player {
        self.turn
    }

    #[inline(always)]
    fn legal_moves(&self) -> Moves {
        self.moves_with(Avx2::detect())
    }

    #[inline]
    fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.check(mv).map(|()| self.play_unchecked(mv))
    }

    #[inline(always)]
    fn play_unchecked(&mut self, mv: Move) {
        *self = self.after(mv, Avx2::detect());
    }

    #[inline(always)]
    fn legal_moves_on(&self, cpu: impl Cpu) -> Moves {
        self.moves_with(cpu.avx2())
    }

    #[inline(always)]
    fn count_moves_on(&self, cpu: impl Cpu) -> usize {
        self.moves_with(cpu.avx2()).len()
    }

    #[inline(always)]
    fn play_unchecked_on(&mut self, cpu: impl Cpu, mv: Move) {
        *self = self.after(mv, cpu.avx2());
    }

    fn outcome(&self) -> Option<Outcome> {
        self.final_score().map(Score::outcome)
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        let side = if self.turn == BLACK { 0 } else { u64::MAX };
        mix_pair(self.discs.own.bits(), self.discs.other.bits()) ^ side
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        if self.count_moves() == 0 {
            return Err(MoveError::game_over());
        }
        let mv = text.parse()?;
        self.check(mv).map(|()| mv)
    }

    fn move_text(&self, mv: Move) -> String {
        mv.to_string()
    }

    fn forced_pass(&self) -> Option<Move> {
        self.legal_moves().next().filter(|&mv| mv == Move::Pass)
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::start(Rules::new())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

#[cfg(test)]
mod tests;
