//! Legal moves, listed or counted.
//!
//! Both start from the mover's [`KingSafety`], so no move is ever tried and taken back.

mod count;
mod king_safety;
mod lanes;
mod list;

use board_core::internal::cpu::{AnyCpu, Avx2, Cpu, Portable};
use king_safety::KingSafety;
use lanes::{Scalars, Vector};

use crate::{Board, Moves};

#[inline(always)]
pub(crate) fn legal_moves(board: &Board) -> Moves {
    let mut moves = Moves::new();
    match Avx2::detect() {
        Some(cpu) => list_with(cpu, board, &mut moves),
        None => list_portably(board, &mut moves),
    }
    moves
}

#[inline(always)]
pub(crate) fn count_moves(board: &Board) -> usize {
    match AnyCpu::detect() {
        AnyCpu::Avx512(cpu) => count_with(cpu, board),
        AnyCpu::Avx2(cpu) => count_with(cpu, board),
        AnyCpu::Portable => count_portably(board),
    }
}

#[inline(never)]
fn list_portably(board: &Board, moves: &mut Moves) {
    list_with(Portable, board, moves);
}

#[inline(never)]
fn count_portably(board: &Board) -> usize {
    count_with(Portable, board)
}

#[inline(always)]
pub(crate) fn list_with(cpu: impl Cpu, board: &Board, moves: &mut Moves) {
    cpu.run(
        #[inline(always)]
        || match cpu.avx2() {
            Some(avx2) => KingSafety::<Vector>::new(avx2, board).list(moves),
            None => KingSafety::<Scalars>::new(Portable, board).list(moves),
        },
    );
}

#[inline(always)]
pub(crate) fn count_with(cpu: impl Cpu, board: &Board) -> usize {
    cpu.run(
        #[inline(always)]
        || count_here(cpu, board),
    )
}

/// For a caller that is already compiled with the features.
#[inline(always)]
pub(crate) fn count_here(cpu: impl Cpu, board: &Board) -> usize {
    match cpu.avx2() {
        Some(avx2) => KingSafety::<Vector>::new(avx2, board).count(),
        None => KingSafety::<Scalars>::new(Portable, board).count(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use board_core::{Position, Square, perft};
    use proptest::prelude::*;

    use super::*;
    use crate::legality::{PieceMove, Request};
    use crate::testing::{STANDARD_POSITIONS, board, random_game, seeded};
    use crate::{Move, PieceKind};

    #[test]
    fn the_standard_positions_have_their_published_counts() {
        let counts = [
            (5, 4_865_609),
            (4, 4_085_603),
            (6, 11_030_083),
            (4, 422_333),
            (4, 2_103_487),
            (4, 3_894_594),
        ];
        for (fen, (depth, nodes)) in STANDARD_POSITIONS.into_iter().zip(counts) {
            assert_eq!(perft(&board(fen), depth), nodes, "{fen}");
        }
    }

    #[test]
    fn every_path_that_this_processor_has_gives_the_same_counts() {
        let counts = [8902, 97_862, 2812, 9467, 62_379, 89_890];
        for cpu in AnyCpu::all() {
            let count = |fen| board_core::internal::perft_on(cpu, &board(fen), 3);
            assert_eq!(STANDARD_POSITIONS.map(count), counts, "{cpu:?}");
        }
    }

    #[test]
    fn rare_positions_have_their_published_counts() {
        for (fen, depth, nodes) in [
            ("bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", 4, 326_672),
            ("3k4/3p4/8/K1P4r/8/8/8/8 b - - 0 1", 6, 1_134_888),
            ("8/8/1k6/2b5/2pP4/8/5K2/8 b - d3 0 1", 6, 1_440_467),
            ("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", 1, 218),
        ] {
            assert_eq!(perft(&board(fen), depth), nodes, "{fen}");
        }
    }

    #[test]
    fn a_rook_that_shields_its_king_cannot_castle() {
        let castles = |fen| board(fen).legal_moves().any(|mv| mv.castling().is_some());
        assert!(castles("4k3/8/8/8/8/8/8/nR2K3 w B"));
        assert!(!castles("4k3/8/8/8/8/8/8/rR2K3 w B"));
        let refusal = board("4k3/8/8/8/8/8/8/rR2K3 w B").parse_move("O-O-O").unwrap_err();
        assert_eq!(refusal.kind(), board_core::MoveErrorKind::Check);
    }

    #[test]
    fn the_fullest_armies_fit_the_list() {
        for fen in [
            "n1n1n2k/1P1P2pp/8/1PpP4/Q1Q1Q1Q1/2Q1Q1Q1/P7/R3K2R w KQ c6",
            "knQQQQQQ/ppQ4Q/QQ5Q/Q7/Q7/Q7/Q7/K7 w",
        ] {
            let board = board(fen);
            assert_eq!(HashSet::from_iter(board.legal_moves()), moves_by_trial(&board));
        }
    }

    fn moves_by_trial(board: &Board) -> HashSet<Move> {
        let mut moves = HashSet::new();
        for from in board.occupied_by(board.turn()) {
            for to in Square::ALL {
                for promotion in PieceKind::ALL.map(Some).into_iter().chain([None]) {
                    let piece_move = PieceMove { kind: None, from: from.into(), to, promotion };
                    moves.extend(board.select(Request::PieceMove(piece_move)));
                }
            }
        }
        moves
    }

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn every_way_to_list_or_count_agrees(game in random_game()) {
            for board in game {
                let mut folded = Vec::new();
                let mut portable = Moves::new();
                list_portably(&board, &mut portable);
                portable.for_each(|mv| folded.push(mv));
                let mut moves = board.legal_moves();
                for (index, &mv) in folded.iter().enumerate() {
                    prop_assert_eq!((moves.len(), moves.next()), (folded.len() - index, Some(mv)));
                }
                prop_assert_eq!(moves.next(), None);
                prop_assert_eq!([board.count_moves(), count_with(Portable, &board)], [folded.len(); 2]);
                let by_trial = moves_by_trial(&board);
                prop_assert_eq!(by_trial.len(), folded.len());
                prop_assert_eq!(by_trial, HashSet::from_iter(folded), "{}", board);
            }
        }
    }
}
