//! Counts every game of 3x3 tic-tac-toe by its result.

use ttt::{Board, O, Outcome, Position, X};

fn games_ending_in(result: Outcome, board: Board) -> u32 {
    let after = |cell| {
        let mut next = board;
        next.play_unchecked(cell);
        games_ending_in(result, next)
    };
    match board.outcome() {
        Some(outcome) => u32::from(outcome == result),
        None => board.legal_moves().map(after).sum(),
    }
}

fn main() {
    let results =
        [("X wins", Outcome::Win(X)), ("O wins", Outcome::Win(O)), ("draws", Outcome::Draw)];
    for (name, result) in results {
        println!("{name}: {}", games_ending_in(result, Board::default()));
    }
}
