use std::hint::black_box;

use chess::{Board, Position, perft};
use harness::Workloads;
use harness::chess::{BULK, CASES, MADE};

pub fn add(workloads: &mut Workloads) {
    for (case, fen, depth) in CASES {
        let board: Board = fen.parse().expect("a valid FEN");
        workloads.add(BULK, case, "ours", move || perft(&board, depth));
        workloads.add(MADE, case, "ours", move || made(&board, depth));
    }
}

fn made(board: &Board, depth: u32) -> u64 {
    let after = |mv| {
        let mut next = *board;
        next.play_unchecked(mv);
        next
    };
    let mut nodes = 0;
    if depth == 1 {
        board.legal_moves().for_each(|mv| {
            black_box(&after(mv));
            nodes += 1;
        });
    } else {
        board.legal_moves().for_each(|mv| nodes += made(&after(mv), depth - 1));
    }
    nodes
}
