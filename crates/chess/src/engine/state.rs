use alloc::vec::Vec;
use core::cell::OnceCell;

use board_core::internal::cpu::Cpu;
use board_core::{Bitboard, Position};
use engine_kit::hash::mix_pair;
use engine_kit::search::{Bounds, MAX_PLY, SearchState, Stage, score};

use super::evaluation::Evaluator;
use super::mating::{self, KNOWN_WIN};
use super::stages::{self, Threats};
use super::tables::Prober;
use super::{exchange, proof, tag};
use crate::PieceKind::*;
use crate::{BLACK, Board, Move, Moves, WHITE, attacks, generate};

/// The positions from the root to the current one.
#[derive(Debug)]
pub struct State<C> {
    cpu: C,
    frames: Vec<Frame>,
    ply: usize,
    evaluator: Evaluator,
    prober: Option<Prober>,
}

/// A position, with what the search asks about it more than once.
#[derive(Clone, Debug)]
struct Frame {
    board: Board,
    key: u64,
    in_check: bool,
    threats: OnceCell<Threats>,
    /// The legal moves if `is_listed`, which the stages share.
    moves: Moves,
    is_listed: bool,
}

impl Frame {
    fn new(board: Board) -> Self {
        let (key, in_check, threats) = (board.key(), board.is_check(), OnceCell::new());
        Self { board, key, in_check, threats, moves: Moves::new(), is_listed: false }
    }

    #[inline(always)]
    fn threats(&self, cpu: impl Cpu) -> &Threats {
        self.threats.get_or_init(|| {
            cpu.run(
                #[inline(always)]
                || Threats::new(&self.board),
            )
        })
    }
}

impl<C: Cpu> State<C> {
    #[inline(always)]
    fn frame(&self) -> &Frame {
        &self.frames[self.ply]
    }

    #[inline(always)]
    fn enter(&mut self, board: Board) {
        self.ply += 1;
        let frame = &mut self.frames[self.ply];
        (frame.board, frame.key, frame.in_check) = (board, board.key(), board.is_check());
        (frame.threats, frame.is_listed) = (OnceCell::new(), false);
    }

    /// The mover's pieces other than king and pawns.
    #[inline(always)]
    fn pieces(&self) -> Bitboard {
        let board = self.position();
        let pieces = board.occupied() ^ board.placement.kind(Pawn) ^ board.placement.kind(King);
        pieces & board.occupied_by(board.mover())
    }

    /// With only king and pawns, having to move often loses, and stalemate is near.
    #[inline(always)]
    fn has_only_pawns(&self) -> bool {
        self.pieces().is_empty()
    }
}

impl<C: Cpu> SearchState<Board, C> for State<C> {
    fn new(root: &Board, cpu: C) -> Self {
        let frames = alloc::vec![Frame::new(*root); MAX_PLY + 1];
        Self { cpu, frames, ply: 0, evaluator: Evaluator::new(), prober: Prober::current() }
    }

    #[inline(always)]
    fn position(&self) -> &Board {
        &self.frame().board
    }

    #[inline(always)]
    fn push(&mut self, mv: Move) {
        let mut next = *self.position();
        next.make(mv);
        self.enter(next);
    }

    #[inline(always)]
    fn push_null(&mut self) -> bool {
        if self.is_forced() || self.has_only_pawns() {
            return false;
        }
        let mut next = *self.position();
        // A restarted clock keeps earlier positions from counting as repeated.
        next.hand_over(true);
        self.enter(next);
        true
    }

    #[inline(always)]
    fn fears_zugzwang(&self) -> bool {
        self.pieces().len() <= 2
    }

    #[inline(always)]
    fn pop(&mut self) {
        self.ply -= 1;
    }

    fn evaluate(&mut self) -> i32 {
        self.cpu.run(
            #[inline(always)]
            || self.evaluator.score(&self.frames[self.ply].board, self.ply),
        )
    }

    #[inline(always)]
    fn prepare_evaluation(&mut self) {
        self.evaluator.catch_up(&self.frames[self.ply].board, self.ply);
    }

    #[inline(always)]
    fn generate(&mut self, stage: Stage, add: impl FnMut(Move, i32)) {
        let frame = &mut self.frames[self.ply];
        if !frame.is_listed {
            (frame.moves, frame.is_listed) = (Moves::new(), true);
            generate::list_with(self.cpu, &frame.board, &mut frame.moves);
        }
        match stage {
            Stage::Quiet => {
                stages::add_quiet(&frame.board, &frame.moves, frame.threats(self.cpu), add);
            }
            _ => stages::add_tactical(&frame.board, &frame.moves, add),
        }
    }

    #[inline(always)]
    fn tag(&self, mv: Move) -> u16 {
        tag::of(mv)
    }

    #[inline(always)]
    fn untag(&mut self, tag: u16) -> Option<Move> {
        tag::legal_move(self.position(), tag)
    }

    #[inline(always)]
    fn history_slot(&self, mv: Move) -> usize {
        mv.lands_as.index() * 64 + mv.target.index()
    }

    #[inline(always)]
    fn detailed_slot(&self, mv: Move) -> usize {
        stages::detailed_slot(self.position(), mv, || self.frame().threats(self.cpu))
    }

    /// An earlier position was legal, so the move back to it is, if nothing stands in its way.
    #[inline(always)]
    fn can_repeat(&self, plies: usize) -> bool {
        let board = self.position();
        let (mut back, most) = (3, plies.min(board.halfmove_clock.into()));
        while back <= most {
            let earlier = &self.frames[self.ply - back].board;
            let changed = earlier.placement.differences(&board.placement);
            if changed.len() == 2
                && (earlier.rights, earlier.en_passant) == (board.rights, None)
                && let Some(from) = (changed & board.occupied_by(board.mover())).first()
                && let Some(piece) = board.piece_at(from)
                && attacks::of(piece, from, board.occupied())
                    .intersects(changed & !board.occupied())
            {
                return true;
            }
            back += 2;
        }
        false
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.frame().key
    }

    /// The pawns, and each side's other pieces. A correction would drown the small steps by which
    /// a bare king is driven.
    #[inline(always)]
    fn structure_keys(&self) -> Option<[u64; 3]> {
        let board = self.position();
        let pawns = |owner| board.squares_of(owner, Pawn).bits();
        let pieces = |owner| {
            let own = board.occupied_by(owner).bits() ^ pawns(owner);
            mix_pair(own, own & board.placement.straight_sliders().bits())
        };
        let keys = [mix_pair(pawns(WHITE), pawns(BLACK)), pieces(WHITE), pieces(BLACK)];
        mating::bare_side(board).is_none().then_some(keys)
    }

    /// Half is left when the fifty moves are up. A known win would lose more a ply than it gains.
    #[inline(always)]
    fn discount(&self, score: i32) -> i32 {
        let idle_plies = if score.abs() < KNOWN_WIN { self.position().halfmove_clock() } else { 0 };
        score * (200 - idle_plies.min(100) as i32) / 200
    }

    #[inline(always)]
    fn final_score(&mut self) -> i32 {
        if self.is_forced() { score::loss_in(0) } else { score::DRAW }
    }

    /// Mate needs no probe, since a check is forced. Stalemate is looked for where it is likely.
    #[inline(always)]
    fn probe(&mut self) -> Bounds {
        let board = self.position();
        if board.is_insufficient_material() {
            Bounds::exact(score::DRAW)
        } else if self.has_only_pawns() && generate::count_with(self.cpu, board) == 0 {
            Bounds::exact(self.final_score())
        } else {
            self.table_score().map_or(Bounds::UNKNOWN, Bounds::of_table_score)
        }
    }

    #[inline(always)]
    fn table_score(&mut self) -> Option<i32> {
        self.prober.as_mut()?.score(&self.frames[0].board, &self.frames[self.ply].board, self.ply)
    }

    fn forgo_tables(&mut self) {
        self.prober = None;
    }

    #[inline(always)]
    fn is_forced(&self) -> bool {
        self.frame().in_check
    }

    #[inline(always)]
    fn is_tactical(&self, mv: Move) -> bool {
        stages::is_tactical(self.position(), mv)
    }

    #[inline(always)]
    fn exchange_at_least(&self, mv: Move, threshold: i32) -> bool {
        exchange::at_least(self.position(), mv, threshold)
    }

    fn attacks(&mut self, budget: u32, mut add: impl FnMut(Move, i32, u32)) -> bool {
        proof::attacks(self.position(), budget, |mv, order| add(mv, order, 1))
    }

    fn defences(&mut self, add: impl FnMut(Move, i32)) {
        proof::defences(self.position(), add);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use board_core::internal::cpu::Portable;
    use engine_kit::search::Searchable;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{board, random_game, seeded};

    fn state(board: &Board) -> State<Portable> {
        State::new(board, Portable)
    }

    fn stage(state: &mut State<Portable>, stage: Stage) -> HashSet<Move> {
        let mut moves = HashSet::new();
        state.generate(stage, |mv, _| assert!(moves.insert(mv)));
        moves
    }

    proptest! {
        #![proptest_config(seeded(24))]

        #[test]
        fn the_stages_share_out_the_legal_moves(game in random_game()) {
            for board in game {
                let state = &mut state(&board);
                let (tactical, quiet): (HashSet<_>, _) = board.legal_moves().partition(|&mv| state.is_tactical(mv));
                prop_assert_eq!(stage(state, Stage::Quiescence { plies: 0 }), tactical.clone());
                prop_assert_eq!(stage(state, Stage::Tactical), tactical);
                prop_assert_eq!(stage(state, Stage::Quiet), quiet);
            }
        }

        #[test]
        fn pushing_equals_starting_afresh_and_popping_returns(game in random_game()) {
            for board in game {
                let mut walker = state(&board);
                for mv in board.legal_moves() {
                    prop_assert!(walker.history_slot(mv) < Board::HISTORY_SLOTS);
                    prop_assert!(walker.detailed_slot(mv) < Board::DETAILED_SLOTS);
                    let mut next = board;
                    next.play_unchecked(mv);
                    walker.push(mv);
                    prop_assert_eq!((walker.position(), walker.key(), walker.is_forced()), (&next, next.key(), next.is_check()));
                    walker.pop();
                }
                prop_assert_eq!((walker.position(), walker.key()), (&board, board.key()));
            }
        }

        #[test]
        fn exactly_the_tags_of_legal_moves_are_read(game in random_game()) {
            for board in game.iter().step_by(16) {
                let mut state = state(board);
                let read: HashSet<_> = (0..=u16::MAX).filter_map(|tag| Some((tag, state.untag(tag)?))).collect();
                prop_assert_eq!(read, board.legal_moves().map(|mv| (state.tag(mv), mv)).collect());
            }
        }
    }

    #[test]
    fn a_quiet_move_that_saves_a_piece_comes_before_a_check() {
        let board = board("4k3/8/8/2p5/3R4/8/8/6KB w");
        let mut orders = Vec::new();
        state(&board).generate(Stage::Quiet, |mv, order| orders.push((board.move_text(mv), order)));
        let order = |text| orders.iter().find(|(known, _)| known == text).unwrap().1;
        assert!(["Re4+", "Rd1", "Bc6+", "Kg2"].map(order).is_sorted_by(|a, b| a > b));
        assert_eq!(order("Rb4"), order("Kg2"));
    }

    #[test]
    fn a_repetition_is_seen_a_move_ahead_unless_the_way_back_is_blocked() {
        let can_repeat = |moves: &str, plies| {
            let mut state = state(&board("r3k3/8/8/8/8/8/8/1R2K3 w"));
            for text in moves.split(' ') {
                state.push(state.position().parse_move(text).unwrap());
            }
            state.can_repeat(plies)
        };
        assert!(can_repeat("Rb2 Ra7 Rb1", 3) && !can_repeat("Rb2 Ra7 Rb1", 2));
        assert!(can_repeat("Rb2 Ra7 Rb3 Ra6 Rb1", 5));
        assert!(!can_repeat("Rb2 Ra7 Rb3 Rc7 Rb1", 5));
    }

    #[test]
    fn a_null_move_is_refused_in_check_and_in_pawn_endings() {
        assert!(!state(&board("4k3/8/8/8/8/8/4P3/4K3 w")).push_null());
        assert!(!state(&board("4k3/4r3/8/8/8/8/8/R3K3 w")).push_null());
        let mut state = state(&board("4k3/8/8/8/8/8/8/R3K3 w - - 30 40"));
        assert!(state.push_null());
        assert_eq!(
            (state.position().turn(), state.position().reversible_plies()),
            (crate::BLACK, 0)
        );
    }

    #[test]
    fn a_probe_knows_stalemate_and_dead_positions() {
        let probe = |fen| state(&board(fen)).probe();
        assert_eq!(probe("7k/5Q2/6K1/8/8/8/8/8 b"), Bounds::exact(score::DRAW));
        assert_eq!(probe("4k3/8/8/8/8/8/8/2B1K3 w"), Bounds::exact(score::DRAW));
        assert_eq!(probe("7k/5Q2/6K1/8/8/8/8/8 w"), Bounds::UNKNOWN);
    }

    #[test]
    fn a_novice_takes_what_is_free_and_not_what_is_defended() {
        let board = board("6k1/8/2p5/1p5p/8/8/4Q3/K7 w");
        let best = board.legal_moves().max_by_key(|&mv| board.greedy_value(mv)).unwrap();
        assert_eq!(board.move_text(best), "Qxh5");
    }
}
