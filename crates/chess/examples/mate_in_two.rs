//! Solves a mate in two: `cargo run -p chess --example mate_in_two -- [FEN]`.

use std::process::ExitCode;

use chess::{Board, Move, Position};

/// A problem attributed to Paul Morphy.
const PROBLEM: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";

fn main() -> ExitCode {
    let board: Board = match std::env::args().nth(1).as_deref().unwrap_or(PROBLEM).parse() {
        Ok(board) => board,
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    };
    let Some(key) = mating_move(&board, 2) else {
        println!("There is no mate in two.");
        return ExitCode::SUCCESS;
    };
    println!("1. {}", board.move_text(key));
    let board = after(&board, key);
    for defence in board.legal_moves() {
        let defended = after(&board, defence);
        if let Some(mate) = mating_move(&defended, 1) {
            println!("   {} 2. {}", board.move_text(defence), defended.move_text(mate));
        }
    }
    ExitCode::SUCCESS
}

/// A move that mates within this many moves, whatever the defence.
fn mating_move(board: &Board, moves: u32) -> Option<Move> {
    board.legal_moves().find(|&mv| {
        let next = after(board, mv);
        let loses = |defence| mating_move(&after(&next, defence), moves - 1).is_some();
        next.is_checkmate() || (moves > 1 && !next.is_stalemate() && next.legal_moves().all(loses))
    })
}

fn after(board: &Board, mv: Move) -> Board {
    let mut next = *board;
    next.play_unchecked(mv);
    next
}
