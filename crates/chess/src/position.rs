use alloc::string::String;

use board_core::internal::hash::{mix, mix_pair};
use board_core::{DrawRule, MoveError, Outcome, Player, Position, SetupError};

use crate::{Board, Move, Moves, Rules, fen, generate, notation};

/// Fifty moves of each side.
const QUIET_PLY_LIMIT: u16 = 100;

impl Position for Board {
    type Rules = Rules;
    type Move = Move;
    type Moves = Moves;

    /// The orthodox array, in Chess960 too; [`Board::chess960`] gives the others.
    fn start(rules: Rules) -> Self {
        Self::orthodox(rules)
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
        self.mover()
    }

    #[inline(always)]
    fn legal_moves(&self) -> Moves {
        generate::legal_moves(self)
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        generate::count_moves(self)
    }

    #[inline]
    fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        if !self.is_legal(mv) {
            return Err(self.refuse_move(mv));
        }
        self.make(mv);
        Ok(())
    }

    #[inline(always)]
    fn play_unchecked(&mut self, mv: Move) {
        self.make(mv);
    }

    fn outcome(&self) -> Option<Outcome> {
        let ending = || if self.is_check() { Outcome::Win(!self.mover()) } else { Outcome::Draw };
        (self.count_moves() == 0).then(ending)
    }

    /// The position is small enough to hash whole, so a move has no key to update.
    #[inline(always)]
    fn key(&self) -> u64 {
        let [a, b, c, d] = self.placement.planes();
        let en_passant = self.en_passant.map_or(0, |square| square as u64);
        let state = u64::from(self.rights.bits()) << 8 | en_passant << 1 | self.mover() as u64;
        mix_pair(a, b) ^ mix_pair(c ^ mix(state), d)
    }

    #[inline]
    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        notation::read(self, text)
    }

    fn move_text(&self, mv: Move) -> String {
        notation::san(self, mv)
    }

    #[inline(always)]
    fn reversible_plies(&self) -> usize {
        self.halfmove_clock.into()
    }

    #[inline(always)]
    fn draw_rule(&self) -> Option<DrawRule> {
        if self.is_insufficient_material() {
            Some(DrawRule::DeadPosition)
        } else {
            (self.halfmove_clock >= QUIET_PLY_LIMIT).then_some(DrawRule::MoveLimit)
        }
    }
}
