//! Looks for a shot: a line that wins pieces while every reply is a compulsory capture.
//! A FEN may be given as the argument.

use checkers::{Board, Move, Position, SetupError};

const PROBLEM: &str = "W:W18,26,30:B10,11,19";

fn main() -> Result<(), SetupError> {
    let board: Board = std::env::args().nth(1).as_deref().unwrap_or(PROBLEM).parse()?;
    match best_line(board, true) {
        (gain @ 1.., line) => println!("{line:?} gains {gain}"),
        _ => println!("there is no shot"),
    }
    Ok(())
}

/// The pieces that the mover gains, and how. Only the attacker may step, and only to offer a piece.
fn best_line(board: Board, attacking: bool) -> (i32, Vec<Move>) {
    let mut best = (!board.must_capture()).then(|| (0, Vec::new()));
    for mv in board.legal_moves() {
        let mut next = board;
        next.play_unchecked(mv);
        if mv.is_capture() || attacking && next.must_capture() {
            let (loss, rest) = best_line(next, !attacking);
            let gain = mv.captured().count() as i32 - loss;
            if best.as_ref().is_none_or(|(most, _)| gain > *most) {
                best = Some((gain, [vec![mv], rest].concat()));
            }
        }
    }
    best.unwrap_or_default()
}
