use alloc::string::String;

use board_core::internal::cpu::Cpu;
use board_core::{DrawRule, MoveError, Outcome, Player, Position, SetupError};
use engine_kit::hash::{mix, mix_pair};

use crate::{Board, Move, Moves, Rules, fen, generate, notation};

/// Fifty moves of each side.
pub(crate) const QUIET_PLY_LIMIT: u16 = 100;
const FORCING_PLY_LIMIT: u16 = 150;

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

    #[inline(always)]
    fn legal_moves_on(&self, cpu: impl Cpu) -> Moves {
        let mut moves = Moves::new();
        generate::list_with(cpu, self, &mut moves);
        moves
    }

    #[inline(always)]
    fn count_moves_on(&self, cpu: impl Cpu) -> usize {
        generate::count_here(cpu, self)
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

    /// The fifth occurrence, 75 moves each and a dead position need no claim.
    fn forced_draw(&self, rule: DrawRule, occurrences: usize) -> Option<DrawRule> {
        if rule == DrawRule::DeadPosition || self.halfmove_clock >= FORCING_PLY_LIMIT {
            return Some(rule);
        }
        (occurrences >= 5).then_some(DrawRule::FivefoldRepetition)
    }

    fn can_win(&self, player: Player) -> bool {
        crate::helpmate::is_possible(self, player)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::{board, random_game, seeded};
    use crate::{Game, WHITE};

    fn game(fen: &str, moves: &str) -> Game {
        let mut game = Game::from_position(board(fen));
        game.play_text(moves).unwrap();
        game
    }

    #[test]
    fn mate_wins_even_on_the_fiftieth_move() {
        let fen = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80";
        assert_eq!(game(fen, "Ra8#").outcome(), Some(Outcome::Win(WHITE)));
        assert_eq!(game(fen, "Ra7").draw_rule(), Some(DrawRule::MoveLimit));
        assert_eq!(game(fen, "").outcome(), None);
    }

    #[test]
    fn stalemate_draws() {
        let board = board("7k/5Q2/6K1/8/8/8/8/8 b");
        assert_eq!(
            (board.outcome(), board.is_stalemate(), board.is_checkmate()),
            (Some(Outcome::Draw), true, false)
        );
    }

    #[test]
    fn a_position_is_dead_only_if_no_mate_can_be_built() {
        let is_dead = |rows: &str| {
            board(&format!("k7/8/8/8/8/8/{rows} w")).draw_rule() == Some(DrawRule::DeadPosition)
        };
        for rows in ["8/K7", "8/K1N5", "8/K1B5", "8/K1B1b1B1"] {
            assert!(is_dead(rows), "{rows}");
        }
        for rows in ["P7/K7", "8/K1R5", "8/K1NN4", "8/K1N1n3", "8/K1Bb4", "8/K1B1n3"] {
            assert!(!is_dead(rows), "{rows}");
        }
    }

    #[test]
    fn no_side_can_win_behind_locked_pawns_or_once_its_last_piece_must_be_taken() {
        for fen in ["4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w", "7k/8/8/8/8/8/6q1/7K w"] {
            assert_eq!([WHITE, !WHITE].map(|side| board(fen).can_win(side)), [false; 2], "{fen}");
        }
        assert!(board("4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w").can_win(!WHITE));
    }

    #[test]
    fn a_side_can_win_if_a_mate_can_be_built_with_the_other_sides_help() {
        for (rows, white, black) in [
            ("8/K1Q5", true, false),
            ("P7/K1n5", true, true),
            ("8/K1R1n3", true, true),
            ("8/K1Q1n3", true, false),
            ("8/K1NN4", true, false),
            ("8/K1R1b3", true, false),
            ("8/K1Q1b1b1", true, false),
            ("8/K1R1bb2", true, true),
            ("8/K1B1b3", false, false),
            ("8/K1Bb4", true, true),
            ("8/K1N1b3", true, true),
            ("P7/K3b3", true, true),
        ] {
            let board = board(&format!("k7/8/8/8/8/8/{rows} w"));
            assert_eq!([WHITE, !WHITE].map(|side| board.can_win(side)), [white, black], "{rows}");
        }
    }

    #[test]
    fn only_a_usable_right_makes_a_position_differ() {
        let shuffle = "d5 Ng3 Kh8 Nh1 Kg8 Ng3 Kh8 Nh1 Kg8";
        assert_eq!(game("4r1k1/3p4/8/4P3/8/8/8/4K2N b", shuffle).occurrences(), 3);
        assert_eq!(game("r5k1/3p4/8/4P3/8/8/8/4K2N b", shuffle).occurrences(), 2);
        assert_eq!(game("4k3/8/8/8/8/8/8/4K2R w K", "Rh2 Kd8 Rh1 Ke8").occurrences(), 1);
    }

    #[test]
    fn a_list_may_spread_a_move_over_several_words() {
        let played = game(&Board::default().to_string(), "E2 to E4 a7 a6, e5 d5 exd6 e.p. Nf6 !?");
        assert_eq!(played.moves().len(), 6);
    }

    proptest! {
        #![proptest_config(seeded(32))]

        #[test]
        fn keys_differ_exactly_where_positions_do(game in random_game()) {
            let (mut by_key, mut by_text) = (HashMap::new(), HashMap::new());
            for (board, mv) in game.iter().flat_map(|board| board.legal_moves().map(move |mv| (board, mv))) {
                let mut next = *board;
                next.play_unchecked(mv);
                let text = Board { ply: next.ply % 2, halfmove_clock: 0, ..next }.to_string();
                prop_assert_eq!(*by_text.entry(text.clone()).or_insert(next.key()), next.key());
                prop_assert_eq!(&*by_key.entry(next.key()).or_insert(text.clone()), &text);
            }
        }
    }
}
