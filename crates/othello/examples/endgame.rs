//! Gives the exact margin of each move in an ending. A position may be given as the argument.

use othello::{Board, Move, Position, SetupError};

const ENDING: &str = "XXXOXXXXOXXXXXXXOOXXXXXXOOOXXXXXOOOXXOO-OOOOO---OOOOOOO-OOOOOOO- X";

fn main() -> Result<(), SetupError> {
    let board: Board = std::env::args().nth(1).as_deref().unwrap_or(ENDING).parse()?;
    println!("{} empty squares", board.empty_squares().len());
    for mv in board.legal_moves() {
        println!("{mv}: {:+}", margin_after(board, mv, -64, 64));
    }
    Ok(())
}

/// The mover's final margin with best play, exact between `floor` and `ceiling`.
fn margin_after(mut board: Board, mv: Move, floor: i32, mut ceiling: i32) -> i32 {
    let mover = board.turn();
    board.play_unchecked(mv);
    if let Some(score) = board.final_score() {
        return score.margin(mover);
    }
    for reply in board.legal_moves() {
        if ceiling > floor {
            ceiling = ceiling.min(-margin_after(board, reply, -ceiling, -floor));
        }
    }
    ceiling
}
