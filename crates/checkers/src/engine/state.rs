use board_core::Position;
use board_core::internal::cpu::Cpu;
use engine_kit::hash::{mix, mix_pair};
use engine_kit::search::{Bounds, MAX_PLY, SearchState, Stage, score};

use super::evaluation::Evaluator;
use super::node::Node;
use super::proof;
use super::tables::Tablebase;
use crate::board::QUIET_PLY_LIMIT;
use crate::flying::Side;
use crate::flying::draws::{self, Counts};
use crate::square::Spot;
use crate::{Board, Move};

/// A slot for each starting spot and first direction.
pub(super) const SLOTS: usize = 64 * 4;
/// Routes from one spot differ modulo this, and it fits the bits of a tag that the spot leaves.
const ROUTE_MODULUS: u32 = 2037;

/// A stack of copied positions.
#[derive(Debug)]
pub struct State {
    current: Node,
    earlier: Vec<Node>,
    evaluator: Evaluator,
    tablebase: Tablebase,
}

impl<C: Cpu> SearchState<Board, C> for State {
    fn new(root: &Board, _: C) -> Self {
        Self {
            current: Node::new(*root),
            earlier: Vec::with_capacity(MAX_PLY),
            evaluator: Evaluator::new(root.rules().variant()),
            tablebase: Tablebase::new(root),
        }
    }

    #[inline(always)]
    fn position(&self) -> &Board {
        &self.current.board
    }

    #[inline(always)]
    fn push(&mut self, mv: Move) {
        self.earlier.push(self.current);
        self.current = Node::new(self.current.board.after(mv));
    }

    #[inline(always)]
    fn pop(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            self.current = earlier;
        }
    }

    #[inline(always)]
    fn evaluate(&mut self) -> i32 {
        self.evaluator.score(&self.current.board)
    }

    #[inline(always)]
    fn generate(&mut self, stage: Stage, mut add: impl FnMut(Move, i32)) {
        let node = self.current;
        let may_have_moves = match stage {
            Stage::Quiet => !node.must_capture,
            Stage::Tactical => node.must_capture || node.may_crown(),
            Stage::Quiescence { plies } => node.must_capture || plies == 0,
        };
        if may_have_moves && node.board.flies() && !node.must_capture {
            node.flying_steps(stage, add);
        } else if may_have_moves {
            for mv in node.board.legal_moves() {
                let belongs = match stage {
                    Stage::Quiet => !node.is_tactical(mv),
                    Stage::Tactical => node.is_tactical(mv),
                    Stage::Quiescence { .. } => node.must_capture || node.is_shot(mv),
                };
                if belongs {
                    add(mv, node.order(mv));
                }
            }
        }
    }

    #[inline(always)]
    fn tag(&self, mv: Move) -> u16 {
        tag(mv)
    }

    #[inline(always)]
    fn untag(&mut self, wanted: u16) -> Option<Move> {
        let Node { board, must_capture } = &self.current;
        if board.flies() && !must_capture {
            let [start, end] = [wanted >> 6, wanted].map(|it| Spot::from_index_wrapping(it.into()));
            let mut found = None;
            Side::moving(board).for_each_step(1 << end.index(), |mv| {
                found = found.or((mv.start == start && tag(mv) == wanted).then_some(mv));
            });
            return found;
        }
        board.legal_moves().find(|&mv| tag(mv) == wanted)
    }

    #[inline(always)]
    fn history_slot(&self, mv: Move) -> usize {
        let (start, end) = (mv.start.index(), mv.end.index());
        let heading = match mv.variant.flies() {
            true => 2 * usize::from(end > start) + usize::from(start.abs_diff(end) % 7 == 0),
            false => mv.route as usize % 4,
        };
        start * 4 + heading
    }

    #[inline(always)]
    fn limit_counts(&self) -> (usize, usize) {
        let board = &self.current.board;
        if !board.flies() {
            return (board.reversible_plies(), board.reversible_plies());
        }
        let count = |left: u32| QUIET_PLY_LIMIT.saturating_sub(left) as usize;
        let (fewest, most) = draws::plies_left(board);
        (count(most), count(fewest))
    }

    fn proof_key(&self) -> u64 {
        let board = &self.current.board;
        match board.counts {
            Counts { ending: 0, diagonal: 0 } => board.key(),
            Counts { ending, diagonal } => {
                mix_pair(board.key(), u16::from_le_bytes([ending, diagonal]).into())
            }
        }
    }

    #[inline(always)]
    fn probe(&mut self) -> Bounds {
        let board = &self.current.board;
        if self.current.is_over() {
            Bounds::exact(score::of_outcome(board))
        } else if self.tablebase.covers(board) {
            self.tablebase.probe(board)
        } else {
            Bounds::UNKNOWN
        }
    }

    #[inline(always)]
    fn lacks_tables(&self) -> bool {
        self.tablebase.missing(&self.current.board).is_some()
    }

    fn build_tables(&self) {
        if let Some(table) = self.tablebase.missing(&self.current.board) {
            table.build_step();
        }
    }

    fn forgo_tables(&mut self) {
        self.tablebase.forgo();
    }

    fn probe_meets_move_limit(&self) -> bool {
        self.tablebase.meets_move_limit(&self.current.board)
    }

    fn attacks(&mut self, budget: u32, add: impl FnMut(Move, i32, u32)) -> bool {
        let board = &self.current.board;
        match self.tablebase.plies_to_end(board) {
            Some(plies) => proof::attacks_by_tables(board, plies, &self.tablebase, add),
            None => proof::attacks(board, &mut self.evaluator, budget, add),
        }
    }

    fn defences(&mut self, add: impl FnMut(Move, i32)) {
        proof::rate_moves(&self.current.board, &mut self.evaluator, add);
    }

    #[inline(always)]
    fn is_forced(&self) -> bool {
        self.current.must_capture
    }

    /// Where kings fly, combinations are long chains of sacrifices.
    #[inline(always)]
    fn deserves_extension(&self) -> bool {
        self.current.board.flies()
    }

    #[inline(always)]
    fn is_tactical(&self, mv: Move) -> bool {
        self.current.is_tactical(mv)
    }
}

#[inline(always)]
fn tag(mv: Move) -> u16 {
    if mv.variant.flies() {
        let victims = (mix(mv.victims.bits()) % 15 + 1) as u16;
        return victims << 12 | (mv.start as u16) << 6 | mv.end as u16;
    }
    let route = mv.route | u32::from(mv.is_capture()) << (2 * mv.victims.len());
    let route = (route % ROUTE_MODULUS + 1) as u16;
    route << 5 | (mv.start.index() / 2) as u16
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use board_core::Bitboard;
    use board_core::internal::cpu::Portable;
    use proptest::prelude::*;

    use super::*;
    use crate::Variant;
    use crate::testing::{any_board, any_flying_board, damisah, draughts, english, seeded};

    fn state(board: Board) -> impl SearchState<Board, Portable> {
        <State as SearchState<_, _>>::new(&board, Portable)
    }

    #[test]
    fn a_finished_game_is_recognised() {
        assert_eq!(state(english("B:W8,11:B4")).probe(), Bounds::exact(score::loss_in(0)));
        assert_eq!(state(damisah("B:W8,11:B4")).probe(), Bounds::UNKNOWN);
        assert_eq!(state(damisah("B:W17-32:B1-16")).probe(), Bounds::exact(score::DRAW));
    }

    #[test]
    fn a_two_for_one_is_seen_at_the_horizon_and_an_even_trade_is_not() {
        let shots = |fen| {
            let mut moves = Vec::new();
            state(english(fen))
                .generate(Stage::Quiescence { plies: 0 }, |mv, _| moves.push(mv.to_string()));
            moves
        };
        assert_eq!(shots("W:W19,24,28:B10,12"), ["19-16"]);
        assert!(shots("W:W19,24,28:B6,12").is_empty());
    }

    #[test]
    fn each_limit_of_draughts_is_counted_towards_the_english_one() {
        let large = |fen| state(draughts(Variant::International, fen));
        assert_eq!(large("W:W31-50:B1-20").limit_counts(), (30, 30));
        assert_eq!(large("W:WK47,45:BK4:E4").limit_counts(), (30, 74));
        assert_ne!(large("W:WK47,45:BK4:E4").proof_key(), large("W:WK47,45:BK4").proof_key());
    }

    #[test]
    fn exactly_the_tags_of_legal_moves_are_read() {
        let many_routes = english("B:W6,7,8,14,15,16,22,23,24:BK3");
        for board in [Board::default(), many_routes, damisah("B:W8,11:B4"), english("W:W:B18")] {
            let mut state = state(board);
            let read: Vec<_> = (0..=u16::MAX).filter_map(|tag| state.untag(tag)).collect();
            assert_eq!(read.len(), board.count_moves());
            assert!(board.legal_moves().all(|mv| read.contains(&mv) && state.tag(mv) != 0));
        }
    }

    #[test]
    fn no_two_routes_share_a_tag() {
        let mut open: Vec<Move> = Bitboard::DARK.iter().map(Move::staying).collect();
        let mut tags = HashMap::new();
        while let Some(chain) = open.pop() {
            let longer =
                (0..4).filter_map(|heading| Some(chain.then(Move::jump(chain.end, heading)?)));
            for longer in longer.filter(|longer| longer.victims != chain.victims) {
                assert_eq!(tags.insert(tag(longer), longer), None, "{longer}");
                open.push(longer);
            }
        }
        assert_eq!(tags.values().map(|mv| mv.victims.len()).max(), Some(9));
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn the_stages_share_out_the_legal_moves(board in prop_oneof![any_board(), any_flying_board()]) {
            let mut state = state(board);
            for stage in [Stage::Tactical, Stage::Quiet, Stage::Quiescence { plies: 1 }] {
                let mut moves = Vec::new();
                state.generate(stage, |mv, _| moves.push(mv));
                let expected = board.legal_moves().filter(|&mv| match stage {
                    Stage::Tactical => state.is_tactical(mv),
                    Stage::Quiet => !state.is_tactical(mv),
                    Stage::Quiescence { .. } => mv.is_capture(),
                });
                prop_assert_eq!(expected.clone().count(), moves.len());
                prop_assert!(expected.into_iter().all(|mv| moves.contains(&mv)));
            }
            prop_assert!(board.legal_moves().all(|mv| state.history_slot(mv) < SLOTS));
        }

        #[test]
        fn where_kings_fly_a_tag_gives_a_legal_move_of_that_tag(
            board in any_flying_board(),
            other in any_flying_board(),
        ) {
            let mut state = state(board);
            for mv in board.legal_moves() {
                prop_assert_eq!(state.untag(tag(mv)).map(tag), Some(tag(mv)));
            }
            for found in other.legal_moves().filter_map(|mv| state.untag(tag(mv))) {
                prop_assert!(board.legal_moves().any(|mv| mv == found));
            }
            prop_assert_eq!(state.probe() == Bounds::UNKNOWN, board.outcome().is_none());
        }

        #[test]
        fn a_push_equals_a_fresh_state_and_a_pop_undoes_it(board in prop_oneof![any_board(), any_flying_board()]) {
            let mut state = state(board);
            for mv in board.legal_moves() {
                state.push(mv);
                prop_assert_eq!(*state.position(), board.after(mv));
                prop_assert_eq!(state.is_forced(), board.after(mv).must_capture());
                state.pop();
                prop_assert_eq!(*state.position(), board);
                prop_assert_eq!(state.is_forced(), board.must_capture());
            }
        }
    }
}
