use board_core::internal::cpu::Cpu;
use board_core::{Bitboard, Position, Square};
use engine_kit::search::score::UNIT;
use engine_kit::search::{Bounds, MAX_PLY, SearchState, Stage};

use super::evaluation::evaluate;
use super::regions::{CORNERS, EDGES, beside_empty_corners};
use super::weights::Weights;
use crate::{Board, Move};

/// A slot for each square and one for the pass.
pub(super) const SLOTS: usize = 65;

/// A stack of copied positions.
#[derive(Debug)]
pub struct State<C> {
    current: Node,
    earlier: Vec<Node>,
    cpu: C,
    weights: Weights,
}

/// A position and the mover's squares, which nearly every question needs.
#[derive(Clone, Copy, Debug)]
struct Node {
    board: Board,
    playable: Bitboard,
}

impl Node {
    #[inline(always)]
    fn new(board: Board, cpu: impl Cpu) -> Self {
        Self { board, playable: board.discs.playable(cpu.avx2()) }
    }
}

impl<C: Cpu> State<C> {
    #[inline(always)]
    fn replies(&self) -> Bitboard {
        self.current.board.discs.swapped().playable(self.cpu.avx2())
    }

    /// Moves that leave few replies go first: they tend to be good, and are quick to search.
    #[inline(always)]
    fn order(&self, square: Square) -> i32 {
        let before = self.current.board.discs;
        let after = before.after(square, self.cpu.avx2());
        let replies = after.playable(self.cpu.avx2());
        let openings = after.other.neighbours() & after.empty();
        let risk = match beside_empty_corners(before).contains(square) {
            true if EDGES.contains(square) => 3,
            true => 12,
            false => 0,
        };
        let cost = 4 * replies.len() + 12 * (replies & CORNERS).len() + openings.len() + risk;
        -1024 * cost as i32
    }
}

impl<C: Cpu> SearchState<Board, C> for State<C> {
    fn new(root: &Board, cpu: C) -> Self {
        let (current, weights) = (Node::new(*root, cpu), Weights::current());
        Self { current, earlier: Vec::with_capacity(MAX_PLY), cpu, weights }
    }

    #[inline(always)]
    fn position(&self) -> &Board {
        &self.current.board
    }

    #[inline(always)]
    fn push(&mut self, mv: Move) {
        self.earlier.push(self.current);
        self.current = Node::new(self.current.board.after(mv, self.cpu.avx2()), self.cpu);
    }

    #[inline(always)]
    fn pop(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            self.current = earlier;
        }
    }

    #[inline(always)]
    fn evaluate(&mut self) -> i32 {
        evaluate(self.weights, self.current.board.discs, [self.current.playable, self.replies()])
    }

    #[inline(always)]
    fn generate(&mut self, stage: Stage, mut add: impl FnMut(Move, i32)) {
        let squares = match stage {
            Stage::Tactical if self.is_forced() => return add(Move::Pass, 0),
            Stage::Tactical => self.current.playable & CORNERS,
            Stage::Quiet => self.current.playable & !CORNERS,
            Stage::Quiescence { .. } => return,
        };
        for square in squares {
            add(Move::Place(square), self.order(square));
        }
    }

    #[inline(always)]
    fn tag(&self, mv: Move) -> u16 {
        tag(mv)
    }

    #[inline(always)]
    fn untag(&mut self, tag: u16) -> Option<Move> {
        match Square::ALL.get(usize::from(tag).checked_sub(1)?) {
            Some(&square) => self.current.playable.contains(square).then_some(Move::Place(square)),
            None => (tag == self.tag(Move::Pass) && self.is_forced()).then_some(Move::Pass),
        }
    }

    #[inline(always)]
    fn history_slot(&self, mv: Move) -> usize {
        number(mv)
    }

    #[inline(always)]
    fn key_after(&self, mv: Move) -> Option<u64> {
        Some(self.current.board.after(mv, self.cpu.avx2()).key())
    }

    #[inline(always)]
    fn final_score(&mut self) -> i32 {
        UNIT * self.current.board.discs.final_margin()
    }

    #[inline(always)]
    fn probe(&mut self) -> Bounds {
        if self.current.playable.is_empty() && self.replies().is_empty() {
            Bounds::exact(self.final_score())
        } else {
            Bounds::UNKNOWN
        }
    }

    #[inline(always)]
    fn moves_left(&self) -> Option<u32> {
        Some(self.current.board.empty_squares().len() as u32)
    }

    #[inline(always)]
    fn spread(&self, depth: i32) -> i32 {
        self.weights.spread(self.current.board.discs, depth as usize)
    }

    /// Whether the mover has to pass.
    #[inline(always)]
    fn is_forced(&self) -> bool {
        self.current.playable.is_empty() && !self.replies().is_empty()
    }

    #[inline(always)]
    fn is_tactical(&self, mv: Move) -> bool {
        mv.square().is_none_or(|square| CORNERS.contains(square))
    }
}

#[inline(always)]
pub(super) fn tag(mv: Move) -> u16 {
    number(mv) as u16 + 1
}

#[inline(always)]
fn number(mv: Move) -> usize {
    mv.square().map_or(64, Square::index)
}

#[cfg(test)]
mod tests {
    use board_core::internal::cpu::{Avx2, Portable};
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{BLACK_MUST_PASS, WIPE_OUT, after, any_board, seeded};

    fn stage(state: &mut State<impl Cpu>, stage: Stage) -> Vec<(Move, i32)> {
        let mut moves = Vec::new();
        state.generate(stage, |mv, order| moves.push((mv, order)));
        moves
    }

    #[test]
    fn a_finished_game_is_recognised_with_the_empty_squares_counted() {
        assert_eq!(State::new(&after(WIPE_OUT), Portable).probe(), Bounds::exact(-6400));
        assert_eq!(State::new(&after(BLACK_MUST_PASS), Portable).probe(), Bounds::UNKNOWN);
    }

    #[test]
    fn exactly_the_tags_of_legal_moves_are_read() {
        for board in ["", "f5d6c3d3c4", BLACK_MUST_PASS, WIPE_OUT].map(after) {
            let mut state = State::new(&board, Portable);
            let read = (0..=u16::MAX).filter_map(|tag| Some((tag, state.untag(tag)?)));
            let read: Vec<_> = read.collect();
            assert!(board.legal_moves().map(|mv| (state.tag(mv), mv)).eq(read));
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn the_stages_share_out_the_legal_moves(board in any_board()) {
            let mut state = State::new(&board, Portable);
            for (kind, tactical) in [(Stage::Tactical, true), (Stage::Quiet, false)] {
                let moves = stage(&mut state, kind).into_iter().map(|(mv, _)| mv);
                let expected = board.legal_moves().filter(|&mv| state.is_tactical(mv) == tactical);
                prop_assert!(moves.eq(expected));
            }
            prop_assert!(board.legal_moves().all(|mv| state.history_slot(mv) < SLOTS));
            prop_assert!(state.evaluate().abs() < 6400);
        }

        #[test]
        fn a_push_equals_a_fresh_state_and_a_pop_undoes_it(board in any_board()) {
            let mut state = State::new(&board, Portable);
            for mv in board.legal_moves() {
                state.push(mv);
                let mut fresh = State::new(&board.after(mv, None), Portable);
                prop_assert_eq!(state.position(), fresh.position());
                prop_assert_eq!(state.evaluate(), fresh.evaluate());
                state.pop();
                prop_assert_eq!(state.position(), &board);
            }
        }

        #[test]
        fn the_portable_and_vector_paths_agree(board in any_board()) {
            if let Some(cpu) = Avx2::detect() {
                let (mut plain, mut fast) = (State::new(&board, Portable), State::new(&board, cpu));
                prop_assert_eq!(plain.evaluate(), fast.evaluate());
                prop_assert_eq!(stage(&mut plain, Stage::Quiet), stage(&mut fast, Stage::Quiet));
            }
        }
    }
}
