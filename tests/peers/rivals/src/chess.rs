use std::hint::black_box;

use harness::Workloads;
use harness::chess::{BULK, CASES, MADE};
use rival_cozy_chess::Board;
use rival_eschac::position::Position;
use rival_eschac::setup::Setup;

pub fn add(workloads: &mut Workloads) {
    for (case, fen, depth) in CASES {
        // eschac keeps no move counters.
        let record = fen.rsplitn(3, ' ').last().expect("six fields");
        let setup = Setup::from_text_record(record).expect("a valid record");
        let position = setup.into_position().expect("a legal position");
        let copy = position.clone();
        workloads.add(BULK, case, "eschac", move || position.perft(depth as usize) as u64);
        workloads.add(MADE, case, "eschac", move || eschac_made(&copy, depth));

        let board: Board = fen.parse().expect("a valid FEN");
        let copy = board.clone();
        workloads.add(BULK, case, "cozy-chess", move || cozy::<true>(&board, depth));
        workloads.add(MADE, case, "cozy-chess", move || cozy::<false>(&copy, depth));
    }
}

fn eschac_made(position: &Position, depth: u32) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        position.for_each_move(|mv| {
            black_box(&mv.make());
            nodes += 1;
        });
    } else {
        position.for_each_move(|mv| nodes += eschac_made(&mv.make(), depth - 1));
    }
    nodes
}

fn cozy<const COUNTS_LAST_PLY: bool>(board: &Board, depth: u32) -> u64 {
    let after = |mv| {
        let mut next = board.clone();
        next.play_unchecked(mv);
        next
    };
    let mut nodes = 0;
    if depth > 1 {
        board.generate_moves(|moves| {
            for mv in moves {
                nodes += cozy::<COUNTS_LAST_PLY>(&after(mv), depth - 1);
            }
            false
        });
    } else if COUNTS_LAST_PLY {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for mv in moves {
                black_box(&after(mv));
                nodes += 1;
            }
            false
        });
    }
    nodes
}
